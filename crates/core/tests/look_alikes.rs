//! Moves typed in signs that only look right.

use damson_core::{Colour, Profile, Size};

fn error(typed: &str) -> String {
    let mut profile = Profile::new("Test", "test", Size::new(8, 8), [Colour::RED, Colour::BLUE]);
    profile.x_joins = true;
    profile.read_path(typed).unwrap_err().to_string()
}

#[test]
fn a_look_alike_is_named_with_its_script_and_the_move_to_type() {
    let cases = [
        ("\u{441}3-d4", "Cyrillic", "\"c\": type c3-d4"),
        ("c3\u{445}\u{435}5", "Cyrillic", "\"x\": type c3xe5"),
        ("\u{391}3 \u{392}4", "Greek", "\"A\": type A3 B4"),
        ("c\u{ff13}\u{ff0d}d4", "full-width", "\"3\": type c3-d4"),
    ];
    for (typed, script, advice) in cases {
        let sign = typed.chars().find(|sign| !sign.is_ascii()).unwrap();
        let cause = format!("\"{sign}\" is a {script} character, not the plain {advice}");
        assert_eq!(error(typed), cause);
    }
}

#[test]
fn a_word_of_another_alphabet_is_no_misspelt_square() {
    for typed in ["помощь", "сор", "ж3-с4"] {
        assert_eq!(error(typed), format!("\"{typed}\" is not a move"));
    }
}
