//! Pictures of positions: an SVG, a sheet of problems and a handout to print, and the HTML file of a last position.

mod document;
mod escaped;
mod handout;
pub mod html;
mod piece;
mod sheet;
mod stroke;
mod svg;

pub use handout::Handout;
pub use sheet::Sheet;
pub use svg::Svg;
