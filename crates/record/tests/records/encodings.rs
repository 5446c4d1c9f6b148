//! Text that is not UTF-8.

use crate::support::record;
use damson_draughts::Checkers;
use damson_record::{Encoding, Reader};
use encoding_rs::{GBK, IBM866, KOI8_R, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

#[test]
fn names_are_read_in_the_encoding_that_suits_them() {
    for (encoding, white, black) in [
        (WINDOWS_1250, "Řeháček, Jiří", "Šťovíček, Luděk"),
        (WINDOWS_1251, "Ким", "Цой Юра"),
        (WINDOWS_1252, "Müller, René", "Gonçalves, João"),
        (KOI8_R, "Иванов Сергей", "Петров Николай"),
        (IBM866, "Иванов Сергей", "Петров Николай"),
        (GBK, "王小明", "张大伟"),
    ] {
        let text = format!("[White \"{white}\"][Black \"{black}\"] 32-28");
        assert_eq!(record(encoding.encode(&text).0), record(&text));
    }
}

#[test]
fn the_signs_of_moves_survive_any_guess() {
    let name = WINDOWS_1251.encode("[White \"Иванов\"]\n").0;
    let moves = WINDOWS_1252.encode("1. 32–28 19–23 2. 28×19 ½-½").0;
    let clean = "[White \"Иванов\"] 1. 32-28 19-23 2. 28x19 1-1";
    assert_eq!(record([name, moves].concat()), record(clean));
}

#[test]
fn no_guess_takes_a_brace_for_half_of_a_character() {
    for (encoding, one, other) in [(WINDOWS_1252, "½", "ß"), (WINDOWS_1251, "ёж", "выигрыш")]
    {
        let text = format!("1. 32-28 {{{one}}} 19-23 {{{other}}} *");
        assert_eq!(record(encoding.encode(&text).0).line.plies.len(), 2);
    }
}

#[test]
fn a_word_that_straddles_two_reads_is_whole() {
    let game = GBK.encode("[White \"王小明\"][Black \"张大伟\"] 32-28").0;
    for padding in (1 << 16) - 16..1 << 16 {
        let read = record([&b" ".repeat(padding), &game[..]].concat());
        assert_eq!(read.tags.get("White"), Some("王小明"));
    }
}

#[test]
fn a_named_encoding_takes_the_place_of_the_guess_only() {
    let text = [&b"[White \"\xe8\"]\n"[..], "[Black \"é\"] 32-28".as_bytes()].concat();
    for (name, white) in [("windows-1250", "č"), ("Latin1", "è"), ("cp1251", "и")] {
        let mut reader = Reader::new(&text[..], &Checkers).in_encoding(name.parse().ok());
        let entry = reader.next().unwrap().unwrap();
        assert_eq!(
            ["White", "Black"].map(|tag| entry.tags().get(tag)),
            [Some(white), Some("é")]
        );
        assert_eq!(reader.guessed_encoding(), None);
    }
    let error = "klingon".parse::<Encoding>().unwrap_err();
    assert!(error.to_string().contains("no encoding called \"klingon\""));
}
