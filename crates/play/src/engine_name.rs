//! What an engine other than Damson's own is called.

use arrayvec::ArrayString;
use damson_core::printable;
use damson_text::{Message, Worded};

/// The name of another engine, such as `Scan 3.1`. It is only a label, and says nothing of where
/// the program is or how it is started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "String", into = "String"))]
pub struct EngineName(ArrayString<{ EngineName::MOST_BYTES }>);

impl EngineName {
    const MOST_BYTES: usize = 48;

    /// As much of `text` as fits, on one line and safe for a terminal.
    pub fn new(text: &str) -> Self {
        let text = printable(&Vec::from_iter(text.split_whitespace()).join(" "));
        let fits = |end: usize| ArrayString::from(text.get(..end)?.trim_end()).ok();
        let longest = (0..=Self::MOST_BYTES).rev().find_map(fits);
        Self(longest.unwrap_or_default())
    }

    /// Its text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for EngineName {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl From<EngineName> for String {
    fn from(name: EngineName) -> Self {
        name.as_str().to_owned()
    }
}

impl Worded for EngineName {
    fn message(&self) -> Message {
        Message::plain(self.as_str())
    }
}
