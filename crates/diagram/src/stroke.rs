//! One arrow or ring of a diagram.

use crate::piece::Figure;
use damson_play::Ink;
use std::fmt;

/// Displays as an arrow between two points, or as a ring if they are the same. It has a white edge,
/// so that it shows on any piece and from a printer that has only black.
pub(crate) struct Stroke {
    pub(crate) ink: Ink,
    pub(crate) ends: [(usize, usize); 2],
    /// The part of a transform that sizes a piece, and so a ring.
    pub(crate) scale: &'static str,
}

impl Stroke {
    const RING: usize = Figure::SQUARE / 2 - 1;
    /// How far from the middle of its first square an arrow starts, to leave a crown in sight.
    const TAIL: usize = 9;
    const HEAD: usize = 15;

    fn colour(&self) -> &'static str {
        match self.ink {
            Ink::Green => "#15781B",
            Ink::Red => "#D21F28",
            Ink::Blue => "#1B5FCC",
            Ink::Yellow => "#E68F00",
        }
    }

    fn ring(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let radius = Self::RING;
        for (colour, width) in [("white", 6), (self.colour(), 4)] {
            write!(out, r#"<ellipse rx="{radius}" ry="{radius}" fill="none" "#)?;
            write!(out, r#"stroke="{colour}" stroke-width="{width}"/>"#)?;
        }
        Ok(())
    }

    fn arrow(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [from, to] = self.ends.map(|(x, y)| (x as f64, y as f64));
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let (tip, angle) = (across.hypot(down), down.atan2(across).to_degrees());
        let (tail, neck, colour) = (Self::TAIL, tip - Self::HEAD as f64, self.colour());
        write!(out, r#"<path transform="rotate({angle:.1})" "#)?;
        write!(
            out,
            r#"d="M{tail} -3H{neck:.0}V-9L{tip:.0} 0L{neck:.0} 9V3H{tail}z" "#
        )?;
        write!(
            out,
            r#"fill="{colour}" stroke="white" stroke-linejoin="round"/>"#
        )
    }
}

impl fmt::Display for Stroke {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([(x, y), to], ink) = (self.ends, self.ink.name());
        let is_ring = (x, y) == to;
        let scale = if is_ring { self.scale } else { "" };
        write!(
            out,
            r#"<g class="{ink}" transform="translate({x} {y}){scale}">"#
        )?;
        match is_ring {
            true => self.ring(out)?,
            false => self.arrow(out)?,
        }
        writeln!(out, "</g>")
    }
}
