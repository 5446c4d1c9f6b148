//! The header of a record.

use damson_core::printable;

/// Named values in the order that they were given. Names match in any letter case, and all the text
/// is safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    /// The tag of the result.
    pub const RESULT: &'static str = "Result";
    /// The tag that says why the game ended.
    pub const TERMINATION: &'static str = "Termination";
    /// The tag that counts both players' moves.
    pub const PLY_COUNT: &'static str = "PlyCount";
    /// The value that stands for "unknown".
    pub const UNKNOWN: &'static str = "?";
    pub(crate) const LONGEST_NAME: usize = 48;

    /// Each standard name, and what programs in other languages put for it, in ASCII.
    const TRANSLATIONS: [(&'static str, &'static str); 10] = [
        (
            "White",
            "bianco wit weiss blancs blanc blancas brancas bily biale belye",
        ),
        (
            "Black",
            "nero zwart schwarz noirs noir negras pretas cerny czarne chernye chiornye",
        ),
        (
            Self::RESULT,
            "risultato uitslag resultaat ergebnis resultat resultado rezultat",
        ),
        ("Event", "dati evento evenement toernooi turnier turnir"),
        ("Site", "luogo plaats ort lieu lugar mesto"),
        ("Date", "anno data datum fecha"),
        ("Round", "turno ronde runde ronda tur"),
        ("Opening", "apertura ouverture abertura eroffnung debiut"),
        ("FEN", ""),
        ("GameType", ""),
    ];

    /// The first value of the tag called `name`.
    pub fn get(&self, name: &str) -> Option<&str> {
        match name.is_ascii() {
            true => self.all(name).next(),
            false => self.get(&Self::spelling(name)),
        }
    }

    /// Gives the tag `name` this one `value`. A name keeps only its letters, digits and `_`, spelled
    /// in ASCII, and a standard one gets its standard spelling.
    pub fn set(&mut self, name: &str, value: &str) {
        let name = Self::spelling(name);
        let is_named = |(known, _): &(String, String)| known.eq_ignore_ascii_case(&name);
        let place = self.0.iter().position(is_named).unwrap_or(self.0.len());
        self.remove(&name);
        self.0.insert(place, (name, tidy(value)));
    }

    /// Takes out every tag called `name`.
    pub fn remove(&mut self, name: &str) {
        if !name.is_ascii() {
            return self.remove(&Self::spelling(name));
        }
        self.0
            .retain(|(known, _)| !known.eq_ignore_ascii_case(name));
    }

    /// Each name with its value.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (&**name, &**value))
    }

    /// What `value` tells a reader, if anything: not `?` or `*`, nor the unknown end of a date.
    pub fn telling(value: &str) -> Option<&str> {
        let value = value.trim_end_matches(".??");
        value.contains(char::is_alphanumeric).then_some(value)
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

    /// Renames the tags that are called `old`, alone or before another word.
    pub(crate) fn replace_prefix(&mut self, old: &str, new: &str) {
        for (name, _) in &mut self.0 {
            if let Some(rest) = name.strip_prefix(old)
                && !rest.starts_with(|sign: char| sign.is_ascii_digit())
            {
                *name = Self::spelling(&format!("{new}{rest}"));
            }
        }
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

    /// `name` as it is written: an identifier in ASCII that starts with a capital.
    pub(crate) fn spelling(name: &str) -> String {
        let mut kept = Self::identifier(name);
        if let Some(first) = kept.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        match Self::standard(&kept) {
            Some(standard) if standard != kept => standard.to_owned(),
            None if kept.is_empty() => "Tag".to_owned(),
            Some(_) | None => kept,
        }
    }

    fn identifier(name: &str) -> String {
        let mut kept = deunicode::deunicode_with_tofu(name, "");
        kept.retain(|sign| sign.is_ascii_alphanumeric() || sign == '_');
        kept.drain(..kept.find(char::is_alphabetic).unwrap_or(kept.len()));
        kept.truncate(Self::LONGEST_NAME);
        kept
    }

    /// Whether `name` is that of a standard tag, in any language.
    pub(crate) fn is_standard(name: &str) -> bool {
        Self::standard(&Self::identifier(name)).is_some()
    }

    fn standard(identifier: &str) -> Option<&'static str> {
        let is_it = |name: &str| name.eq_ignore_ascii_case(identifier);
        let rows = || Self::TRANSLATIONS.iter();
        let spelled = rows().find(|(standard, _)| is_it(standard));
        let translated = || rows().find(|(_, names)| names.split_ascii_whitespace().any(is_it));
        spelled.or_else(translated).map(|(standard, _)| *standard)
    }
}

fn tidy(value: &str) -> String {
    printable(value.trim())
}
