//! The address of `--public-url`.

use axum::http::Uri;
use damson_text::{Message, message};
use std::str::FromStr;

/// Where guests find the page, behind a proxy or a tunnel.
#[derive(Clone, Debug)]
pub(crate) struct PublicUrl {
    /// As a browser writes it in `Origin`: in lower case, and without the scheme's usual port.
    pub(crate) origin: String,
    pub(crate) host: String,
    /// The whole address, with a slash at its end.
    pub(crate) page: String,
}

impl PublicUrl {
    const USUAL_PORTS: [(&'static str, u16); 2] = [("http", 80), ("https", 443)];

    fn read(text: &str) -> Option<Self> {
        let plain = Some(text.trim()).filter(|it| !it.contains(['?', '#', '@']));
        let uri: Uri = plain.and_then(|it| it.parse().ok())?;
        let is_used = |(name, _): &(&str, u16)| uri.scheme_str() == Some(name);
        let (scheme, usual) = Self::USUAL_PORTS.into_iter().find(is_used)?;
        let host = uri.host().filter(|it| !it.is_empty())?;
        let authority = uri.authority()?.as_str();
        if authority != host && uri.port().is_none() {
            return None;
        }
        let port = uri.port_u16().filter(|port| *port != usual);
        let port = port.map(|port| format!(":{port}")).unwrap_or_default();
        let origin = format!("{scheme}://{host}{port}").to_lowercase();
        let page = format!("{origin}{}/", uri.path().trim_end_matches('/'));
        let host = host.to_lowercase();
        Some(Self { origin, host, page })
    }
}

impl FromStr for PublicUrl {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::read(text).ok_or(message!("server-bad-url"))
    }
}
