//! The engine's side of the Hub protocol.

mod budget;
mod mode;
mod search;
mod sequel;
mod settings;

use crate::codec::Codec;
use crate::hub_line::HubLine;
use crate::levelled_engine::LevelledEngine;
use crate::variant::Variant;
use budget::Budget;
use damson_core::{GameState, Request, Sizing, excerpt};
use damson_native::Context;
use damson_store::Done;
use damson_text::message;
use mode::Mode;
use search::{Search, Task};
use settings::Settings;
use std::io::IsTerminal;

/// What to answer, or the cause of an `error`.
type Replies = Result<Vec<HubLine>, String>;

/// One conversation with a program that uses the engine.
pub(crate) struct Session<'a> {
    context: &'a Context,
    codec: Codec,
    settings: Settings,
    /// `None` after a `pos` that was refused, so that no move is given for the wrong position.
    game: Option<GameState>,
    /// Whether the last variant asked for was refused, so that no move is given under other rules.
    lacks_variant: bool,
    budget: Budget,
    /// Made when first needed. A search borrows it.
    engine: Option<LevelledEngine>,
    search: Option<Search>,
    /// The game of the last search.
    searched: Option<GameState>,
}

impl<'a> Session<'a> {
    pub(crate) fn new(context: &'a Context, start: GameState) -> Self {
        Self {
            context,
            game: Some(start.clone()),
            codec: Codec::new(start),
            settings: Settings::default(),
            lacks_variant: false,
            budget: Budget::default(),
            engine: None,
            search: None,
            searched: None,
        }
    }

    /// Answers standard input until `quit` or its end.
    pub(crate) fn run(mut self) -> Done {
        let done = self.converse();
        self.search.iter().for_each(Search::stop);
        self.await_search();
        done
    }

    fn converse(&mut self) -> Done {
        let mut input = std::io::stdin().lock();
        while let Some(line) = HubLine::read_line(&mut input)? {
            if line.as_ref().is_ok_and(|line| line.trim().is_empty()) {
                continue;
            }
            let replies = match line.and_then(|line| self.parse(&line)) {
                Ok(message) if message.command == "quit" => break,
                message => message.and_then(|message| self.obey(&message)),
            };
            let replies = replies.unwrap_or_else(|cause| vec![HubLine::error(cause)]);
            replies.iter().try_for_each(HubLine::say)?;
        }
        Ok(())
    }

    /// A line that sets the position or the variant voids the old one, even if it is malformed.
    fn parse(&mut self, line: &str) -> Result<HubLine, String> {
        let is_break = |sign: char| sign.is_whitespace() || "=\"\u{feff}".contains(sign);
        let words: Vec<&str> = line.split(is_break).filter(|it| !it.is_empty()).collect();
        let is_variant = |pair: &[&str]| pair == ["name", Variant::PARAMETER];
        if words.starts_with(&["pos"]) {
            self.game = None;
        }
        self.lacks_variant |= words.starts_with(&["set-param"]) && words.windows(2).any(is_variant);
        line.parse()
    }

    fn obey(&mut self, message: &HubLine) -> Replies {
        match message.command.as_str() {
            "hub" => return Ok(self.introduction()),
            "init" => {
                self.engine();
                return Ok(vec![HubLine::new("ready")]);
            }
            "ping" => return Ok(vec![HubLine::new("pong")]),
            "set-param" => self.set(message)?,
            "new-game" => self.engine().new_game(None),
            "pos" => self.game = Some(self.codec.read_game(message)?),
            "level" => self.budget = self.budget.with(message)?,
            "go" => self.go(Mode::of(message)?)?,
            "ponder-hit" => self.search.iter_mut().for_each(Search::ponder_hit),
            "stop" => self.search.iter().for_each(Search::stop),
            unknown => self.ignore(unknown),
        }
        Ok(Vec::new())
    }

    /// The protocol wants silence, but a person at the keyboard has made a slip.
    fn ignore(&self, command: &str) {
        if std::io::stdin().is_terminal() {
            let command = excerpt(command);
            self.context.notice(message!("hub-unknown", command));
        }
    }

    fn introduction(&self) -> Vec<HubLine> {
        let id = HubLine::new("id").with("name", "Damson");
        let id = id.with("version", env!("CARGO_PKG_VERSION"));
        let variant = Variant::of(&self.codec.start.profile().rules);
        let variant = variant.declaration(&self.context.family.about());
        let lines = [id, variant].into_iter();
        let lines = lines.chain(self.settings.declarations());
        lines.chain([HubLine::new("wait")]).collect()
    }

    fn set(&mut self, message: &HubLine) -> Result<(), String> {
        let (Some(name), Some(value)) = (message.get("name"), message.get("value")) else {
            return Err("set-param needs a name and a value".to_owned());
        };
        if name == Variant::PARAMETER {
            let start = self.open_variant(value)?;
            (self.game, self.codec) = (Some(start.clone()), Codec::new(start));
            self.lacks_variant = false;
        } else if self.settings.set(name, value)? {
            self.await_search();
            self.engine = None;
        }
        Ok(())
    }

    /// The start of the variant `name`: on its own board if it implies one, unless it is in force.
    fn open_variant(&self, name: &str) -> Result<GameState, String> {
        let (family, profile) = (&self.context.family, self.codec.start.profile());
        let rules = Variant(name).rules();
        let implies_size = matches!(family.about().sizing, Sizing::Sides(_));
        let size = (!implies_size || rules == profile.rules).then_some(profile.size);
        let opened = family.open(&Request::new(Some(rules), size, None));
        opened.map_err(|error| error.to_string())
    }

    fn await_search(&mut self) {
        if let Some(search) = self.search.take() {
            self.engine = search.finish();
        }
    }

    fn engine(&mut self) -> &mut LevelledEngine {
        self.await_search();
        self.engine.get_or_insert_with(|| self.settings.engine())
    }

    fn go(&mut self, mode: Mode) -> Result<(), String> {
        if self.lacks_variant {
            return Err("there is no game to search, as the variant was refused".to_owned());
        }
        let refused = "there is no position to search, as the last one was refused";
        let task = Task {
            game: self.game.clone().ok_or(refused)?,
            codec: self.codec.clone(),
            budget: self.budget.spend(mode),
            mode,
        };
        self.search = Some(Search::start(self.engine_for(&task.game), task));
        Ok(())
    }

    /// Lends the engine, with nothing in its table that may not hold in `game`.
    fn engine_for(&mut self, game: &GameState) -> LevelledEngine {
        self.await_search();
        let mut engine = self.engine.take().unwrap_or_else(|| self.settings.engine());
        let last = self.searched.replace(game.clone());
        if last.is_some_and(|last| !sequel::follows(game, &last)) {
            engine.new_game(None);
        }
        engine
    }
}
