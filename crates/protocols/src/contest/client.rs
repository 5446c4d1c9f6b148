//! The match's side of the Hub protocol.

use super::entrant::{Param, Program};
use super::process::Process;
use super::time_control::TimeControl;
use crate::codec::Codec;
use crate::hub_line::HubLine;
use crate::variant::Variant;
use damson_arena::{Choice, Game, Player};
use damson_core::excerpt;
use damson_engine::Control;
use damson_native::{Context, Interrupt};
use damson_text::{Message, message};

/// A Hub engine. After a fault it is started again for the next game.
pub(super) struct Client {
    name: Message,
    program: Program,
    pace: TimeControl,
    process: Option<Process>,
    is_ready: bool,
    interrupt: Interrupt,
    /// What it made of the settings, that the user should know and has not been told.
    warnings: Vec<Message>,
}

impl Client {
    pub(super) fn start(
        name: &Message,
        program: &Program,
        pace: TimeControl,
        context: &Context,
    ) -> Result<Self, Message> {
        Ok(Self {
            name: name.clone(),
            process: Some(Process::start(&program.words, &context.interrupt)?),
            program: program.clone(),
            pace,
            is_ready: false,
            interrupt: context.interrupt.clone(),
            warnings: Vec::new(),
        })
    }

    fn process(&mut self) -> Result<&mut Process, Message> {
        let start = || Process::start(&self.program.words, &self.interrupt);
        let process = self.process.take().map_or_else(start, Ok)?;
        Ok(self.process.insert(process))
    }

    fn greet(&mut self, variant: Variant, control: &Control) -> Result<(), Message> {
        let terms = (self.pace.untimed_wait(), control);
        let (mut offer, mut undeclared) = (None, self.program.params.clone());
        self.process()?.send(HubLine::new("hub"));
        self.process()?.expect("wait", terms, &mut |line| {
            let declares = |name: &str| line.command == "param" && line.get("name") == Some(name);
            undeclared.retain(|it| !declares(&it.name));
            if declares(Variant::PARAMETER) {
                offer = Some(line);
            }
            Ok(())
        })?;
        let name = &self.name;
        let doubt = |it: &Param| message!("match-undeclared", name, parameter = excerpt(&it.name));
        self.warnings.extend(undeclared.iter().map(doubt));
        let choice = offer.and_then(|offer| self.ask_for(variant, &offer));
        self.initialise(choice, control)
    }

    /// The command that chooses `variant`, unless that is in force or the engine's `offer` lacks it.
    fn ask_for(&mut self, variant: Variant, offer: &HubLine) -> Option<HubLine> {
        let value = variant.offered_in(offer);
        let mut params = self.program.params.iter();
        let is_given = params.any(|it| it.name == Variant::PARAMETER);
        if value.is_none() && !is_given {
            let warning = message!("match-no-variant", name = self.name, variant = variant.0);
            self.warnings.push(warning);
        }
        let value = value.filter(|value| offer.get("value") != Some(value))?;
        Some(HubLine::parameter("set-param", Variant::PARAMETER, value))
    }

    fn initialise(&mut self, choice: Option<HubLine>, control: &Control) -> Result<(), Message> {
        let set = |it: &Param| HubLine::parameter("set-param", &it.name, &it.value);
        let mut settings = Vec::from_iter(choice);
        settings.extend(self.program.params.iter().map(set));
        let terms = (self.pace.untimed_wait(), control);
        let (process, mut refusals) = (self.process()?, Vec::new());
        let most = settings.len();
        settings.into_iter().for_each(|it| process.send(it));
        process.send(HubLine::new("init"));
        let ready = process.expect("ready", terms, &mut |line| {
            if refusals.len() < most {
                refusals.extend(line.cause().as_deref().map(Process::shorten));
            }
            Ok(())
        });
        let warn = |cause| message!("match-refused-setting", name = self.name, cause);
        self.warnings.extend(refusals.iter().map(warn));
        ready.map(drop)
    }
}

impl Player for Client {
    fn new_game(&mut self, game: &Game, _: u64, control: &Control) -> Result<(), Message> {
        if !self.is_ready {
            self.greet(Variant::of(&game.state.profile().rules), control)?;
            self.is_ready = true;
        }
        let terms = (self.pace.untimed_wait(), control);
        let process = self.process()?;
        process.send(HubLine::new("new-game"));
        process.send(HubLine::new("ping"));
        process.expect("pong", terms, &mut |_| Ok(())).map(drop)
    }

    fn choose(&mut self, game: &Game, control: &Control) -> Result<Choice, Message> {
        let (codec, pace) = (Codec::of_game(&game.state), self.pace.for_mover(game));
        let process = self.process()?;
        process.send(codec.write_game(&game.turns));
        process.send(HubLine::new("ping"));
        process.send(pace.level());
        process.send(HubLine::new("go").with_flag("think"));
        let mut heard = Heard::default();
        let done = process.expect("done", (pace.wait(), control), &mut |it| heard.add(&it))?;
        let turn = codec.read_move(&game.state, done.get("move").unwrap_or_default())?;
        let score = heard.score.and_then(Codec::score);
        Ok(Choice { turn, score })
    }

    /// The engine may be in any state, so it is ended.
    fn forfeit(&mut self, fault: Message) -> Message {
        (self.process, self.is_ready) = (None, false);
        message!("match-forfeit", name = self.name, fault)
    }

    fn take_warnings(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.warnings)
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
    fn add(&mut self, line: &HubLine) -> Result<(), Message> {
        self.has_position |= line.command == "pong";
        self.score = line.number("score").unwrap_or(None).or(self.score);
        match line.cause().as_deref().map(Process::shorten) {
            Some(cause) if !self.has_position => Err(message!("forfeit-position", cause)),
            Some(_) | None => Ok(()),
        }
    }
}
