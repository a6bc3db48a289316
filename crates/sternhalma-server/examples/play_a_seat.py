#!/usr/bin/env python3
"""Takes an open seat and plays it to the end, always by the move that gains most ground.

    python3 play_a_seat.py http://127.0.0.1:8121/g/GAME
"""

import json
import sys
import time
from urllib.error import HTTPError
from urllib.parse import parse_qs, urlsplit
from urllib.request import Request, urlopen

ROW_LENGTHS = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1]
GOAL_TIPS = {1: "q1", 2: "m1", 3: "e1", 4: "a1", 5: "e13", 6: "m13"}


def call(url: str, body: dict | None = None, token: str = "") -> dict:
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(url, data, {"Authorization": f"Bearer {token}"})) as reply:
        return json.load(reply)


def place(hole: str) -> complex:
    row = ord(hole[0]) - ord("a")
    return complex(int(hole[1:]) - (ROW_LENGTHS[row] + 1) / 2, row * 3**0.5 / 2)


def gain(move: str, tip: str) -> float:
    if move == "pass":
        return 0
    before, after = (abs(place(hole) - place(tip)) for hole in move.replace("=", "-").split("-"))
    return before**2 - after**2


def play(link: str) -> None:
    url = urlsplit(link)
    game = f"{url.scheme}://{url.netloc}/api/games/{url.path.split('/')[-1]}"
    corner = int(parse_qs(url.query).get("seat", [0])[0]) or None
    seat = call(f"{game}/join", {"name": "Greedy script", "corner": corner})
    while not (state := call(game))["over"]:
        if not state["started"] or state["turn"] != seat["corner"]:
            time.sleep(0.2)
            continue
        best = max(state["legal"], key=lambda move: gain(move, GOAL_TIPS[seat["corner"]]))
        move = {"move": best, "ply": len(state["played"]), "version": state["version"]}
        try:
            call(f"{game}/moves", move, seat["token"])
        except HTTPError as refusal:
            if refusal.code != 409:  # 409: the game changed meanwhile, so look again.
                raise
    print(f"Game over ({state['reason']}). Winner: {state['winner'] or 'nobody'}")


if __name__ == "__main__":
    try:
        play(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
    except HTTPError as refusal:
        sys.exit(json.load(refusal)["error"]["message"])
