//! What the pages to print have in common.

use crate::escaped::Escaped;
use damson_text::Language;

/// The start and the end of an HTML page that needs no other file.
pub(crate) struct Document;

impl Document {
    pub(crate) const MEDIA_TYPE: &'static str = "text/html; charset=utf-8";
    pub(crate) const END: &'static str = "</body>\n</html>";

    /// All that comes before its contents.
    pub(crate) fn start(title: &str, style: &str, language: &Language) -> String {
        let (title, tag) = (Escaped(title), language.tag());
        format!(
            "<!DOCTYPE html>\n<html lang=\"{tag}\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n\
             <title>{title}</title>\n<style>\n{style}</style>\n</head>\n<body>"
        )
    }
}

/// `text` as markup in which no line breaks at the hyphen of a move.
pub(crate) fn unbroken(text: &str) -> String {
    let longest_move = "aa100-aa100?!".len();
    let word = |word: &str| match word.contains('-') && word.len() <= longest_move {
        true => format!("<span>{}</span>", Escaped(word)),
        false => Escaped(word).to_string(),
    };
    Vec::from_iter(text.split_whitespace().map(word)).join(" ")
}
