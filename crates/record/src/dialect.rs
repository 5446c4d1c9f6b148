//! The tags that say which game a record is of, and how that game is written.

mod declared;
mod game_type;
mod variant;

pub(crate) use declared::Declared;

use crate::Tags;
use crate::score::Score;
use damson_core::{GameState, Notation, Profile, Side};
use damson_draughts::{Board8, Layout, Rules};
use variant::Variant;

/// How one game under one rule set is written.
pub(crate) struct Dialect<'a> {
    profile: &'a Profile,
    /// Its rules, if it is draughts.
    pub(crate) draughts: Option<Rules>,
}

impl<'a> Dialect<'a> {
    /// The version of our own tags. It is the value of [`Dialect::DAMSON`].
    const VERSION: u32 = 1;
    pub(crate) const DAMSON: &'static str = "Damson";
    pub(crate) const GAME_TYPE: &'static str = "GameType";
    pub(crate) const FEN: &'static str = "FEN";
    const VARIANT: &'static str = "Variant";
    const SET_UP: &'static str = "SetUp";
    const GAME: &'static str = "DamsonGame";
    const RULES: &'static str = "DamsonRules";
    const SIZE: &'static str = "DamsonSize";
    pub(crate) const POSITION: &'static str = "DamsonPosition";
    const SEATS: [&'static str; 2] = ["P1", "P2"];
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
        let draughts = Rules::of(profile);
        Self { profile, draughts }
    }

    /// Whether the tag `name` has a say in a game's rules or start.
    pub(crate) fn is_vital(name: &str) -> bool {
        let mut vital = Self::TAGS.iter().chain([&Self::VARIANT]);
        vital.any(|tag| tag.eq_ignore_ascii_case(name))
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
        let variant = self.draughts.and_then(|rules| rules.variant_tag());
        tags.extend(variant.map(|variant| (Self::VARIANT, variant.to_owned())));
        tags.extend(self.start_tag(start));
        tags
    }

    fn start_tag(&self, start: &GameState) -> Option<(&'static str, String)> {
        let is_due = self.draughts.is_some_and(|rules| rules.needs_fen());
        let text = start
            .custom_start()
            .or_else(|| is_due.then(|| start.position_text()))?;
        let name = self.draughts.map_or(Self::POSITION, |_| Self::FEN);
        Some((name, self.position(text)))
    }

    /// The position `text` as its tag holds it. Programs disagree on the squares' numbers where
    /// moves are written in coordinates, so there a FEN is too, if PDN has names for the squares.
    fn position(&self, text: String) -> String {
        let Profile { notation, size, .. } = *self.profile;
        let is_in_numbers = self.profile.numbering.is_some() && size.width == Board8::SIDE;
        if !self.is_pdn() || notation != Notation::Coordinates || !is_in_numbers {
            return text;
        }
        let renamed = |entry: &str| {
            // The digits after an H are a count, and no square.
            let number = entry.trim_start_matches(['W', 'B', 'K']);
            let digits = number.trim_end_matches([',', ':']);
            let square = self.profile.numbered(digits.parse().ok()?)?;
            Some(entry.replace(digits, &self.profile.write_square(square, notation)))
        };
        let entry = |entry: &str| renamed(entry).unwrap_or_else(|| entry.to_owned());
        text.split_inclusive([',', ':']).map(entry).collect()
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

    /// Makes a file's `tags` those of a record, whose `players` have these tags, the first mover's
    /// first, and whose rules are `draughts`. PlayStrategy calls the players `P1` and `P2`, in
    /// `P1Elo` and the like too.
    pub(crate) fn adopt(tags: &mut Tags, players: [&str; 2], draughts: Option<Rules>) {
        let variant = Variant::read(tags.get(Self::VARIANT).unwrap_or_default());
        if draughts.is_some_and(|it| it.variant_tag().is_some() || variant.overrules(it)) {
            tags.remove(Self::VARIANT);
        }
        Self::TAGS.iter().for_each(|tag| tags.remove(tag));
        for (seat, colour) in Self::SEATS.into_iter().zip(players) {
            if tags.get(seat).is_some() && tags.get(colour).is_none() {
                tags.replace_prefix(seat, colour);
            }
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

    pub(crate) fn result(&self, score: Score) -> &'static str {
        score.write(self.draughts.is_some_and(|rules| rules.has_two_points()))
    }
}
