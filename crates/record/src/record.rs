//! One game as a tree.

mod page;
mod write;

use crate::cursor::Cursor;
use crate::dialect::Dialect;
use crate::label::Label;
use crate::score::Score;
use crate::{Line, Ply, Tags};
use damson_core::{GameState, Outcome, Side, Turn};
use damson_text::{Message, message};
use std::sync::Arc;

/// One game: its start, tags, moves, comments and variations. It displays as the text of a file.
///
/// ```
/// use damson_core::{Family, Outcome, Request, Side};
/// use damson_record::Record;
///
/// let mut game = damson_draughts::Checkers.open(&Request::new(Some("english"), None, None))?;
/// let blank = Record::new(game.clone());
/// let turns = [game.play(&game.legal_turns()[0].path)?];
/// let resigned = Outcome::new(Some(Side::First), "White resigns");
/// let mut record = blank.with_play(&turns, Some(&resigned));
/// record.line.plies[0].comments.push("enough".to_owned());
/// assert!(record.to_string().contains("[Result \"1-0\"]"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    /// Its tags. Those for the rules and the start are written from [`Record::start`] instead.
    pub tags: Tags,
    /// The moves that were played.
    pub line: Line,
    origin: Arc<Origin>,
}

/// What never changes in a record. On a large board it is slow to make, so copies share it.
#[derive(Debug)]
struct Origin {
    start: GameState,
    setup: Vec<(&'static str, String)>,
    first: Label,
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        let (mine, theirs) = (&self.origin, &other.origin);
        (&self.tags, &self.line) == (&other.tags, &other.line)
            && (&mine.setup, mine.first) == (&theirs.setup, theirs.first)
    }
}

impl Record {
    /// An unfinished game of ours with no moves, which starts where `game` started.
    pub fn new(mut game: GameState) -> Self {
        game.rewind(0);
        let mut record = Self::blank(game, true, 1);
        record.set_outcome(None);
        record
    }

    pub(crate) fn blank(start: GameState, ours: bool, first_number: usize) -> Self {
        let setup = Dialect::of(start.profile()).setup(&start, ours);
        let is_second = start.side_to_move() != Side::First;
        let origin = Origin {
            first: Label::first_of(first_number).after(is_second.into()),
            setup,
            start,
        };
        Self {
            tags: Tags::default(),
            line: Line::default(),
            origin: Arc::new(origin),
        }
    }

    /// A copy in which `turns`, all from the start, were played and ended in `outcome`.
    ///
    /// It keeps the tags, and the notes on every move that both games share. Annotated moves that
    /// were replaced or taken back become a variation. It takes no time in proportion to the board.
    pub fn with_play<'a>(
        &self,
        turns: impl IntoIterator<Item = &'a Turn>,
        outcome: Option<&Outcome>,
    ) -> Self {
        let mut record = Self {
            tags: self.tags.clone(),
            line: turns.into_iter().collect(),
            origin: Arc::clone(&self.origin),
        };
        record.line.inherit(&self.line);
        record.end_with(outcome);
        record
    }

    /// Brings the tags up to date with a main line that has changed, and ends in `outcome`.
    pub(crate) fn end_with(&mut self, outcome: Option<&Outcome>) {
        self.set_outcome(outcome);
        if self.tags.get(Tags::PLY_COUNT).is_some() {
            let plies = self.line.plies.len().to_string();
            self.tags.set(Tags::PLY_COUNT, &plies);
        }
    }

    /// The game before its first move.
    pub fn start(&self) -> &GameState {
        &self.origin.start
    }

    /// The game after the first `plies` moves of the main line, or after all that are legal.
    pub fn after(&self, plies: usize) -> GameState {
        let plies = &self.line.plies[..plies.min(self.line.plies.len())];
        Cursor::new(self.start()).after(plies).clone()
    }

    /// The game after its last move.
    pub fn end(&self) -> GameState {
        self.after(self.line.plies.len())
    }

    /// The result that its tags give, with its reason.
    pub fn outcome(&self) -> Option<Outcome> {
        let Score(winner) = Score::read(self.tags.get(Tags::RESULT)?)?;
        let reason = self.tags.get(Tags::TERMINATION);
        let reason = reason.filter(|reason| !reason.is_empty());
        let reason = reason.map_or(message!("record-result-given"), Message::plain);
        Some(Outcome::new(winner, reason))
    }

    /// Sets the tags that give the result and its reason. `None` is an unfinished game.
    pub fn set_outcome(&mut self, outcome: Option<&Outcome>) {
        let result = |outcome: &Outcome| self.dialect().result(Score(outcome.winner));
        let result = outcome.map_or(Score::UNFINISHED, result);
        self.tags.set(Tags::RESULT, result);
        match outcome.map(|outcome| outcome.reason.to_string()) {
            Some(reason) => self.tags.set(Tags::TERMINATION, &reason),
            None => self.tags.remove(Tags::TERMINATION),
        }
    }

    /// The name of the player of `side`, if a tag gives one other than `?`.
    pub fn player(&self, side: Side) -> Option<&str> {
        self.tags.known(self.dialect().player_tag(side))
    }

    /// Sets the tag that names the player of `side`. PDN calls Red `Black`.
    pub fn set_player(&mut self, side: Side, name: &str) {
        self.tags.set(self.dialect().player_tag(side), name);
    }

    /// Puts the standard's seven tags first and in its order, and adds those that are missing as
    /// unknown. In Fission, the colours' tags stand for `White` and `Black`.
    pub fn complete_roster(&mut self) {
        let [white, black] = self.dialect().player_tags();
        self.tags.lead_with(&[
            ("Event", Tags::UNKNOWN),
            ("Site", Tags::UNKNOWN),
            ("Date", "????.??.??"),
            ("Round", Tags::UNKNOWN),
            (white, Tags::UNKNOWN),
            (black, Tags::UNKNOWN),
            (Tags::RESULT, Score::UNFINISHED),
        ]);
    }

    /// The number of the move after the first `plies`: `12.`, or `12...` for the reply.
    pub fn move_number(&self, plies: usize) -> String {
        self.label(plies).to_string()
    }

    /// The same as a value, which can be counted on from.
    pub fn label(&self, plies: usize) -> Label {
        self.origin.first.after(plies)
    }

    /// `ply`, which must be of this game, with its full path and without its marks.
    pub fn move_text(&self, ply: &Ply) -> String {
        let profile = self.start().profile();
        profile.write_path(&ply.path, ply.captures, profile.notation)
    }

    /// Whether Damson began it, rather than another program.
    pub fn is_ours(&self) -> bool {
        let mut setup = self.origin.setup.iter();
        setup.any(|(name, _)| *name == Dialect::DAMSON)
    }

    pub(crate) fn dialect(&self) -> Dialect<'_> {
        Dialect::of(self.start().profile())
    }
}
