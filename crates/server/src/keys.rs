//! What a server finds in its key store as it starts.

use crate::gate::Gate;
use crate::key::Key;
use crate::key_store::{KeyStore, Port};
use damson_session::Context;
use damson_store::{Done, Failure};
use std::error::Error;

pub(crate) struct Keys {
    pub(crate) gate: Gate,
    /// A server that is not shared does without, if it must.
    pub(crate) key_store: Option<KeyStore>,
}

impl Keys {
    pub(crate) fn open(context: &Context, port: Port, is_shared: bool) -> Done<Self> {
        let (key, key_store) = match Self::recall(context, port, is_shared) {
            Ok((key, key_store)) => (key, Some(key_store)),
            Err(cause) if is_shared => {
                return Err(Failure::failed(format!(
                    "cannot keep the keys of --share: {cause}"
                )));
            }
            Err(cause) => {
                context.notice(format!(
                    "The address's key will not outlast this run: {cause}."
                ));
                (Key::random()?, None)
            }
        };
        let gate = Gate::new(key, is_shared);
        Ok(Self { gate, key_store })
    }

    /// Tells this server's files from those of another that runs beside it.
    pub(crate) fn slot(&self) -> u32 {
        self.key_store
            .as_ref()
            .map_or(1, |key_store| key_store.slot)
    }

    fn recall(
        context: &Context,
        port: Port,
        is_shared: bool,
    ) -> Result<(Key, KeyStore), Box<dyn Error>> {
        let folder = context
            .data
            .path("shared")
            .ok_or("there is no data folder")?;
        let name = context.family.about().name.to_lowercase();
        let name = name.replace(|sign: char| !sign.is_alphanumeric(), "-");
        let key_store = KeyStore::claim(&folder, &name, port);
        let key_store = key_store.map_err(|cause| format!("{}: {cause}", folder.display()))?;
        let key = Gate::key_in(&key_store)?;
        key_store.settle_on(port, is_shared)?;
        Ok((key, key_store))
    }
}
