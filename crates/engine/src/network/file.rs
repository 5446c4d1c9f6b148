//! Networks as files, and those that are built in.

use super::{Network, Row, Tail, Windows};
use damson_core::Profile;
use damson_draughts::Rules;
use std::borrow::Cow;

/// The bytes of the file in the weights folder that is called `name`.
#[cfg(not(feature = "hosted-weights"))]
fn weights(name: &str) -> Option<&'static [u8]> {
    macro_rules! one_of {
        ($($file:literal)*) => {
            match name {
                $($file => Some(include_bytes!(concat!("../../weights/", $file, ".weights"))),)*
                _ => None,
            }
        };
    }
    one_of!(
        "antidraughts" "breakthrough" "canadian" "casual" "casual-10" "casual-12" "english"
        "frisian" "international" "russian" "turkish"
    )
}

#[cfg(feature = "hosted-weights")]
#[wasm_bindgen::prelude::wasm_bindgen(raw_module = "#weights")]
extern "C" {
    /// The site downloads only the networks that a game needs.
    #[wasm_bindgen(js_name = hostedWeights)]
    fn weights(name: &str) -> Option<Vec<u8>>;
}

impl Network<i16> {
    /// The last byte is the version, which changes whenever the layers or their inputs do.
    const HEADER: &'static [u8; 8] = b"DAMSONN1";

    /// The network in `file`, if that is a whole one of this version.
    pub fn read(file: &[u8]) -> Option<Self> {
        let (last_square, body) = file.strip_prefix(Self::HEADER)?.split_first()?;
        let mut network = Self::blank(*last_square);
        let (rows, mut rest) = body.split_at_checked(size_of_val(&*network.rows))?;
        let weights = network.rows.iter_mut().flat_map(|row| &mut row.0);
        for (weight, bytes) in weights.zip(rows.as_chunks().0) {
            *weight = i16::from_le_bytes(*bytes);
        }
        for weight in network.tails.iter_mut().flat_map(Tail::parts).flatten() {
            *weight = f32::from_le_bytes(*rest.split_off(..size_of::<f32>())?.first_chunk()?);
        }
        network.with_patterns(rest)
    }

    /// The same with the patterns in `bytes`, if those are none or all of its board's.
    fn with_patterns(mut self, bytes: &[u8]) -> Option<Self> {
        self.patterns = bytemuck::try_cast_slice(bytes).ok()?.into();
        let all = Windows::of(self.last_square).map_or(0, Windows::patterns);
        [0, all].contains(&self.patterns.len()).then_some(self)
    }

    /// The header, the last square, the rows, the parts of each tail and any patterns, all
    /// little-endian.
    pub fn file(&self) -> Vec<u8> {
        let mut bytes = [&Self::HEADER[..], &[self.last_square]].concat();
        let rows = self.rows.iter().flat_map(|row| row.0);
        bytes.extend(rows.flat_map(i16::to_le_bytes));
        let mut tails = self.tails.clone();
        let tails = tails.iter_mut().flat_map(Tail::parts).flatten();
        bytes.extend(tails.flat_map(|weight| weight.to_le_bytes()));
        bytes.extend(bytemuck::cast_slice::<_, u8>(&self.patterns));
        bytes
    }

    /// The one that is built in for a game with this `profile`, as its rule set's row names it.
    pub(crate) fn shipped(profile: &Profile) -> Option<Self> {
        let name = Rules::of(profile)?.network(profile.size.width)?;
        Self::read(&Cow::<[u8]>::from(weights(name)?))
    }
}

impl<W: Copy + Default> Network<W> {
    /// The same network with each weight of its rows put through `convert`.
    pub fn converted<V>(&self, convert: impl Fn(W) -> V) -> Network<V> {
        let rows = self.rows.iter().map(|row| Row(row.0.map(&convert)));
        Network {
            last_square: self.last_square,
            rows: rows.collect(),
            tails: self.tails.clone(),
            patterns: self.patterns.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Network;
    use crate::lab::{Recipe, last_square};
    use damson_core::{Family, Request, Size};
    use damson_draughts::{Checkers, Rules};

    #[test]
    fn a_game_has_just_the_network_that_its_row_names_and_it_fits() {
        let on_each_board = |rules: &Rules| [8, 10, 12].map(|side| (*rules, side));
        for (rules, side) in Rules::ALL.iter().flat_map(on_each_board) {
            let request = Request::new(Some(rules.name()), Some(Size::new(side, side)), None);
            let Ok(game) = Checkers.open(&request) else {
                continue;
            };
            let board = Recipe::default().network(&game).map(|it| it.last_square);
            assert_eq!(
                board,
                rules.network(side).and(last_square(&game)),
                "{rules} {side}"
            );
        }
    }

    #[test]
    fn a_file_reads_back_and_one_of_another_length_or_version_is_refused() {
        let file = include_bytes!("../../weights/english.weights");
        assert_eq!(Network::read(file).unwrap().file(), file);
        for cut in [1, 4, 16, file.len() / 2, file.len() - 8] {
            assert_eq!(Network::read(&file[..file.len() - cut]), None);
        }
        assert_eq!(Network::read(&[file, &[0; 4][..]].concat()), None);
        assert_eq!(Network::read(&[b"DAMSONN0", &file[8..]].concat()), None);
    }
}
