//! The lines that a player means to play with one side.

use crate::notes::Notes;
use damson_core::{GameState, Profile, Side, Turn, printable};
use damson_puzzles::Placement;
use damson_record::{Line, Mark, Ply, Record};
use damson_text::{Message, message};
use std::collections::HashMap;

/// Every position of some records' lines and variations, each once, with the moves that they have
/// there. A position goes by its index, in the order of the records, main lines first.
#[derive(Debug)]
pub struct Repertoire {
    /// The player's side.
    pub side: Side,
    /// Its rules and board.
    pub profile: Profile,
    positions: Vec<Position>,
    /// The index of each [`Placement`].
    indexes: HashMap<String, usize>,
}

#[derive(Debug)]
struct Position {
    placement: String,
    origin: Origin,
    choices: Vec<Choice>,
}

/// How a position was first reached.
#[derive(Debug)]
enum Origin {
    Start(GameState),
    /// From the position at this index.
    After(usize, Turn),
}

/// One of the moves that a repertoire has in a position.
#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub(crate) turn: Turn,
    pub(crate) comment: Option<String>,
    /// The position that it leads to.
    pub(crate) to: usize,
}

impl Repertoire {
    /// The most characters of a comment that are shown.
    const LONGEST_COMMENT: usize = 240;

    /// An empty one for `side`, under the rules of `profile`.
    pub fn new(profile: &Profile, side: Side) -> Self {
        Self {
            side,
            profile: profile.clone(),
            positions: Vec::new(),
            indexes: HashMap::new(),
        }
    }

    /// Takes in `record`, which must be under its rules. A move of the player's that is marked as a
    /// mistake is left out, with the rest of its line.
    pub fn add(&mut self, record: &Record) {
        let mut game = record.start().clone();
        let start = self.reach(&game, Origin::Start(game.clone()));
        for line in std::iter::once(&record.line).chain(&record.line.trials) {
            game.rewind(0);
            self.add_line(line, &mut game, start);
        }
    }

    fn add_line(&mut self, line: &Line, game: &mut GameState, start: usize) {
        let (mut forks, mut next) = (Vec::new(), Some(start));
        for ply in &line.plies {
            let Some(position) = next else { break };
            forks.push((&ply.variations, game.plies(), position));
            next = self.add_move(ply, game, position);
        }
        for (variations, plies, position) in forks.into_iter().rev() {
            for variation in variations {
                game.rewind(plies);
                self.add_line(variation, game, position);
            }
        }
    }

    /// Returns the position that `ply` leads to, unless it is left out.
    fn add_move(&mut self, ply: &Ply, game: &mut GameState, from: usize) -> Option<usize> {
        if game.side_to_move() == self.side && ply.marks.iter().any(Mark::is_mistake) {
            return None;
        }
        let turn = game.play(&ply.path).ok()?;
        let to = self.reach(game, Origin::After(from, turn.clone()));
        let (choices, comment) = (&mut self.positions[from].choices, Self::comment(ply));
        match choices.iter_mut().find(|it| it.to == to) {
            Some(known) => known.comment = known.comment.take().or(comment),
            None => choices.push(Choice { turn, comment, to }),
        }
        Some(to)
    }

    fn comment(ply: &Ply) -> Option<String> {
        let words = Notes::readable(&ply.comments.join(" "));
        let mut words = printable(&Vec::from_iter(words.split_whitespace()).join(" "));
        if let Some((end, _)) = words.char_indices().nth(Self::LONGEST_COMMENT) {
            words.replace_range(end.., "…");
        }
        (!words.is_empty()).then_some(words)
    }

    fn reach(&mut self, game: &GameState, origin: Origin) -> usize {
        let entry = self.indexes.entry(Placement::write(game));
        *entry.or_insert_with_key(|placement| {
            self.positions.push(Position {
                placement: placement.clone(),
                origin,
                choices: Vec::new(),
            });
            self.positions.len() - 1
        })
    }

    /// How many positions it has, with either side to move.
    pub fn size(&self) -> usize {
        self.positions.len()
    }

    /// The positions in which it has a move for the player.
    pub fn questions(&self) -> impl Iterator<Item = usize> {
        let is_own = |it: &Choice| it.turn.side == self.side;
        (0..self.size()).filter(move |index| self.choices(*index).iter().any(is_own))
    }

    /// What stored progress knows a `position` by. It changes if the moves there do.
    pub fn label(&self, position: usize) -> String {
        let placement = |index: usize| self.positions[index].placement.as_str();
        let mut answers = Vec::from_iter(self.choices(position).iter().map(|it| placement(it.to)));
        answers.sort_unstable();
        format!("{} {}", placement(position), answers.join(" "))
    }

    pub(crate) fn choices(&self, position: usize) -> &[Choice] {
        &self.positions[position].choices
    }

    pub(crate) fn find(&self, game: &GameState) -> Option<usize> {
        self.indexes.get(&Placement::write(game)).copied()
    }

    /// A start, and the moves that lead from it to `position`.
    pub(crate) fn route(&self, mut position: usize) -> (GameState, Vec<Turn>) {
        let mut turns = Vec::new();
        loop {
            match &self.positions[position].origin {
                Origin::Start(start) => return (start.clone(), turns.into_iter().rev().collect()),
                Origin::After(from, turn) => {
                    turns.push(turn.clone());
                    position = *from;
                }
            }
        }
    }

    /// Sentences that say where `game` left it for good, so that a transposition is no departure.
    pub fn departure(&self, game: &Record) -> Message {
        let Some((plies, position, played)) = self.last_visit(game) else {
            return message!("departure-never");
        };
        let name = |turn: &Turn| self.profile.write_turn(turn, self.profile.notation);
        let moves = Message::one_of(self.choices(position).iter().map(|it| name(&it.turn)));
        let Some(played) = played else {
            return message!("departure-none");
        };
        let turn = format!("{} {}", game.move_number(plies), name(&played));
        match (self.choices(position), played.side == self.side) {
            ([], _) => message!("departure-end", turn),
            (_, true) => message!("departure-own", turn, moves),
            (_, false) => message!("departure-other", turn, moves),
        }
    }

    /// The plies before the last of its positions in `record`, that position, and the move from it.
    fn last_visit(&self, record: &Record) -> Option<(usize, usize, Option<Turn>)> {
        let (mut game, mut last) = (record.start().clone(), None);
        for plies in 0..=record.line.plies.len() {
            let position = self.find(&game);
            let played = record
                .line
                .plies
                .get(plies)
                .and_then(|ply| game.play(&ply.path).ok());
            last = position.map(|position| (plies, position, played)).or(last);
        }
        last
    }
}
