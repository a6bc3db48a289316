//! As little of HTTP as this server needs, since the load shares its cores.

use serde::de::DeserializeOwned;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

use crate::Result;

pub async fn connect(host: &str) -> Result<TcpStream> {
    let stream = TcpStream::connect(host).await?;
    stream.set_nodelay(true)?;
    Ok(stream)
}

/// A connection that is kept alive.
pub struct Client(BufReader<TcpStream>, String);

impl Client {
    pub async fn new(host: &str) -> Result<Self> {
        Ok(Self(BufReader::new(connect(host).await?), String::new()))
    }

    /// As a proxy would connect for the client at `address`.
    pub async fn proxied(host: &str, address: &str) -> Result<Self> {
        let header = format!("x-forwarded-for: {address}\r\n");
        Ok(Self(Self::new(host).await?.0, header))
    }

    /// The reply's body. A refusal is an error.
    pub async fn call(&mut self, route: &str, token: &str, body: &str) -> Result<Vec<u8>> {
        let request = format!(
            "{route} HTTP/1.1\r\nhost: 127.0.0.1\r\n{}authorization: Bearer {token}\r\ncontent-length: {}\r\n\r\n{body}",
            self.1,
            body.len()
        );
        self.0.write_all(request.as_bytes()).await?;
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            if self.0.read_line(&mut head).await? == 0 {
                return Err(format!("{route}: the server hung up").into());
            }
        }
        let length = head
            .lines()
            .find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.ok_or("a reply has no length")?.parse()?];
        self.0.read_exact(&mut body).await?;
        match head.starts_with("HTTP/1.1 2") {
            true => Ok(body),
            false => Err(format!("{route}: {}", String::from_utf8_lossy(&body)).into()),
        }
    }

    pub async fn json<T: DeserializeOwned>(&mut self, route: &str, body: &str) -> Result<T> {
        Ok(serde_json::from_slice(&self.call(route, "", body).await?)?)
    }
}
