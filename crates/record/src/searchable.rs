//! Text as a search compares it.

/// `text` in lower case and without accents. Other alphabets are spelled in Latin letters. Pass
/// both a name and the words that are sought through it, and compare the results.
///
/// ```
/// assert_eq!(damson_record::searchable("Řeháček, Łukasz"), "rehacek, lukasz");
/// assert_eq!(damson_record::searchable("Иванов"), "ivanov");
/// ```
pub fn searchable(text: &str) -> String {
    deunicode::deunicode(&text.to_lowercase()).to_ascii_lowercase()
}
