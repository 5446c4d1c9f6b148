//! A JSON file that names the version of its format.

use damson_text::Worded;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// What such a file holds: an object, one of whose fields is `version`.
pub struct Versioned(Value);

/// Why such a file cannot be used. It never quotes the file, which may hold keys.
#[derive(Debug, thiserror::Error, Worded)]
#[worded("versioned")]
pub enum Unreadable {
    /// It is not JSON, or lacks what its version needs. The cause may quote it, and is not said.
    Damaged(serde_json::Error),
    /// It has this version, which is from a later release.
    Newer(u64),
}

#[derive(Serialize)]
struct Written<'a, T> {
    version: u64,
    #[serde(flatten)]
    contents: &'a T,
}

impl Versioned {
    /// The file of `bytes`.
    ///
    /// # Errors
    ///
    /// If it is not JSON, or its version is past the `newest` that is known.
    pub fn read(bytes: &[u8], newest: u64) -> Result<Self, Unreadable> {
        let file = Self(serde_json::from_slice(bytes).map_err(Unreadable::Damaged)?);
        match file.version() {
            Some(version) if version > newest => Err(Unreadable::Newer(version)),
            Some(_) | None => Ok(file),
        }
    }

    /// The file of this `version` that has the fields of `contents`.
    ///
    /// # Errors
    ///
    /// If those cannot be written as a JSON object.
    pub fn write(version: u64, contents: &impl Serialize) -> std::io::Result<Vec<u8>> {
        Ok(serde_json::to_vec(&Written { version, contents })?)
    }

    /// The version that it names.
    pub fn version(&self) -> Option<u64> {
        self.0["version"].as_u64()
    }

    /// Its fields.
    ///
    /// # Errors
    ///
    /// If they are not those of a `T`.
    pub fn contents<T: DeserializeOwned>(self) -> Result<T, Unreadable> {
        serde_json::from_value(self.0).map_err(Unreadable::Damaged)
    }
}
