"""The dictionaries that `Engine.search`, `analyse` and `review` return."""

from typing import Any, TypedDict


class Line(TypedDict):
    move: str
    line: list[str]
    lead: float
    depth: int
    nodes: int


class Advice(TypedDict):
    route: str
    continuation: list[str]
    lead: float
    remark: dict[str, Any]


class Analysis(TypedDict):
    best: list[Advice]
    chances: dict[int, float]


class Judgement(TypedDict):
    corner: int
    route: str
    best: str
    verdict: str
    loss: float
    remark: dict[str, Any]
    stand_in: bool


class Review(TypedDict):
    moves: list[Judgement]
    chances: list[dict[int, float]]
    accuracy: dict[int, float]
    moments: list[int]
    declines: list[dict[str, Any]]
