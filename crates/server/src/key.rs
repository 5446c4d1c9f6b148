//! The secret from which every right on the server comes.

use damson_text::{Message, message};
use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

/// 128 random bits, in hexadecimal. It has no `Debug` or `Display`, so that it cannot slip into a
/// message, and comparing two takes the same time wherever they differ.
#[derive(Clone, Deserialize, Serialize)]
#[serde(try_from = "String")]
pub(crate) struct Key(String);

impl Key {
    const BYTES: usize = 16;
    const DIGITS: usize = 2 * Self::BYTES;

    pub(crate) fn random() -> std::io::Result<Self> {
        let mut bytes = [0; Self::BYTES];
        getrandom::fill(&mut bytes).map_err(|cause| std::io::Error::other(cause.to_string()))?;
        Ok(Self(bytes.map(|byte| format!("{byte:02x}")).concat()))
    }

    /// The key that `text` is, if it has the form of one.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let is_key = text.len() == Self::DIGITS && text.bytes().all(|it| it.is_ascii_hexdigit());
        is_key.then(|| Self(text.to_ascii_lowercase()))
    }

    /// For a link.
    pub(crate) fn reveal(&self) -> &str {
        &self.0
    }
}

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_bytes().ct_eq(other.0.as_bytes()).into()
    }
}

impl TryFrom<String> for Key {
    type Error = Message;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(&text).ok_or(message!("server-bad-key"))
    }
}
