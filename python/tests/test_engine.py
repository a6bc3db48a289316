import _thread
import math
import signal
import threading

import pytest
import sternhalma
from sternhalma import Engine, Game


def played(level, seed, players=2, rules=""):
    game, engine = Game(players, rules), Engine(level, seed)
    while not game.over:
        game.play(engine.best_move(game, nodes=200))
    return game


@pytest.mark.parametrize("level", range(1, 9))
def test_every_level_finishes_a_game_that_follows_from_its_seed(level):
    game = played(level, 1)
    assert game.reason == "filled" and game.rewards()[game.winner] == 1
    assert game == played(level, 1) != played(level, 2)
    assert game.legal_moves() == [] and game.turn is None


@pytest.mark.parametrize(
    ("players", "rules", "rewards"),
    [
        (1, "", [1]),
        (3, "", [-0.5, -0.5, 1]),
        (3, "finish=all", [-1, 0, 1]),
        (4, "teams=2", [-1, -1, 1, 1]),
        (6, "teams=3", [-0.5] * 4 + [1, 1]),
    ],
)
def test_rewards_follow_the_places(players, rules, rewards):
    game = played(4, 1, players, rules)
    assert sorted(game.rewards().values()) == rewards and game.rewards()[game.winner] == 1


def test_a_search_gives_several_lines():
    lines = Engine(seed=1, threads=2).search(Game(), 3, nodes=3000)
    assert len({line["move"] for line in lines} & set(Game().legal_moves())) == 3
    assert all(line["line"][0] == line["move"] and abs(line["lead"]) < 5 for line in lines)


def test_analysis_and_review_see_a_retreat():
    game = Game.from_record("d1-e6 n1-m6 e6-d1")
    analysis, review = sternhalma.analyse(game, 2, nodes=2000), sternhalma.review(game)
    assert len(analysis["best"]) == 2 and analysis["chances"][4] > analysis["chances"][1]
    assert review["moves"][2]["remark"]["code"] == "backward"
    assert review["accuracy"][1] < review["accuracy"][4] and len(review["chances"]) == 4


@pytest.mark.parametrize("players", [2, 6])
@pytest.mark.parametrize(
    "endless",
    [
        lambda game: Engine(threads=2).best_move(game, seconds=math.inf),
        lambda game: sternhalma.analyse(game, nodes=2**32 - 1),
    ],
)
def test_another_thread_runs_during_a_search_and_can_interrupt_it(endless, players):
    game, engine = Game(players), Engine(4, seed=1)
    while game.ply < 6 * players:
        game.play(engine.best_move(game))
    # A shell starts a background job with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.3, _thread.interrupt_main).start()
        endless(game)


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: Engine(9), "level must be from 1 to 8"),
        (lambda: Engine(seed=-1), "seed must be"),
        (lambda: Engine(threads=0), "threads must be"),
        (lambda: Engine().best_move(Game(), nodes=0), "nodes must be"),
        (lambda: Engine().best_move(Game(), seconds=math.nan), "seconds must be"),
        (lambda: Engine().best_move(Game(), seconds=10**400), "seconds must be"),
        (lambda: Engine().best_move(played(3, 1)), "over"),
        (lambda: sternhalma.analyse(Game(), 0), "count must be"),
    ],
)
def test_bad_input_is_a_value_error_that_says_why(mistake, cause):
    with pytest.raises(ValueError, match=cause):
        mistake()
