//! Reads the tags that say which game a record is of.

use super::Dialect;
use crate::Tags;
use damson_core::{Size, excerpt};
use damson_draughts::Rules;

/// A cause, and the tag that it is found in.
pub(crate) type Objection = (&'static str, String);

/// What a record's tags say of its rules, board and start.
#[derive(Clone, Debug, Default)]
pub(crate) struct Declared {
    pub(crate) ours: bool,
    pub(crate) rules: Option<String>,
    /// The board, unless it is the rules' own.
    pub(crate) size: Option<Size>,
    pub(crate) position: Option<String>,
}

impl Declared {
    pub(crate) const DRAUGHTS: &'static str = "Checkers";
    /// Some sites give a plain GameType, and the real rules in this tag.
    const VARIANT: &'static str = "Variant";
    const OTHER_VARIANTS: &'static str =
        "antidraughts breakthrough frisian frysk frysk! giveaway portuguese thai turkish";
    const OTHER_TYPES: [(u32, &'static str); 7] = [
        (0, "chess"),
        (1, "Chinese chess"),
        (28, "Portuguese draughts"),
        (30, "Turkish draughts"),
        (31, "Thai draughts"),
        (40, "Frisian draughts"),
        (41, "Spantsiretti draughts"),
    ];

    /// What `tags` declare, or why a program that plays `game` cannot follow them.
    pub(crate) fn read(tags: &Tags, game: &str) -> Result<Self, Objection> {
        let mut declared = Self {
            ours: read_version(tags)?,
            ..Self::default()
        };
        Self::check_game(tags, game)?;
        declared.read_variant(tags)?;
        if let Some(game_type) = only(tags, Dialect::GAME_TYPE)? {
            let read = declared.read_game_type(game_type);
            read.map_err(|cause| (Dialect::GAME_TYPE, cause))?;
        }
        declared.read_own_tags(tags)?;
        let position = only(tags, Dialect::POSITION)?.or(only(tags, Dialect::FEN)?);
        declared.position = position.map(str::to_owned);
        Ok(declared)
    }

    /// Settles a FEN without pieces, such as `W::`. Before moves it can only mean the usual start.
    pub(crate) fn settle_empty_position(&mut self, has_moves: bool) {
        let is_filling = |sign| ":. ".contains(sign);
        let turn = self
            .position
            .as_deref()
            .map(|fen| fen.trim_end_matches(is_filling));
        if let Some(turn @ ("W" | "B" | "?" | "")) = turn {
            let is_given = !has_moves && !turn.is_empty();
            self.position = is_given.then(|| format!("{turn}:W:B"));
        }
    }

    /// The tag that holds the start position.
    pub(crate) fn position_tag(tags: &Tags) -> &'static str {
        tags.get(Dialect::POSITION)
            .map_or(Dialect::FEN, |_| Dialect::POSITION)
    }

    fn check_game(tags: &Tags, game: &str) -> Result<(), Objection> {
        let is_given = |name: &&str| tags.get(name).is_some();
        let of_draughts = [Dialect::GAME_TYPE, Dialect::FEN]
            .into_iter()
            .find(is_given);
        let named = only(tags, Dialect::GAME)?.map(|named| (Dialect::GAME, named));
        match named.or(of_draughts.map(|tag| (tag, Self::DRAUGHTS))) {
            Some((tag, named)) if !named.eq_ignore_ascii_case(game) => {
                let named = excerpt(named);
                Err((tag, format!("this is a game of {named}, not of {game}")))
            }
            _ => Ok(()),
        }
    }

    fn read_variant(&mut self, tags: &Tags) -> Result<(), Objection> {
        let Some(variant) = tags.get(Self::VARIANT) else {
            return Ok(());
        };
        let mut others = Self::OTHER_VARIANTS.split(' ');
        if others.any(|other| other.eq_ignore_ascii_case(variant)) {
            return Err((Self::VARIANT, unplayed(&format!("the variant {variant}"))));
        }
        self.rules = Rules::named(variant).map(|rules| rules.name().to_owned());
        Ok(())
    }

    /// Only the number and the size count: programs disagree on the other fields.
    fn read_game_type(&mut self, game_type: &str) -> Result<(), String> {
        let fields: Vec<&str> = game_type.split(',').map(str::trim).collect();
        let rules = Rules::named(fields[0]).or_else(|| numbered(fields[0]));
        let rules = rules.ok_or_else(|| Self::other_type(fields[0]))?;
        self.rules = Some(rules.name().to_owned());
        // These forms of pool swap the colours or mirror the board.
        if let ["23", "W", ..] | ["23", _, _, _, _, "1"] = fields[..] {
            return Err(unplayed(&format!(
                "the form of pool \"{}\"",
                excerpt(game_type)
            )));
        }
        if let [_, _, width, height, ..] = fields[..] {
            let size = read_size(width, height);
            let size = size.ok_or_else(|| no_size(game_type))?;
            self.size = (size != Size::new(rules.side(), rules.side())).then_some(size);
        }
        Ok(())
    }

    fn other_type(number: &str) -> String {
        let is_it = |(known, _): &&(u32, &str)| number.parse() == Ok(*known);
        unplayed(&match Self::OTHER_TYPES.iter().find(is_it) {
            Some((number, name)) => format!("{name} (GameType {number})"),
            None => format!("GameType \"{}\"", excerpt(number)),
        })
    }

    fn read_own_tags(&mut self, tags: &Tags) -> Result<(), Objection> {
        if let Some(rules) = only(tags, Dialect::RULES)? {
            self.rules = Some(rules.to_lowercase());
        }
        if let Some(text) = only(tags, Dialect::SIZE)? {
            let sides = text.split_once(['x', 'X']);
            let size = sides.and_then(|(width, height)| read_size(width, height));
            self.size = Some(size.ok_or_else(|| (Dialect::SIZE, no_size(text)))?);
        }
        Ok(())
    }
}

/// Whether the record is ours, or why it is of a version that we cannot read.
fn read_version(tags: &Tags) -> Result<bool, Objection> {
    match only(tags, Dialect::DAMSON)? {
        Some(version) if version.parse() != Ok(Dialect::VERSION) => {
            let (version, known) = (excerpt(version), Dialect::VERSION);
            let cause = format!(
                "the record is in version {version} of Damson's format, and this program reads \
                 version {known}; a newer Damson may read it"
            );
            Err((Dialect::DAMSON, cause))
        }
        version => Ok(version.is_some()),
    }
}

/// The value of the tag `name`, unless that is left blank.
fn only<'a>(tags: &'a Tags, name: &'static str) -> Result<Option<&'a str>, Objection> {
    let mut values = tags
        .all(name)
        .filter(|value| !matches!(*value, "" | "?" | "-" | "."));
    match (values.next(), values.next()) {
        (Some(one), Some(other)) => {
            let (one, other) = (excerpt(one), excerpt(other));
            let cause = format!("the {name} tag is given twice, as \"{one}\" and as \"{other}\"");
            Err((name, cause))
        }
        (value, _) => Ok(value),
    }
}

fn numbered(number: &str) -> Option<Rules> {
    let prefix = format!("{},", number.parse::<u32>().ok()?);
    let has_it = |rules: &Rules| {
        let game_type = rules.game_type(rules.side());
        game_type.is_some_and(|game_type| game_type.starts_with(&prefix))
    };
    Rules::ALL.iter().copied().find(has_it)
}

fn read_size(width: &str, height: &str) -> Option<Size> {
    let (width, height) = (width.trim().parse().ok()?, height.trim().parse().ok()?);
    Some(Size::new(width, height))
}

fn no_size(text: &str) -> String {
    format!(
        "\"{}\" does not give a board's width and height",
        excerpt(text)
    )
}

fn unplayed(rules: &str) -> String {
    format!("this game is under rules that Damson does not play: {rules}")
}
