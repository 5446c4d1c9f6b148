//! One piece of a diagram.

use crate::escaped::Escaped;
use damson_core::{Colour, Look, Mark, Piece, Profile, Rgb, Side};
use std::fmt;

/// Displays as the shapes of a piece, around the origin.
pub(crate) struct Figure<'a> {
    pub(crate) profile: &'a Profile,
    pub(crate) piece: Piece,
}

impl Figure<'_> {
    /// The width of a square.
    pub(crate) const SQUARE: usize = 2 * Look::SQUARE as usize;
    const BLACK: Rgb = Rgb(0x1A, 0x1A, 0x1A);
    const WHITE: Rgb = Rgb(0xFF, 0xFF, 0xFF);
    const RED: Rgb = Rgb(0xC6, 0x28, 0x28);
    const BLUE: Rgb = Rgb(0x15, 0x47, 0xA8);
    const CROWN: &'static str = "M-8 6L-10-5L-4.5 0L0-8.5L4.5 0L10-5L8 6Z";
    const RIM: usize = 3;

    fn colour(&self) -> Colour {
        self.profile.colours[self.piece.side.index()]
    }

    fn fill(&self) -> Rgb {
        match self.colour() {
            Colour::RED => Self::RED,
            Colour::BLUE => Self::BLUE,
            Colour::BLACK => Self::BLACK,
            other => other.rgb(),
        }
    }

    /// The colour of what is drawn on the disc.
    fn ink(&self) -> Rgb {
        match self.colour() {
            Colour::WHITE => Self::BLACK,
            _ => Self::WHITE,
        }
    }

    /// Two dark colours look alike from a printer that has only black, so one gets a pattern.
    fn has_notches(&self) -> bool {
        self.piece.side == Side::Second && !self.profile.colours.contains(&Colour::WHITE)
    }

    /// A kind that would look like an earlier one shows its letter.
    fn mark(&self) -> Option<Mark> {
        let look = self.profile.look(self.piece);
        let mut earlier = self.profile.looks[..self.piece.kind.into()].iter();
        let has_twin = earlier.any(|it| (it.radius, it.mark) == (look.radius, look.mark));
        has_twin.then_some(Mark::Letter).or(look.mark)
    }

    fn ring(&self, radius: usize, more: &str) -> String {
        let ink = self.ink();
        format!(
            r#"<ellipse rx="{radius}" ry="{radius}" fill="none" stroke="{ink}" stroke-width="2"{more}/>"#
        )
    }

    fn sign(&self, mark: Mark, radius: usize) -> String {
        let (ink, letter) = (self.ink(), self.profile.letter(self.piece).to_string());
        match mark {
            Mark::Crown => format!(r#"<path d="{}" fill="{ink}"/>"#, Self::CROWN),
            Mark::Ring => self.ring(radius * 2 / 5, ""),
            Mark::Letter => format!(
                r#"<text y="5" font-size="14" font-weight="bold" text-anchor="middle" fill="{ink}">{}</text>"#,
                Escaped(&letter)
            ),
        }
    }
}

impl fmt::Display for Figure<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let radius = 2 * usize::from(self.profile.look(self.piece).radius);
        let (fill, edge) = (self.fill(), Self::BLACK);
        write!(
            out,
            r#"<circle r="{radius}" fill="{fill}" stroke="{edge}" stroke-width="1.5"/>"#
        )?;
        if self.has_notches() {
            let notches = r#" pathLength="20" stroke-dasharray="1""#;
            out.write_str(&self.ring(radius.saturating_sub(Self::RIM), notches))?;
        }
        let sign = self.mark().map(|mark| self.sign(mark, radius));
        out.write_str(&sign.unwrap_or_default())
    }
}
