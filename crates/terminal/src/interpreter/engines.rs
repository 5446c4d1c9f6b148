//! Carries out the words that are about the engines.

use super::{Interpreter, Reply};
use crate::analysing::{EngineWord, Preview, Setting};
use damson_play::{AnalysisSettings, Browse, Evaluation, Play};
use damson_text::{Message, Worded, message};

impl Interpreter<'_> {
    pub(super) fn direct(&mut self, word: EngineWord) -> Reply {
        let reply = match word {
            EngineWord::Evaluate => Ok(Reply::Evaluation(self.session.toggle_evaluation())),
            EngineWord::Lines(setting) => self.show_lines(setting),
            EngineWord::NoLines => {
                self.session.set_evaluation(Evaluation::Off);
                Ok(Reply::Evaluation(false))
            }
            EngineWord::Line(number, plies) => self.preview(number, plies),
            EngineWord::Other(is_on) if self.session.view().is_analysing => {
                self.set_analyser(is_on)
            }
            EngineWord::Other(is_on) => self.set_opponent(is_on),
        };
        reply.unwrap_or_else(Reply::Failed)
    }

    fn show_lines(&mut self, setting: Option<Setting>) -> Result<Reply, Message> {
        if let Some(setting) = setting {
            let settings = setting.applied_to(self.session.scheduler.analysis());
            if settings.engine.is_some() && !matches!(setting, Setting::Time(_)) {
                return Err(message!("typed-own-engine-only"));
            }
            self.session.set_analysis(settings)?;
        }
        let entered = self.session.apply(Browse::Analyse(true));
        entered.map_err(|refusal| refusal.message())?;
        self.session.set_evaluation(Evaluation::Deep);
        Ok(Reply::Evaluation(true))
    }

    /// It is the line as it was last shown, since the engine's later replies are yet to be taken in.
    fn preview(&self, number: usize, plies: Option<usize>) -> Result<Reply, Message> {
        let view = self.session.view();
        let lines = &view.analysis().ok_or(message!("typed-no-lines"))?.lines;
        let line = number.checked_sub(1).and_then(|index| lines.get(index));
        let line = line.ok_or(message!("typed-no-such-line", last = lines.len()))?;
        let start = view.shown.board().clone();
        Ok(Reply::Preview(Preview::new(start, line.clone(), plies)))
    }

    fn set_analyser(&mut self, is_other: bool) -> Result<Reply, Message> {
        let named = self.session.factory.options.engine();
        let engine = is_other.then(|| named.ok_or(message!("typed-no-engine")));
        self.session.set_analysis(AnalysisSettings {
            engine: engine.transpose()?,
            ..self.session.scheduler.analysis()
        })?;
        self.show_lines(None)
    }

    fn set_opponent(&mut self, is_other: bool) -> Result<Reply, Message> {
        let (named, seating) = (
            self.session.factory.options.engine(),
            self.session.view().seating,
        );
        let play = match is_other {
            true => Play::Engine(named.ok_or(message!("typed-no-engine"))?),
            false => Play::Level(
                seating
                    .engine
                    .map(|_| seating.level)
                    .ok_or(message!("typed-engine-is-off"))?,
            ),
        };
        Ok(self.act(play.into()))
    }
}
