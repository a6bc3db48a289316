"""Trains a small agent from wins and losses alone, and measures it against the levels.

The agent gives each hole a worth from five weights, and plays the move that gains the most. It learns by an
evolution strategy: two opposite changes to its weights play each other, and it steps toward the winner.
"""

import argparse

import numpy as np
import sternhalma
from numpy.typing import NDArray

HOLES = len(sternhalma.HOLES)
random = np.random.default_rng(0)


def features() -> NDArray[np.float64]:
    """For each hole, from how far along the board it is, and how far from the middle line."""
    rows = np.array([ord(name[0]) - ord("a") for name in sternhalma.HOLES])
    numbers = np.array([int(name[1:]) for name in sternhalma.HOLES])
    along, aside = rows / 8 - 1, np.abs(numbers - (np.bincount(rows)[rows] + 1) / 2) / 6
    return np.stack([along, along**2, along**3, aside, aside * along])


FEATURES = features()


def choose(worth: NDArray[np.float64], actions: NDArray[np.int16]) -> NDArray[np.int16]:
    """Each row of `worth` chooses from its row of `actions`, with a little noise so that it never gets stuck."""
    rows = np.arange(len(actions))
    origins, ends = np.divmod(actions, HOLES)
    gains = worth[rows[:, None], ends] - worth[rows[:, None], origins] + 0.05 * random.random(actions.shape)
    best: NDArray[np.int16] = actions[rows, np.where(actions < 0, -np.inf, gains).argmax(axis=1)]
    return best


def improve(weights: NDArray[np.float64], games: int) -> NDArray[np.float64]:
    change = 0.3 * random.standard_normal((games, len(weights)))
    players = np.stack([weights + change, weights - change]) @ FEATURES
    batch, results, ended = sternhalma.Batch(games, max_moves=400), np.zeros(games), np.zeros(games, bool)
    while ended.mean() < 0.9:
        actions, _ = batch.legal_actions()
        rewards, terminated, truncated = batch.step(choose(players[batch.turns(), np.arange(games)], actions))
        results += rewards[:, 0]
        ended |= terminated | truncated
    step: NDArray[np.float64] = (results - results.mean()) @ change / games
    return weights + 2 * step


def wins(worth: NDArray[np.float64], level: int, games: int) -> int:
    won = 0
    for number in range(games):
        game, engine = sternhalma.Game(), sternhalma.Engine(level, seed=number)
        own = game.corners[number % 2]
        while not game.over:
            if game.turn == own:
                game.play(game.move_of(choose(worth[None], game.legal_actions()[None])[0]))
            else:
                game.play(engine.best_move(game))
        won += game.winner == own
    return won


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=40)
    parser.add_argument("--games", type=int, default=100, help="against each level")
    arguments = parser.parse_args()
    weights = np.zeros(len(FEATURES))
    for _ in range(arguments.generations):
        weights = improve(weights, games=512)
    for level in range(1, 6):
        won = wins(weights @ FEATURES, level, arguments.games)
        print(f"Against level {level}: won {won} of {arguments.games}")


if __name__ == "__main__":
    main()
