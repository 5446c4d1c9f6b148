//! The functions that the catalogue's entries may call.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use intl_memoizer::{IntlLangMemoizer, concurrent};
use std::borrow::Cow;

pub(crate) fn add_to(bundle: &mut FluentBundle<FluentResource>) {
    // These fail only for a name that is taken.
    let _ = bundle.add_function("CAPITAL", capital);
    let _ = bundle.add_function("FORM", form);
}

/// `CAPITAL($clause)`. A square such as `d4` keeps its small letter.
fn capital<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let text = arguments.first().map_or("", Inflected::plain_form);
    let mut letters = text.chars();
    let is_square = text
        .trim_start_matches(|it: char| it.is_ascii_lowercase())
        .starts_with(|it: char| it.is_ascii_digit());
    match letters.next() {
        Some(first) if !is_square => String::from_iter(first.to_uppercase().chain(letters)).into(),
        _ => arguments.first().cloned().unwrap_or(FluentValue::Error),
    }
}

/// `FORM($piece, "plural")`: that attribute of the variable's own entry, or else the variable.
fn form<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [word, FluentValue::String(wanted)] = arguments else {
        return FluentValue::Error;
    };
    let mut forms = Inflected::of(word).into_iter().flat_map(|it| &it.forms);
    match forms.find(|(name, _)| name == wanted) {
        Some((_, form)) => form.clone().into(),
        None => word.clone(),
    }
}

/// The words of an entry that has attributes, such as a noun with its cases and its gender.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Inflected {
    plain: String,
    forms: Vec<(String, String)>,
}

impl Inflected {
    pub(crate) fn value<'a>(
        plain: String,
        forms: impl Iterator<Item = (&'a str, String)>,
    ) -> FluentValue<'static> {
        let forms = Vec::from_iter(forms.map(|(name, form)| (name.to_owned(), form)));
        if forms.is_empty() {
            return plain.into();
        }
        FluentValue::Custom(Box::new(Self { plain, forms }))
    }

    fn of<'a>(value: &'a FluentValue) -> Option<&'a Self> {
        match value {
            FluentValue::Custom(custom) => custom.as_ref().as_any().downcast_ref(),
            _ => None,
        }
    }

    pub(crate) fn plain_form<'a>(value: &'a FluentValue) -> &'a str {
        match value {
            FluentValue::String(text) => text,
            other => Self::of(other).map_or("", |it| &it.plain),
        }
    }
}

impl FluentType for Inflected {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.plain.clone().into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.plain.clone().into()
    }
}
