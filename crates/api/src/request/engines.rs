//! What a page may ask of the engines. It picks one by its place among those that the command line
//! named, and so can never name a program.

use crate::error::Answer;
use damson_play::{AnalysisSettings, EngineName, Play};
use damson_session::{Options, Session};
use damson_text::message;
use serde::{Deserialize, Serialize};

#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
pub(crate) enum EnginesRequest {
    /// Has the opponent that has failed try again.
    Retry,
    Analyser(Analyser),
}

/// How the position on the board is analysed.
#[derive(Debug, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Analyser {
    /// Its place in `names`, or null for Damson's own.
    engine: Option<usize>,
    /// Null is no limit.
    #[serde(deserialize_with = "Option::deserialize")]
    seconds: Option<usize>,
    lines: usize,
    threads: usize,
    /// In MiB.
    memory: usize,
}

impl EnginesRequest {
    pub(crate) fn carry_out(self, session: &mut Session) -> Answer {
        match self {
            Self::Retry => {
                let engine = session.view().seating.engine;
                let engine = engine.ok_or(message!("request-no-other-engine"))?;
                Ok(session.apply(Play::Engine(engine))?)
            }
            Self::Analyser(asked) => {
                let settings = asked.settings(&session.factory.options)?;
                Ok(session.set_analysis(settings)?)
            }
        }
    }
}

impl Analyser {
    pub(crate) fn of(session: &Session) -> Self {
        let settings = session.scheduler.analysis();
        let mut engines = session.factory.options.engines.iter();
        Self {
            engine: engines.position(|name| Some(*name) == settings.engine),
            seconds: settings.seconds,
            lines: settings.lines,
            threads: settings.threads,
            memory: settings.memory,
        }
    }

    fn settings(&self, options: &Options) -> Answer<AnalysisSettings> {
        Ok(AnalysisSettings {
            engine: engine_at(self.engine, options)?,
            seconds: self.seconds,
            lines: self.lines,
            threads: self.threads,
            memory: self.memory,
        })
    }
}

/// The engine at `index` among those of `options`, if one is asked for.
pub(super) fn engine_at(index: Option<usize>, options: &Options) -> Answer<Option<EngineName>> {
    let find = |index: usize| {
        options
            .engines
            .get(index)
            .ok_or(message!("request-no-such-engine"))
    };
    Ok(index.map(find).transpose()?.copied())
}
