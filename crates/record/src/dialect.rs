//! The tags that say which game a record is of, and how that game is written.

mod declared;

pub(crate) use declared::Declared;

use crate::score::Score;
use damson_core::{GameState, Path, Profile, Side};
use damson_draughts::Rules;

/// How one game under one rule set is written.
pub(crate) struct Dialect<'a> {
    profile: &'a Profile,
    /// Its rules, if it is draughts.
    draughts: Option<Rules>,
}

impl<'a> Dialect<'a> {
    /// The version of our own tags. It is the value of [`Dialect::DAMSON`].
    const VERSION: u32 = 1;
    pub(crate) const DAMSON: &'static str = "Damson";
    pub(crate) const GAME_TYPE: &'static str = "GameType";
    pub(crate) const FEN: &'static str = "FEN";
    const SET_UP: &'static str = "SetUp";
    const GAME: &'static str = "DamsonGame";
    const RULES: &'static str = "DamsonRules";
    const SIZE: &'static str = "DamsonSize";
    const POSITION: &'static str = "DamsonPosition";
    /// The tags that are written from a record's start, and so are not among its own.
    pub(crate) const TAGS: [&'static str; 8] = [
        Self::DAMSON,
        Self::GAME_TYPE,
        Self::FEN,
        Self::SET_UP,
        Self::GAME,
        Self::RULES,
        Self::SIZE,
        Self::POSITION,
    ];

    pub(crate) fn of(profile: &'a Profile) -> Self {
        let draughts = profile.numbering.and_then(|_| Rules::named(&profile.rules));
        Self { profile, draughts }
    }

    /// The tags that set `start` up. A record that is `ours`, or is not plain PDN, says so.
    pub(crate) fn setup(&self, start: &GameState, ours: bool) -> Vec<(&'static str, String)> {
        let game_type = self.game_type();
        let version = (ours || game_type.is_none()).then(|| Self::VERSION.to_string());
        let mut tags = Vec::from_iter(version.map(|version| (Self::DAMSON, version)));
        match game_type {
            Some(game_type) => tags.push((Self::GAME_TYPE, game_type)),
            None => tags.extend([
                (Self::GAME, self.profile.game.clone()),
                (Self::RULES, self.profile.rules.clone()),
                (Self::SIZE, self.profile.size.to_string()),
            ]),
        }
        let name = self.draughts.map_or(Self::POSITION, |_| Self::FEN);
        tags.extend(start.custom_start().map(|position| (name, position)));
        tags
    }

    /// The side whose moves take the numbers, after `setup`. After a FEN, other programs expect
    /// that to be White, even where Black moves first.
    pub(crate) fn numbered_side(&self, setup: &[(&str, String)]) -> Side {
        let has_fen = self.is_pdn() && setup.iter().any(|(name, _)| *name == Self::FEN);
        let rules = self.draughts.filter(|_| has_fen);
        rules.map_or(Side::First, |rules| rules.white())
    }

    /// The tag that names the player of `side`.
    pub(crate) fn player_tag(&self, side: Side) -> &'static str {
        let of_draughts = |rules| Self::draughts_player_tag(rules, side);
        self.draughts.map_or(self.profile.name(side), of_draughts)
    }

    pub(crate) fn draughts_player_tag(rules: Rules, side: Side) -> &'static str {
        if rules.white() == side {
            "White"
        } else {
            "Black"
        }
    }

    /// The tags that name the players, in the standard's order.
    pub(crate) fn player_tags(&self) -> [&'static str; 2] {
        let first = self.draughts.map_or(Side::First, |rules| rules.white());
        [first, first.opponent()].map(|side| self.player_tag(side))
    }

    /// Whether the rules have a GameType, so that other programs can read the record.
    pub(crate) fn is_pdn(&self) -> bool {
        self.game_type().is_some()
    }

    fn game_type(&self) -> Option<String> {
        self.draughts?.game_type(self.profile.size.width)
    }

    pub(crate) fn write_move(&self, path: &Path, captures: bool) -> String {
        let text = self
            .profile
            .write_path(path, captures, self.profile.notation);
        match &*self.profile.rules {
            "russian" if self.draughts.is_some() => text.replace('x', ":"),
            _ => text,
        }
    }

    pub(crate) fn result(&self, score: Score) -> &'static str {
        score.write(matches!(&*self.profile.rules, "international" | "canadian"))
    }
}
