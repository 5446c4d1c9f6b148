//! The header of a record.

use damson_core::printable;

/// Named values in the order that they were given. Names match in any letter case, and all the text
/// is safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    pub(crate) const RESULT: &'static str = "Result";
    pub(crate) const TERMINATION: &'static str = "Termination";
    pub(crate) const PLY_COUNT: &'static str = "PlyCount";
    pub(crate) const UNKNOWN: &'static str = "?";
    pub(crate) const LONGEST_NAME: usize = 48;

    /// Each standard name, and what programs in other languages put for it.
    const TRANSLATIONS: [(&'static str, &'static str); 10] = [
        (
            "White",
            "bianco wit weiss weiß blancs blanc blancas brancas bily bílý białe белые",
        ),
        (
            "Black",
            "nero zwart schwarz noirs noir negras pretas cerny černý czarne черные чёрные",
        ),
        (
            Self::RESULT,
            "risultato uitslag resultaat ergebnis resultat résultat resultado результат",
        ),
        (
            "Event",
            "dati evento evenement événement toernooi turnier турнир",
        ),
        ("Site", "luogo plaats ort lieu lugar место"),
        ("Date", "anno data datum fecha дата"),
        ("Round", "turno ronde runde ronda тур"),
        ("Opening", "apertura ouverture abertura eröffnung дебют"),
        ("FEN", ""),
        ("GameType", ""),
    ];

    /// The first value of the tag called `name`.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.all(name).next()
    }

    /// Gives the tag `name` this one `value`. A name keeps only its letters, digits and `_`, and a
    /// standard one gets its standard spelling.
    pub fn set(&mut self, name: &str, value: &str) {
        let name = Self::spelling(name);
        let is_named = |(known, _): &(String, String)| known.eq_ignore_ascii_case(&name);
        let place = self.0.iter().position(is_named).unwrap_or(self.0.len());
        self.remove(&name);
        self.0.insert(place, (name, tidy(value)));
    }

    /// Takes out every tag called `name`.
    pub fn remove(&mut self, name: &str) {
        self.0
            .retain(|(known, _)| !known.eq_ignore_ascii_case(name));
    }

    /// Each name with its value.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (&**name, &**value))
    }

    /// As [`Tags::get`], but a value that stands for "unknown" is none.
    pub(crate) fn known(&self, name: &str) -> Option<&str> {
        self.get(name).filter(|value| *value != Self::UNKNOWN)
    }

    /// Puts the tags of `roster` first and in its order. One that is missing gets the value there.
    pub(crate) fn lead_with(&mut self, roster: &[(&str, &str)]) {
        for (name, value) in roster {
            if self.get(name).is_none() {
                self.set(name, value);
            }
        }
        self.0.sort_by_key(|(known, _)| {
            let is_it = |(name, _): &(&str, &str)| known.eq_ignore_ascii_case(name);
            roster.iter().position(is_it).unwrap_or(roster.len())
        });
    }

    pub(crate) fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        let value = move |(known, value)| name.eq_ignore_ascii_case(known).then_some(value);
        self.iter().filter_map(value)
    }

    /// Adds a tag as a file gives it, unless the same is there. `name` must be a [`Tags::spelling`].
    pub(crate) fn add(&mut self, name: String, value: &str) {
        let value = tidy(value);
        if !self.all(&name).any(|known| known == value) {
            self.0.push((name, value));
        }
    }

    /// `name` as it is written: an identifier that starts with a capital.
    pub(crate) fn spelling(name: &str) -> String {
        let mut kept = String::new();
        let signs = name.chars().filter(|sign| Self::is_name_sign(*sign));
        kept.extend(
            signs
                .skip_while(|sign| !sign.is_alphabetic())
                .take(Self::LONGEST_NAME),
        );
        if let Some(first) = kept.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        match Self::standard(&kept) {
            Some(standard) => standard.to_owned(),
            None if kept.is_empty() => "Tag".to_owned(),
            None => kept,
        }
    }

    pub(crate) fn is_name_sign(sign: char) -> bool {
        sign.is_alphanumeric() || sign == '_'
    }

    /// The standard tag that `name` is, in any language.
    pub(crate) fn standard(name: &str) -> Option<&'static str> {
        let rows = || Self::TRANSLATIONS.iter();
        let translated = || {
            let name = name.to_lowercase();
            rows().find(|(_, words)| words.split_whitespace().any(|word| word == name))
        };
        let spelled = rows().find(|(standard, _)| standard.eq_ignore_ascii_case(name));
        spelled.or_else(translated).map(|(standard, _)| *standard)
    }
}

fn tidy(value: &str) -> String {
    printable(value.trim())
}
