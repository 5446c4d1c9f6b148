//! The match's side of the Hub protocol.

use super::entrant::Param;
use super::process::Process;
use super::time_control::TimeControl;
use super::wait::Wait;
use crate::message::Message;
use crate::variant::Variant;
use damson_engine::Control;
use damson_native::Interrupt;
use std::collections::BTreeSet;

/// A Hub engine. After a fault it is started again for the next game.
pub(super) struct Client {
    words: Vec<String>,
    params: Vec<Param>,
    process: Option<Process>,
    is_ready: bool,
    interrupt: Interrupt,
    /// What it made of the settings, that the user should know and has not been told.
    pub(super) warnings: BTreeSet<String>,
}

impl Client {
    pub(super) fn start(
        words: &[String],
        params: &[Param],
        interrupt: &Interrupt,
    ) -> Result<Self, String> {
        Ok(Self {
            process: Some(Process::start(words, interrupt)?),
            words: words.to_vec(),
            params: params.to_vec(),
            is_ready: false,
            interrupt: interrupt.clone(),
            warnings: BTreeSet::new(),
        })
    }

    pub(super) fn dismiss(&mut self) {
        (self.process, self.is_ready) = (None, false);
    }

    fn process(&mut self) -> Result<&mut Process, String> {
        let running = self.process.take().map(Ok);
        let process = running.unwrap_or_else(|| Process::start(&self.words, &self.interrupt))?;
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
            self.greet(Variant::of(rules), (pace.untimed_wait(), control))?;
            self.is_ready = true;
        }
        let process = self.process()?;
        process.send(Message::new("new-game"));
        process.send(Message::new("ping"));
        let pong = process.expect("pong", (pace.untimed_wait(), control), &mut |_| Ok(()));
        pong.map(drop)
    }

    fn greet(&mut self, variant: Variant, terms: (Wait, &Control)) -> Result<(), String> {
        let (mut offer, mut undeclared) = (None, self.params.clone());
        self.process()?.send(Message::new("hub"));
        self.process()?.expect("wait", terms, &mut |line| {
            let declares = |name: &str| line.command == "param" && line.get("name") == Some(name);
            undeclared.retain(|it| !declares(it.name()));
            if declares(Variant::PARAMETER) {
                offer = Some(line);
            }
            Ok(())
        })?;
        self.warnings.extend(undeclared.iter().map(Param::doubt));
        let choice = offer.and_then(|offer| self.choose(variant, &offer));
        let settings = choice
            .into_iter()
            .chain(self.params.iter().map(Param::command));
        self.initialise(settings.collect(), terms)
    }

    /// The command that chooses `variant`, unless that is in force or the engine's `offer` lacks it.
    fn choose(&mut self, variant: Variant, offer: &Message) -> Option<Message> {
        let value = variant.offered_in(offer);
        let is_given = self.params.iter().any(|it| it.name() == Variant::PARAMETER);
        if value.is_none() && !is_given {
            let warning = format!("does not offer the variant \"{}\"", variant.0);
            self.warnings.insert(warning);
        }
        let value = value.filter(|value| offer.get("value") != Some(value))?;
        let command = Message::new("set-param").with("name", Variant::PARAMETER);
        Some(command.with("value", value))
    }

    fn initialise(
        &mut self,
        settings: Vec<Message>,
        terms: (Wait, &Control),
    ) -> Result<(), String> {
        let (process, mut refusals) = (self.process()?, Vec::new());
        let most = settings.len();
        settings.into_iter().for_each(|it| process.send(it));
        process.send(Message::new("init"));
        let ready = process.expect("ready", terms, &mut |line| {
            if refusals.len() < most {
                refusals.extend(line.cause());
            }
            Ok(())
        });
        let warn = |cause: &String| format!("refused a setting: {}", Process::shorten(cause));
        self.warnings.extend(refusals.iter().map(warn));
        ready.map(drop)
    }

    /// The text of its move in the game that `pos` describes, and the last score that it gave.
    pub(super) fn think(
        &mut self,
        pos: Message,
        pace: TimeControl,
        control: &Control,
    ) -> Result<(String, Option<f64>), String> {
        let process = self.process()?;
        let (ping, go) = (Message::new("ping"), Message::new("go").with_flag("think"));
        for message in [pos, ping, pace.level(), go] {
            process.send(message);
        }
        let mut heard = Heard::default();
        let done = process.expect("done", (pace.wait(), control), &mut |it| heard.add(&it))?;
        Ok((done.get("move").unwrap_or_default().to_owned(), heard.score))
    }
}

/// What an engine has said since it was sent a position.
#[derive(Default)]
struct Heard {
    /// Whether it has answered the `ping` that follows the position.
    has_position: bool,
    score: Option<f64>,
}

impl Heard {
    /// Fails if `line` refuses the position, since no move in it can then come.
    fn add(&mut self, line: &Message) -> Result<(), String> {
        self.has_position |= line.command == "pong";
        self.score = line.number("score").unwrap_or(None).or(self.score);
        match line.cause().as_deref().map(Process::shorten) {
            Some(cause) if !self.has_position => Err(format!("it refused the position: {cause}")),
            Some(_) | None => Ok(()),
        }
    }
}
