//! A FEN or a Fission position is refused in printable words, or else is written back faithfully.

#![no_main]

use damson_core::{Family, Request};
use damson_draughts::Checkers;
use damson_fission::Setups;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for rules in ["english", "international", "canadian", "italian"] {
        read(text, &Checkers, rules);
    }
    read(text, &Setups::default(), "standard");
});

fn read(text: &str, family: &dyn Family, rules: &str) {
    let open = |text: &str| family.open(&Request::new(Some(rules), None, Some(text)));
    match open(text) {
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
        Ok(game) => {
            let again = open(&game.position_text()).unwrap();
            assert_eq!((again.board(), again.key()), (game.board(), game.key()));
            assert!(game.outcome().is_some() || !game.legal_turns().is_empty());
        }
    }
}
