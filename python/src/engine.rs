//! `sternhalma.Engine`

use std::sync::Mutex;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pythonize::pythonize;
use serde::Serialize;
use sternhalma::{Level, Move};
use sternhalma_engine::{Limits, Report};

use crate::arguments::{self, Int, Seconds, refuse};
use crate::game::Game;
use crate::host;

/// A computer player, from level 1 to 8. With a seed, one thread and no limit of time, it repeats
/// itself exactly.
#[pyclass(module = "sternhalma", frozen)]
pub struct Engine {
    engine: Mutex<sternhalma_engine::Engine>,
    level: Level,
    threads: usize,
}

#[derive(Serialize)]
struct Line {
    r#move: Move,
    line: Vec<Move>,
    lead: f64,
    depth: u32,
    nodes: u64,
}

impl Engine {
    fn limits(&self, nodes: Option<Int>, seconds: Option<Seconds>) -> PyResult<Limits> {
        let mut limits = Limits::new(self.level);
        if let Some(nodes) = nodes {
            limits = limits.with_nodes(nodes.within("nodes", 1..=u64::MAX)?);
        }
        Ok(seconds.map_or(limits, |Seconds(time)| limits.with_time(time)))
    }

    fn run(&self, game: &Bound<'_, Game>, limits: Limits, count: usize) -> PyResult<Vec<Report>> {
        // A copy, so that another thread can play on meanwhile.
        let (py, game) = (game.py(), game.try_borrow()?.game.clone());
        let busy = "this engine is already searching; give each thread one of its own";
        let mut engine = (self.engine.try_lock()).map_err(|_| PyRuntimeError::new_err(busy))?;
        let engine = &mut *engine;
        host::search(py, self.threads, |host| {
            engine.search_several(&game, &limits, count, host)
        })
    }
}

#[pymethods]
impl Engine {
    #[new]
    #[pyo3(
        signature = (level=Int::of(8), seed=None, *, threads=Int::of(1)),
        text_signature = "(level=8, seed=None, *, threads=1)"
    )]
    fn new(level: Int, seed: Option<Int>, threads: Int) -> PyResult<Self> {
        let level = level.within("level", Level::MIN.number()..=Level::MAX.number())?;
        Ok(Self {
            engine: sternhalma_engine::Engine::new(arguments::seed(seed)?).into(),
            level: Level::new(level).map_err(refuse)?,
            threads: arguments::threads(threads)?,
        })
    }

    #[getter]
    fn level(&self) -> u8 {
        self.level.number()
    }

    /// The move that it would play. It stops at the first limit, which may be its level's own.
    #[pyo3(signature = (game, *, nodes=None, seconds=None))]
    fn best_move(
        &self,
        game: &Bound<'_, Game>,
        nodes: Option<Int>,
        seconds: Option<Seconds>,
    ) -> PyResult<String> {
        let report = self.run(game, self.limits(nodes, seconds)?, 1)?.pop();
        let report = report.ok_or_else(|| refuse("the game is over"))?;
        Ok(report.best.to_string())
    }

    /// Up to `count` moves in its order of choice, each with the play that it expects and the lead.
    #[pyo3(
        signature = (game, count=Int::of(1), *, nodes=None, seconds=None),
        text_signature = "($self, game, count=1, *, nodes=None, seconds=None)"
    )]
    fn search<'py>(
        &self,
        game: &Bound<'py, Game>,
        count: Int,
        nodes: Option<Int>,
        seconds: Option<Seconds>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let line = |report: Report| Line {
            r#move: report.best,
            line: report.line,
            lead: f64::from(report.score) / 100.0,
            depth: report.depth,
            nodes: report.nodes,
        };
        let count = count.within("count", 1..=1000)?;
        let reports = self.run(game, self.limits(nodes, seconds)?, count)?;
        let lines = Vec::from_iter(reports.into_iter().map(line));
        Ok(pythonize(game.py(), &lines)?)
    }

    fn __repr__(&self) -> String {
        format!("sternhalma.Engine(level={})", self.level)
    }
}
