//! `sternhalma.Batch`

use std::iter::zip;
use std::thread::available_parallelism;

use numpy::{PyArray1, PyArray2, PyArray3, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::IntoPyDict;
use sternhalma::{Hole, Move, Playout, Position};

use crate::arguments::{self, Int, refuse};
use crate::encoding::{self, ACTIONS};
use crate::game::Game;
use crate::slots::{Slot, Slots};

/// Their masks then take about a gigabyte.
const MOST_GAMES: usize = 65_536;
const NO_ACTION: i16 = -1;

type Vector<'py, T> = Bound<'py, PyArray1<T>>;
type Matrix<'py, T> = Bound<'py, PyArray2<T>>;

/// Many games at one kind of table, which all move in one call. A game that ends begins again.
#[pyclass(module = "sternhalma")]
pub struct Batch {
    start: Position,
    slots: Slots,
    max_moves: usize,
}

/// One game's part in a step.
#[derive(Default)]
struct Step {
    action: i64,
    chosen: Option<Move>,
    rewards: [f32; 6],
    terminated: bool,
    truncated: bool,
}

impl Batch {
    fn seats(&self) -> usize {
        self.start.corners().count()
    }

    fn slot(&self, index: Int) -> PyResult<&Slot> {
        Ok(&self.slots.all[index.within("index", 0..=self.__len__() - 1)?])
    }

    fn replay(&self, moves: &[Move]) -> PyResult<Game> {
        let mut game = sternhalma::Game::from_position(self.start);
        for &chosen in moves {
            game.play(chosen).map_err(refuse)?;
        }
        Ok(game.into())
    }

    fn read_actions(&self, actions: &Bound<'_, PyAny>) -> PyResult<Vec<i64>> {
        let (py, games) = (actions.py(), self.__len__());
        let array = py.import("numpy")?.call_method1("asarray", (actions,))?;
        let whole_only = [("casting", "same_kind")].into_py_dict(py)?;
        let array = array.call_method("astype", ("int64",), Some(&whole_only));
        let array = array.map_err(|_| refuse("actions must be whole numbers"))?;
        let actions = (array.cast::<PyArray1<i64>>().ok()).and_then(|it| it.to_vec().ok());
        (actions.filter(|actions| actions.len() == games))
            .ok_or_else(|| refuse(format!("actions must have the shape ({games},)")))
    }
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(
        signature = (games, players=None, rules="", position=None, *, max_moves=Int::of(2000), seed=None, threads=None),
        text_signature = "(games, players=None, rules='', position=None, *, max_moves=2000, seed=None, threads=None)"
    )]
    fn new(
        games: Int,
        players: Option<Int>,
        rules: &str,
        position: Option<&str>,
        max_moves: Int,
        seed: Option<Int>,
        threads: Option<Int>,
    ) -> PyResult<Self> {
        let start = arguments::start(players, rules, position)?;
        if Playout::new(start).outcome().is_some() {
            return Err(refuse("the game is over in that position"));
        }
        let games = games.within("games", 1..=MOST_GAMES)?;
        let cores = || Ok(available_parallelism().map_or(1, usize::from));
        let threads = threads.map_or_else(cores, arguments::threads)?;
        Ok(Self {
            start,
            slots: Slots::new(start, games, arguments::seed(seed)?, threads),
            max_moves: max_moves.within("max_moves", 1..=usize::MAX)?,
        })
    }

    fn __len__(&self) -> usize {
        self.slots.all.len()
    }

    /// Begins every game again.
    fn reset(&mut self) {
        for slot in &mut self.slots.all {
            slot.restart(self.start);
            slot.find_moves();
        }
    }

    /// A copy of one of the games.
    fn game(&self, index: Int) -> PyResult<Game> {
        self.replay(&self.slot(index)?.moves)
    }

    /// The last game that ended or was cut short at that index, if any has.
    fn ended_game(&self, index: Int) -> PyResult<Option<Game>> {
        let moves = &self.slot(index)?.ended;
        (!moves.is_empty()).then(|| self.replay(moves)).transpose()
    }

    /// For each game, the seat that is to move. Seats count from 0, in the order of their corners.
    fn turns<'py>(&self, py: Python<'py>) -> Vector<'py, i64> {
        let seat = |slot: &Slot| {
            let mover = slot.game.position().turn();
            self.start.corners().take_while(|&it| it != mover).count() as i64
        };
        PyArray1::from_iter(py, self.slots.all.iter().map(seat))
    }

    /// Each game's board from its mover's side, with the shape (games, players, 121).
    fn observations<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<i8>>> {
        let shape = [self.__len__(), self.seats(), Hole::COUNT];
        let (mut all, start) = (vec![0; shape.iter().product()], &self.start);
        self.slots.each(py, &mut all, |slot, planes| {
            let now = slot.game.position();
            encoding::observe([start, now], now.turn(), planes);
        });
        PyArray1::from_vec(py, all).reshape(shape)
    }

    /// A row for each game with its legal actions and then -1, and how many each has.
    fn legal_actions<'py>(
        &mut self,
        py: Python<'py>,
    ) -> PyResult<(Matrix<'py, i16>, Vector<'py, i64>)> {
        let counts = Vec::from_iter(self.slots.all.iter().map(|slot| slot.count as i64));
        let width = counts.iter().copied().max().unwrap_or(1) as usize;
        let mut rows = vec![NO_ACTION; counts.len() * width];
        self.slots.each(py, &mut rows, |slot, row| {
            slot.view().write_actions(&slot.legal, row);
        });
        let rows = PyArray1::from_vec(py, rows).reshape([counts.len(), width])?;
        Ok((rows, PyArray1::from_vec(py, counts)))
    }

    /// The same as masks, with the shape (games, ACTIONS).
    fn action_masks<'py>(&mut self, py: Python<'py>) -> PyResult<Matrix<'py, i8>> {
        let mut masks = vec![0; self.__len__() * ACTIONS];
        self.slots.each(py, &mut masks, |slot, mask| {
            (slot.legal.iter()).for_each(|chosen| mask[slot.view().action(chosen)] = 1);
        });
        PyArray1::from_vec(py, masks).reshape([self.__len__(), ACTIONS])
    }

    /// A legal action for each game, with each equally likely. They follow from the batch's seed.
    fn random_actions<'py>(&mut self, py: Python<'py>) -> Vector<'py, i64> {
        let mut actions = vec![0; self.__len__()];
        self.slots.each(py, &mut actions, |slot, action| {
            action[0] = slot.view().action(slot.random_move()) as i64;
        });
        PyArray1::from_vec(py, actions)
    }

    /// Plays one action in each game, or none at all if one is illegal. It returns the rewards, with
    /// a column for each seat, and which games ended by the rules, and which at `max_moves`.
    fn step<'py>(
        &mut self,
        actions: &Bound<'py, PyAny>,
    ) -> PyResult<(Matrix<'py, f32>, Vector<'py, bool>, Vector<'py, bool>)> {
        let (py, seats, start, max_moves) =
            (actions.py(), self.seats(), self.start, self.max_moves);
        let step = |action| Step {
            action,
            ..Step::default()
        };
        let mut steps = Vec::from_iter(self.read_actions(actions)?.into_iter().map(step));
        self.slots.each(py, &mut steps, |slot, step| {
            let action = usize::try_from(step[0].action).ok();
            step[0].chosen = action.and_then(|it| slot.view().legal_move(it, &slot.legal));
        });
        if let Some(n) = steps.iter().position(|step| step.chosen.is_none()) {
            let action = steps[n].action;
            return Err(refuse(format!("action {action} is not legal in game {n}")));
        }
        self.slots.in_shares(py, &mut steps, |slots, steps| {
            zip(steps, &mut *slots).for_each(|(step, slot)| step.play(slot, &start, max_moves));
            // Apart from the moves, so that the processor need not wait for each to be stored.
            slots.iter_mut().for_each(Slot::find_moves);
        });

        let mut rewards = Vec::with_capacity(steps.len() * seats);
        steps
            .iter()
            .for_each(|step| rewards.extend(&step.rewards[..seats]));
        Ok((
            PyArray1::from_vec(py, rewards).reshape([steps.len(), seats])?,
            PyArray1::from_iter(py, steps.iter().map(|step| step.terminated)),
            PyArray1::from_iter(py, steps.iter().map(|step| step.truncated)),
        ))
    }
}

impl Step {
    fn play(&mut self, slot: &mut Slot, start: &Position, max_moves: usize) {
        let chosen = self.chosen.expect("every action has been checked");
        slot.game.play_unchecked(chosen);
        slot.moves.push(chosen);
        self.terminated = slot.game.outcome().is_some();
        self.truncated = !self.terminated && slot.moves.len() >= max_moves;
        if self.terminated || self.truncated {
            let rewards = encoding::rewards(start, slot.game.outcome(), slot.game.places());
            (self.rewards.iter_mut().zip(rewards)).for_each(|(to, reward)| *to = reward);
            std::mem::swap(&mut slot.moves, &mut slot.ended);
            slot.restart(*start);
        }
    }
}
