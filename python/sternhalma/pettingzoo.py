"""Chinese Checkers as a PettingZoo environment, with the AEC interface."""

import operator
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ._native import ACTIONS, Game

try:
    from gymnasium import logger, spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("this needs PettingZoo: pip install pettingzoo", name=error.name) from error

__all__ = ["env", "raw_env"]

Observation = dict[str, NDArray[np.int8]]
MAX_MOVES = 2000
RENDER_MODES = ["ansi", "human", "rgb_array"]
METADATA = {"name": "sternhalma_v0", "render_modes": RENDER_MODES, "render_fps": 2, "is_parallelizable": False}


class raw_env(AECEnv[str, Observation, SupportsIndex | None]):
    """The agents are `player_0` and so on, in the order of their corners. `game` is the game so far.

    Each game begins with `random_moves` moves that follow from the seed, and is cut short at `max_moves`.
    """

    metadata = METADATA

    def __init__(
        self,
        players: int | None = None,
        rules: str = "",
        position: str | None = None,
        *,
        random_moves: int = 0,
        max_moves: int = MAX_MOVES,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.game = self._start = Game(players, rules, position)
        if self.game.over:
            raise ValueError("the game is over in that position")
        if operator.index(max_moves) < 1:
            raise ValueError("max_moves must be at least 1")
        if not 0 <= operator.index(random_moves) < max_moves:
            raise ValueError("random_moves must be at least 0, and less than max_moves")
        if render_mode not in [None, *RENDER_MODES]:
            raise ValueError(f"render_mode must be None or one of {RENDER_MODES}")
        self.render_mode = render_mode
        self._random_moves, self._max_moves = random_moves, max_moves
        self._random = np.random.default_rng()
        self._corners = {f"player_{seat}": corner for seat, corner in enumerate(self.game.corners)}
        self.possible_agents = list(self._corners)
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self._corners}
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, self.game.observation().shape, np.int8),
                action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8),
            )
            for agent in self._corners
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            if seed < 0:
                raise ValueError("a seed must be at least 0")
            self._random = np.random.default_rng(seed)
            for space in self.action_spaces.values():
                space.seed(int(self._random.integers(2**32)))
        self.game = self._start.copy()
        for _ in range(self._random_moves):
            self.game.play(self.game.random_move(self._random))
            if self.game.over:
                self.game.undo()
                break
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._show_turn()

    def observe(self, agent: str) -> Observation:
        if agent not in self._corners:
            raise ValueError(f"{agent!r} is not one of {self.possible_agents}")
        mask = np.zeros(ACTIONS, np.int8)
        if self.game.turn == self._corners[agent] and self.game.ply < self._max_moves:
            mask[self.game.legal_actions()] = 1
        return {"observation": self.game.observation(self._corners[agent]), "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{self.agent_selection} is to move, and None is only for an agent that has finished")
        self.game.play(self.game.move_of(action))
        if self.game.over:
            self.rewards = dict(zip(self.agents, self.game.rewards().values(), strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
        elif self.game.ply >= self._max_moves:
            self.truncations = dict.fromkeys(self.agents, True)
        self._show_turn()

    def _show_turn(self) -> None:
        movers = [agent for agent, corner in self._corners.items() if corner == self.game.turn]
        self.agent_selection = (movers or self.agents)[0]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | NDArray[np.uint8] | None:
        if self.render_mode == "ansi":
            return str(self.game)
        if self.render_mode == "rgb_array":
            return self.game.image()
        if self.render_mode == "human":
            print(self.game)
        else:
            logger.warn("render() needs a render_mode, and this environment has none")
        return None

    def close(self) -> None:
        pass


def env(
    players: int | None = None,
    rules: str = "",
    position: str | None = None,
    *,
    random_moves: int = 0,
    max_moves: int = MAX_MOVES,
    render_mode: str | None = None,
) -> AECEnv[str, Observation, SupportsIndex | None]:
    """A `raw_env` that refuses to be used before its first `reset`."""
    table = raw_env(players, rules, position, random_moves=random_moves, max_moves=max_moves, render_mode=render_mode)
    return OrderEnforcingWrapper(table)
