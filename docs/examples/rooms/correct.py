"""How many rooms do meetings need? Each is [start, end], and frees its room at its end."""


def solution(meetings: list[list[int]]) -> int:
    return max(sum(start <= now < end for start, end in meetings) for now, _ in meetings)
