//! The board in the text format.

use super::palette::{Accent, Palette};
use crate::daub::Daub;
use crate::naming::Naming;
use anstream::{AutoStream, ColorChoice};
use anstyle::Style;
use damson_core::{Board, Hop, Notation, Piece, Profile, Square};
use damson_play::View;
use std::collections::HashMap;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};

/// How boards are printed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Diagram {
    pub(crate) naming: Naming,
    colour: bool,
    /// Whether the last hop stands out, and drawings show.
    accents: bool,
}

/// One board to print.
#[derive(Clone, Copy)]
struct Scene<'a> {
    view: &'a View<'a>,
    board: &'a Board,
    last: &'a [Hop],
    stars: &'a [Square],
    daubs: &'a HashMap<Square, Daub>,
}

impl Scene<'_> {
    fn order(self, count: usize) -> Vec<usize> {
        match self.view.is_flipped {
            true => (0..count).rev().collect(),
            false => (0..count).collect(),
        }
    }

    fn star(self, square: Square, ground: Style) -> Option<(Style, char)> {
        self.stars.contains(&square).then_some((ground.bold(), '*'))
    }

    /// The piece on `square`, or else what is drawn there.
    fn sign(self, square: Square, palette: Palette) -> Option<(Style, char)> {
        let profile = self.view.profile();
        let ink = |piece: Piece| palette.piece(profile.colours[piece.side.index()]);
        let look = |piece| (ink(piece), profile.letter(piece));
        let star = self.star(square, palette.empty());
        let drawn = self.daubs.get(&square).map(|it| (palette.sign(), it.sign));
        self.board[square].map(look).or(star).or(drawn)
    }

    fn header(self) -> String {
        let name = |column| format!("{:>4}", format!("{:^3}", Notation::column_name(column)));
        let columns = self.order(self.view.profile().size.width);
        let names = String::from_iter(columns.into_iter().map(name));
        " ".repeat(rank_width(self.view.profile()) + 1) + names.trim_end()
    }
}

impl Diagram {
    /// A diagram that is coloured as `--color` and standard output call for.
    pub(crate) fn for_stdout(profile: &Profile, numbers: bool) -> Self {
        let colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let at_terminal = io::stdout().is_terminal();
        Self {
            naming: Naming::usual(profile, numbers, at_terminal),
            colour,
            accents: colour && at_terminal,
        }
    }

    /// Prints the position that `view` shows.
    pub(crate) fn show(&self, view: &View) -> io::Result<()> {
        self.show_with_stars(view, &[])
    }

    /// The same, with a star on each of `stars` that is empty.
    pub(crate) fn show_with_stars(&self, view: &View, stars: &[Square]) -> io::Result<()> {
        let last = view.shown.turns().last().map_or(&[][..], |turn| &turn.hops);
        let board = view.shown.board();
        self.draw(Scene {
            view,
            board,
            last,
            stars,
            daubs: &self.daubs(view),
        })
    }

    /// Prints `board` on standard output. The squares of the `last` hops stand out.
    pub(crate) fn print(&self, view: &View, board: &Board, last: &[Hop]) -> io::Result<()> {
        self.draw(Scene {
            view,
            board,
            last,
            stars: &[],
            daubs: &self.daubs(view),
        })
    }

    /// A board that a script may read has only pieces on it.
    fn daubs(&self, view: &View) -> HashMap<Square, Daub> {
        match self.accents {
            true => Daub::all(view),
            false => HashMap::new(),
        }
    }

    fn draw(&self, scene: Scene) -> io::Result<()> {
        let mut out = BufWriter::new(AutoStream::always(io::stdout().lock()));
        let header = scene.header();
        writeln!(out, "{header}")?;
        for row in scene.order(scene.view.profile().size.height) {
            self.row(&mut out, scene, row)?;
        }
        writeln!(out, "{header}")?;
        out.flush()
    }

    fn row(&self, out: &mut impl Write, scene: Scene, row: usize) -> io::Result<()> {
        let profile = scene.view.profile();
        let (rank, width) = (profile.size.height - row, rank_width(profile));
        write!(out, "{rank:>width$} ")?;
        for column in scene.order(profile.size.width) {
            self.cell(out, scene, Square::new(row, column))?;
        }
        self.styled(out, Style::new().hidden(), "|")?;
        writeln!(out, " {rank}")
    }

    fn cell(&self, out: &mut impl Write, scene: Scene, square: Square) -> io::Result<()> {
        let profile = scene.view.profile();
        let (dark, accent) = (profile.is_dark(square), self.accent(scene, square));
        let palette = Palette { dark, accent };
        self.styled(out, palette.bar(), "|")?;
        let sign = scene.sign(square, palette);
        match (sign, self.naming.number(profile, square)) {
            (Some((style, letter)), None) => self.styled(out, style, format_args!(" {letter} ")),
            (piece, Some(number)) => {
                self.styled(out, palette.empty(), format_args!("{number:>2}"))?;
                let (style, letter) = piece.unwrap_or((palette.empty(), ' '));
                self.styled(out, style, letter)
            }
            (None, None) if dark && !self.colour => out.write_all(b" . "),
            (None, None) => self.styled(out, palette.empty(), "   "),
        }
    }

    fn accent(&self, Scene { last, daubs, .. }: Scene, square: Square) -> Accent {
        let removes = |hop: &Hop| hop.removed.iter().any(|(place, _)| *place == square);
        let visits = |hop: &Hop| hop.from == square || hop.to == square;
        match self.accents {
            true if let Some(daub) = daubs.get(&square) => Accent::Drawn(daub.ink),
            true if last.iter().any(removes) => Accent::Victim,
            true if last.iter().any(visits) => Accent::Path,
            _ => Accent::None,
        }
    }

    fn styled(&self, out: &mut impl Write, style: Style, text: impl Display) -> io::Result<()> {
        let style = if self.colour { style } else { Style::new() };
        write!(out, "{style}{text}{style:#}")
    }
}

fn rank_width(profile: &Profile) -> usize {
    profile.size.height.to_string().len()
}
