//! Writes a review into its record.

use damson_core::Side;
use damson_engine::{Fault, Remark, Review, Score, Summary};
use damson_record::{Line, Mark, Ply, Record};

/// `record` with each fault of `review` marked, and each player's game summed up at the end. Its
/// own notes stay, but those of an earlier review go.
pub(super) fn annotate(record: &Record, review: &Review) -> Record {
    let (notes, mut record) = (Notes { record, review }, record.clone());
    record.line.plies.iter_mut().for_each(Notes::erase);
    for (ply, remark) in record.line.plies.iter_mut().zip(&review.remarks) {
        remark
            .fault
            .inspect(|fault| notes.mark(ply, *fault, remark));
    }
    let comments = match record.line.plies.last_mut() {
        Some(last) => &mut last.comments,
        None => &mut record.line.comments,
    };
    comments.retain(|comment| !comment.starts_with(Notes::CLOSING));
    comments.extend(notes.closing());
    record
}

struct Notes<'a> {
    record: &'a Record,
    review: &'a Review,
}

impl Notes<'_> {
    /// How the comments of a review begin, by which a later review knows them.
    const BETTER: &'static str = "The better move ";
    const CLOSING: &'static str = "Review of ";
    const FAULTS: [Fault; 3] = [Fault::Inaccuracy, Fault::Mistake, Fault::Blunder];
    /// The moves of a better line that are shown.
    const LONGEST_LINE: usize = 8;

    fn heading(fault: Fault) -> String {
        let noun = fault.to_string();
        format!(
            "{}{}: the score goes from ",
            noun[..1].to_uppercase(),
            &noun[1..]
        )
    }

    fn mark(&self, ply: &mut Ply, fault: Fault, remark: &Remark) {
        let is_strength = |mark: &Mark| !mark.to_string().starts_with('$');
        if !ply.marks.iter().any(is_strength) {
            ply.marks.splice(..0, Mark::new(fault.mark()));
        }
        ply.comments.push(self.comment(fault, remark));
        let mut better: Line = remark.better.iter().take(Self::LONGEST_LINE).collect();
        let purpose = remark.purpose.iter();
        let purpose = purpose.map(|words| format!("{}{words}.", Self::BETTER));
        better.plies[0].comments.extend(purpose);
        ply.variations.push(better);
    }

    fn comment(&self, fault: Fault, remark: &Remark) -> String {
        let (before, after) = (spoken(remark.before), spoken(remark.after));
        let punishment = remark.punishment.as_ref().map(|reply| {
            let text = self.record.move_text(&Ply::from(&reply.turn));
            format!(" Now {text} {}.", reply.purpose)
        });
        let (heading, punishment) = (Self::heading(fault), punishment.unwrap_or_default());
        format!("{heading}{before} to {after}.{punishment}")
    }

    fn erase(ply: &mut Ply) {
        for fault in Self::FAULTS {
            let is_ours = |comment: &mut String| comment.starts_with(&Self::heading(fault));
            if ply.comments.extract_if(.., is_ours).count() > 0 {
                ply.marks.retain(|mark| mark.to_string() != fault.mark());
            }
        }
        let is_ours = |comment: &String| comment.starts_with(Self::BETTER);
        ply.variations.retain(|line| {
            !line
                .plies
                .iter()
                .take(1)
                .flat_map(|ply| &ply.comments)
                .any(is_ours)
        });
        ply.comments
            .retain(|comment| !comment.starts_with(Self::CLOSING));
    }

    fn closing(&self) -> Vec<String> {
        let mut comments = Side::BOTH.map(|side| self.summary(side)).to_vec();
        let (reviewed, start) = (self.review.remarks.len(), Self::CLOSING);
        if reviewed < self.record.line.plies.len() {
            comments.push(format!(
                "{start}this game was stopped before {}.",
                self.name(reviewed)
            ));
        }
        comments
    }

    fn summary(&self, side: Side) -> String {
        let summary = self.review.summary(side);
        let player = self.record.start().profile().name(side);
        let worst = summary.worst.map(|ply| self.name(ply));
        let worst = worst.map_or(String::new(), |name| format!(" The costliest was {name}."));
        let (start, moves) = (Self::CLOSING, counted(summary.moves, "move", "moves"));
        format!(
            "{start}{player}: {moves}, of which {}.{worst}",
            grades(summary)
        )
    }

    /// The move after the first `plies`, with its number.
    fn name(&self, plies: usize) -> String {
        let text = self.record.move_text(&self.record.line.plies[plies]);
        format!("{} {text}", self.record.move_number(plies))
    }
}

/// The numbers of moves of each grade, which add up to all of them.
fn grades(summary: Summary) -> String {
    let faults = summary.inaccuracies + summary.mistakes + summary.blunders;
    let grades = [
        format!("{} best", summary.best),
        format!("{} fair", summary.moves - summary.best - faults),
        counted(summary.inaccuracies, "inaccuracy", "inaccuracies"),
        counted(summary.mistakes, "mistake", "mistakes"),
        counted(summary.blunders, "blunder", "blunders"),
    ];
    grades.join(", ")
}

fn spoken(score: Score) -> String {
    match score {
        Score::Points(_) => score.to_string(),
        Score::WinsIn(0) => "a win".to_owned(),
        Score::LosesIn(0) => "a loss".to_owned(),
        Score::WinsIn(moves) => format!("a win in {moves}"),
        Score::LosesIn(moves) => format!("a loss in {moves}"),
    }
}

fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
