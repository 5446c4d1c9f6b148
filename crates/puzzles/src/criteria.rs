//! Which puzzles are wanted.

use crate::Theme;
use damson_core::{Profile, excerpt};
use damson_text::{Message, message};

/// A theme and a range of ratings. By default any puzzle meets them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Criteria {
    theme: Option<Theme>,
    least: u16,
    most: u16,
}

impl Default for Criteria {
    fn default() -> Self {
        Self {
            theme: None,
            least: 0,
            most: u16::MAX,
        }
    }
}

impl Criteria {
    /// Those of a `theme` such as `king-shot`, and of `ratings` such as `800-1200`, `800-` or `-1200`.
    ///
    /// # Errors
    /// If no puzzle under `profile` can have that theme, or the ratings are not a range.
    pub fn read(
        theme: Option<&str>,
        ratings: Option<&str>,
        profile: &Profile,
    ) -> Result<Self, Message> {
        let theme = theme.map(|name| read_theme(name, profile)).transpose()?;
        let text = ratings.unwrap_or("-");
        let bad = || message!("criteria-bad-ratings", text = excerpt(text));
        let (least, most) = read_range(text).ok_or_else(bad)?;
        Ok(Self { theme, least, most })
    }

    /// Whether the puzzle that displays as `line` meets them.
    pub fn admits(self, line: &str) -> bool {
        let mut words = line.split(' ');
        let rating = words.next().and_then(|word| word.parse().ok());
        let theme = words.next().and_then(Theme::coded);
        rating.is_some_and(|it| self.admits_rating(it))
            && theme.is_some_and(|it| self.admits_theme(it))
    }

    pub(crate) fn admits_theme(self, theme: Theme) -> bool {
        self.theme.is_none_or(|wanted| wanted == theme)
    }

    pub(crate) fn admits_rating(self, rating: u16) -> bool {
        (self.least..=self.most).contains(&rating)
    }

    pub(crate) fn theme(self) -> Option<Theme> {
        self.theme
    }
}

fn read_theme(name: &str, profile: &Profile) -> Result<Theme, Message> {
    let word = name.trim().to_lowercase().replace(' ', "-");
    let all = Theme::all_under(profile);
    let found = all.iter().copied().find(|theme| theme.word() == word);
    let themes = Message::one_of(all.iter().map(|theme| theme.word()));
    found.ok_or(message!("criteria-bad-theme", name = excerpt(name), themes))
}

fn read_range(text: &str) -> Option<(u16, u16)> {
    let (least, most) = text.split_once(['-', '–'])?;
    let end = |text: &str, open| match text.trim() {
        "" => Some(open),
        digits => digits.parse().ok(),
    };
    Some((end(least, 0)?, end(most, u16::MAX)?)).filter(|(least, most)| least <= most)
}
