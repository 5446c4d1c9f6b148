//! The library's order and dates, which owe nothing to the files' times.

use crate::support::Program::Checkers;
use crate::support::Sandbox;
use crate::web::server::Server;
use std::fs::{self, File};
use std::time::{Duration, UNIX_EPOCH};

fn listed(sandbox: &Sandbox) -> Vec<String> {
    let out = sandbox.run(Checkers, "games", "").out;
    let words = |line: &str| {
        line.split_whitespace()
            .skip(1)
            .take(4)
            .collect::<Vec<_>>()
            .join(" ")
    };
    out.lines().map(words).collect()
}

fn play(sandbox: &Sandbox, name: &str) {
    let args = format!("8 --name {name} --tag Date=2026.03.01 --save {name}.pdn");
    Server::start(sandbox, Checkers, &args).play("c3-d4");
}

fn names(sandbox: &Sandbox) -> String {
    let lines = listed(sandbox);
    lines
        .iter()
        .map(|it| it.rsplit(' ').next().unwrap())
        .collect()
}

#[test]
fn a_copy_of_the_data_folder_has_the_same_order() {
    let (sandbox, copy) = (Sandbox::new(), Sandbox::new());
    ["A", "B", "C"]
        .into_iter()
        .for_each(|it| play(&sandbox, it));
    sandbox.run(Checkers, "--resume --game 3", "b6 a5\n");
    let files = fs::read_dir(sandbox.path("data/damson/games/checkers")).unwrap();
    for file in files.map(Result::unwrap) {
        let name = file.file_name().into_string().unwrap();
        copy.keep(&name, &fs::read_to_string(file.path()).unwrap());
        let age = u64::from(fs::read_to_string(file.path()).unwrap().contains("\"B\""));
        let copied = File::open(copy.path("data/damson/games/checkers").join(name)).unwrap();
        copied
            .set_modified(UNIX_EPOCH + Duration::from_secs(age))
            .unwrap();
    }
    assert_eq!([names(&sandbox), names(&copy)], ["ACB", "ACB"]);
    let resumed = copy.run(Checkers, "--resume", "");
    assert!(resumed.out.contains("Red to move"));
}

#[test]
fn a_game_after_the_clock_was_set_back_is_still_the_last_played() {
    let sandbox = Sandbox::new();
    let ahead = "[Black \"A\"]\n[DamsonTime \"2999-01-01T00:00:00.000000Z\"]\n\n1. 11-15 *";
    sandbox.keep("1-english-8x8.pdn", ahead);
    ["B", "C"].into_iter().for_each(|it| play(&sandbox, it));
    assert_eq!(names(&sandbox), "CBA");
}

#[test]
fn dates_are_the_records_own_and_give_the_order_of_other_peoples_games() {
    let sandbox = Sandbox::new();
    play(&sandbox, "A");
    let dates = ["[Date \"1841.??.??\"]", "", "[Date \"1990.05.02\"]"];
    let file = dates.map(|date| format!("{date}[GameType \"21\"] 1. 11-15 *\n"));
    Server::start(&sandbox, Checkers, "").send("POST /api/games/import", file.concat());
    let dates = Vec::from_iter(listed(&sandbox).iter().map(|it| it[..10].to_owned()));
    assert_eq!(
        dates,
        ["2026-03-01", "1990-05-02", "1841-??-??", "????-??-??"]
    );
}

#[test]
fn a_game_of_the_first_release_goes_by_its_files_name() {
    let sandbox = Sandbox::new();
    let record = include_str!("../../../record/tests/data/casual-1.pdn");
    sandbox.keep("1781524800000000-casual-8x8.pdn", record);
    assert!(listed(&sandbox)[0].starts_with("2026-06-1"));
}

#[test]
fn a_list_in_the_page_follows_each_change_to_the_files() {
    let sandbox = Sandbox::new();
    let server = crate::web::server::Server::start(&sandbox, Checkers, "");
    let players = || {
        let page = server.send("GET /api/games", "").json();
        let games = page["games"].as_array().unwrap().iter();
        String::from_iter(games.map(|game| game["players"][0].as_str().unwrap()))
    };
    let record =
        |name, year| format!("[Black \"{name}\"]\n[Date \"{year}\"]\n[GameType \"21\"]\n*");
    sandbox.keep("a.pdn", &record("A", 2001));
    sandbox.keep("b.pdn", &record("B", 2002));
    assert_eq!(players(), "BA");
    sandbox.keep("a.pdn", &record("Ann", 2003));
    assert_eq!(players(), "AnnB");
    fs::remove_file(sandbox.path("data/damson/games/checkers/b.pdn")).unwrap();
    assert_eq!(players(), "Ann");
}

#[test]
fn a_large_list_in_the_page_follows_a_save() {
    let sandbox = Sandbox::new();
    (0..2000).for_each(|it| sandbox.keep(&format!("{it}.pdn"), "[GameType \"21\"] *"));
    let folder = File::open(sandbox.path("data/damson/games/checkers")).unwrap();
    folder.set_modified(UNIX_EPOCH).unwrap();
    let server = crate::web::server::Server::start(&sandbox, Checkers, "8");
    let total = || server.send("GET /api/games", "").json()["total"].clone();
    assert_eq!([total(), total()], [2000; 2]);
    server.play("c3-d4");
    assert_eq!(total(), 2001);
}
