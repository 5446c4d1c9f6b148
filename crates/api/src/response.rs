//! What goes back to the page.

use damson_record::Record;
use damson_store::file_name;
use serde::Serialize;

/// The answer to a request that was carried out.
pub enum Response {
    /// Data, as text.
    Json(Vec<u8>),
    /// A file to save.
    Download {
        /// Its name, which is ASCII with no quote or slash.
        name: String,
        /// Its media type.
        kind: &'static str,
        /// Its contents.
        bytes: Vec<u8>,
    },
}

impl Response {
    /// The media type of a record.
    pub const TEXT: &'static str = "text/plain; charset=utf-8";

    /// The answer that is `data`.
    ///
    /// # Panics
    ///
    /// If it holds a map whose keys are not text.
    pub fn json(data: &impl Serialize) -> Self {
        Self::Json(serde_json::to_vec(data).expect("an answer can be written as JSON"))
    }

    /// A download of `record`. A plain one has no clock times or other commands.
    pub fn record(mut record: Record, is_plain: bool) -> Self {
        if is_plain {
            record = damson_play::without_commands(record);
        }
        Self::as_kept(&record, record.to_string().into_bytes())
    }

    /// A download of `bytes`, which hold `record`.
    pub(crate) fn as_kept(record: &Record, bytes: Vec<u8>) -> Self {
        let (name, kind) = (file_name(record), Self::TEXT);
        Self::Download { name, kind, bytes }
    }

    /// Its HTTP headers and its body.
    pub fn into_parts(self) -> (Vec<(&'static str, String)>, Vec<u8>) {
        let typed = |kind: &str| ("content-type", kind.to_owned());
        match self {
            Self::Json(bytes) => (vec![typed("application/json")], bytes),
            Self::Download { name, kind, bytes } => {
                let disposition = format!("attachment; filename=\"{name}\"");
                (
                    vec![typed(kind), ("content-disposition", disposition)],
                    bytes,
                )
            }
        }
    }
}
