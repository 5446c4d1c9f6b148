//! Diagrams for print: a position as SVG, and a sheet of problems as HTML.

mod escaped;
mod piece;
mod sheet;
mod svg;

pub use sheet::Sheet;
pub use svg::Svg;
