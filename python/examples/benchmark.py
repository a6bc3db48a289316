"""Random play at a table of two, beside OpenSpiel's `chinese_checkers`: pip install open_spiel.

It exits with status 1 if a ratio is below its floor.
"""

import random
import statistics
import sys
import time
from collections.abc import Callable

import numpy as np
import pyspiel
import sternhalma

ROUNDS = 9
BATCH = 4096


def open_spiel_moves(choices: random.Random, game: pyspiel.Game) -> int:
    """There each hop is an action, so a move has ended when the turn passes."""
    state, moves = game.new_initial_state(), 0
    player = state.current_player()
    while player >= 0:
        state.apply_action(choices.choice(state.legal_actions()))
        mover, player = player, state.current_player()
        moves += player != mover
    return moves


def game_moves(choices: random.Random) -> int:
    game = sternhalma.Game()
    while not game.over:
        game.play(game.random_move(choices))
    return game.ply


def listed_game_moves(choices: random.Random) -> int:
    game = sternhalma.Game()
    while not game.over:
        game.play(choices.choice(game.legal_moves()))
    return game.ply


def batch_moves(batch: sternhalma.Batch) -> int:
    batch.step(batch.random_actions())
    return len(batch)


def listed_batch_moves(choices: np.random.Generator, batch: sternhalma.Batch) -> int:
    batch.observations()
    actions, counts = batch.legal_actions()
    batch.step(actions[np.arange(len(batch)), choices.integers(counts)])
    return len(batch)


def rate(play: Callable[[], int]) -> float:
    began, moves = time.perf_counter(), 0
    while (seconds := time.perf_counter() - began) < 0.5:
        moves += play()
    return moves / seconds


def main() -> int:
    choices, many = random.Random(1), np.random.default_rng(1)
    batch, on_one_thread = sternhalma.Batch(BATCH, seed=1), sternhalma.Batch(BATCH, seed=1, threads=1)
    theirs = pyspiel.load_game("chinese_checkers")
    entrants: list[tuple[str, float, Callable[[], int]]] = [
        ("OpenSpiel", 0, lambda: open_spiel_moves(choices, theirs)),
        ("Game, by random_move", 2, lambda: game_moves(choices)),
        ("Game, from a list", 0, lambda: listed_game_moves(choices)),
        ("Batch, by random_actions", 10, lambda: batch_moves(batch)),
        ("The same on one thread", 0, lambda: batch_moves(on_one_thread)),
        ("Batch, observed and listed", 0, lambda: listed_batch_moves(many, batch)),
    ]
    # By turns, so that the machine's noise falls on all alike.
    rounds = [[rate(play) for _, _, play in entrants] for _ in range(ROUNDS)]
    is_short = False
    for column, (name, floor, _) in enumerate(entrants):
        speed = statistics.median(rates[column] for rates in rounds)
        ratio = statistics.median(rates[column] / rates[0] for rates in rounds)
        print(f"{name:<28}{speed:>12,.0f} moves a second{ratio:>7.1f} times")
        is_short |= ratio < floor
    return int(is_short)


if __name__ == "__main__":
    sys.exit(main())
