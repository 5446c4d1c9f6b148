//! The `progress` command.

use damson_native::Context;
use damson_play::View;
use damson_session::{Achievements, Day, GameArgs};
use damson_store::{Done, Ladder, Listing};
use damson_text::{Message, Worded, message};
use std::io::{self, Write};

#[derive(clap::Args)]
#[command(mut_arg("position", |arg| arg.hide(true)))]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
}

impl Args {
    /// The ratings that the graph shows.
    const GRAPH_WIDTH: usize = 40;
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

    pub(super) fn run(self, context: &Context) -> Done {
        let rules = self.game.open(context)?;
        let profile = rules.profile();
        let done = Achievements::of(context, &rules, Day::today());
        let games = Listing::read(&context.data, std::slice::from_ref(&context.family), false);
        let mut lines = vec![View::title_of(profile)];
        let ladder = Ladder::of(&games, &profile.game, &profile.rules);
        lines.extend(Self::games(&ladder));
        if let Some(state) = done.daily {
            lines.push(Self::rating(&done.ratings));
            lines.push(message!("progress-daily", state, days = done.streak));
        }
        lines.extend(Self::lessons(&done.lessons));
        if let Some(problem) = done.problem {
            context.notice(problem.sentence());
        }
        let mut out = io::stdout().lock();
        Ok((lines.iter()).try_for_each(|line| writeln!(out, "{}", context.say(line)))?)
    }

    fn games(ladder: &Ladder) -> [Message; 2] {
        let (count, levels) = (ladder.beaten.len(), Message::all_of(&ladder.beaten));
        let (wins, draws, losses) = (ladder.wins, ladder.draws, ladder.losses);
        [
            message!("progress-ladder", count, levels, next = ladder.next),
            message!("progress-results", wins, draws, losses),
        ]
    }

    fn rating(history: &[i32]) -> Message {
        let recent = &history[history.len().saturating_sub(Self::GRAPH_WIDTH)..];
        match recent {
            [] => message!("progress-unrated"),
            [.., rating] => message!("progress-rating", rating, graph = Self::graph(recent)),
        }
    }

    fn graph(ratings: &[i32]) -> String {
        let least = ratings.iter().min().copied().unwrap_or_default();
        let heights = ratings.iter().map(|it| u64::from(it.abs_diff(least)));
        let (most, top) = (
            heights.clone().fold(1, u64::max),
            Self::BARS.len() as u64 - 1,
        );
        let bar = |height| Self::BARS[(height * top / most) as usize];
        heights.map(bar).collect()
    }

    fn lessons(all: &[(Message, bool)]) -> Vec<Message> {
        let (done, total) = (
            all.iter().filter(|(_, is_done)| *is_done).count(),
            all.len(),
        );
        let line = |(number, (title, is_done)): (usize, &(Message, bool))| {
            let number = format!("{number:>4}");
            message!("progress-lesson", number, title, is_done)
        };
        let heading = (total > 0).then(|| message!("progress-lessons", done, total));
        heading
            .into_iter()
            .chain((1..).zip(all).map(line))
            .collect()
    }
}
