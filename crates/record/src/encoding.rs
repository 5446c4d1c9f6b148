//! The encodings that a file may be in.

use damson_core::excerpt;
use damson_text::Worded;
use std::fmt;
use std::str::FromStr;

/// A text encoding. It is parsed from any name that browsers know, such as `windows-1250`, `cp866`
/// or `latin1`, and displays as its usual one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

/// A name that no [`Encoding`] has. It displays as a clause that suggests some.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Worded)]
#[worded("encoding-unknown")]
pub struct UnknownEncoding(String);

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let known = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        Ok(Self(known.ok_or_else(|| UnknownEncoding(excerpt(name)))?))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.name().to_ascii_lowercase())
    }
}
