//! What a player has done under one rule set.

use super::day::Day;
use damson_play::{Exercise, Kind};
use damson_puzzles::{BasicEnding, Placement};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// A rating, the exercises that have been tried, and when the failed ones come back.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub(crate) struct Progress {
    pub(super) version: u64,
    pub(super) rating: i32,
    /// The puzzles that the rating rests on.
    pub(super) rated: u32,
    /// The index of the next of the endings.
    pub(super) ending: usize,
    /// The latest last.
    seen: Vec<Key>,
    again: Vec<Card>,
    /// The rating before and after each of the last rated puzzles. Version 1 has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    ratings: Vec<i32>,
    /// The keys of the lessons that are done.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) lessons: BTreeSet<String>,
    /// For each date, whether its daily puzzle was solved or its solution seen first.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    days: BTreeMap<String, bool>,
    /// The positions of repertoires that have been asked, the latest last. Version 2 has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    repertoire: Vec<Card>,
}

/// Names an exercise by its kind and position.
#[derive(Clone, Copy, Debug, Deserialize, Eq, Hash, PartialEq, Serialize)]
pub(super) struct Key(u32);

/// A failed exercise, or a position of a repertoire.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
struct Card {
    key: Key,
    /// The times that it has been solved since.
    step: usize,
    /// In seconds since 1970.
    due: u64,
    /// A puzzle's line, since one that was mined on the spot is kept nowhere else.
    puzzle: Option<String>,
}

impl Card {
    /// When it was last put off or brought back.
    fn changed(&self) -> u64 {
        self.due.saturating_sub(Progress::interval(self.step))
    }
}

impl Key {
    pub(super) fn of(exercise: &Exercise) -> Self {
        let placement = Placement::write(&exercise.start);
        match exercise.kind {
            Kind::Puzzle(_) => Self::of_puzzle(&placement),
            Kind::Mistake(_) => Self::new("mistake", &placement),
            // Books have positions in common, and each is gone on with where it was left.
            Kind::Problem => Self::new(&exercise.label, &placement),
            Kind::Ending(_) | Kind::Lesson(_) | Kind::Repertoire(_) => {
                Self::new("problem", &placement)
            }
        }
    }

    pub(super) fn of_puzzle(placement: &str) -> Self {
        Self::new("puzzle", placement)
    }

    pub(super) fn of_repertoire(label: &str) -> Self {
        Self::new("repertoire", label)
    }

    fn new(kind: &str, placement: &str) -> Self {
        Self(crc32fast::hash(format!("{kind} {placement}").as_bytes()))
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            rating: Self::FIRST_RATING,
            rated: 0,
            ending: 0,
            seen: Vec::new(),
            again: Vec::new(),
            ratings: Vec::new(),
            lessons: BTreeSet::new(),
            days: BTreeMap::new(),
            repertoire: Vec::new(),
        }
    }
}

impl Progress {
    pub(super) const VERSION: u64 = 3;
    const FIRST_RATING: i32 = 900;
    const MINUTE: u64 = 60;
    const DAY: u64 = 24 * 60 * Self::MINUTE;
    /// The wait after a failure, and after each success that follows it.
    const INTERVALS: [u64; 5] = [
        10 * Self::MINUTE,
        Self::DAY,
        3 * Self::DAY,
        7 * Self::DAY,
        21 * Self::DAY,
    ];
    pub(super) const SHORTEST_INTERVAL: u64 = Self::INTERVALS[0];
    /// The oldest are forgotten beyond these.
    const MOST_SEEN: usize = 10_000;
    const MOST_CARDS: usize = 1_000;
    const MOST_POSITIONS: usize = 20_000;
    const MOST_RATINGS: usize = 1_000;
    /// The most that one puzzle moves the rating: at first, and once it has settled.
    const STAKES: [f64; 2] = [120.0, 30.0];
    /// The puzzles after which the stake has halved.
    const SETTLING: f64 = 10.0;
    /// The lead in rating at which the odds are ten to one.
    const ELO_SCALE: f64 = 400.0;

    /// Gives it the oldest version that holds it. A release that would drop a field then leaves it alone.
    pub(super) fn stamp(&mut self) {
        let is_plain = self.ratings.is_empty() && self.lessons.is_empty() && self.days.is_empty();
        self.version = match (self.repertoire.is_empty(), is_plain) {
            (true, true) => 1,
            (true, false) => 2,
            (false, _) => Self::VERSION,
        };
    }

    /// The wait after so many successes. It stays at the longest.
    fn interval(step: usize) -> u64 {
        Self::INTERVALS[step.min(Self::INTERVALS.len() - 1)]
    }

    /// The positions of repertoires whose time has not come.
    pub(super) fn resting(&self, now: u64) -> HashSet<Key> {
        let resting = self.repertoire.iter().filter(|card| card.due > now);
        resting.map(|card| card.key).collect()
    }

    /// Notes whether the move in a position of a repertoire was known. Unlike a failed exercise, the
    /// position never stops coming back.
    pub(super) fn note_recall(&mut self, key: Key, is_recalled: bool, now: u64) {
        let step = match self.repertoire.iter().find(|card| card.key == key) {
            _ if !is_recalled => 0,
            Some(card) if card.due > now => return,
            card => card.map_or(0, |card| card.step).saturating_add(1),
        };
        let (due, puzzle) = (now + Self::interval(step), None);
        self.repertoire.retain(|card| card.key != key);
        let card = Card {
            key,
            step,
            due,
            puzzle,
        };
        push_within(&mut self.repertoire, card, Self::MOST_POSITIONS);
    }

    /// Of two cards for a position, the later stands.
    fn absorb_repertoire(&mut self, other: &Self) {
        let mut cards = [&self.repertoire[..], &other.repertoire].concat();
        cards.sort_by_key(Card::changed);
        let mut known = HashSet::new();
        let latest = cards
            .into_iter()
            .rev()
            .filter(|card| known.insert(card.key));
        self.repertoire = latest.take(Self::MOST_POSITIONS).collect();
        self.repertoire.reverse();
    }

    /// The rating over time, the present one last, unless no puzzle has been rated.
    pub(super) fn history(&self) -> Vec<i32> {
        match self.ratings.is_empty() && self.rated > 0 {
            true => vec![self.rating],
            false => self.ratings.clone(),
        }
    }

    /// Whether the daily puzzle of `day` was solved, if that is settled.
    pub(super) fn day(&self, day: Day) -> Option<bool> {
        self.days.get(&day.to_string()).copied()
    }

    /// The first result of a day stands.
    pub(super) fn note_day(&mut self, day: Day, is_solved: bool) {
        self.days.entry(day.to_string()).or_insert(is_solved);
    }

    pub(super) fn has_seen(&self, key: Key) -> bool {
        self.seen.contains(&key)
    }

    pub(super) fn is_due(&self, key: Key, now: u64) -> bool {
        self.again
            .iter()
            .any(|card| card.key == key && card.due <= now)
    }

    /// The lines of the failed puzzles whose time has come.
    pub(super) fn due_puzzles(&self, now: u64) -> impl Iterator<Item = &str> {
        let due = self.again.iter().filter(move |card| card.due <= now);
        due.filter_map(|card| card.puzzle.as_deref())
    }

    /// Notes how `exercise` went. Only the first try at a puzzle is rated.
    pub(super) fn note(&mut self, exercise: &Exercise, is_solved: bool, now: u64) {
        let key = Key::of(exercise);
        match &exercise.kind {
            Kind::Ending(None) | Kind::Lesson(_) | Kind::Repertoire(_) => return,
            // Going back to an earlier ending does not cost the place.
            Kind::Ending(Some(index)) if *index < self.ending => return,
            Kind::Ending(Some(index)) => {
                return self.ending = (index + usize::from(is_solved)) % BasicEnding::ALL.len();
            }
            Kind::Puzzle(puzzle) if !self.has_seen(key) => self.rate(puzzle.rating, is_solved),
            Kind::Puzzle(_) | Kind::Mistake(_) | Kind::Problem => {}
        }
        self.seen.retain(|it| *it != key);
        push_within(&mut self.seen, key, Self::MOST_SEEN);
        match is_solved {
            true => self.put_off(key, now),
            false => self.bring_back(exercise, now),
        }
    }

    /// Takes in what `other` has done. The rating is that which rests on more puzzles.
    pub(super) fn absorb(&mut self, other: &Self) {
        if other.rated > self.rated {
            self.take_rating(other);
        }
        self.lessons.extend(other.lessons.iter().cloned());
        for (day, is_solved) in &other.days {
            *self.days.entry(day.clone()).or_default() |= is_solved;
        }
        self.absorb_repertoire(other);
        self.ending = self.ending.max(other.ending);
        let known: HashSet<Key> = self.seen.iter().copied().collect();
        for key in other.seen.iter().filter(|key| !known.contains(key)) {
            push_within(&mut self.seen, *key, Self::MOST_SEEN);
        }
        for card in other.again.iter().filter(|card| !known.contains(&card.key)) {
            push_within(&mut self.again, card.clone(), Self::MOST_CARDS);
        }
    }

    /// One that comes with no history of its own goes on from this one's.
    fn take_rating(&mut self, other: &Self) {
        self.ratings = match other.ratings.is_empty() && self.rated > 0 {
            true => [self.history(), vec![other.rating]].concat(),
            false => other.ratings.clone(),
        };
        (self.rating, self.rated) = (other.rating, other.rated);
    }

    fn rate(&mut self, puzzle: u16, is_solved: bool) {
        let gap = f64::from(puzzle) - f64::from(self.rating);
        let expected = 1.0 / (1.0 + 10_f64.powf(gap / Self::ELO_SCALE));
        let stake =
            (Self::STAKES[0] / (1.0 + f64::from(self.rated) / Self::SETTLING)).max(Self::STAKES[1]);
        let change = stake * (f64::from(u8::from(is_solved)) - expected);
        if self.ratings.is_empty() {
            self.ratings.push(self.rating);
        }
        self.rating = self.rating.saturating_add(change.round() as i32);
        push_within(&mut self.ratings, self.rating, Self::MOST_RATINGS);
        self.rated = self.rated.saturating_add(1);
    }

    /// A success before its time shows nothing about the player's memory, and changes nothing.
    fn put_off(&mut self, key: Key, now: u64) {
        let is_due = |card: &&mut Card| card.key == key && card.due <= now;
        for card in self.again.iter_mut().filter(is_due) {
            card.step = card.step.saturating_add(1);
            card.due = now + Self::INTERVALS.get(card.step).unwrap_or(&0);
        }
        self.again.retain(|card| card.step < Self::INTERVALS.len());
    }

    fn bring_back(&mut self, exercise: &Exercise, now: u64) {
        let card = Card {
            key: Key::of(exercise),
            step: 0,
            due: now + Self::SHORTEST_INTERVAL,
            puzzle: match &exercise.kind {
                Kind::Puzzle(puzzle) => Some(puzzle.to_string()),
                _ => None,
            },
        };
        self.again.retain(|it| it.key != card.key);
        push_within(&mut self.again, card, Self::MOST_CARDS);
    }
}

fn push_within<T>(list: &mut Vec<T>, item: T, most: usize) {
    list.push(item);
    list.drain(..list.len().saturating_sub(most));
}

#[cfg(test)]
mod tests {
    use super::*;
    use damson_puzzles::{Pack, Puzzle};

    fn puzzle(rating: u16) -> Exercise {
        let pack = Pack::ALL[0];
        let puzzle = Puzzle::read(&pack.lines().unwrap()[0], &pack.rules().unwrap());
        Exercise::puzzle(Puzzle {
            rating,
            ..puzzle.unwrap()
        })
    }

    #[test]
    fn a_failure_comes_back_at_growing_intervals_and_then_no_more() {
        let (mut progress, exercise, mut now) = (Progress::default(), puzzle(900), 0);
        progress.note(&exercise, false, now);
        for wait in [600, 86_400, 259_200, 604_800, 1_814_400] {
            progress.note(&exercise, true, now + wait - 1);
            assert_eq!(progress.due_puzzles(now + wait - 1).count(), 0);
            now += wait;
            assert_eq!(progress.due_puzzles(now).count(), 1);
            progress.note(&exercise, true, now);
        }
        assert_eq!(progress.due_puzzles(u64::MAX).count(), 0);
        assert_eq!((progress.rating, progress.rated), (840, 1));
    }

    #[test]
    fn a_merge_keeps_every_lesson_and_solved_day_and_the_history_of_its_rating() {
        let (mut ours, mut theirs) = (Progress::default(), Progress::default());
        let [monday, tuesday] = ["2026-03-02", "2026-03-03"].map(|it| it.parse().unwrap());
        for (progress, lesson, is_solved) in [(&mut ours, "A", true), (&mut theirs, "B", false)] {
            progress.lessons.insert(lesson.to_owned());
            progress.note_day(monday, is_solved);
            progress.note_day(tuesday, !is_solved);
        }
        theirs.note(&puzzle(900), true, 0);
        ours.absorb(&theirs);
        assert_eq!([ours.day(monday), ours.day(tuesday)], [Some(true); 2]);
        assert_eq!((ours.lessons.len(), ours.history()), (2, vec![900, 960]));
        (theirs.rating, theirs.rated, theirs.ratings) = (1234, 40, Vec::new());
        ours.absorb(&theirs);
        assert_eq!(ours.history(), [900, 960, 1234]);
    }

    #[test]
    fn a_position_of_a_repertoire_comes_back_for_ever_and_a_merge_keeps_its_last_result() {
        let (mut progress, key, mut now) = (Progress::default(), Key(1), 0);
        for days in [1, 3, 7, 21, 21] {
            progress.note_recall(key, true, now);
            now += days * Progress::DAY;
            progress.note_recall(key, true, now - 1);
            assert!(progress.resting(now - 1).contains(&key) && progress.resting(now).is_empty());
        }
        let (older, mut failed) = (progress.clone(), progress.clone());
        failed.note_recall(key, false, now - Progress::DAY);
        progress.absorb(&failed);
        progress.absorb(&older);
        assert_eq!(progress.repertoire, failed.repertoire);
    }

    #[test]
    fn a_hard_puzzle_gains_more_and_costs_less() {
        let after = |rating, is_solved| {
            let mut progress = Progress::default();
            progress.note(&puzzle(rating), is_solved, 0);
            progress.rating
        };
        assert_eq!([after(1300, true), after(500, true)], [1009, 911]);
        assert_eq!([after(1300, false), after(500, false)], [889, 791]);
    }
}
