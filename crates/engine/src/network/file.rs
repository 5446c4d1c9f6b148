//! Networks as files, and those that are built in.

use super::{Network, Row, Tail};
use damson_core::Profile;

/// The bytes of a file in the weights folder.
#[cfg(not(feature = "hosted-weights"))]
macro_rules! weights {
    ($name:literal) => {
        &include_bytes!(concat!("../../weights/", $name, ".weights"))[..]
    };
}

#[cfg(feature = "hosted-weights")]
macro_rules! weights {
    ($name:literal) => {
        &hosted_weights($name)?
    };
}

#[cfg(feature = "hosted-weights")]
#[wasm_bindgen::prelude::wasm_bindgen(raw_module = "#weights")]
extern "C" {
    /// The site downloads only the networks that a game needs.
    #[wasm_bindgen(js_name = hostedWeights)]
    fn hosted_weights(name: &str) -> Option<Vec<u8>>;
}

impl Network<i16> {
    /// The last byte is the version, which changes whenever the layers or their inputs do.
    const HEADER: &'static [u8; 8] = b"DAMSONN1";

    /// The network in `file`, if that is a whole one of this version.
    pub fn read(file: &[u8]) -> Option<Self> {
        let (last_square, body) = file.strip_prefix(Self::HEADER)?.split_first()?;
        let mut network = Self::blank(*last_square);
        let (rows, tails) = body.split_at_checked(size_of_val(&*network.rows))?;
        let weights = network.rows.iter_mut().flat_map(|row| &mut row.0);
        for (weight, bytes) in weights.zip(rows.as_chunks().0) {
            *weight = i16::from_le_bytes(*bytes);
        }
        let (numbers, rest) = tails.as_chunks();
        let mut numbers = numbers.iter();
        for weight in network.tails.iter_mut().flat_map(Tail::parts).flatten() {
            *weight = f32::from_le_bytes(*numbers.next()?);
        }
        (numbers.len() == 0 && rest.is_empty()).then_some(network)
    }

    /// The header, the last square, the rows, and the parts of each tail, all little-endian.
    pub fn file(&self) -> Vec<u8> {
        let mut bytes = [&Self::HEADER[..], &[self.last_square]].concat();
        let rows = self.rows.iter().flat_map(|row| row.0);
        bytes.extend(rows.flat_map(i16::to_le_bytes));
        let mut tails = self.tails.clone();
        let tails = tails.iter_mut().flat_map(Tail::parts).flatten();
        bytes.extend(tails.flat_map(|weight| weight.to_le_bytes()));
        bytes
    }

    /// The one that is built in for a game, if one measured better than none.
    pub(crate) fn shipped(profile: &Profile) -> Option<Self> {
        let weights = match (&*profile.rules, profile.size.width) {
            _ if !profile.jumps => return None,
            ("casual", 8) => weights!("casual"),
            ("english" | "italian", 8) => weights!("english"),
            // The other rule sets all have flying kings.
            (_, 8) => weights!("russian"),
            ("international" | "brazilian" | "canadian", 10) => weights!("international"),
            _ => return None,
        };
        Self::read(weights)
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
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Network;
    use crate::lab::last_square;
    use damson_core::{Family, Request};
    use damson_draughts::Checkers;

    #[test]
    fn every_rule_set_up_to_10x10_has_a_network_that_fits() {
        let rule_sets = Checkers.about().rule_sets;
        for rules in rule_sets.iter().filter(|rules| rules.size.width <= 10) {
            let request = Request::new(Some(&rules.name), None, None);
            let game = Checkers.open(&request).unwrap();
            let network = Network::shipped(game.profile()).unwrap();
            assert_eq!(Some(network.last_square), last_square(&game));
        }
    }

    #[test]
    fn a_file_reads_back_and_one_of_another_length_or_version_is_refused() {
        let file = include_bytes!("../../weights/english.weights");
        assert_eq!(Network::read(file).unwrap().file(), file);
        for cut in [1, 4, file.len() / 2, file.len() - 8] {
            assert_eq!(Network::read(&file[..file.len() - cut]), None);
        }
        assert_eq!(Network::read(&[file, &[0; 4][..]].concat()), None);
        assert_eq!(Network::read(&[b"DAMSONN0", &file[8..]].concat()), None);
    }
}
