//! Something to say, in no language yet.

use crate::{Language, Worded, message};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::fmt;

/// Something to say. [`message!`] makes one, and [`Language::say`] turns it into words.
///
/// It displays in English, for records, protocols and other programs. Its serialised form is only
/// for passing between the parts of one program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message(pub(crate) Form);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Form {
    Plain(String),
    Number(i64),
    /// The source of an entry in English, and its variables.
    Entry(Cow<'static, str>, Vec<(Cow<'static, str>, Message)>),
    /// Parts, and what stands between them.
    Joined(Vec<Message>, String),
}

impl Message {
    /// `text` as it is in every language: a name, a move, or the words of a game from outside.
    pub fn plain(text: impl fmt::Display) -> Self {
        Self(Form::Plain(text.to_string()))
    }

    /// What [`message!`] expands to. `source` must be one Fluent message.
    #[doc(hidden)]
    pub const fn entry(source: &'static str, variables: Vec<(Cow<'static, str>, Self)>) -> Self {
        Self(Form::Entry(Cow::Borrowed(source), variables))
    }

    /// Whole sentences, lines or the items of a list, with `separator` between them.
    pub fn joined(parts: impl IntoIterator<Item = impl Worded>, separator: &str) -> Self {
        let parts = parts.into_iter().map(|part| part.message());
        Self(Form::Joined(parts.collect(), separator.to_owned()))
    }

    /// "a, b and c".
    pub fn all_of(items: impl IntoIterator<Item = impl Worded>) -> Self {
        Self::list(items, |first, last| message!("list-and", first, last))
    }

    /// "a, b or c".
    pub fn one_of(items: impl IntoIterator<Item = impl Worded>) -> Self {
        Self::list(items, |first, last| message!("list-or", first, last))
    }

    /// "a or b or c", for moves, which a comma would seem to join.
    pub fn choice_of(items: impl IntoIterator<Item = impl Worded>) -> Self {
        let items = items.into_iter().map(|item| item.message());
        let all = items.reduce(|first, last| message!("list-or", first, last));
        Self::joined(all, "")
    }

    fn list(items: impl IntoIterator<Item = impl Worded>, close: fn(Self, Self) -> Self) -> Self {
        let mut items: Vec<Self> = items.into_iter().map(|item| item.message()).collect();
        match items.pop() {
            Some(last) if !items.is_empty() => close(Self::joined(items, ", "), last),
            last => Self::joined(last, ""),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Form::Plain(text) => formatter.pad(text),
            _ => formatter.pad(&Language::english().words(self)),
        }
    }
}

impl std::error::Error for Message {}

/// Whether it reads so in English.
impl PartialEq<&str> for Message {
    fn eq(&self, english: &&str) -> bool {
        Language::english().words(self) == *english
    }
}
