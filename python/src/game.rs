//! `sternhalma.Game`

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use numpy::{PyArray1, PyArray2, PyArray3, PyArrayMethods};
use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyList, PyString, PyType};
use sternhalma::{Corner, Hole, Move, Record, Route};

use crate::arguments::{self, Int, refuse};
use crate::drawing;
use crate::encoding::{self, ACTIONS, View};

/// A game of Chinese Checkers, in which corner 1 moves first unless `position` says otherwise.
#[pyclass(module = "sternhalma")]
#[derive(Clone)]
pub struct Game {
    pub game: sternhalma::Game,
    /// The record that it was read from, kept for its names and comments.
    source: Option<Record>,
}

type Texts = Vec<[Py<PyString>; Hole::COUNT]>;

/// The text of each step or chain, by its ends. Making the strings anew would take many times as
/// long as finding the moves.
fn texts(py: Python<'_>) -> &Texts {
    static TEXTS: PyOnceLock<Texts> = PyOnceLock::new();
    let text = |from, to| PyString::new(py, &Move::Travel { from, to }.to_string()).unbind();
    let from_one = |from| Hole::ALL.map(|to| text(from, to));
    TEXTS.get_or_init(py, || Hole::ALL.into_iter().map(from_one).collect())
}

fn numbers(corners: impl IntoIterator<Item = Corner>) -> Vec<u32> {
    Vec::from_iter(corners.into_iter().map(|corner| corner.number().into()))
}

impl From<sternhalma::Game> for Game {
    fn from(game: sternhalma::Game) -> Self {
        Self { game, source: None }
    }
}

impl From<Record> for Game {
    fn from(record: Record) -> Self {
        let (game, source) = (record.game().clone(), Some(record));
        Self { game, source }
    }
}

impl Game {
    pub fn to_record(&self) -> Record {
        let Some(mut record) = self.source.clone() else {
            return Record::new(self.game.clone());
        };
        record.set_game(self.game.clone());
        record
    }

    fn mover(&self) -> PyResult<Corner> {
        self.game.turn().ok_or_else(|| refuse("the game is over"))
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (players=None, rules="", position=None))]
    fn new(players: Option<Int>, rules: &str, position: Option<&str>) -> PyResult<Self> {
        let start = arguments::start(players, rules, position)?;
        Ok(sternhalma::Game::from_position(start).into())
    }

    /// The game in a record, given as its text or as a file's bytes. If there are several, `number`
    /// says which, from 1.
    #[staticmethod]
    #[pyo3(signature = (record, number=None))]
    fn from_record(record: &Bound<'_, PyAny>, number: Option<Int>) -> PyResult<Self> {
        let bytes = match (record.cast::<PyBytes>(), record.cast::<PyString>()) {
            (Ok(bytes), _) => bytes.as_bytes(),
            (_, Ok(text)) => text.to_str()?.as_bytes(),
            _ => return Err(PyTypeError::new_err("give a record's text or its bytes")),
        };
        let number = number.map(|it| it.within("number", 1..=usize::MAX));
        let record = match number.transpose()?.and_then(NonZeroUsize::new) {
            Some(number) => Record::nth_from_bytes(bytes, number),
            None => Record::from_bytes(bytes),
        };
        Ok(record.map_err(refuse)?.into())
    }

    /// The text of a `.halma` file.
    fn record(&self) -> PyResult<String> {
        self.to_record().to_text().map_err(refuse)
    }

    /// Makes a move, given by its ends or with every hop.
    fn play(&mut self, r#move: &str) -> PyResult<()> {
        let route: Route = r#move.parse().map_err(refuse)?;
        self.game.play_route(&route).map_err(refuse)
    }

    /// Takes back the last move.
    fn undo(&mut self) -> PyResult<()> {
        let kept = self.game.turns().len().checked_sub(1);
        (self.game).truncate(kept.ok_or_else(|| refuse("no move has been played"))?);
        Ok(())
    }

    /// Each by its ends, in an order that is the same on any machine. A finished game has none.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let (legal, texts) = (self.game.legal_moves(), texts(py));
        let text = |(from, to): (Hole, Hole)| &texts[from.index()][to.index()];
        let list = PyList::new(py, legal.travels().map(text))?;
        for rare in legal.others() {
            list.append(rare.to_string())?;
        }
        Ok(list)
    }

    /// One of the legal moves, which is much faster than listing them. `source` has a method
    /// `random`, as the module `random` and NumPy's generators do.
    fn random_move<'py>(&self, source: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyString>> {
        let (py, _, legal) = (source.py(), self.mover()?, self.game.legal_moves());
        let unfit = |_| PyTypeError::new_err("source must have a method named random");
        let random = source.getattr(intern!(py, "random")).map_err(unfit)?;
        let share: f64 = random.call0()?.extract()?;
        let place = (0.0..1.0)
            .contains(&share)
            .then(|| share * legal.count() as f64);
        match place.and_then(|place| legal.get(place as usize)) {
            Some(Move::Travel { from, to }) => {
                Ok(texts(py)[from.index()][to.index()].bind(py).clone())
            }
            Some(rare) => Ok(PyString::new(py, &rare.to_string())),
            None => Err(refuse("random() must give a number from 0 up to 1")),
        }
    }

    /// The moves so far, each by its ends.
    #[getter]
    fn moves(&self) -> Vec<String> {
        let turns = self.game.turns().iter();
        turns.map(|turn| turn.route.to_move().to_string()).collect()
    }

    /// The number of moves so far.
    #[getter]
    fn ply(&self) -> usize {
        self.game.turns().len()
    }

    /// The position's text.
    #[getter]
    fn position(&self) -> String {
        self.game.position().to_string()
    }

    /// The rules' text.
    #[getter]
    fn rules(&self) -> String {
        self.game.rules().to_string()
    }

    /// The corners that have a seat.
    #[getter]
    fn corners(&self) -> Vec<u32> {
        numbers(self.game.start().corners())
    }

    /// The corner to move, or `None` once the game is over.
    #[getter]
    fn turn(&self) -> Option<u8> {
        self.game.turn().map(Corner::number)
    }

    #[getter]
    fn over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// The winning corner, which of a team is its lowest. It is `None` until the end, and in a draw.
    #[getter]
    fn winner(&self) -> Option<u8> {
        self.game.outcome()?.winner.map(Corner::number)
    }

    /// The corners placed so far, or the winning team's.
    #[getter]
    fn places(&self) -> Vec<u32> {
        numbers(self.game.places().iter().copied())
    }

    /// Why the game ended, such as "filled" or "stalled".
    #[getter]
    fn reason(&self) -> Option<String> {
        Some(self.game.outcome()?.reason.to_string())
    }

    /// The holes of a corner's pegs.
    fn pegs(&self, corner: Int) -> PyResult<Vec<&'static str>> {
        let pegs = self.game.position().pegs(corner.corner(self.game.start())?);
        let holes = Hole::ALL.into_iter().filter(|&hole| pegs.contains(hole));
        Ok(holes.map(Hole::name).collect())
    }

    /// The board from a corner's side, by default the mover's, with a row for each player.
    #[pyo3(signature = (corner=None))]
    fn observation<'py>(
        &self,
        py: Python<'py>,
        corner: Option<Int>,
    ) -> PyResult<Bound<'py, PyArray2<i8>>> {
        let (start, mover) = (self.game.start(), self.game.position().turn());
        let viewer = corner.map_or(Ok(mover), |corner| corner.corner(start))?;
        let shape = [start.corners().count(), Hole::COUNT];
        let mut planes = vec![0; shape[0] * shape[1]];
        encoding::observe([start, self.game.position()], viewer, &mut planes);
        PyArray1::from_vec(py, planes).reshape(shape)
    }

    /// The legal moves, in their order, as actions from the mover's side.
    fn legal_actions<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i16>> {
        let legal = self.game.legal_moves();
        let mut actions = vec![0; legal.count()];
        View::of(self.game.position().turn()).write_actions(&legal, &mut actions);
        PyArray1::from_vec(py, actions)
    }

    /// The legal move that an action names.
    fn move_of(&self, action: Int) -> PyResult<String> {
        let (mover, action) = (self.mover()?, action.within("an action", 0..=ACTIONS - 1)?);
        let chosen = View::of(mover).legal_move(action, &self.game.legal_moves());
        let chosen = chosen.ok_or_else(|| refuse(format!("action {action} is not legal now")))?;
        Ok(chosen.to_string())
    }

    /// The action that names a legal move.
    fn action_of(&self, r#move: &str) -> PyResult<usize> {
        let (mover, route) = (self.mover()?, r#move.parse::<Route>().map_err(refuse)?);
        let mut trial = sternhalma::Game::from_position(*self.game.position());
        trial.play_route(&route).map_err(refuse)?;
        Ok(View::of(mover).action(route.to_move()))
    }

    /// By corner, from -1 to 1. All are 0 until the game is over.
    fn rewards(&self) -> BTreeMap<u8, f32> {
        let corners = self.game.start().corners().map(Corner::number);
        let rewards = encoding::rewards(self.game.start(), self.game.outcome(), self.game.places());
        corners.zip(rewards).collect()
    }

    /// A picture of the board, as rows of red, green and blue.
    fn image<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let pixels = PyArray1::from_vec(py, drawing::pixels(&self.game));
        pixels.reshape([drawing::HEIGHT, drawing::WIDTH, 3])
    }

    fn copy(&self) -> Self {
        self.clone()
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (u8,), String) {
        (py.get_type::<Self>(), (2,), self.to_record().to_string())
    }

    fn __setstate__(&mut self, record: &str) -> PyResult<()> {
        *self = Record::from_stored(record).map_err(refuse)?.into();
        Ok(())
    }

    fn __eq__(&self, other: PyRef<'_, Self>) -> bool {
        self.game == other.game
    }

    fn __str__(&self) -> String {
        self.game.position().diagram(|corner| corner.to_string())
    }

    fn __repr__(&self) -> String {
        let stage = match (self.game.turn(), self.winner()) {
            (Some(mover), _) => format!("corner {mover} to move"),
            (None, Some(winner)) => format!("won by corner {winner}"),
            (None, None) => "over".to_owned(),
        };
        let (players, ply) = (self.corners().len(), self.ply());
        format!("<sternhalma.Game of {players} at ply {ply}, {stage}>")
    }

    fn _repr_svg_(&self) -> String {
        drawing::svg(&self.game)
    }
}
