//! One viewer's language.

use crate::functions::{self, Inflected};
use crate::message::Form;
use crate::pseudo::Pseudo;
use crate::{Message, Worded};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{self, Entry, Pattern};
use fluent_syntax::parser::parse_runtime;
use std::borrow::Cow;
use std::sync::Arc;
use unic_langid::LanguageIdentifier;

/// Turns messages into words. It is cheap to clone. What its translation lacks is said in English.
#[derive(Clone)]
pub struct Language(Arc<FluentBundle<FluentResource>>);

impl Language {
    /// English, which every message carries with it, so that nothing is loaded.
    pub fn english() -> Self {
        Self::translated("en", String::new())
    }

    /// `en-XA`: English with accents on, 40% longer and in ⟦brackets⟧. It shows up text that is not
    /// in the catalogue, and text that is cut off.
    pub fn pseudo() -> Self {
        let mut bundle = Self::bundle(Pseudo::TAG, String::new());
        bundle.set_transform(Some(Pseudo::disguise));
        Self(Arc::new(bundle))
    }

    /// The language `tag`, such as `nl`, whose entries are in the Fluent text `source`.
    /// An entry that cannot be read is left out.
    pub fn translated(tag: &str, source: String) -> Self {
        Self(Arc::new(Self::bundle(tag, source)))
    }

    fn bundle(tag: &str, source: String) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // Terminals would show the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        functions::add_to(&mut bundle);
        let resource = FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest);
        bundle.add_resource_overriding(resource);
        bundle
    }

    /// Every language, English first.
    pub fn all() -> Vec<Self> {
        vec![Self::english(), Self::pseudo()]
    }

    /// Its name for programs, such as `en`.
    pub fn tag(&self) -> String {
        self.as_ref().to_string()
    }

    /// The words for `what`.
    pub fn say(&self, what: impl Worded) -> String {
        let message = what.message();
        let words = self.words(&message);
        match (&message.0, self.is_pseudo()) {
            (Form::Entry(..) | Form::Joined(..), true) => Pseudo::bracket(&words),
            _ => words,
        }
    }

    /// The entry `id` of a translation, for words whose `english` is kept outside the catalogue, as
    /// the help of an option is.
    pub fn translate(&self, id: &str, english: &str) -> String {
        match self.0.get_message(id).and_then(|entry| entry.value()) {
            Some(own) => self.0.format_pattern(own, None, &mut vec![]).into_owned(),
            None if self.is_pseudo() => Pseudo::bracket(&Pseudo::disguise(english)),
            None => english.to_owned(),
        }
    }

    pub(crate) fn is_pseudo(&self) -> bool {
        self.as_ref().region.is_some_and(|it| it == Pseudo::REGION)
    }

    pub(crate) fn words(&self, message: &Message) -> String {
        match self.value(message) {
            FluentValue::String(words) => words.into_owned(),
            FluentValue::Number(number) => number.as_string().into_owned(),
            other => Inflected::plain_form(&other).to_owned(),
        }
    }

    fn value<'a>(&self, message: &'a Message) -> FluentValue<'a> {
        match &message.0 {
            Form::Plain(text) => text.into(),
            Form::Number(number) => number.into(),
            Form::Entry(source, variables) => self.resolve(source, variables),
            Form::Joined(parts, separator) => {
                let parts: Vec<String> = parts.iter().map(|part| self.words(part)).collect();
                parts.join(separator).into()
            }
        }
    }

    fn resolve(&self, source: &str, variables: &[(Cow<str>, Message)]) -> FluentValue<'static> {
        let Some(english) = Self::entries(source).next() else {
            return FluentValue::Error;
        };
        let values = variables.iter().map(|(name, it)| (&**name, self.value(it)));
        let values = FluentArgs::from_iter(values);
        let format = |pattern| {
            let words = self.0.format_pattern(pattern, Some(&values), &mut vec![]);
            words.into_owned()
        };
        let (value, attributes) = self.patterns(&english);
        let forms = attributes.iter().map(|(name, it)| (*name, format(it)));
        Inflected::value(value.map(format).unwrap_or_default(), forms)
    }

    pub(crate) fn entries(source: &str) -> impl Iterator<Item = ast::Message<&str>> {
        let resource = parse_runtime(source).unwrap_or_else(|(rest, _)| rest);
        resource.body.into_iter().filter_map(|entry| match entry {
            Entry::Message(message) => Some(message),
            _ => None,
        })
    }

    /// The value and the attributes of the entry `english`, as this language has them.
    pub(crate) fn patterns<'a>(&'a self, english: &'a ast::Message<&'a str>) -> Patterns<'a> {
        if let Some(own) = self.0.get_message(english.id.name) {
            let attributes = own.attributes().map(|it| (it.id(), it.value()));
            return (own.value(), attributes.collect());
        }
        let attributes = english.attributes.iter().map(|it| (it.id.name, &it.value));
        (english.value.as_ref(), attributes.collect())
    }
}

type Patterns<'a> = (
    Option<&'a Pattern<&'a str>>,
    Vec<(&'a str, &'a Pattern<&'a str>)>,
);

impl Default for Language {
    fn default() -> Self {
        Self::english()
    }
}

impl AsRef<LanguageIdentifier> for Language {
    fn as_ref(&self) -> &LanguageIdentifier {
        &self.0.locales[0]
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.as_ref() == other.as_ref()
    }
}

impl std::fmt::Debug for Language {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.tag())
    }
}
