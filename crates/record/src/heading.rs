//! What a list shows of a game.

use crate::dialect::{Declared, Dialect};
use crate::reader::plain_header;
use crate::score::Score;
use crate::{Reader, Record, Tags};
use damson_core::{About, Colour, Family, Request, Side, Size};
use damson_draughts::Rules;

/// The header of a game, which is much quicker to read than its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heading {
    /// Its tags, without those for the rules and the start, as in a [`Record`].
    pub tags: Tags,
    /// The name of its rule set.
    pub rules: String,
    /// The size of its board.
    pub size: Size,
    /// The players' names, the first mover's first.
    pub players: [Option<String>; 2],
    /// `None` if it has no result, and `Some(None)` for a draw.
    pub winner: Option<Option<Side>>,
}

impl Heading {
    /// The heading of the first game in `bytes`, or `None` if that is no game of `family`.
    ///
    /// If the tags give the rules and the result, as ours do, neither the moves nor the start
    /// position are checked. Any other game is replayed.
    pub fn read(bytes: &[u8], family: &dyn Family) -> Option<Self> {
        let tagged = plain_header(bytes).and_then(|tags| Self::tagged(tags, family));
        tagged.or_else(|| {
            let entry = Reader::new(bytes, family).next()?.ok()?;
            entry.playable().map(Self::of)
        })
    }

    fn tagged(mut tags: Tags, family: &dyn Family) -> Option<Self> {
        let about = family.about();
        let declared = Declared::read(&tags, &about.name, &Request::default()).ok();
        let declared = declared.filter(|said| said.rival.is_none() && !said.is_white_first)?;
        let request = Request::new(Some(declared.rules.as_deref()?), None, None);
        let set = &about.rule_sets[about.choose(&request).ok()?];
        let is_draughts = about.name == Declared::DRAUGHTS;
        let draughts = is_draughts.then(|| Rules::named(&set.name)).flatten();
        let player_tags = Self::player_tags(&about, draughts)?;
        // A position may imply a size of its own, but not in draughts.
        let is_usual = declared.position.is_none() || draughts.is_some();
        Dialect::adopt(&mut tags, player_tags, draughts);
        Some(Self {
            rules: set.name.clone(),
            size: declared.size.or(is_usual.then_some(set.size))?,
            players: player_tags.map(|tag| tags.known(tag).map(str::to_owned)),
            winner: Score::read(tags.get(Tags::RESULT)?).map(|score| score.0),
            tags,
        })
    }

    /// The first mover's tag and the other's, if they are known without setting up a board.
    fn player_tags(about: &About, draughts: Option<Rules>) -> Option<[&'static str; 2]> {
        let of_draughts = |rules| Side::BOTH.map(|side| Dialect::draughts_player_tag(rules, side));
        let of_colours = || Some(about.colours?.map(Colour::name));
        draughts.map(of_draughts).or_else(of_colours)
    }

    fn of(record: &Record) -> Self {
        let profile = record.start().profile();
        Self {
            tags: record.tags.clone(),
            rules: profile.rules.clone(),
            size: profile.size,
            players: Side::BOTH.map(|side| record.player(side).map(str::to_owned)),
            winner: record.outcome().map(|outcome| outcome.winner),
        }
    }
}
