import copy
import json
import pickle
import random
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from sternhalma import HOLES, Game

ROOT = Path(__file__).parents[2]
CASES = [
    json.loads(line)
    for name in ["rules.jsonl", "teams.jsonl"]
    for line in (ROOT / "crates/sternhalma/tests/cases" / name).read_text(encoding="utf-8").splitlines()
]


def test_every_case_of_the_rules_has_the_same_moves_as_texts_and_as_actions():
    assert len(CASES) > 100
    for case in CASES:
        game = Game(position=case["position"], rules=case["rules"])
        actions = game.legal_actions().tolist()
        moves = [game.move_of(action) for action in actions]
        assert game.legal_moves() == moves and sorted(moves) == sorted(case["legal"])
        shares = iter((n + 0.5) / len(moves) for n in range(len(moves)))
        assert [game.random_move(SimpleNamespace(random=shares.__next__)) for _ in moves] == moves
        assert [game.action_of(move) for move in moves] == actions


def test_a_game_is_played_and_taken_back():
    game = Game(players=2, rules="")
    assert (game.turn, game.over, game.winner, game.corners, game.pegs(1)[0]) == (1, False, None, [1, 4], "a1")
    game.play("d1-e5")
    assert (game.turn, game.moves, game.ply) == (4, ["d1-e5"], 1)
    assert Game(position=game.position).legal_moves() == game.legal_moves()
    game.undo()
    assert game == Game() != "a game"


@pytest.mark.parametrize("players", [1, 2, 3, 4, 6])
def test_a_copy_a_pickle_and_a_record_are_the_same_game_and_go_their_own_way(players):
    game, choices = Game(players, "hops=long"), random.Random(players)
    while game.ply < 40:
        game.play(choices.choice(game.legal_moves()))
    record = game.record()
    for twin in [
        game.copy(),
        copy.copy(game),
        copy.deepcopy(game),
        pickle.loads(pickle.dumps(game)),
        Game.from_record(record),
        Game.from_record(record.replace("\n", "\r\n").encode("utf-16")),
    ]:
        assert twin == game
        twin.undo()
        assert twin != game


def test_names_and_comments_outlast_playing_on_and_pickling():
    game = Game.from_record('[Name1 "Åsa"]\n1. d1-e5 {好}')
    game.play("n1-m5")
    record = pickle.loads(pickle.dumps(game)).record()
    assert all(part in record for part in ["Åsa", "{好}", "n1-m5"])


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: Game(5), "five"),
        (lambda: Game(-1), "players must be"),
        (lambda: Game(10**30), "players must be"),
        (lambda: Game(rules="hops=lung"), "long"),
        (lambda: Game(2, "teams=2"), "teams"),
        (lambda: Game(position="x"), "position"),
        (lambda: Game(3, position=Game().position), "for 2 players"),
        (lambda: Game().play("a1-a1"), "a1"),
        (lambda: Game().play("n1-m5"), "another player"),
        (lambda: Game().play("\ud800"), "surrogate"),
        (lambda: Game().undo(), "no move"),
        (lambda: Game().pegs(2), "no seat"),
        (lambda: Game().observation(7), "corner must be"),
        (lambda: Game().move_of(0), "not legal"),
        (lambda: Game().move_of(-1), "action must be"),
        (lambda: Game().action_of("a1-i5"), "a1"),
        (lambda: Game.from_record("1. d1-e5 d2-e6"), "another player"),
        (lambda: Game.from_record(b"\xff\x00"), "record"),
    ],
)
def test_bad_input_is_a_value_error_that_says_why(mistake, cause):
    with pytest.raises(ValueError, match=f"(?i){cause}"):
        mistake()


def test_one_of_several_games_in_a_file_is_chosen_by_its_number():
    both = "1. d1-e5 n1-m5 *\n\n1. d1-e6 *"
    assert Game.from_record(both, 2).moves == ["d1-e6"]
    for number, cause in [(None, "by its number"), (0, "number must be"), (3, "only 2 games")]:
        with pytest.raises(ValueError, match=cause):
            Game.from_record(both, number)


def test_a_wrong_type_is_named():
    with pytest.raises(TypeError, match="text or its bytes"):
        Game.from_record(None)
    with pytest.raises(TypeError, match="method named random"):
        Game().random_move(None)


def test_a_game_draws_itself():
    game = Game(6)
    game.play("d1-e5")
    titles = ElementTree.fromstring(game._repr_svg_()).iter("{http://www.w3.org/2000/svg}title")
    assert tuple(title.text for title in titles) == HOLES
    assert str(game).count("(6)") == 10
    assert (game.image() != Game(6).image()).any()
