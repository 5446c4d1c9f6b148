//! One game of a long file, between reading it and opening it.

use crate::open_game::{OpenGame, read_back};
use damson_core::Family;
use damson_record::{Entry, Fault, Record};
use damson_store::DataFolder;
use damson_text::{Message, Worded};

/// As much of a game as is sound. It is kept as text, which is far smaller than its tree.
pub struct PackedGame {
    text: Option<Box<str>>,
    faults: Vec<Fault>,
    warning: Option<Fault>,
}

impl PackedGame {
    /// Packs `entry`.
    pub fn of(entry: &Entry) -> Self {
        Self {
            text: entry.playable().map(Record::to_string).map(Box::from),
            faults: entry.faults().to_vec(),
            warning: entry.warnings.first().cloned(),
        }
    }

    /// Its record, unless none of it is sound.
    pub fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }

    /// The first thing that is wrong with it.
    pub fn fault(&self) -> Option<&Fault> {
        self.faults.first()
    }

    /// The game on the analysis board, or why nothing of it can be shown. Faults name `file`, unless
    /// that is empty.
    ///
    /// # Errors
    ///
    /// If none of it is sound.
    pub fn open(
        &self,
        data: &DataFolder,
        family: &dyn Family,
        file: &str,
    ) -> Result<OpenGame, Message> {
        let name = |fault: &Fault| match file {
            "" => fault.message(),
            _ => fault.in_file(file),
        };
        let faults: Vec<Message> = self.faults.iter().map(name).collect();
        let unsound = || Message::joined(&faults, "\n");
        let record = read_back(self.text.as_ref().ok_or_else(unsound)?, family)?;
        Ok(OpenGame {
            fault: faults.into_iter().next(),
            warning: self.warning.as_ref().map(name),
            ..OpenGame::recognised(data, record, family).analysed()
        })
    }
}
