"""Wrong on purpose: a fare that is exactly the cap is not paid."""


def solution(fares: list[int], cap: int) -> int:
    below = sum(fare for fare in fares if fare < cap)
    return below + cap * sum(fare > cap for fare in fares)
