//! A server on loopback, for the length of one benchmark.

use crate::Done;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command};

pub(super) struct Server {
    child: Child,
    address: String,
    key: String,
}

impl Server {
    /// Runs `command`, whose standard output must be piped.
    pub(super) fn start(mut command: Command) -> Done<Self> {
        let child = command.spawn()?;
        let [address, key, mut line] = Default::default();
        let mut server = Self {
            child,
            address,
            key,
        };
        BufReader::new(server.child.stdout.take().ok_or("no output")?).read_line(&mut line)?;
        server.address = line.split('/').nth(2).ok_or("no address")?.to_owned();
        let (_, key) = line.trim().split_once("#host=").ok_or("no key")?;
        server.key = key.to_owned();
        Ok(server)
    }

    pub(super) fn peak_megabytes(&self) -> Done<f64> {
        crate::scaling::peak_megabytes(self.child.id())
    }

    pub(super) fn get(&self, route: &str) -> Done<String> {
        self.send(&format!("GET {route}"), "")
    }

    /// The body of the answer to the request that starts with `line`.
    pub(super) fn send(&self, line: &str, body: &str) -> Done<String> {
        let (mut stream, mut text) = (TcpStream::connect(&self.address)?, String::new());
        let headers = format!("Host: localhost\r\nAuthorization: Bearer {}", self.key);
        let head = format!(
            "{line} HTTP/1.0\r\n{headers}\r\nContent-Length: {}",
            body.len()
        );
        stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes())?;
        stream.read_to_string(&mut text)?;
        let (head, body) = text.split_once("\r\n\r\n").ok_or("no answer")?;
        head.contains(" 200 ")
            .then(|| body.to_owned())
            .ok_or(body.into())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
