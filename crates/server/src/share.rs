//! Games between devices: what `--share` adds to the server.
//!
//! A `Connection` takes each request, and the `Lobby` finds the `Table` of its game. That has a
//! shared session for each round, asks its `GuestList` what a request's credentials are good for,
//! and keeps a viewer for each page in its `Audience`. Seats and consent are the game's own.

mod audience;
mod connection;
mod context;
mod guest_list;
mod lobby;
mod peers;
mod plan;
pub(crate) mod qr;
mod quota;
mod reach;
mod sitting;
mod table;

pub(crate) use connection::Connection;
pub(crate) use lobby::Lobby;
pub(crate) use reach::Reach;
pub(crate) use table::{Table, TableHandler};
