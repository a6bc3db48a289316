//! Servers on one database, and a client that takes any of them, as a load balancer would.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;
use std::time::Duration;

use rand::Rng;
use rand::seq::IndexedRandom;
use serde_json::Value;
use tempfile::NamedTempFile;

/// Dropping it is `kill -9`.
pub struct Server {
    pub process: Child,
    pub host: String,
    log: NamedTempFile,
}

impl Server {
    /// If it does not start, this returns what it said.
    pub fn start(url: &str) -> Result<Self, String> {
        let log = NamedTempFile::new().unwrap();
        let mut process = Command::new(env!("CARGO_BIN_EXE_sternhalma"))
            .args(["serve", "--no-open", "--port", "0", "--log", "info"])
            .env("STERNHALMA_DATABASE", url)
            .stdout(Stdio::piped())
            .stderr(log.reopen().unwrap())
            .spawn()
            .unwrap();
        let mut line = String::new();
        let output = process.stdout.as_mut().unwrap();
        BufReader::new(output).read_line(&mut line).unwrap();
        let host = line
            .split_once("http://")
            .unwrap_or_default()
            .1
            .trim()
            .to_owned();
        let server = Self { process, host, log };
        match server.host.is_empty() {
            true => Err(server.log()),
            false => Ok(server),
        }
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub fn connect(host: &str, patience: Duration) -> io::Result<TcpStream> {
    let stream = TcpStream::connect_timeout(&host.parse().unwrap(), patience)?;
    stream.set_read_timeout(Some(patience))?;
    Ok(stream)
}

/// The status and the body. It fails if no whole reply comes.
pub fn call(
    mut stream: TcpStream,
    route: &str,
    token: &str,
    body: &Value,
) -> io::Result<(u16, Value)> {
    let body = body.to_string();
    let head = format!("{route} HTTP/1.0\r\nhost: localhost\r\nauthorization: Bearer {token}");
    let request = format!("{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len());
    stream.write_all(request.as_bytes())?;
    let mut reply = String::new();
    stream.read_to_string(&mut reply)?;
    let body = match reply.split_once("\r\n\r\n").unwrap_or_default().1 {
        "ok\n" => Value::Null,
        json => serde_json::from_str(json)?,
    };
    Ok((reply[9..12].parse().unwrap(), body))
}

/// The servers that are running, or paused.
#[derive(Default)]
pub struct Fleet(pub Mutex<Vec<Server>>);

impl Fleet {
    /// Shorter than a pause, so that requests are given up and then carried out late.
    pub const PATIENCE: Duration = Duration::from_secs(3);

    pub fn connect(&self, random: &mut impl Rng) -> io::Result<TcpStream> {
        // Locked meanwhile, so that nobody connects to the port of a server that is gone.
        let servers = self.0.lock().unwrap();
        connect(&servers.choose(random).unwrap().host, Self::PATIENCE)
    }
}
