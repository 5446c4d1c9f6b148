//! The address of `--public-url`.

use axum::http::Uri;
use std::fmt::{self, Display};
use std::str::FromStr;

/// Where guests find the page, behind a proxy or a tunnel. It displays with a slash at its end.
#[derive(Clone, Debug)]
pub(crate) struct PublicUrl {
    /// As a browser writes it in `Origin`: in lower case, and without the scheme's usual port.
    pub(crate) origin: String,
    pub(crate) host: String,
    path: String,
}

impl PublicUrl {
    const USUAL_PORTS: [(&'static str, u16); 2] = [("http", 80), ("https", 443)];
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let advice = "give an address such as https://example.org/draughts/, with no ?, # or @";
        let plain = Some(text.trim()).filter(|it| !it.contains(['?', '#', '@']));
        let uri: Uri = plain.and_then(|it| it.parse().ok()).ok_or(advice)?;
        let is_used = |(name, _): &(&str, u16)| uri.scheme_str() == Some(name);
        let (scheme, usual) = Self::USUAL_PORTS.into_iter().find(is_used).ok_or(advice)?;
        let host = uri.host().filter(|it| !it.is_empty()).ok_or(advice)?;
        let authority = uri.authority().ok_or(advice)?.as_str();
        (authority == host || uri.port().is_some())
            .then_some(())
            .ok_or(advice)?;
        let port = uri.port_u16().filter(|port| *port != usual);
        let port = port.map(|port| format!(":{port}")).unwrap_or_default();
        Ok(Self {
            origin: format!("{scheme}://{host}{port}").to_lowercase(),
            host: host.to_lowercase(),
            path: uri.path().trim_end_matches('/').to_owned(),
        })
    }
}

impl Display for PublicUrl {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}/", self.origin, self.path)
    }
}
