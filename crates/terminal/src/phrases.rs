//! The longer things that the front ends say.

use crate::naming::Naming;
use crate::word::{Mode, Word};
use damson_core::{Look, Notation, Piece, Profile, Side, Square, Turn, excerpt};
use damson_engine::Level;
use damson_play::{Action, NodeId, Notes, Play, Reading, Refusal, Series, View};
use damson_record::Record;

/// Puts the state of one game into words.
pub(crate) struct Phrases<'a> {
    view: &'a View<'a>,
    profile: &'a Profile,
    naming: Naming,
}

impl<'a> Phrases<'a> {
    const WIDTH: usize = 79;
    const MOST_LISTED: usize = 300;

    pub(crate) fn of(view: &'a View, naming: Naming) -> Self {
        let profile = view.profile();
        Self {
            view,
            profile,
            naming,
        }
    }

    pub(crate) fn banner(&self) -> String {
        let mut lines = vec![format!("{}.", self.view.title())];
        lines.extend(self.profile.caveat.as_ref().map(ToString::to_string));
        lines.extend(self.seating());
        lines.extend(self.time_control());
        lines.push(self.legend());
        lines.extend(self.example().map(|turn| self.how_to_move(&turn)));
        if self.naming == Naming::Both {
            lines.push("Type numbers to see the square numbers.".to_owned());
        }
        lines.push("Type help for more, rules for the rules, or quit to leave.".to_owned());
        String::from_iter(lines.iter().map(|line| Self::wrap(line, "") + "\n"))
    }

    pub(crate) fn help(&self) -> String {
        let mut lines = vec!["Type a move on one line, in any of these ways:".to_owned()];
        lines.extend(self.example().iter().flat_map(|turn| self.forms(turn)));
        if self.profile.has_jumps() {
            lines.push(self.how_to_chain());
        }
        lines.push("Or type a word:".to_owned());
        let is_of_use = |word: &Word| match word.name() {
            "numbers" => self.profile.numbering.is_some(),
            "pause" => self.view.clock.is_some(),
            _ => true,
        };
        let help = Word::help(Mode::Play, is_of_use).into_iter();
        lines.extend(help.map(|(call, purpose)| format!("  {call:12}{purpose}")));
        lines.join("\n")
    }

    /// The help for the words of `mode`.
    pub(crate) fn words(mode: Mode) -> String {
        let help = Word::help(mode, |_| true).into_iter();
        Vec::from_iter(help.map(|(call, purpose)| format!("{call:15}{purpose}"))).join("\n")
    }

    /// The line that is on the board: a variation, or the main line of `record`.
    pub(crate) fn line(&self, record: &Record) -> String {
        match self.view.branch() {
            Some(first) => self.variation(first),
            None => Notes::readable(&self.view.header.line_text(&record.line, 0)),
        }
    }

    pub(crate) fn variation(&self, first: NodeId) -> String {
        let View { tree, header, .. } = self.view;
        Notes::readable(&header.line_text(&tree.variation(first), tree[first].depth - 1))
    }

    fn how_to_chain(&self) -> String {
        let example = self.profile.numbering.map_or("c3xc5xe5", |_| "c3xe5xg7");
        let words = format!(
            "For several jumps, give each square that the piece lands on: {example}. \
             The first and the last are enough if only one move fits."
        );
        Self::wrap(&words, "")
    }

    pub(crate) fn rules(&self) -> String {
        let bullet = |article| Self::wrap(&format!("- {article}"), "  ");
        let articles = Vec::from_iter(self.profile.articles.iter().map(bullet));
        format!("{}:\n{}", self.view.title(), articles.join("\n"))
    }

    pub(crate) fn moves(&self) -> String {
        let mut turns = self.view.shown.state().legal_turns();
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
        let state = self.view.shown.state();
        if let Some(side) = self.view.offer {
            let answerer = self.profile.name(side.opponent());
            return format!("{answerer}, type draw to accept, or anything else to decline:");
        }
        if self.view.lock == Some(Refusal::Paused) {
            return "The clock is paused. Type resume to go on:".to_owned();
        }
        let mover = self.profile.name(state.side_to_move());
        match state
            .must_capture()
            .then_some("must capture")
            .or(state.claim().map(|_| "may claim a draw"))
        {
            Some(note) => format!("{mover} to move ({note}):"),
            None => format!("{mover} to move:"),
        }
    }

    /// The line above the board of the hop with this index.
    pub(crate) fn caption(&self, turn: &Turn, index: usize) -> String {
        let (player, hop) = (self.profile.name(turn.side), &turn.hops[index]);
        let name = |square| self.naming.square(self.profile, square);
        let mut caption = format!("{player} plays {}", self.named(turn));
        if turn.hops.len() > 1 {
            caption += &format!(", jump {} of {}", index + 1, turn.hops.len());
        }
        let removed: Vec<String> = hop.removed.iter().map(|(at, _)| name(*at)).collect();
        let verb = &self.profile.words.taking;
        if !removed.is_empty() {
            caption += &format!(", {verb} {}", removed.join(" "));
        }
        caption + "."
    }

    /// The longest jump that goes on from where the move of `action` stops.
    pub(crate) fn longer_jump(&self, action: &Action) -> Option<String> {
        let Action::Play(Play::Move(path, _)) = action else {
            return None;
        };
        let longer = self.view.shown.continuations(path);
        Some(self.named(longer.iter().max_by_key(|turn| turn.hops.len())?))
    }

    /// The totals as one line: `Captured: Red 2, White 1`.
    pub(crate) fn totals(&self) -> String {
        let (label, totals) = self.view.game.totals();
        let total = |side: Side| format!("{} {}", self.profile.name(side), totals[side.index()]);
        format!("{label}: {}", Side::BOTH.map(total).join(", "))
    }

    /// The times that are known, as one line: `Clock: Red 4:57, White 5:00`.
    pub(crate) fn times(&self) -> Option<String> {
        let known = Side::BOTH.into_iter().zip(self.view.times());
        let words = |(side, time): (_, Option<_>)| {
            Some(format!("{} {}", self.profile.name(side), Reading(time?)))
        };
        let times: Vec<String> = known.filter_map(words).collect();
        (!times.is_empty()).then(|| format!("Clock: {}", times.join(", ")))
    }

    fn time_control(&self) -> Option<String> {
        let control = self.view.clock.filter(|it| it.is_live())?.control();
        Some(format!(
            "The time control is {control}. Type pause to stop the clock."
        ))
    }

    /// The last two lines of a finished game: the reason, then the verdict.
    pub(crate) fn result(&self) -> Option<String> {
        let outcome = self.view.outcome.as_ref()?;
        let reason = damson_core::printable(&outcome.reason.to_string());
        Some(format!("{reason}.\n{}", self.profile.verdict(outcome)))
    }

    /// The running score, such as `Score: you 2, the computer 1, drawn 1.`
    pub(crate) fn score(&self, series: Option<Series>) -> Option<String> {
        let (Series { wins, draws }, seating) = (series?, self.view.seating);
        let name = |side| match (seating.challenger(), self.view.header.player(side)) {
            (Some(_), _) if seating.is_computer(side) => "the computer".to_owned(),
            (_, Some(name)) => excerpt(name),
            (Some(_), _) => "you".to_owned(),
            (None, _) => self.profile.name(side).to_owned(),
        };
        let first = seating.challenger().unwrap_or(Side::First);
        let [one, other] =
            [first, first.opponent()].map(|it| format!("{} {}", name(it), wins[it.index()]));
        Some(format!("Score: {one}, {other}, drawn {draws}."))
    }

    pub(crate) fn rematch_prompt(&self) -> String {
        let (seating, mut choices) = (self.view.seating, vec!["rematch (colours exchanged)"]);
        let has_computer = seating.computer.contains(&true);
        choices.extend((has_computer && seating.level < Level::HIGHEST).then_some("harder"));
        choices.extend((has_computer && seating.level > Level::LOWEST).then_some("easier"));
        format!("Type {}, new or quit:", choices.join(", "))
    }

    /// The engine's opinion, with so many `plies` of its best line.
    pub(crate) fn evaluation(&self, plies: usize) -> Option<String> {
        let line = self.view.analysis?.lines[0].turns.iter().take(plies);
        let best = Vec::from_iter(line.map(|turn| self.named(turn))).join(", ");
        let standing = self.view.standing(self.view.score()?);
        Some(format!("Evaluation: {standing}. Best is {best}."))
    }

    /// The hint, or the answer to an offer.
    pub(crate) fn advice(&self) -> Option<String> {
        let advice = self.view.advice?;
        let label = advice.turn().map_or("", |_| "Hint: ");
        let words = advice.words(self.profile, |turn| self.named(turn));
        Some(format!("{label}{words}."))
    }

    pub(crate) fn seating(&self) -> Option<String> {
        let seating = self.view.seating;
        let (seat, level) = (seating.seat_name(self.profile)?, seating.level);
        let seat = seating.challenger().map_or("both sides", |_| seat);
        Some(format!("The computer plays {seat}, at level {level}."))
    }

    fn named(&self, turn: &Turn) -> String {
        self.naming.turn(self.profile, turn)
    }

    fn legend(&self) -> String {
        let entry = |(kind, look): (u8, &Look)| {
            let [first, second] = Side::BOTH.map(|side| self.profile.letter(Piece { side, kind }));
            format!("{first} and {second} for a {}", look.name)
        };
        let entries = Vec::from_iter((0..).zip(&self.profile.looks).map(entry));
        let [first, second] = Side::BOTH.map(|side| self.profile.name(side));
        format!("{first} and {second} show as {}.", entries.join(", "))
    }

    fn how_to_move(&self, example: &Turn) -> String {
        let what = &self.profile.words.typed_move;
        let example = self.named(example).replace(" (", " or ").replace(')', "");
        format!("Type a move as {what}, such as {example}.")
    }

    /// A legal move to show how moves are typed.
    fn example(&self) -> Option<Turn> {
        match self.view.outcome {
            None => self.view.shown.state().example_turn(),
            Some(_) => None,
        }
    }

    fn forms(&self, turn: &Turn) -> Vec<String> {
        let pair = |square: &Square| format!("{} {}", square.row, square.column);
        let pairs: Vec<String> = turn.path.squares().iter().map(pair).collect();
        let write = |notation| self.profile.write_path(&turn.path, false, notation);
        let joined = "coordinates, joined by a dash, a space or nothing";
        let mut forms = vec![(write(Notation::Coordinates), joined)];
        if self.profile.numbering.is_some() {
            forms.push((write(Notation::Numbers), "square numbers"));
        }
        forms.push((pairs.join(" "), "rows and columns, from 0 at the top left"));
        let line = |(form, way): &(String, &str)| format!("  {form:11} {way}");
        forms.iter().map(line).collect()
    }

    fn wrap(text: &str, indent: &str) -> String {
        let options = textwrap::Options::new(Self::WIDTH).subsequent_indent(indent);
        let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::fill(text, options.break_words(false))
    }
}
