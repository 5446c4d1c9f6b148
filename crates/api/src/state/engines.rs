//! The engines that a player may choose among, and what they may ask of them.

use crate::request::engines::Analyser;
use damson_play::AnalysisSettings;
use damson_session::Session;
use damson_text::Language;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Engines {
    /// Those that the command line has named.
    names: Vec<String>,
    analyser: Analyser,
    /// How that has failed in the position on the board.
    fault: Option<String>,
    most_lines: usize,
    most_threads: usize,
    most_memory: usize,
}

impl Engines {
    pub(super) fn of(session: &Session, language: &Language) -> Self {
        let names = session.factory.options.engines.iter().copied();
        Self {
            names: names.map(String::from).collect(),
            analyser: Analyser::of(session),
            fault: session.view().analysis_fault().map(|it| language.say(it)),
            most_lines: AnalysisSettings::MOST_LINES,
            most_threads: AnalysisSettings::most_threads(),
            most_memory: AnalysisSettings::MOST_MEMORY,
        }
    }
}
