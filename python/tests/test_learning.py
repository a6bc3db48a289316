import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test
from sternhalma import ACTIONS, HOLES, Batch, Engine, Game
from sternhalma.pettingzoo import env

TABLES = [(1, ""), (2, ""), (2, "blocking=swap"), (3, "hops=long"), (3, "finish=all"), (4, "teams=2"), (6, "")]


# Its advice is against any observation with a mask, unless the environment is one of its own.
@pytest.mark.filterwarnings("ignore:Observation (space for each agent probably|is not a NumPy array)")
@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_pettingzoos_own_checks(players, rules):
    api_test(env(players, rules, max_moves=300), num_cycles=400)
    seed_test(lambda: env(players, rules, random_moves=4), num_cycles=50)


def test_rendering():
    render_test(env)


def test_a_bad_limit_is_named_at_once():
    with pytest.raises(ValueError, match="^max_moves"):
        env(max_moves=0)
    with pytest.raises(TypeError, match="integer"):
        env(random_moves=1.5)


def test_a_seed_decides_the_opening():
    table = env(random_moves=6)

    def opening(seed):
        table.reset(seed=seed)
        return table.unwrapped.game.moves

    assert opening(1) == opening(1) != opening(2)


@pytest.mark.parametrize("players", [2, 3, 6])
def test_the_start_looks_the_same_from_every_side(players):
    game = Game(players)
    assert [HOLES[n] for n in np.flatnonzero(game.observation()[0])] == game.pegs(1)
    assert all((game.observation(corner) == game.observation()).all() for corner in game.corners)
    action = game.action_of("d1-e5")
    assert divmod(action, 121) == (HOLES.index("d1"), HOLES.index("e5"))
    for _ in game.corners:
        game.play(game.move_of(action))
    assert all((game.observation(corner) == game.observation()).all() for corner in game.corners)


def test_the_winner_gets_the_reward_and_only_the_mover_has_a_mask():
    table, engine, rewards = env(players=3), Engine(4, seed=1), {}
    table.reset()
    game = table.unwrapped.game
    with pytest.raises(ValueError, match="not legal"):
        table.step(0)
    for agent in table.agent_iter():
        _, rewards[agent], terminated, _, _ = table.last()
        movers = [other for other in table.agents if table.observe(other)["action_mask"].any()]
        assert movers == ([] if terminated else [agent])
        table.step(None if terminated else game.action_of(engine.best_move(game)))
    assert rewards[f"player_{game.corners.index(game.winner)}"] == 1 and sum(rewards.values()) == 0


@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_a_batch_plays_as_its_games_would_alone(players, rules):
    batch, engine, ends = Batch(3, players, rules, max_moves=120 * players), Engine(4, seed=1), np.zeros(2)
    games, choices = [Game(players, rules) for _ in range(3)], np.random.default_rng(1)
    for _ in range(120 * players):
        (actions, counts), masks, boards = batch.legal_actions(), batch.action_masks(), batch.observations()
        assert batch.turns().tolist() == [game.corners.index(game.turn) for game in games]
        for n, game in enumerate(games):
            assert actions[n, : counts[n]].tolist() == game.legal_actions().tolist()
            assert masks[n].nonzero()[0].tolist() == sorted(game.legal_actions())
            assert (actions[n, counts[n] :] == -1).all() and (boards[n] == game.observation()).all()
        chosen = [games[0].action_of(engine.best_move(games[0]))] + [
            choices.choice(it.legal_actions()) for it in games[1:]
        ]
        rewards, terminated, truncated = batch.step(chosen)
        for n, game in enumerate(games):
            game.play(game.move_of(chosen[n]))
            assert (terminated[n], truncated[n]) == (game.over, not game.over and game.ply == 120 * players)
            assert rewards[n].tolist() == list(game.rewards().values())
            if terminated[n] or truncated[n]:
                assert batch.ended_game(n) == game
                games[n] = Game(players, rules)
            assert batch.game(n) == games[n]
        ends += terminated.sum(), truncated.sum()
    assert ends.all()


def test_random_actions_are_the_legal_ones_alike_and_follow_from_the_seed():
    swap = "./../.../..../4444........./444........./44........./........../........./........../.........../............/....1......../1111/111/11/4 1"
    for table in [{}, {"position": swap, "rules": "blocking=swap"}]:
        drawn, again = (Batch(20_000, **table, seed=1, threads=n).random_actions() for n in [1, 3])
        actions, counts = np.unique(drawn, return_counts=True)
        assert actions.tolist() == sorted(Game(**table).legal_actions()) and (drawn == again).all()
        assert counts.max() < 1.2 * counts.min()


def test_a_batch_refuses_a_bad_step_whole():
    batch = Batch(2)
    good = batch.legal_actions()[0][0, 0]
    for actions, cause in [
        ([good, -1], "not legal in game 1"),
        ([good, ACTIONS], "not legal in game 1"),
        ([good], r"shape \(2,\)"),
        ([[good, good]], "shape"),
        ([good, 0.5], "whole numbers"),
        ([good, 10**30], "whole numbers"),
    ]:
        with pytest.raises(ValueError, match=cause):
            batch.step(actions)
    assert batch.game(0) == Game() and batch.ended_game(0) is None
    with pytest.raises(ValueError, match="games must be"):
        Batch(0)


def test_a_reset_batch_has_the_moves_of_a_new_game():
    batch = Batch(2, seed=1)
    for _ in range(5):
        batch.step(batch.random_actions())
    batch.reset()
    assert batch.game(1) == Game()
    assert batch.legal_actions()[0][1].tolist() == Game().legal_actions().tolist()
