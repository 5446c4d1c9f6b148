//! What a server finds in its vault as it starts.

use super::gate::Gate;
use super::key::Key;
use super::vault::{Port, Vault};
use damson_host::context::Context;
use damson_host::failure::{Done, Failure};
use std::error::Error;
use std::sync::Arc;

pub(super) struct Keys {
    pub(super) gate: Arc<Gate>,
    /// A server that is not shared does without, if it must.
    pub(super) vault: Option<Vault>,
}

impl Keys {
    pub(super) fn open(context: &Context, port: Port, is_shared: bool) -> Done<Self> {
        let (key, vault) = match Self::recall(context, port, is_shared) {
            Ok((key, vault)) => (key, Some(vault)),
            Err(cause) if is_shared => {
                return Err(Failure::Failed(format!(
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
        Ok(Self { gate, vault })
    }

    /// Tells this server's files from those of another that runs beside it.
    pub(super) fn slot(&self) -> u32 {
        self.vault.as_ref().map_or(1, |vault| vault.slot)
    }

    fn recall(
        context: &Context,
        port: Port,
        is_shared: bool,
    ) -> Result<(Key, Vault), Box<dyn Error>> {
        let folder = context
            .data
            .path("shared")
            .ok_or("there is no data folder")?;
        let name = context.family.about().name.to_lowercase();
        let name = name.replace(|sign: char| !sign.is_alphanumeric(), "-");
        let vault = Vault::claim(&folder, &name, port);
        let vault = vault.map_err(|cause| format!("{}: {cause}", folder.display()))?;
        let key = Gate::key_in(&vault)?;
        vault.settle_on(port, is_shared)?;
        Ok((key, vault))
    }
}
