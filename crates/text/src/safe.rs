//! Makes other people's text safe to show.

/// `text` with every control character written out, as in `\u{1b}`, so that it cannot drive a
/// terminal or reorder the line that it is on. Tabs and line breaks become spaces.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for sign in text.chars() {
        match sign {
            '\t' | '\n' | '\r' => safe.push(' '),
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => safe.extend(sign.escape_unicode()),
            _ if sign.is_control() => safe.extend(sign.escape_unicode()),
            _ => safe.push(sign),
        }
    }
    safe
}

/// The first 40 characters of `text`, made [`printable`], to quote in a message.
pub fn excerpt(text: &str) -> String {
    let longest = 40;
    match text.char_indices().nth(longest) {
        Some((cut, _)) => printable(&text[..cut]) + "...",
        None => printable(text),
    }
}
