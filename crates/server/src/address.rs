//! The address of `--share`.

use damson_text::{Message, message};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

/// Where the server listens.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Address {
    pub(crate) ip: IpAddr,
    pub(crate) port: Option<u16>,
}

impl Address {
    pub(crate) const LOOPBACK: Self = Self::at(IpAddr::V4(Ipv4Addr::LOCALHOST));
    pub(crate) const EVERYWHERE: Self = Self::at(IpAddr::V4(Ipv4Addr::UNSPECIFIED));

    const fn at(ip: IpAddr) -> Self {
        Self { ip, port: None }
    }
}

impl FromStr for Address {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let loopback = Self::LOOPBACK.ip.to_string();
        let text = text.trim().to_lowercase().replace("localhost", &loopback);
        let with_port = |it: SocketAddr| Self {
            ip: it.ip(),
            port: Some(it.port()),
        };
        let alone = text.trim_matches(['[', ']']).parse().map(Self::at);
        let address = alone.or_else(|_| text.parse().map(with_port));
        address.or(Err(message!("server-bad-address")))
    }
}
