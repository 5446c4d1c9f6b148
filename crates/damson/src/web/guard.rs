//! Keeps other sites from driving or reading the server.

use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

/// The checks on every request, and the headers on every response.
pub(super) struct Guard;

impl Guard {
    /// No other site can have one of these names. The port may differ, as it does in a tunnel.
    const HOSTS: [&'static str; 2] = ["127.0.0.1", "localhost"];
    const HEADERS: [(&'static str, &'static str); 5] = [
        (
            "content-security-policy",
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
             connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
        ),
        ("cross-origin-resource-policy", "same-origin"),
        ("x-content-type-options", "nosniff"),
        ("referrer-policy", "same-origin"),
        ("cache-control", "no-store"),
    ];

    pub(super) async fn check(request: Request, next: Next) -> Response {
        let mut response = match Self::objection(&request) {
            Some(cause) => (StatusCode::FORBIDDEN, cause).into_response(),
            None => next.run(request).await,
        };
        for (name, value) in Self::HEADERS {
            let value = HeaderValue::from_static(value);
            response.headers_mut().insert(name, value);
        }
        response
    }

    fn objection(request: &Request) -> Option<&'static str> {
        let text = |name| Some(request.headers().get(name)?.to_str().unwrap_or_default());
        let Some(host) = text(header::HOST.as_str()).filter(|host| Self::is_own(host)) else {
            return Some("this server answers only as 127.0.0.1 or localhost");
        };
        let is_other = |origin: &str| origin.strip_prefix("http://") != Some(host);
        let is_foreign = |site| !matches!(site, "same-origin" | "none");
        let is_api = request.uri().path().starts_with("/api/");
        let is_refused = text(header::ORIGIN.as_str()).is_some_and(is_other)
            || is_api && text("sec-fetch-site").is_some_and(is_foreign);
        is_refused.then_some("this server answers only its own page")
    }

    fn is_own(host: &str) -> bool {
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        let is_name = |own: &&str| own.eq_ignore_ascii_case(name);
        Self::HOSTS.iter().any(is_name) && port.parse::<u16>().is_ok()
    }
}
