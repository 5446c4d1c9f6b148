//! The `--lang` option. It is read before the other arguments are parsed, since their help and
//! errors are said in its language.

use damson_core::excerpt;
use damson_store::{Done, Failure};
use damson_text::{Language, Languages, Message, message};
use std::ffi::OsString;

/// The language that the process's arguments name last, or else English.
pub(crate) fn chosen() -> Done<Language> {
    let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let mut words = words.take_while(|word| word != "--");
    let mut tag = None;
    while let Some(word) = words.next() {
        if word == "--lang" {
            tag = words.next();
        } else if let Some(value) = word.strip_prefix("--lang=") {
            tag = Some(value.to_owned());
        }
    }
    tag.map_or_else(|| Ok(Language::english()), |tag| named(&tag))
}

fn named(tag: &str) -> Done<Language> {
    Languages::load().named(tag).ok_or_else(|| {
        let tags = Message::one_of(Language::all().iter().map(Language::tag));
        Failure::usage(message!("call-unknown-language", tag = excerpt(tag), tags))
    })
}

/// `args` without this option at their start, where the parser would take no command after it.
pub(crate) fn skip_leading(args: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut args = Vec::from_iter(args);
    loop {
        let length = match &args[..] {
            [_, option, _, ..] if option == "--lang" => 2,
            [_, option, ..] if option.to_string_lossy().starts_with("--lang=") => 1,
            _ => return args,
        };
        args.drain(1..=length);
    }
}
