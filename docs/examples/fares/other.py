def solution(fares: list[int], cap: int) -> int:
    return sum(min(fare, cap) for fare in fares)
