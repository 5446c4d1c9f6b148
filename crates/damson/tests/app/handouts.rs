//! `convert --to html`.

use crate::support::Program::{self, Checkers, Fission};

/// Each heading, paragraph and caption of the handout of `games`, without its markup.
fn blocks(program: Program, games: &str) -> Vec<String> {
    let run = program.run("convert --to html", games);
    assert!(run.status == 0 && run.out.ends_with("</html>\n"), "{run:?}");
    let is_block = |line: &&str| {
        ["<h2>", "<p>", "<p ", "<figcaption>"]
            .iter()
            .any(|it| line.starts_with(it))
    };
    let text = |line: &str| line.split(['<', '>']).step_by(2).collect();
    run.out.lines().filter(is_block).map(text).collect()
}

#[test]
fn a_game_reads_as_in_a_book() {
    let game = "[White \"Ann\"][Event \"Cup\"][Round \"2\"][Date \"1970.??.??\"][Result \"2-0\"]\n\
        {One.\n\nTwo.} 1. 32-28 19-23 $1 $15 {[%diagram] [%clk 0:01:00] A trade.} \
        ({Or} 1... 18-23 2. 38-32 (2. 33-29 {[%diagram]}) 12-18) (1... 17-21) 2. 28x19 14x23 *";
    let expected = "Ann – Black|Cup · Round 2 · 1970|Checkers on 10x10, international rules|One.|Two.|\
        1.32-28 19-23! =+|After 1...19-23! =+|A trade.|Or 1...18-23 2.38-32 (2.33-29)|\
        Analysis, after 2.33-29|2...12-18|1...17-21|2.28x19 14x23|White wins.";
    assert_eq!(blocks(Checkers, game).join("|"), expected);
}

#[test]
fn a_problem_starts_with_one_diagram_that_has_its_drawing() {
    let problem = "[DamsonGame \"Fission\"][DamsonRules \"original\"][DamsonSize \"6x4\"]\
        [DamsonPosition \"R5/2RB2/2BR2/5B b\"] {[%diagram] [%cal Gf1a1] [%csl Ra4]} (1... f1-a1) *";
    assert_eq!(blocks(Fission, problem)[1..], ["Blue to move", "1...f1-a1"]);
    let page = Fission.run("convert --to html", problem).out;
    // Blue is at the bottom, so the arrow goes from the top left corner to the right.
    let arrow = r#"<g class="green" transform="translate(20 20)"><path transform="rotate(0.0)""#;
    assert!(page.contains(arrow) && page.contains(r#""red" transform="translate(220 140)"#));
}

#[test]
fn a_review_is_printed_in_the_readers_language() {
    let game = include_str!("../data/reviewed-1.pdn");
    let english = blocks(Checkers, game).join("|");
    assert!(english.contains("??|Blunder: the score goes") && english.contains("|Review of Red"));
    let reviewed = Checkers.run("review", game).out;
    let other = Checkers.run("convert --to html --lang en-XA", reviewed).out;
    assert!(
        other.contains("lang=\"en-XA\"") && !other.contains("Blunder") && !other.contains("[%")
    );
}

#[test]
fn text_stays_text_and_a_game_that_is_cut_short_is_left_out() {
    let game = "[White \"<i>\\\"&\"][Event \"</title>\"] 1. 32-28 {<script>} *\n\n";
    let run = Checkers.run(
        "convert --to html",
        format!("{game}[Event \"x\"] 1. 32-22 *\n\n{game}"),
    );
    let count = |text| run.out.matches(text).count();
    let markup = ["<i>", "<script>", "</title>", "<article>", "</html>"].map(count);
    assert_eq!((run.status, markup), (1, [0, 0, 1, 2, 1]));
    assert_eq!(
        ["&lt;i&gt;&quot;&amp;", "&lt;script&gt;"].map(count),
        [2, 2]
    );
}

#[test]
fn find_prints_the_games_that_it_finds() {
    let games = "[White \"Ann\"] 1. 32-28 *\n\n[White \"Bo\"] 1. 33-28 *";
    let found = Checkers.run("find --player bo --to html", games).out;
    assert!(found.contains("<h2>Bo") && !found.contains("Ann") && found.ends_with("</html>\n"));
}
