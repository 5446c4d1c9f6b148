//! The `GameType` tag.

use damson_core::{Size, excerpt};
use damson_draughts::Rules;
use damson_text::{Message, message};

/// What a `GameType` tag says. Programs disagree on its notation field, so that is passed over.
pub(super) struct GameType {
    pub(super) rules: Rules,
    /// The board, unless it is the rules' own.
    pub(super) size: Option<Size>,
    /// Whether this is the form of pool in which White moves first.
    pub(super) is_white_first: bool,
    /// Whether it has all its fields, as it does when we write it.
    pub(super) is_full: bool,
}

impl GameType {
    /// What lidraughts gives an international game that starts from a position.
    const FROM_POSITION: &'static str = "99";

    pub(super) fn read(text: &str) -> Result<Self, Message> {
        let fields: Vec<&str> = text.split(',').map(str::trim).collect();
        let rules = Self::rules(fields[0]).ok_or_else(|| Self::other(fields[0]))?;
        let size = match fields[..] {
            ["23", _, _, _, _, "1"] => {
                return Err(unplayed(message!("record-jamaican")));
            }
            [_, _, width, height, ..] => {
                Some(read_size(width, height).ok_or_else(|| no_size(text))?)
            }
            _ => None,
        };
        Ok(Self {
            rules,
            size: size.filter(|size| *size != Size::new(rules.side(), rules.side())),
            is_white_first: matches!(fields[..], ["23", "W", ..]),
            is_full: matches!(fields[..], [_, _, _, _, _, _]),
        })
    }

    fn rules(field: &str) -> Option<Rules> {
        let Ok(number) = field.parse::<u32>() else {
            return Rules::named(field);
        };
        let number = number.to_string();
        let has_it = |rules: &Rules| match field {
            Self::FROM_POSITION => rules.name() == "international",
            _ => rules
                .game_type(rules.side())
                .is_some_and(|own| own.split(',').next() == Some(&number)),
        };
        Rules::ALL.iter().copied().find(has_it)
    }

    fn other(number: &str) -> Message {
        unplayed(message!(
            "record-game-type",
            number = number.parse::<i32>().unwrap_or(-1),
            text = excerpt(number)
        ))
    }
}

pub(super) fn read_size(width: &str, height: &str) -> Option<Size> {
    let (width, height) = (width.trim().parse().ok()?, height.trim().parse().ok()?);
    Some(Size::new(width, height))
}

pub(super) fn no_size(text: &str) -> Message {
    let text = excerpt(text);
    message!("record-no-size", text)
}

pub(super) fn unplayed(rules: Message) -> Message {
    message!("record-unplayed", rules)
}
