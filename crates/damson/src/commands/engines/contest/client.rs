//! The match's side of the Hub protocol.

use super::entrant::Param;
use super::process::Process;
use super::time_control::TimeControl;
use super::{Codec, Message};
use damson_engine::Control;

/// A Hub engine. After a fault it is started again for the next game.
pub(super) struct Client {
    words: Vec<String>,
    params: Vec<Param>,
    process: Option<Process>,
    is_ready: bool,
}

impl Client {
    pub(super) fn start(words: &[String], params: &[Param]) -> Result<Self, String> {
        Ok(Self {
            process: Some(Process::start(words)?),
            words: words.to_vec(),
            params: params.to_vec(),
            is_ready: false,
        })
    }

    pub(super) fn dismiss(&mut self) {
        (self.process, self.is_ready) = (None, false);
    }

    fn process(&mut self) -> Result<&mut Process, String> {
        let running = self.process.take().map(Ok);
        let process = running.unwrap_or_else(|| Process::start(&self.words))?;
        Ok(self.process.insert(process))
    }

    /// Gets it ready for a game under `rules`, so that none of that counts as thinking.
    pub(super) fn new_game(
        &mut self,
        rules: &str,
        pace: TimeControl,
        control: &Control,
    ) -> Result<(), String> {
        if !self.is_ready {
            self.greet(Codec::variant(rules), pace, control)?;
            self.is_ready = true;
        }
        let process = self.process()?;
        process.send(Message::new("new-game"));
        process.send(Message::new("ping"));
        let pong = process.expect("pong", (pace.untimed_wait(), control), &mut drop);
        pong.map(drop)
    }

    fn greet(&mut self, variant: &str, pace: TimeControl, control: &Control) -> Result<(), String> {
        let settings: Vec<Message> = self.params.iter().map(Param::command).collect();
        let (process, terms) = (self.process()?, (pace.untimed_wait(), control));
        let mut choice = None;
        process.send(Message::new("hub"));
        process.expect("wait", terms, &mut |line| {
            choice = choice.take().or_else(|| choose_variant(&line, variant));
        })?;
        for message in choice
            .into_iter()
            .chain(settings)
            .chain([Message::new("init")])
        {
            process.send(message);
        }
        process.expect("ready", terms, &mut drop).map(drop)
    }

    /// The text of its move in the game that `pos` describes, and the last score that it gave.
    pub(super) fn think(
        &mut self,
        pos: Message,
        pace: TimeControl,
        control: &Control,
    ) -> Result<(String, Option<f64>), String> {
        let process = self.process()?;
        for message in [pos, pace.level(), Message::new("go").with_flag("think")] {
            process.send(message);
        }
        let mut score = None;
        let note = &mut |info: Message| score = info.number("score").unwrap_or(None).or(score);
        let done = process.expect("done", (pace.wait(), control), note)?;
        Ok((done.get("move").unwrap_or_default().to_owned(), score))
    }
}

/// The command that chooses `variant`, if `param` offers it and has another in force.
fn choose_variant(param: &Message, variant: &str) -> Option<Message> {
    let name = param.get("name").filter(|name| *name == "variant")?;
    let is_offered = param.get("values")?.split(' ').any(|it| it == variant);
    let command = || {
        Message::new("set-param")
            .with("name", name)
            .with("value", variant)
    };
    (is_offered && param.get("value") != Some(variant)).then(command)
}
