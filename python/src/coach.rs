//! `sternhalma.analyse` and `sternhalma.review`, whose answers have the fields of the server's.

use std::collections::BTreeMap;

use pyo3::prelude::*;
use pythonize::pythonize;
use serde::Serialize;
use sternhalma::Corner;
use sternhalma_engine::coach::{self, Advice, Chances, Decline, Judgement};

use crate::arguments::{Int, refuse};
use crate::game::Game;
use crate::host;

#[derive(Serialize)]
struct Analysis {
    best: Vec<Advice>,
    chances: Chances,
}

#[derive(Serialize)]
struct Review<'a> {
    moves: &'a [Judgement],
    chances: &'a [Chances],
    accuracy: BTreeMap<Corner, f64>,
    moments: Vec<usize>,
    declines: Vec<Decline>,
}

/// The best moves with their reasons, and each corner's chance of winning.
#[pyfunction]
#[pyo3(
    signature = (game, count=Int::of(3), *, nodes=Int::of(100_000)),
    text_signature = "(game, count=3, *, nodes=100000)"
)]
pub fn analyse<'py>(
    game: &Bound<'py, Game>,
    count: Int,
    nodes: Int,
) -> PyResult<Bound<'py, PyAny>> {
    let count = count.within("count", 1..=1000)?;
    let nodes = nodes.within("nodes", 1..=u64::from(u32::MAX))?;
    let (py, game) = (game.py(), game.try_borrow()?.game.clone());
    let analysis = host::search(py, 1, |host| Analysis {
        best: Advice::best(&game, count, nodes, host),
        chances: Chances::of(&game, host),
    })?;
    Ok(pythonize(py, &analysis)?)
}

/// A verdict on each move of a game, with the chances along the way and each corner's accuracy.
#[pyfunction]
pub fn review<'py>(game: &Bound<'py, Game>) -> PyResult<Bound<'py, PyAny>> {
    let record = game.try_borrow()?.to_record();
    let mut review = coach::Review::of_record(&record).map_err(refuse)?;
    host::search(game.py(), 1, |host| while review.advance(host) {})?;
    let accuracy = |corner| Some((corner, review.accuracy(corner)?));
    let answer = Review {
        moves: review.judgements(),
        chances: review.chances(),
        accuracy: Corner::ALL.into_iter().filter_map(accuracy).collect(),
        moments: review.key_moments(),
        declines: review.declines(),
    };
    Ok(pythonize(game.py(), &answer)?)
}
