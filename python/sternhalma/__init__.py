"""Chinese Checkers: the rules, a strong engine, and environments for learning."""

from ._native import ACTIONS, HOLES, Batch, Engine, Game, __version__, analyse, review

__all__ = ["ACTIONS", "HOLES", "Batch", "Engine", "Game", "__version__", "analyse", "review"]
