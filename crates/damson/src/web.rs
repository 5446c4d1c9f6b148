//! The server of the browser's page. `damson_host::web` answers its requests.

mod address;
mod assets;
mod guard;
mod live_room;
mod public_url;
mod routes;
mod share;

use crate::context::Context;
use crate::equipment::equip;
use crate::interrupt::Interrupt;
use address::Address;
use axum::Router;
use damson_host::failure::{Done, Failure};
use damson_host::origin::Origin;
use damson_host::web::Room;
use guard::Guard;
use live_room::LiveRoom;
use public_url::PublicUrl;
use share::Sharing;
use std::io::{ErrorKind, Write};
use std::net::{SocketAddr, TcpListener};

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

    /// With --web: let other devices join, listening on ADDRESS or else on every interface
    #[arg(long, value_name = "ADDRESS", requires = "web")]
    share: Option<Option<Address>>,

    /// With --share: the address to put in invitations, behind a proxy or a tunnel
    #[arg(long, value_name = "URL", requires = "share")]
    public_url: Option<PublicUrl>,
}

impl WebArgs {
    /// The same port each time lets an open page find a restarted server.
    const USUAL_PORT: u16 = 8364;
    const ANY_PORT: u16 = 0;
    /// The requests that are worked on at once. The rest wait their turn.
    const WORKERS: usize = 4;

    fn address(&self) -> Done<Address> {
        let shared = |given: Option<Address>| given.unwrap_or(Address::EVERYWHERE);
        let Address { ip, port } = self.share.map_or(Address::LOOPBACK, shared);
        if port.zip(self.port).is_some_and(|(one, other)| one != other) {
            let cause = "--share and --port name different ports";
            return Err(Failure::Usage(cause.to_owned()));
        }
        let port = port.or(self.port);
        Ok(Address { ip, port })
    }

    fn listen(&self) -> Done<TcpListener> {
        let Address { ip, port: named } = self.address()?;
        let bind = |port| TcpListener::bind((ip, port));
        let port = named.unwrap_or(Self::USUAL_PORT);
        let bound = bind(port).or_else(|error| match named {
            None => bind(Self::ANY_PORT),
            Some(_) => Err(error),
        });
        let advice = "--port 0 picks a free one";
        bound.map_err(|error| {
            Failure::Failed(match error.kind() {
                ErrorKind::AddrInUse => {
                    format!("port {port} is in use by another program; {advice}")
                }
                ErrorKind::AddrNotAvailable => format!("{ip} is not an address of this computer"),
                _ => format!("cannot listen on port {port}: {error}; {advice}"),
            })
        })
    }

    /// Prints the page's address, and opens it unless that is not wanted.
    fn announce(&self, bound: SocketAddr, sharing: Option<&Sharing>, context: &Context) -> Done {
        let url = sharing.map_or_else(|| format!("http://{bound}/"), Sharing::host_url);
        writeln!(std::io::stdout(), "Play at {url}")?;
        sharing.iter().for_each(|it| context.notice(it.advice()));
        context.notice("The game is kept after every move. Ctrl-C stops the server.");
        if !self.no_open {
            open_browser(
                sharing.map_or(Ok(url), Sharing::launch_url)?,
                context.clone(),
            );
        }
        Ok(())
    }
}

/// Serves the games of `origin`, until a signal ends the process.
pub(crate) fn serve(args: &WebArgs, origin: Origin, context: &Context) -> Done {
    let (listener, (equipment, inbox)) = (args.listen()?, equip(&origin.options, context)?);
    let room = LiveRoom::new(Room::restore(origin.clone(), equipment)?, inbox);
    let bound = listener.local_addr()?;
    let share = |_| Sharing::open(origin, bound, args.public_url.clone());
    let sharing = args.share.map(share).transpose()?;
    args.announce(bound, sharing.as_ref(), context)?;
    listener.set_nonblocking(true)?;
    let mut builder = tokio::runtime::Builder::new_current_thread();
    let runtime = builder.max_blocking_threads(WebArgs::WORKERS).enable_all();
    Ok(runtime
        .build()?
        .block_on(answer(listener, routes::router(room), sharing))?)
}

async fn answer(
    listener: TcpListener,
    own: Router,
    sharing: Option<Sharing>,
) -> std::io::Result<()> {
    let listener = tokio::net::TcpListener::from_std(listener)?;
    match sharing {
        Some(sharing) => sharing.serve(listener, own).await,
        None => axum::serve(listener, Guard::new(None).around(own)).await?,
    }
    Ok(())
}

/// Some browsers return only when they are closed, so this has a thread of its own.
fn open_browser(url: String, context: Context) {
    std::thread::spawn(move || {
        if Interrupt::launching(|| open::that(&url)).is_err() {
            // Standard error may be a log, which is no place for a key.
            let address = if url.contains('#') {
                "the address above"
            } else {
                &url
            };
            context.notice(format!(
                "No browser could be started. Open {address} in one yourself."
            ));
        }
    });
}
