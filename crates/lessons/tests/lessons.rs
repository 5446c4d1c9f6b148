//! Plays every lesson under every rule set, board and house mix, and holds its words to the rules.

use damson_core::{Family, GameState, Path, Request, Side, Size, Square, Switch, Turn};
use damson_draughts::Checkers;
use damson_fission::Setups;
use damson_lessons::{Judgement, Lesson, Topic, course};
use damson_text::Worded;

/// One game, with what its name and switches say of it.
struct Case {
    base: String,
    /// Forced, longest, backward and flying, unless its rules have no switches.
    switches: Option<[bool; 4]>,
    rules: GameState,
    lessons: Vec<Lesson>,
}

fn mix(base: &str, switches: &[Switch], settings: [bool; 4]) -> String {
    let turned = switches.iter().zip(settings);
    let turned = turned.filter(|(switch, is_on)| switch.is_on != *is_on);
    let word = |(switch, is_on): (&Switch, bool)| {
        format!(
            " {} {}",
            if is_on { "with" } else { "without" },
            switch.name
        )
    };
    base.to_owned() + &String::from_iter(turned.map(word))
}

fn case(family: &dyn Family, name: &str, size: Size) -> Option<Case> {
    let rules = family.open(&Request::new(Some(name), Some(size), None));
    let rules = rules.ok()?;
    Some(Case {
        base: name.split(' ').next()?.to_owned(),
        switches: None,
        lessons: course(&rules, family),
        rules,
    })
}

fn checkers() -> Vec<Case> {
    let mut cases = Vec::new();
    for set in Checkers.about().rule_sets {
        let count = if set.switches.is_empty() { 1 } else { 16 };
        let all = (0..count).map(|bits| [1, 2, 4, 8].map(|bit| bits & bit != 0));
        for settings in all.filter(|[forced, longest, ..]| *forced || !longest) {
            let name = mix(&set.name, &set.switches, settings);
            let switches = (count > 1).then_some(settings);
            let sizes = [8, 10, 12].map(|side| case(&Checkers, &name, Size::new(side, side)));
            let sizes = sizes.into_iter().flatten();
            cases.extend(sizes.map(|it| Case { switches, ..it }));
        }
    }
    cases
}

fn fission() -> Vec<Case> {
    let sizes = [(4, 4), (6, 4), (8, 8), (12, 6), (40, 40)];
    let under = |name| sizes.map(|(w, h)| case(&Setups::default(), name, Size::new(w, h)).unwrap());
    let both = ["standard", "original"].into_iter();
    both.flat_map(under).collect()
}

fn after(game: &GameState, turn: &Turn) -> GameState {
    let mut game = game.clone();
    game.play(&turn.path).unwrap();
    game
}

fn count(game: &GameState, side: Side) -> usize {
    let board = game.board();
    board.pieces().filter(|it| it.1.side == side).count()
}

/// The learner's first move, and where the lesson ends after it.
struct Success<'a> {
    lesson: &'a Lesson,
    turn: &'a Turn,
    end: GameState,
}

impl Success<'_> {
    /// What the learner has lost, and taken.
    fn score(&self) -> [usize; 2] {
        Side::BOTH.map(|side| count(&self.lesson.start, side) - count(&self.end, side))
    }

    /// The rows that the move goes up the board, and the columns that it goes across.
    fn way(&self) -> (isize, usize) {
        let (from, to) = (self.turn.path.start(), self.turn.path.end());
        let rows = from.row as isize - to.row as isize;
        (rows, from.column.abs_diff(to.column))
    }

    /// Whether the mover was a king, and whether it is one now.
    fn kings(&self) -> [bool; 2] {
        let before = self.lesson.start.board()[self.turn.path.start()].unwrap();
        [before, self.turn.hops.last().unwrap().piece].map(|it| it.kind == 1)
    }

    fn is_on_star(&self) -> bool {
        self.lesson.stars.contains(&self.turn.path.end())
    }

    fn winner(&self) -> Option<Option<Side>> {
        self.end.outcome().map(|it| it.winner)
    }

    /// Whether it is what the task and the moral describe.
    fn is_as_told(&self) -> bool {
        let claims = [Self::of_men, Self::of_kings, Self::of_play, Self::of_stones];
        claims.iter().find_map(|claim| claim(self)).unwrap()
    }

    fn of_men(&self) -> Option<bool> {
        let (way, taken, is_on_star) = (self.way(), self.score()[1], self.is_on_star());
        let must = self.lesson.start.must_capture();
        let holds = match self.lesson.topic {
            Topic::Moving => way == (1, 1) && is_on_star,
            Topic::Marching => way == (1, 0) && is_on_star,
            Topic::Capturing => way.0 == 2 && taken == 1 && is_on_star,
            Topic::Duty => must && taken == 1,
            Topic::Choice => !must && taken == 0 && is_on_star,
            Topic::Chain => taken == 2 && self.turn.path.squares()[1..] == self.lesson.stars,
            Topic::Backward => way == (-2, 2) && taken == 1 && is_on_star,
            Topic::Straight => way == (4, 0) && taken == 1 && is_on_star,
            Topic::Sideways => way == (0, 2) && taken == 1 && is_on_star,
            Topic::Longest => must && taken == 2,
            _ => return None,
        };
        Some(holds && self.kings() == [false; 2])
    }

    fn of_kings(&self) -> Option<bool> {
        let (way, taken, kings) = (self.way(), self.score()[1], self.kings());
        let takes_man = self.turn.removed().all(|(_, piece)| piece.kind == 0);
        Some(match self.lesson.topic {
            Topic::Crowning => kings == [false, true] && self.turn.path.end().row == 0,
            Topic::King => kings[0] && way == (-1, 1),
            Topic::FlyingKing => kings[0] && way.0 == -4,
            Topic::KingCapture => kings[0] && way == (-2, 2) && taken == 1,
            Topic::FlyingCapture => kings[0] && way.0 > 3 && taken == 1,
            Topic::CrownedOnTheWay => kings == [false, true] && way.0 <= 0 && taken == 2,
            Topic::SafeKing => !kings[0] && takes_man && taken == 1,
            Topic::KingFirst => kings[0] && taken == 1,
            Topic::TiredKing => !kings[0] && taken == 0,
            _ => return None,
        })
    }

    fn of_play(&self) -> Option<bool> {
        let (score, has_won) = (self.score(), self.winner() == Some(Some(Side::First)));
        let left = Side::BOTH.map(|side| count(&self.end, side));
        Some(match self.lesson.topic {
            Topic::Breakthrough => has_won && self.turn.path.end().row == 0 && left[1] > 0,
            Topic::Winning => has_won && score == [0, 2] && left[1] == 0,
            Topic::Giving => has_won && score == [1, 0] && left[0] == 0,
            Topic::GivingTwo => has_won && score == [2, 0] && left[0] == 0,
            Topic::Safety => !self.end.legal_turns().iter().any(Turn::captures),
            Topic::TwoForOne => score == [1, 2],
            Topic::Fork => self.kings()[0] && self.way() == (1, 1) && score == [0, 1],
            _ => return None,
        })
    }

    fn of_stones(&self) -> Option<bool> {
        let (score, winner) = (self.score(), self.winner());
        let left = Side::BOTH.map(|side| count(&self.end, side));
        Some(match self.lesson.topic {
            Topic::Sliding => score == [0, 0] && self.turn.path.end().row == 0,
            Topic::Blast | Topic::Care => score == [1, 1],
            Topic::BigBlast => score == [1, 3],
            Topic::LightStone => score == [1, 1] && self.turn.removed().any(|it| it.1.kind == 1),
            Topic::LastStones => winner == Some(Some(Side::First)) && left == [1, 0],
            Topic::Drawing => winner == Some(None) && left == [1, 1],
            Topic::BlockWins => winner == Some(Some(Side::First)) && score == [0, 0],
            Topic::BlockDraws => winner == Some(None) && score == [0, 0],
            _ => return None,
        })
    }
}

/// Whether `why` is true of `turn`, which has led to `game`.
fn is_fair(why: &str, lesson: &Lesson, turn: &Turn, game: &GameState) -> bool {
    let own = turn.removed().filter(|it| it.1.side == Side::First).count();
    let (taken, replies) = (turn.removed().count() - own, game.legal_turns());
    let says = |words| why.contains(words);
    let goes_on = |it: &Turn| it.hops.len() > turn.hops.len() && it.hops.starts_with(&turn.hops);
    let leaves_some = |reply| count(&after(game, reply), Side::First) > 0;
    says("end on a star") && !lesson.stars.contains(&turn.path.end())
        || (says("captures nothing") || says("no blue stone")) && taken == 0
        || says("can jump again") && lesson.start.legal_paths().iter().any(goes_on)
        || says("far row") && turn.path.end().row > 0
        || says("can jump your man") && replies.iter().any(Turn::captures)
        || says("lose more than you") && taken == 0
        || says("cannot take all") && replies.iter().all(leaves_some)
        || says("still play on") && game.outcome().is_none()
        || says("nothing left") && count(game, Side::First) == 0
        || says("too small") && (1..3).contains(&taken)
        || says("another of your own") && own > 1
}

/// Plays `turn` and whatever must follow it, and says whether it was right.
fn attempt(lesson: &Lesson, turn: &Turn) -> bool {
    let game = after(&lesson.start, turn);
    let place = format!("{:?} {:?} {:?}", lesson.topic, lesson.start, turn.path);
    let end = match lesson.judge(&game, turn) {
        Judgement::Done => game,
        Judgement::OnTrack(line) => line.iter().fold(game, |game, turn| after(&game, turn)),
        Judgement::Missed(why, reply) => {
            assert!(is_fair(&why.to_string(), lesson, turn, &game), "{place}");
            assert!(reply.is_none_or(|it| game.legal_turns().contains(&it)));
            return false;
        }
    };
    assert!(Success { lesson, turn, end }.is_as_told(), "{place}");
    true
}

/// Where the rules allow nothing wrong, the wrong way is one that they refuse.
fn refusals(lesson: &Lesson) -> String {
    let (board, profile) = (lesson.start.board(), lesson.start.profile());
    let own = board.pieces().filter(|it| it.1.side == Side::First);
    let is_near = |from: Square, to: &Square| (1..=2).contains(&from.row.abs_diff(to.row));
    let tries = own.flat_map(|(from, _)| {
        let ends = profile.size.squares().filter(move |to| is_near(from, to));
        let ends = ends.filter(move |to| from.column.abs_diff(to.column) <= 2);
        ends.map(move |to| Path::between(from, to))
    });
    let refused = tries.filter_map(|path| lesson.start.resolve(&path, profile.notation).err());
    refused.map(|it| it.to_string()).collect()
}

#[test]
fn every_move_of_every_lesson_is_judged_as_its_words_say() {
    let cases = Vec::from_iter(checkers().into_iter().chain(fission()));
    assert!(cases.len() > 380, "{}", cases.len());
    for lesson in cases.iter().flat_map(|it| &it.lessons) {
        let turns = lesson.start.legal_paths();
        let right = Vec::from_iter(turns.iter().filter(|turn| attempt(lesson, turn)));
        assert!(right.contains(&&lesson.solution()[0]), "{lesson:?}");
        assert_eq!(lesson.start.side_to_move(), Side::First);
        let is_ban = [Topic::TiredKing, Topic::SafeKing].contains(&lesson.topic);
        let has_refusal =
            || (is_ban || lesson.start.must_capture()) && !refusals(lesson).is_empty();
        assert!(right.len() < turns.len() || has_refusal(), "{lesson:?}");
    }
}

#[test]
fn a_move_that_a_lesson_calls_forbidden_is_refused_with_that_rule() {
    for (name, side, topic, rule) in [
        ("english", 8, Topic::Moving, "cannot move backward"),
        ("english", 8, Topic::Duty, "you must capture"),
        ("international", 10, Topic::Longest, "take the most pieces"),
        ("turkish", 8, Topic::Longest, "take the most pieces"),
        ("italian", 8, Topic::SafeKing, "cannot take a king"),
        ("czech", 8, Topic::KingFirst, "capture with a king"),
        ("frisian", 10, Topic::TiredKing, "three times"),
    ] {
        let case = case(&Checkers, name, Size::new(side, side)).unwrap();
        let lesson = case.lessons.iter().find(|it| it.topic == topic).unwrap();
        assert!(refusals(lesson).contains(rule), "{name} {topic:?}");
    }
}

impl Case {
    fn is(&self, names: &str) -> bool {
        names.split(' ').any(|name| name == self.base)
    }

    fn settings(&self) -> [bool; 4] {
        (self.switches).unwrap_or([true, true, !self.is("turkish"), true])
    }

    /// Whether each topic belongs in its course, going by its name and switches alone.
    fn expected_of_men(&self) -> Vec<(Topic, bool)> {
        let [forced, longest, backward, _] = self.settings();
        vec![
            (Topic::Moving, !self.is("turkish")),
            (Topic::Capturing, true),
            (Topic::Choice, !forced),
            (Topic::Chain, true),
            (Topic::Backward, backward),
            (Topic::Straight, self.is("frisian frysk")),
            (Topic::Sideways, self.is("turkish")),
            (Topic::Longest, longest),
            (Topic::Winning, !self.is("antidraughts")),
            (Topic::Giving, self.is("antidraughts")),
            (Topic::GivingTwo, self.is("antidraughts")),
            (Topic::TwoForOne, forced && !self.is("antidraughts")),
        ]
    }

    fn expected_of_kings(&self) -> Vec<(Topic, bool)> {
        let ([forced, .., flying], has_kings) = (self.settings(), !self.is("breakthrough"));
        vec![
            (Topic::Breakthrough, !has_kings),
            (Topic::Crowning, has_kings),
            (Topic::King, has_kings && !flying),
            (Topic::KingCapture, has_kings && !flying),
            (Topic::FlyingKing, has_kings && flying),
            (Topic::FlyingCapture, has_kings && flying),
            (Topic::CrownedOnTheWay, self.is("russian")),
            (Topic::SafeKing, self.is("italian")),
            (Topic::TiredKing, self.is("frisian frysk")),
            (Topic::Fork, has_kings && !forced),
        ]
    }

    fn has(&self, topic: Topic) -> bool {
        self.lessons.iter().any(|it| it.topic == topic)
    }
}

#[test]
fn a_course_teaches_what_its_rules_have_and_nothing_else() {
    for case in checkers() {
        let (rules, [forced, longest, ..]) = (&case.rules, case.settings());
        for (topic, is_due) in [case.expected_of_men(), case.expected_of_kings()].concat() {
            assert_eq!(case.has(topic), is_due, "{topic:?} {rules:?}");
        }
        assert!(case.has(Topic::Duty) == forced || longest, "{rules:?}");
        assert!(!case.has(Topic::KingFirst) || case.is("czech italian"));
        assert!((6..=12).contains(&case.lessons.len()), "{rules:?}");
        assert_eq!(case.lessons[0].start.profile(), rules.profile());
    }
}

#[test]
fn fission_is_taught_on_its_usual_board_whatever_is_asked_for() {
    for case in fission() {
        let is_standard = case.is("standard");
        assert_eq!(case.lessons.len(), if is_standard { 8 } else { 7 });
        assert_eq!(case.has(Topic::LightStone), is_standard);
        assert_eq!(case.has(Topic::BlockDraws), !is_standard);
        assert_eq!(case.lessons[0].start.profile().size, Size::new(8, 8));
    }
}

#[test]
fn each_task_is_one_short_sentence_that_names_a_star_only_if_there_is_one() {
    let plain = Checkers.about().rule_sets.into_iter();
    let plain = plain.map(|set| case(&Checkers, &set.name, set.size).unwrap());
    for lesson in plain.chain(fission()).flat_map(|it| it.lessons) {
        let topic = lesson.topic;
        let [title, task, moral] =
            [topic.message(), topic.task(), topic.moral()].map(|it| it.to_string());
        assert!(title.split(' ').count() <= 3, "{title}");
        assert_eq!(task.find('.'), Some(task.len() - 1), "{task}");
        assert!(task.len() <= 80 && moral.len() <= 80 && task != moral);
        assert!(!task.contains("star") || !lesson.stars.is_empty(), "{task}");
    }
}
