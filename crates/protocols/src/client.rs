//! The side of the Hub protocol that runs another engine, for a match and for the board.

mod command_line;
mod heard;
mod process;
mod program;
mod wait;

pub(crate) use heard::Heard;
pub(crate) use process::Process;
pub(crate) use program::Program;
pub(crate) use wait::Wait;

use crate::hub_line::HubLine;
use crate::variant::Variant;
use damson_engine::Control;
use damson_native::Interrupt;
use damson_text::Message;

/// Something that an engine has not taken of its settings.
pub(crate) enum Objection {
    /// It has not declared this parameter.
    Undeclared(String),
    /// It does not offer this variant.
    NoVariant(String),
    /// It has refused a setting, for this cause.
    Refused(String),
}

/// How far an engine has come with starting.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Strange,
    /// It has been sent `init`, after so many settings.
    Loading(usize),
    Ready,
}

/// A Hub engine, which is started when it is needed.
pub(crate) struct Client {
    program: Program,
    /// For an answer that has no time limit of its own.
    patience: Wait,
    process: Option<Process>,
    stage: Stage,
    interrupt: Interrupt,
    /// Those that the user has not been told.
    pub(crate) objections: Vec<Objection>,
}

impl Client {
    pub(crate) fn new(program: &Program, patience: Wait, interrupt: &Interrupt) -> Self {
        Self {
            program: program.clone(),
            patience,
            process: None,
            stage: Stage::Strange,
            interrupt: interrupt.clone(),
            objections: Vec::new(),
        }
    }

    /// Its process, which is started if there is none.
    pub(crate) fn process(&mut self) -> Result<&mut Process, Message> {
        let start = || Process::start(&self.program.words, &self.interrupt);
        let process = self.process.take().map_or_else(start, Ok)?;
        Ok(self.process.insert(process))
    }

    /// Ends its process, which may be in any state.
    pub(crate) fn end(&mut self) {
        (self.process, self.stage) = (None, Stage::Strange);
    }

    /// Whether it has yet to introduce itself.
    pub(crate) fn is_strange(&self) -> bool {
        self.stage == Stage::Strange
    }

    /// Readies it for a game. Only a new process is told the `rules`. If `control` stops this
    /// while the engine is loading, the next call goes on waiting.
    pub(crate) fn new_game(&mut self, rules: &str, control: &Control) -> Result<(), Message> {
        if self.is_strange() {
            self.greet(Variant::of(rules), control)?;
        }
        if let Stage::Loading(settings) = self.stage {
            self.await_ready(settings, control)?;
        }
        let terms = (self.patience, control);
        let process = self.process()?;
        process.send(HubLine::new("new-game"));
        process.send(HubLine::new("ping"));
        process.expect("pong", terms, &mut |_| Ok(())).map(drop)
    }

    /// Starts a search of `position` within `level`, in a `mode` of `go`. What follows is for a [`Heard`].
    pub(crate) fn go(
        &mut self,
        position: HubLine,
        level: HubLine,
        mode: &str,
    ) -> Result<&mut Process, Message> {
        let process = self.process()?;
        process.send(position);
        process.send(HubLine::new("ping"));
        process.send(level);
        process.send(HubLine::new("go").with_flag(mode));
        Ok(process)
    }

    fn greet(&mut self, variant: Variant, control: &Control) -> Result<(), Message> {
        let terms = (self.patience, control);
        let (mut offer, mut undeclared) = (None, self.program.params.clone());
        self.process()?.send(HubLine::new("hub"));
        self.process()?.expect("wait", terms, &mut |line| {
            let declares = |name: &str| line.command == "param" && line.get("name") == Some(name);
            undeclared.retain(|(name, _)| !declares(name));
            if declares(Variant::PARAMETER) {
                offer = Some(line);
            }
            Ok(())
        })?;
        let names = undeclared.into_iter().map(|(name, _)| name);
        self.objections.extend(names.map(Objection::Undeclared));
        let choice = offer.and_then(|offer| self.ask_for(variant, &offer));
        self.initialise(choice)
    }

    /// The command that chooses `variant`, unless that is in force or the engine's `offer` lacks it.
    fn ask_for(&mut self, variant: Variant, offer: &HubLine) -> Option<HubLine> {
        let value = variant.offered_in(offer);
        let mut params = self.program.params.iter();
        let is_given = params.any(|(name, _)| name == Variant::PARAMETER);
        if value.is_none() && !is_given {
            (self.objections).push(Objection::NoVariant(variant.0.to_owned()));
        }
        let value = value.filter(|value| offer.get("value") != Some(value))?;
        Some(HubLine::parameter("set-param", Variant::PARAMETER, value))
    }

    fn initialise(&mut self, choice: Option<HubLine>) -> Result<(), Message> {
        let set = |(name, value): &(String, String)| HubLine::parameter("set-param", name, value);
        let mut settings = Vec::from_iter(choice);
        settings.extend(self.program.params.iter().map(set));
        self.stage = Stage::Loading(settings.len());
        let process = self.process()?;
        settings.into_iter().for_each(|it| process.send(it));
        process.send(HubLine::new("init"));
        Ok(())
    }

    fn await_ready(&mut self, settings: usize, control: &Control) -> Result<(), Message> {
        let (terms, mut refusals) = ((self.patience, control), Vec::new());
        let ready = self.process()?.expect("ready", terms, &mut |line| {
            if refusals.len() < settings {
                refusals.extend(line.cause().as_deref().map(Process::shorten));
            }
            Ok(())
        });
        (self.objections).extend(refusals.into_iter().map(Objection::Refused));
        ready.map(|_| self.stage = Stage::Ready)
    }
}
