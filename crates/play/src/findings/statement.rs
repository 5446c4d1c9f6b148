//! One sentence of a review, as data.

use super::Findings;
use damson_core::{Profile, Side};
use damson_engine::{Purpose, Summary};
use damson_text::{Message, message};

/// A sentence of a review. Its words stay as the record has them, whoever has edited them. Readers
/// get its code in their own language, or else the words if they are edited or have no code.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statement {
    pub(crate) words: String,
    /// What follows the other arguments of its command.
    pub(crate) code: String,
}

impl Statement {
    /// That the move `reply` punishes a fault.
    pub(crate) fn punishment(reply: &str, purpose: &Purpose, profile: &Profile) -> Self {
        Self::of(format!("now {reply} {purpose}"), profile)
    }

    /// What a better move achieves.
    pub(crate) fn better(purpose: &Purpose, profile: &Profile) -> Self {
        Self::of(format!("does {purpose}"), profile)
    }

    /// How `side` played. Its `costliest` move has its number.
    pub(crate) fn grades(side: Side, it: Summary, costliest: &str, profile: &Profile) -> Self {
        let faults = [it.inaccuracies, it.mistakes, it.blunders];
        let fair = it.moves - it.best - faults.iter().sum::<usize>();
        let [inaccuracies, mistakes, blunders] = faults;
        let grades = format!("{}/{fair}/{inaccuracies}/{mistakes}/{blunders}", it.best);
        let code = format!("side {} {grades} {costliest}", side.index() + 1);
        Self::of(code.trim_end().to_owned(), profile)
    }

    /// That the review ended before the move `next`, which has its number.
    pub(crate) fn stopped(next: &str, profile: &Profile) -> Self {
        Self::of(format!("stopped {next}"), profile)
    }

    fn of(code: String, profile: &Profile) -> Self {
        let words = decode(&code, profile).map(|it| it.to_string());
        let words = words.unwrap_or_default();
        Self { words, code }
    }

    /// It in a record, with its command and that command's other `arguments`.
    pub(super) fn comment(&self, arguments: &str) -> String {
        let command = format!("{}{arguments} {}", Findings::COMMAND, self.code);
        format!("{} {}]", self.words, command.trim_end())
            .trim_start()
            .to_owned()
    }

    /// It for a reader, unless it is empty.
    pub fn message(&self, profile: &Profile) -> Option<Message> {
        let words = || (!self.words.is_empty()).then(|| Message::plain(&self.words));
        self.decoded(profile).or_else(words)
    }

    /// What its code says, unless someone has changed its words.
    fn decoded(&self, profile: &Profile) -> Option<Message> {
        let message = decode(&self.code, profile)?;
        let english = message.to_string();
        let is_intact = self.words == english || self.is_former(&english, profile) == Some(true);
        is_intact.then_some(message)
    }

    /// Whether its words are what an earlier release wrote in place of today's `english`.
    fn is_former(&self, english: &str, profile: &Profile) -> Option<bool> {
        let purpose = Purpose::read(self.code.rsplit(' ').next()?)?;
        let today = purpose.words(profile).to_string();
        Some(self.words == english.replace(&today, &purpose.former_english(profile)?))
    }

    /// What the better move of this statement achieves, to follow "which".
    pub(crate) fn purpose(&self, profile: &Profile) -> Message {
        let words = self.words.trim_start_matches(Findings::BETTER);
        match self.code.strip_prefix("does ").and_then(Purpose::read) {
            Some(purpose) if self.decoded(profile).is_some() => purpose.words(profile),
            _ => Message::plain(words.trim_end_matches('.')),
        }
    }
}

fn decode(code: &str, profile: &Profile) -> Option<Message> {
    let purpose = |code| Some(Purpose::read(code)?.words(profile));
    Some(match code.split(' ').collect::<Vec<_>>()[..] {
        ["now", reply, code] => message!("review-punishment", reply, purpose = purpose(code)?),
        ["does", code] => message!("review-better", purpose = purpose(code)?),
        ["stopped", ref next @ ..] => message!("review-stopped", next = next.join(" ")),
        ["side", side, counts, ref costliest @ ..] => {
            let side = Side::BOTH.get(side.parse::<usize>().ok()?.checked_sub(1)?)?;
            let grades = grades(counts, *side, profile)?;
            match costliest {
                [] => grades,
                name => message!("review-costliest", grades, name = name.join(" ")),
            }
        }
        _ => return None,
    })
}

fn grades(counts: &str, side: Side, profile: &Profile) -> Option<Message> {
    let counts = counts.split('/').map(|count| count.parse::<u32>().ok());
    let counts: [u32; 5] = counts.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    let moves: u64 = counts.into_iter().map(u64::from).sum();
    let [best, fair, inaccuracies, mistakes, blunders] = counts;
    let side = profile.colour(side);
    Some(message!(
        "review-grades",
        side,
        moves,
        best,
        fair,
        inaccuracies,
        mistakes,
        blunders
    ))
}
