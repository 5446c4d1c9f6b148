//! The continuations of a position as text.

use damson_core::{Profile, Side};
use damson_explorer::{Continuation, Opening, Results};

/// The shades of the first mover's wins, the draws and the other's wins.
struct Bar;

impl Bar {
    const WIDTH: usize = 20;
    const SHADES: [&'static str; 3] = ["█", "▒", "░"];

    fn of(results: Results) -> String {
        let parts = Self::SHADES.into_iter().zip(shares(results, Self::WIDTH));
        parts.map(|(shade, length)| shade.repeat(length)).collect()
    }

    fn legend([first, second]: [&str; 2]) -> String {
        let [won, drawn, lost] = Self::SHADES;
        format!("{won} {first} {drawn} draw {lost} {second}")
    }
}

/// `width` cells divided among the first mover's wins, the draws and the other's wins. If no game
/// has a result, they get none.
pub(crate) fn shares(results: Results, width: usize) -> [usize; 3] {
    let ([first, second], draws) = (results.wins, results.draws);
    let finished = (first + draws + second).max(1);
    let edge = |games: usize| (games * width + finished / 2) / finished;
    let [won, drawn, all] = [first, first + draws, first + draws + second].map(edge);
    [won, drawn - won, all - drawn]
}

/// A header, and a line for each continuation, which goes by its `name`.
pub fn table(
    opening: &Opening,
    profile: &Profile,
    name: impl Fn(&Continuation) -> String,
) -> String {
    let [first, second] = Side::BOTH.map(|side| profile.name(side));
    let (won, lost) = (format!("{first} wins"), format!("{second} wins"));
    let titles = ["Games", &won, "Draws", &lost, "No result"].map(str::to_owned);
    let mut rows = vec![Row("Move".to_owned(), titles, Bar::legend([first, second]))];
    rows.extend(
        opening
            .continuations
            .iter()
            .map(|it| Row::of(name(it), it.results)),
    );
    let names = rows.iter().map(|row| row.0.len()).max().unwrap_or_default();
    let width = |column: usize| rows.iter().map(|row| row.1[column].len()).max();
    let widths = std::array::from_fn(|column| width(column).unwrap_or_default());
    rows.iter().map(|row| row.line(names, widths)).collect()
}

/// The move, its counts and its bar.
struct Row(String, [String; Row::COUNTS], String);

impl Row {
    const COUNTS: usize = 5;

    fn of(name: String, results: Results) -> Self {
        let ([first, second], draws) = (results.wins, results.draws);
        let counts = [results.games(), first, draws, second, results.unfinished];
        Self(
            name,
            counts.map(|count| count.to_string()),
            Bar::of(results),
        )
    }

    fn line(&self, names: usize, widths: [usize; Self::COUNTS]) -> String {
        let Self(name, counts, bar) = self;
        let cells = counts
            .iter()
            .zip(widths)
            .map(|(count, width)| format!("  {count:>width$}"));
        let line = format!("{name:names$}{}  {bar}", String::from_iter(cells));
        line.trim_end().to_owned() + "\n"
    }
}
