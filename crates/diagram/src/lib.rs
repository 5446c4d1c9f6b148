//! Pictures of positions: an SVG, a sheet of problems to print, and the HTML file of a last position.

mod escaped;
pub mod html;
mod piece;
mod sheet;
mod svg;

pub use sheet::Sheet;
pub use svg::Svg;
