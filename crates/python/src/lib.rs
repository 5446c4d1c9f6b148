//! The compiled part of the Python package `damson`, whose own sources are in `python/`.
//!
//! The comments on classes and methods are their docstrings. Plain results are dataclasses of
//! `damson.values`, and the exceptions are those of `damson.errors`.

#![cfg(feature = "extension")]

mod arguments;
mod board;
mod bot;
mod engine;
mod errors;
mod families;
mod game;
mod learning;
mod listing;
mod live;
mod moves;
mod opponent;
mod program;
mod reader;
mod recalling;
mod review;
mod solver;
mod steps;
mod values;
mod waiting;
mod writer;

/// The compiled part of Damson. Use it through the package `damson`.
#[pyo3::pymodule]
mod _damson {
    #[pymodule_export]
    use crate::board::{Board, Checkers, Fission};
    #[pymodule_export]
    use crate::bot::Bot;
    #[pymodule_export]
    use crate::engine::Engine;
    #[pymodule_export]
    use crate::families::rule_sets;
    #[pymodule_export]
    use crate::game::Game;
    #[pymodule_export]
    use crate::learning::{RawBatch, RawEpisode, raw_samples};
    #[pymodule_export]
    use crate::moves::Move;
    #[pymodule_export]
    use crate::opponent::Opponent;
    #[pymodule_export]
    use crate::program::run_program;
    #[pymodule_export]
    use crate::reader::Reader;
    #[pymodule_export]
    use crate::solver::solve;
    #[pymodule_export]
    use crate::writer::replace_file;

    #[pymodule_init]
    fn init(module: &pyo3::Bound<'_, pyo3::types::PyModule>) -> pyo3::PyResult<()> {
        pyo3::types::PyModuleMethods::add(module, "__version__", env!("CARGO_PKG_VERSION"))
    }
}
