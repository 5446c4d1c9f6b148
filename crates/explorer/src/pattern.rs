//! Some pieces and some empty squares, whatever else is on the board.

use crate::Variant;
use damson_core::{Family, Notation, NotationError, Piece, Profile, Side, Square, excerpt};
use damson_draughts::Rules;
use damson_text::{Message, Worded, message};
use std::collections::BTreeMap;

/// What a position must have. It is written as lists, each after its letter: `W27,K28:B19:E29`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pattern {
    /// What must stand on each square that matters.
    pub squares: BTreeMap<Square, Option<Piece>>,
    /// Who must be to move, if that matters.
    pub to_move: Option<Side>,
}

/// A letter, and the squares that follow it.
type List<'a> = (char, &'a str);
type Read = Result<(), Message>;

impl Pattern {
    const EMPTY: char = 'E';

    /// Reads `text` for a game of `family` with this `profile`.
    ///
    /// # Errors
    /// If it names no square, one that the board lacks or one twice, or a piece that could never
    /// stand where it does.
    pub fn read(text: &str, profile: &Profile, family: &dyn Family) -> Result<Self, Message> {
        let (mut pattern, mut lists) = (Self::default(), Self::lists(text));
        if let Some(rules) = Rules::of(profile) {
            pattern.to_move = Self::take_side(&mut lists, rules.white());
            pattern.take_fen(&mut lists, profile, family)?;
        }
        for (letter, list) in lists {
            let content = Self::lettered(letter, profile)?;
            for entry in Self::entries(list) {
                pattern.add(&entry, content, profile)?;
            }
        }
        match pattern.squares.is_empty() {
            true => Err(message!("pattern-bare", example = Self::example(profile))),
            false => Ok(pattern),
        }
    }

    /// It as [`Pattern::read`] takes it. Its squares and pieces must be those of `profile`.
    pub fn write(&self, profile: &Profile) -> String {
        let mut lists: BTreeMap<_, Vec<String>> = BTreeMap::new();
        let mut squares = Vec::from_iter(&self.squares);
        squares.sort_by_key(|(square, _)| (profile.number_of(**square), square.column));
        for (square, content) in squares {
            let (letter, mark) = Self::spelling(*content, profile);
            let list = lists.entry((content.is_none(), letter != 'W', letter));
            let name = profile.write_square(*square, Notation::Numbers);
            list.or_default().push(format!("{mark}{name}"));
        }
        let field =
            |((.., letter), list): ((_, _, char), Vec<_>)| format!("{letter}{}", list.join(","));
        Vec::from_iter(lists.into_iter().map(field)).join(":")
    }

    /// The letter of the list that has `content`, and what stands before its square there.
    fn spelling(content: Option<Piece>, profile: &Profile) -> (char, &'static str) {
        match (content, Rules::of(profile)) {
            (None, _) => (Self::EMPTY, ""),
            (Some(piece), None) => (profile.letter(piece), ""),
            (Some(Piece { side, kind }), Some(rules)) => {
                let letter = if side == rules.white() { 'W' } else { 'B' };
                (letter, if kind == 0 { "" } else { "K" })
            }
        }
    }

    /// A pattern as those of a game with this `profile` are written.
    pub fn example(profile: &Profile) -> String {
        let [first, second] = Side::BOTH.map(|side| profile.letter(Piece { side, kind: 0 }));
        match (Rules::of(profile), profile.numbering) {
            (Some(_), Some(_)) => "W27,28,K32:B19,23:E24".to_owned(),
            (Some(_), None) => "Wc3,Kd3:Bc6:Ec4".to_owned(),
            (None, _) => format!("{first}b2,c3:{second}c2:Ea1"),
        }
    }

    fn lists(text: &str) -> Vec<List<'_>> {
        let is_padding = |sign: char| sign.is_whitespace() || ".\"'\u{feff}".contains(sign);
        let fields = text.trim_matches(is_padding).split(':');
        let signs = fields.map(|field| field.trim().chars());
        let lists = signs.filter_map(|mut signs| Some((signs.next()?, signs.as_str())));
        lists.collect()
    }

    /// Takes out the side to move of a pasted FEN. A letter alone is an empty list instead, unless
    /// that side has another.
    fn take_side(lists: &mut Vec<List>, white: Side) -> Option<Side> {
        let [(letter, ""), rest @ ..] = &lists[..] else {
            return None;
        };
        let side = Self::owner(*letter, white);
        let has_list = rest.iter().any(|list| Self::owner(list.0, white) == side);
        if *letter != '?' && (side.is_none() || !has_list) {
            return None;
        }
        lists.remove(0);
        side
    }

    fn owner(letter: char, white: Side) -> Option<Side> {
        match letter.to_ascii_uppercase() {
            'W' => Some(white),
            'B' | 'R' => Some(white.opponent()),
            _ => None,
        }
    }

    /// Takes out the lists of draughtsmen, which the game reads as it does those of a position.
    fn take_fen(&mut self, lists: &mut Vec<List>, at: &Profile, family: &dyn Family) -> Read {
        let pieces = lists.extract_if(.., |list| Self::owner(list.0, Side::First).is_some());
        let fields = String::from_iter(pieces.map(|(letter, list)| format!(":{letter}{list}")));
        let game = Variant::of(at).open(family, Some(&format!("?:W{fields}")));
        let board = game.map_err(|error| error.message())?.board();
        self.squares = board.pieces().map(|(at, it)| (at, Some(it))).collect();
        Ok(())
    }

    /// What stands on the squares of the list of `letter`.
    fn lettered(letter: char, profile: &Profile) -> Result<Option<Piece>, Message> {
        let kinds = 0..profile.looks.len() as u8;
        let pieces = kinds.flat_map(|kind| Side::BOTH.map(|side| Some(Piece { side, kind })));
        let contents = Vec::from_iter(pieces.chain([None]));
        let letter_of = |content: &Option<Piece>| Self::spelling(*content, profile).0;
        let exact = contents.iter().find(|content| letter_of(content) == letter);
        let loose = letter.eq_ignore_ascii_case(&Self::EMPTY).then_some(None);
        exact.copied().or(loose).ok_or_else(|| {
            let mut letters = Vec::from_iter(contents.iter().map(|it| letter_of(it).to_string()));
            letters.sort();
            letters.dedup();
            let (letters, example) = (Message::one_of(letters), Self::example(profile));
            let letter = excerpt(&letter.to_string());
            message!("pattern-letter", letters, example, letter)
        })
    }

    /// Commas or spaces part them, but a space by a dash does not.
    fn entries(list: &str) -> Vec<String> {
        let list = Vec::from_iter(list.split('-').map(str::trim)).join("-");
        let entries = list.split(|sign: char| sign.is_whitespace() || ",;".contains(sign));
        Vec::from_iter(entries.filter(|it| !it.is_empty()).map(str::to_owned))
    }

    fn add(&mut self, entry: &str, content: Option<Piece>, profile: &Profile) -> Read {
        for square in Self::range(entry, profile)? {
            if self.squares.insert(square, content).is_some() {
                let name = profile.write_square(square, Notation::Numbers);
                return Err(message!("pattern-twice", name));
            }
        }
        Ok(())
    }

    /// The square that `entry` names, or those of its range.
    fn range(entry: &str, profile: &Profile) -> Result<Vec<Square>, Message> {
        let Some((first, last)) = entry.split_once('-') else {
            return Ok(vec![Self::square(entry, profile)?]);
        };
        match (first.parse::<usize>(), last.parse()) {
            (Ok(first), Ok(last)) if first <= last => {
                let square = |number: usize| Self::square(&number.to_string(), profile);
                (first..=last).map(square).collect()
            }
            _ => Err(message!("pattern-range", entry = excerpt(entry))),
        }
    }

    fn square(name: &str, profile: &Profile) -> Result<Square, Message> {
        let (read, name) = (profile.read_square(name), excerpt(name));
        match read {
            Ok(square) if profile.numbering.is_some() && !profile.is_dark(square) => {
                Err(message!("pattern-light", name))
            }
            Ok(square) => Ok(square),
            Err(error @ NotationError::OffBoard { .. }) => Err(error.message()),
            Err(_) => Err(message!(
                "pattern-no-square",
                name,
                example = Self::example(profile)
            )),
        }
    }
}
