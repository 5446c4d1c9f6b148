//! The longer things that the text format says.

use super::command::Word;
use crate::computer::Computer;
use crate::referee::Referee;
use damson_core::{Notation, Piece, Profile, Side, Square, Turn};
use damson_engine::Hint;

/// Puts the state of one game into words.
pub(crate) struct Phrases<'a> {
    referee: &'a Referee,
    profile: &'a Profile,
}

impl<'a> Phrases<'a> {
    const WIDTH: usize = 79;
    const MOST_LISTED: usize = 300;

    pub(crate) fn of(referee: &'a Referee) -> Self {
        let profile = referee.profile();
        Self { referee, profile }
    }

    pub(super) fn banner(&self, computer: &Computer) -> String {
        let mut lines = vec![format!("{}.", self.title())];
        lines.extend(self.profile.caveat.clone());
        lines.extend(self.seating(computer));
        lines.push(self.legend());
        lines.extend(self.example().map(|turn| self.how_to_move(&turn)));
        if self.profile.notation == Notation::Numbers {
            lines.push("Type numbers to see the square numbers.".to_owned());
        }
        lines.push("Type help for more, rules for the rules, or quit to leave.".to_owned());
        lines
            .iter()
            .map(|line| Self::wrap(line, "") + "\n")
            .collect()
    }

    pub(super) fn help(&self) -> String {
        let mut lines = vec!["Type a move on one line, in any of these ways:".to_owned()];
        lines.extend(self.example().iter().flat_map(|turn| self.forms(turn)));
        if self.profile.jumps {
            let jumps = "For several jumps, give each square that the piece lands on: c3xe5xg7. \
                         The first and the last are enough if only one move fits.";
            lines.push(Self::wrap(jumps, ""));
        }
        lines.push("Or type a word:".to_owned());
        let has_numbers = self.profile.numbering.is_some();
        let words = Word::ALL
            .iter()
            .filter(|entry| entry.0 != Word::Numbers || has_numbers);
        lines.extend(words.map(|(_, name, purpose)| format!("  {name:12}{purpose}")));
        lines.push("  save FILE   save the game as it stands".to_owned());
        lines.join("\n")
    }

    pub(super) fn rules(&self) -> String {
        let articles = self.profile.articles.iter();
        let articles = articles.map(|article| Self::wrap(&format!("- {article}"), "  "));
        format!(
            "{}:\n{}",
            self.title(),
            articles.collect::<Vec<_>>().join("\n")
        )
    }

    pub(crate) fn moves(&self) -> String {
        let mut turns = self.referee.state().legal_turns();
        turns.sort_by_key(|turn| (turn.path.start().column, turn.path.clone()));
        // A no-break space keeps the two ways of writing a move on one line.
        let name = |turn: &Turn| self.named(turn).replace(' ', "\u{a0}");
        let mut names: Vec<String> = turns.iter().take(Self::MOST_LISTED).map(name).collect();
        if turns.len() > names.len() {
            names.push(format!("and {} more", turns.len() - names.len()));
        }
        let list = format!("Legal moves ({}): {}", turns.len(), names.join(", "));
        Self::wrap(&list, "  ").replace('\u{a0}', " ")
    }

    pub(crate) fn prompt(&self) -> String {
        let state = self.referee.state();
        if let Some(side) = self.referee.offer() {
            let answerer = self.profile.name(side.opponent());
            return format!("{answerer}, type draw to accept, or anything else to decline:");
        }
        let mover = self.profile.name(state.side_to_move());
        match state.duty().or(state.claim().map(|_| "may claim a draw")) {
            Some(note) => format!("{mover} to move ({note}):"),
            None => format!("{mover} to move:"),
        }
    }

    /// The line above the board of the hop with this index.
    pub(super) fn caption(&self, turn: &Turn, index: usize) -> String {
        let (player, hop) = (self.profile.name(turn.side), &turn.hops[index]);
        let name = |square| self.profile.write_square(square, Notation::Coordinates);
        let mut caption = format!("{player} plays {}", self.named(turn));
        if turn.hops.len() > 1 {
            caption += &format!(", jump {} of {}", index + 1, turn.hops.len());
        }
        let removed: Vec<String> = hop
            .removed
            .iter()
            .map(|(square, _)| name(*square))
            .collect();
        if !removed.is_empty() {
            let verb = if self.profile.jumps {
                "taking"
            } else {
                "removing"
            };
            caption += &format!(", {verb} {}", removed.join(" "));
        }
        caption + "."
    }

    /// What to say after a move that stops where each of `longer` goes on. `undo` says
    /// how to undo.
    pub(crate) fn could_go_on(&self, longer: &[Turn], undo: &str) -> Option<String> {
        let longest = self.named(longer.iter().max_by_key(|turn| turn.hops.len())?);
        Some(format!(
            "That jump could have gone on: {longest}. {undo} to take it back."
        ))
    }

    /// `turn` in the game's notation, and in the board's coordinates too if those differ.
    pub(crate) fn named(&self, turn: &Turn) -> String {
        match self.profile.notation {
            Notation::Coordinates => self.both_notations(turn, ""),
            _ => self.both_notations(turn, " (") + ")",
        }
    }

    pub(crate) fn title(&self) -> String {
        let Profile {
            game, rules, size, ..
        } = self.profile;
        format!("{game} on {size}, {rules} rules")
    }

    /// The last two lines of a finished game: the reason, then the verdict.
    pub(crate) fn result(&self) -> Option<String> {
        let outcome = self.referee.outcome()?;
        let reason = damson_core::printable(&outcome.reason);
        Some(format!("{reason}.\n{}", self.profile.verdict(outcome)))
    }

    pub(crate) fn hint(&self, hint: Option<&Hint>) -> String {
        let advice = |hint: &Hint| format!("Hint: {} {}.", self.named(&hint.turn), hint.purpose);
        hint.map_or("There is no move to suggest.".to_owned(), advice)
    }

    fn seating(&self, computer: &Computer) -> Option<String> {
        let (seat, level) = (computer.seat_name(self.profile)?, computer.level());
        let seat = if computer.challenger().is_some() {
            seat
        } else {
            "both sides"
        };
        Some(format!("The computer plays {seat}, at level {level}."))
    }

    fn both_notations(&self, turn: &Turn, joint: &str) -> String {
        let mut notations = vec![self.profile.notation, Notation::Coordinates];
        notations.dedup();
        let write = |notation: &Notation| self.profile.write_turn(turn, *notation);
        notations.iter().map(write).collect::<Vec<_>>().join(joint)
    }

    fn legend(&self) -> String {
        let entry = |kind: usize| {
            let piece = |side| Piece {
                side,
                kind: kind as u8,
            };
            let [first, second] = Side::BOTH.map(|side| self.profile.letter(piece(side)));
            format!(
                "{first} and {second} for a {}",
                self.profile.looks[kind].name
            )
        };
        let entries: Vec<String> = (0..self.profile.looks.len()).map(entry).collect();
        let [first, second] = Side::BOTH.map(|side| self.profile.name(side));
        format!("{first} and {second} show as {}.", entries.join(", "))
    }

    fn how_to_move(&self, example: &Turn) -> String {
        let what = if self.profile.jumps {
            "its whole path"
        } else {
            "the stone's square and where it lands"
        };
        let example = self.both_notations(example, " or ");
        format!("Type a move as {what}, such as {example}.")
    }

    /// A legal move to show how moves are typed.
    fn example(&self) -> Option<Turn> {
        let mut turns = self.referee.state().legal_turns();
        turns.sort_by_key(|turn| (turn.path.start().column, turn.path.end()));
        let in_play = self.referee.outcome().is_none() && !turns.is_empty();
        in_play.then(|| turns.swap_remove(turns.len() / 3))
    }

    fn forms(&self, turn: &Turn) -> Vec<String> {
        let pair = |square: &Square| format!("{} {}", square.row, square.column);
        let pairs: Vec<String> = turn.path.squares().iter().map(pair).collect();
        let dashed = self
            .profile
            .write_path(&turn.path, false, Notation::Coordinates);
        let mut forms = vec![(dashed, "coordinates, joined by a dash, a space or nothing")];
        if self.profile.numbering.is_some() {
            forms.push((
                self.profile.write_turn(turn, Notation::Numbers),
                "square numbers",
            ));
        }
        forms.push((pairs.join(" "), "rows and columns, from 0 at the top left"));
        forms
            .iter()
            .map(|(form, way)| format!("  {form:11} {way}"))
            .collect()
    }

    fn wrap(text: &str, indent: &str) -> String {
        let options = textwrap::Options::new(Self::WIDTH).subsequent_indent(indent);
        textwrap::fill(
            text,
            options
                .word_splitter(textwrap::WordSplitter::NoHyphenation)
                .break_words(false),
        )
    }
}
