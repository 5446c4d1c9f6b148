//! The continuations of a position as text.

use super::Findings;
use crate::columns::{padding, widest};
use damson_core::Profile;
use damson_explorer::{Continuation, Results};
use damson_text::{Language, Message, message};

/// The move, five counts and a bar.
type Row = [String; 7];

impl Findings {
    /// A header, and a line for each continuation, which goes by its `name`.
    pub fn table(&self, language: &Language, name: impl Fn(&Continuation) -> String) -> String {
        let mut rows = vec![header(self.game.profile()).map(|title| language.say(title))];
        let played = self.opening.continuations.iter();
        rows.extend(played.map(|it| row(name(it), it.results)));
        let widths = std::array::from_fn(|column| widest(rows.iter().map(|row| &row[column])));
        rows.iter().map(|row| line(row, widths)).collect()
    }
}

fn header(profile: &Profile) -> [Message; 7] {
    let [first, second] = profile.colours;
    [
        message!("findings-move"),
        message!("findings-games"),
        message!("findings-wins", side = first),
        message!("findings-draws"),
        message!("findings-wins", side = second),
        message!("findings-unfinished"),
        message!("findings-legend", first, second),
    ]
}

fn row(name: String, results: Results) -> Row {
    let ([first, second], draws) = (results.wins, results.draws);
    let counts = [results.games(), first, draws, second, results.unfinished];
    let [games, won, drawn, lost, unfinished] = counts.map(|count| count.to_string());
    let parts = ["█", "▒", "░"].into_iter().zip(shares(results, 20));
    let bar = parts.map(|(shade, length)| shade.repeat(length)).collect();
    [name, games, won, drawn, lost, unfinished, bar]
}

fn line([name, counts @ .., bar]: &Row, [names, widths @ .., _]: [usize; 7]) -> String {
    let cell = |(count, width): (&String, _)| format!("  {}{count}", padding(count, width));
    let cells = String::from_iter(counts.iter().zip(widths).map(cell));
    let line = format!("{name}{}{cells}  {bar}", padding(name, names));
    line.trim_end().to_owned() + "\n"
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
