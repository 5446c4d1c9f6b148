//! The ladder of levels, from games in memory.

use damson_site::Files;
use damson_store::{DataFolder, Ladder, Listing};

/// The ladder under `rules`, of games that each have these tags and one move.
fn ladder(rules: &str, games: &[String]) -> Ladder {
    let files = Files::new();
    for (number, tags) in games.iter().enumerate() {
        let record = format!("[Damson \"1\"]\n{tags}\n1. 11-15 *\n");
        files.load(&format!("/games/checkers/{number}.pdn"), record.into(), 0.0);
    }
    let games = Listing::read(
        &DataFolder::new(files),
        damson_games::Registry::default().all(),
        false,
    );
    Ladder::of(&games, "Checkers", rules)
}

/// The tags of an english game, in which the user moves first.
fn game(level: u8, result: &str) -> String {
    let opponent = format!("[Computer \"White\"]\n[ComputerLevel \"{level}\"]\n");
    format!("[GameType \"21\"]\n{opponent}[Result \"{result}\"]\n")
}

#[test]
fn it_has_the_levels_beaten_and_the_results_under_one_rule_set() {
    let results = [
        (3, "1-0"),
        (1, "1-0"),
        (3, "1-0"),
        (5, "0-1"),
        (6, "1/2-1/2"),
        (7, "*"),
    ];
    let games = results.map(|(level, result)| game(level, result));
    let english = ladder("english", &games);
    assert_eq!((english.beaten, english.next), (vec![1, 3], 4));
    assert_eq!([english.wins, english.draws, english.losses], [3, 1, 1]);
    let russian = ladder("russian", &games);
    assert_eq!((russian.next, russian.wins), (1, 0));
    assert_eq!(ladder("english", &[game(10, "1-0")]).next, 10);
}

#[test]
fn only_a_whole_game_of_the_users_beats_a_level() {
    for (tag, wins) in [
        ("[FEN \"B:W30:B11\"]", 1),
        ("[DamsonStudied \"30\"]", 1),
        ("[DamsonReseated \"yes\"]", 1),
        ("[DamsonStudied \"all\"]", 0),
    ] {
        let found = ladder("english", &[game(9, "1-0") + tag + "\n"]);
        assert_eq!((found.next, found.wins), (1, wins), "{tag}");
    }
}

#[test]
fn a_start_that_the_rules_always_write_out_is_the_usual_one() {
    let frysk = game(2, "2-0").replace("21", "97").replace("White", "Black");
    let usual = ladder(
        "frysk",
        &[frysk + "[FEN \"W:W46,47,48,49,50:B1,2,3,4,5\"]\n"],
    );
    assert_eq!(usual.beaten, [2]);
}
