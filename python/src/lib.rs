//! The native part of the Python package. `_native.pyi` describes it, and `docs/python.md` is the manual.

mod arguments;
mod batch;
mod coach;
mod drawing;
mod encoding;
mod engine;
mod game;
mod host;
mod slots;

#[pyo3::pymodule]
mod _native {
    use pyo3::prelude::*;
    use pyo3::types::PyTuple;
    use sternhalma::Hole;

    #[pymodule_export]
    use crate::{
        batch::Batch,
        coach::{analyse, review},
        engine::Engine,
        game::Game,
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("__version__", env!("CARGO_PKG_VERSION"))?;
        module.add("ACTIONS", crate::encoding::ACTIONS)?;
        let holes = PyTuple::new(module.py(), Hole::ALL.map(Hole::name))?;
        module.add("HOLES", holes)
    }
}
