//! The `GameType` tag.

use super::Declared;
use damson_core::{Size, excerpt};
use damson_draughts::Rules;
use damson_text::{Message, message};

impl Declared {
    /// What lidraughts gives an international game that starts from a position.
    const FROM_POSITION: &'static str = "99";

    /// Follows the tag `text`. Programs disagree on its notation field, so that is passed over.
    pub(super) fn read_game_type(&mut self, text: &str) -> Result<(), Message> {
        let fields: Vec<&str> = text.split(',').map(str::trim).collect();
        let rules = Self::rules_of_type(fields[0]).ok_or_else(|| other_type(fields[0]))?;
        if let ["23", _, _, _, _, "1"] = fields[..] {
            return Err(unplayed(message!("record-jamaican")));
        }
        if let [_, _, width, height, ..] = fields[..] {
            let size = read_size(width, height).ok_or_else(|| no_size(text))?;
            self.size = Some(size).filter(|it| *it != Size::new(rules.side(), rules.side()));
        }
        self.rules = Some(rules.name().to_owned());
        self.is_white_first = matches!(fields[..], ["23", "W", ..]);
        // It has all its fields when we write it.
        self.is_firm = matches!(fields[..], [_, _, _, _, _, _]);
        Ok(())
    }

    fn rules_of_type(field: &str) -> Option<Rules> {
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
}

fn other_type(field: &str) -> Message {
    let (number, text) = (field.parse::<i32>().unwrap_or(-1), excerpt(field));
    unplayed(message!("record-game-type", number, text))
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
