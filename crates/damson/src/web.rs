//! The server of the browser's page. `damson_host::web` answers its requests.

mod assets;
mod guard;
mod live_room;
mod routes;

use crate::context::Context;
use crate::equipment::equip;
use crate::failure::{Done, Failure};
use crate::interrupt::Interrupt;
use damson_host::origin::Origin;
use damson_host::web::Room;
use live_room::LiveRoom;
use std::io::{ErrorKind, Write};
use std::net::{Ipv4Addr, TcpListener};

/// The options of `--web`.
#[derive(clap::Args, Clone, Debug, Default)]
#[group(skip)]
pub(crate) struct WebArgs {
    /// With --web: listen on this port, or on any free one if it is 0
    #[arg(long, value_name = "N", requires = "web")]
    port: Option<u16>,

    /// With --web: print the address, and do not open the browser
    #[arg(long, requires = "web")]
    no_open: bool,
}

impl WebArgs {
    /// The same port each time lets an open page find a restarted server.
    const USUAL_PORT: u16 = 8364;
    const ANY_PORT: u16 = 0;
    /// The requests that are worked on at once. The rest wait their turn.
    const WORKERS: usize = 4;

    fn listen(&self) -> Done<TcpListener> {
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let port = self.port.unwrap_or(Self::USUAL_PORT);
        let bound = bind(port).or_else(|error| match self.port {
            None => bind(Self::ANY_PORT),
            Some(_) => Err(error),
        });
        bound.map_err(|error| {
            let cause = match error.kind() {
                ErrorKind::AddrInUse => format!("port {port} is in use by another program"),
                _ => format!("cannot listen on port {port}: {error}"),
            };
            Failure::Failed(format!("{cause}; --port 0 picks a free one"))
        })
    }
}

/// Serves the games of `origin`, until a signal ends the process.
pub(crate) fn serve(args: &WebArgs, origin: Origin, context: &Context) -> Done {
    let (listener, (equipment, inbox)) = (args.listen()?, equip(&origin.options, context)?);
    let room = LiveRoom::new(Room::restore(origin, equipment)?, inbox);
    let url = format!("http://{}/", listener.local_addr()?);
    writeln!(std::io::stdout(), "Play at {url}")?;
    context.notice("The game is kept after every move. Ctrl-C stops the server.");
    if !args.no_open {
        open_browser(url, context.clone());
    }
    listener.set_nonblocking(true)?;
    let mut builder = tokio::runtime::Builder::new_current_thread();
    let runtime = builder.max_blocking_threads(WebArgs::WORKERS).enable_all();
    Ok(runtime.build()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        axum::serve(listener, routes::router(room)).await
    })?)
}

/// Some browsers return only when they are closed, so this has a thread of its own.
fn open_browser(url: String, context: Context) {
    std::thread::spawn(move || {
        if Interrupt::launching(|| open::that(&url)).is_err() {
            context.notice(format!(
                "No browser could be started. Open {url} in one yourself."
            ));
        }
    });
}
