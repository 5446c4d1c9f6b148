//! The terms of a match, and how its games are written down.

use super::entrant::Entrant;
use super::time_control::TimeControl;
use damson_arena::{Game, Played, Sprt};
use damson_core::Side;
use damson_engine::Score;
use damson_play::Reading;
use damson_record::{Ply, Record};
use damson_session::GameFactory;
use damson_text::{Message, Worded, message};

/// What it takes to play a match again.
pub(super) struct Terms {
    pub(super) entrants: [Entrant; 2],
    pub(super) pace: TimeControl,
    pub(super) seed: u64,
    /// The most that are to be played.
    pub(super) games: u32,
    /// Where the openings come from.
    pub(super) openings: Message,
    pub(super) sprt: Option<Sprt>,
    pub(super) draw_from: Option<u16>,
}

impl Terms {
    /// The name of each side's player.
    fn names(&self, played: &Played) -> [Message; 2] {
        let names = Entrant::names(&self.entrants);
        Side::BOTH.map(|side| names[played.fixture.player(side)].clone())
    }

    pub(super) fn headline(&self, played: &Played) -> Message {
        let (profile, round) = (played.fixture.game.state.profile(), played.fixture.round);
        let [first, second] = self.names(played);
        let [one, other] = profile.colours;
        let pairing = message!("match-pairing", first, one, second, other);
        let (verdict, reason) = (profile.verdict(&played.outcome), &played.outcome.reason);
        message!("match-game", round, pairing, verdict, reason)
    }

    pub(super) fn record(&self, played: &Played) -> Record {
        let (fixture, game) = (&played.fixture, &played.fixture.game);
        let mut header = Record::new(game.state.clone());
        GameFactory::begin_today(&mut header);
        header.tags.set("Event", "Engine match");
        header.tags.set("Round", &fixture.round.to_string());
        for (side, name) in Side::BOTH.into_iter().zip(self.names(played)) {
            header.set_player(side, &name.to_string());
        }
        for (name, value) in self.tags() {
            header.tags.set(name, &value);
        }
        let mut record = header.with_play(&game.turns, Some(&played.outcome));
        self.annotate(&mut record.line.plies[game.opening_plies()..], game);
        record
    }

    fn tags(&self) -> impl Iterator<Item = (&'static str, String)> {
        let params = self.entrants.iter().zip(1..);
        let params = Vec::from_iter(params.flat_map(|(it, number)| it.params(number))).join(" ");
        let tags = [
            (damson_play::TimeControl::TAG, self.pace.tag()),
            ("MatchLimit", Some(self.pace.message().to_string())),
            ("MatchSeed", Some(self.seed.to_string())),
            ("MatchOpenings", Some(self.openings.to_string())),
            ("MatchDrawFrom", self.draw_from.map(|it| it.to_string())),
            ("MatchParameters", Some(params).filter(|it| !it.is_empty())),
        ];
        let given = |(name, value): (_, Option<String>)| Some((name, value?));
        tags.into_iter().filter_map(given)
    }

    /// Gives each of the `chosen` moves of `game` its score and its player's clock.
    fn annotate(&self, chosen: &mut [Ply], game: &Game) {
        let (mut paces, white) = ([self.pace; 2], game.state.profile().side_named("white"));
        let white = white.unwrap_or(Side::First);
        for (ply, thought) in chosen.iter_mut().zip(&game.thoughts) {
            let pace = &mut paces[thought.side.index()];
            *pace = pace.after(thought.spent);
            let for_white = |score: Score| eval_command(score.seen_by(white, thought.side));
            let score = thought.score.map(for_white);
            let clock = pace.left().map(|left| Reading(left).command());
            let commands = Vec::from_iter(score.into_iter().chain(clock)).join(" ");
            ply.comments
                .extend(Some(commands).filter(|it| !it.is_empty()));
        }
    }
}

/// White's `score` as programs put it in a comment.
fn eval_command(score: Score) -> String {
    match score {
        Score::Points(_) => format!("[%eval {}]", score.to_string().trim_start_matches('+')),
        Score::WinsIn(moves) => format!("[%eval #{moves}]"),
        Score::LosesIn(moves) => format!("[%eval #-{moves}]"),
    }
}
