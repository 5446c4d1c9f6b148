//! The board in the text format.

use super::palette::{Accent, Palette};
use anstream::{AutoStream, ColorChoice};
use anstyle::Style;
use damson_core::{Board, Hop, Notation, Profile, Square};
use std::io::{self, BufWriter, IsTerminal, Write};

/// How boards are printed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Diagram {
    /// Whether the first mover is at the top.
    pub(crate) flipped: bool,
    /// Whether empty squares show their numbers.
    pub(crate) numbers: bool,
    colour: bool,
    /// Whether the last hop stands out.
    accents: bool,
}

/// One board to print.
#[derive(Clone, Copy)]
struct Scene<'a> {
    profile: &'a Profile,
    board: &'a Board,
    last: &'a [Hop],
}

impl Diagram {
    /// A diagram that is coloured as `--color` and standard output call for.
    pub(crate) fn for_stdout() -> Self {
        let colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        Self {
            flipped: false,
            numbers: false,
            colour,
            accents: colour && io::stdout().is_terminal(),
        }
    }

    /// Prints `board` on standard output. The squares of the `last` hops stand out.
    pub(crate) fn print(&self, profile: &Profile, board: &Board, last: &[Hop]) -> io::Result<()> {
        let mut out = BufWriter::new(AutoStream::always(io::stdout().lock()));
        let scene = Scene {
            profile,
            board,
            last,
        };
        let header = self.header(profile);
        writeln!(out, "{header}")?;
        for row in self.order(profile.size.height) {
            self.row(&mut out, scene, row)?;
        }
        writeln!(out, "{header}")?;
        out.flush()
    }

    fn order(&self, count: usize) -> impl Iterator<Item = usize> {
        (0..count).map(move |index| {
            if self.flipped {
                count - 1 - index
            } else {
                index
            }
        })
    }

    fn header(&self, profile: &Profile) -> String {
        let name = |column| format!(" {:^3}", Notation::column_name(column));
        let names: String = self.order(profile.size.width).map(name).collect();
        format!("{} {}", " ".repeat(rank_width(profile)), names.trim_end())
    }

    fn row(&self, out: &mut impl Write, scene: Scene, row: usize) -> io::Result<()> {
        let (rank, width) = (scene.profile.size.height - row, rank_width(scene.profile));
        write!(out, "{rank:>width$} ")?;
        for column in self.order(scene.profile.size.width) {
            self.cell(out, scene, Square::new(row, column))?;
        }
        self.styled(out, Style::new().hidden(), "|")?;
        writeln!(out, " {rank}")
    }

    fn cell(&self, out: &mut impl Write, scene: Scene, square: Square) -> io::Result<()> {
        let Scene { profile, board, .. } = scene;
        let (dark, accent) = (profile.is_dark(square), self.accent(scene.last, square));
        let palette = Palette { dark, accent };
        self.styled(out, palette.bar(), "|")?;
        match (board[square], profile.number_of(square)) {
            (Some(piece), _) => {
                let style = palette.piece(profile.colours[piece.side.index()]);
                self.styled(out, style, format_args!(" {} ", profile.letter(piece)))
            }
            (None, Some(number)) if self.numbers => {
                self.styled(out, palette.empty(), format_args!("{number:>2} "))
            }
            (None, _) if dark && !self.colour => out.write_all(b" . "),
            (None, _) => self.styled(out, palette.empty(), "   "),
        }
    }

    fn accent(&self, last: &[Hop], square: Square) -> Accent {
        let removes = |hop: &Hop| hop.removed.iter().any(|(place, _)| *place == square);
        let visits = |hop: &Hop| hop.from == square || hop.to == square;
        match self.accents {
            true if last.iter().any(removes) => Accent::Victim,
            true if last.iter().any(visits) => Accent::Path,
            _ => Accent::None,
        }
    }

    fn styled(
        &self,
        out: &mut impl Write,
        style: Style,
        text: impl std::fmt::Display,
    ) -> io::Result<()> {
        if self.colour {
            write!(out, "{style}{text}{style:#}")
        } else {
            write!(out, "{text}")
        }
    }
}

fn rank_width(profile: &Profile) -> usize {
    profile.size.height.to_string().len()
}
