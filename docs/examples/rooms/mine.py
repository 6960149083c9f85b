"""Wrong on purpose: a meeting that ends as another starts keeps its room."""


def solution(meetings: list[list[int]]) -> int:
    return max(sum(start <= now <= end for start, end in meetings) for now, _ in meetings)
