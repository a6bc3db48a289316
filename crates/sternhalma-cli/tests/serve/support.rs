use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Output, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

pub fn sternhalma(data: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sternhalma"));
    command
        .args(args)
        .arg("--data")
        .arg(data)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// The exit code, standard output and standard error.
pub fn outcome(output: Output) -> (Option<i32>, String, String) {
    (
        output.status.code(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

pub fn until(mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < Duration::from_secs(120), "timed out");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Dropping it is `kill -9`.
pub struct Server {
    pub process: Child,
    pub output: BufReader<ChildStdout>,
    pub api: Api,
}

impl Server {
    pub fn start(data: &Path, args: &[&str]) -> Self {
        Self::run(&mut sternhalma(data, args))
    }

    #[cfg(unix)]
    pub fn stop(&mut self) {
        let signal = format!("kill -TERM {}", self.process.id());
        Command::new("sh").args(["-c", &signal]).status().unwrap();
        assert!(self.process.wait().unwrap().success());
    }

    pub fn run(command: &mut Command) -> Self {
        let mut process = command.args(["--no-open", "--port", "0"]).spawn().unwrap();
        let mut output = BufReader::new(process.stdout.take().unwrap());
        let mut line = String::new();
        output.read_line(&mut line).unwrap();
        let host = line
            .split_once("http://")
            .expect("no address")
            .1
            .trim()
            .to_owned();
        Self {
            process,
            output,
            api: Api { host },
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[derive(Clone)]
pub struct Api {
    pub host: String,
}

impl Api {
    fn send(&self, route: &str, token: &Value, body: Value) -> io::Result<String> {
        let (token, body) = (token.as_str().unwrap_or_default(), body.to_string());
        let mut stream = TcpStream::connect(&self.host)?;
        let head = format!(
            "{route} HTTP/1.0\r\nauthorization: Bearer {token}\r\ncontent-length: {}",
            body.len()
        );
        stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes())?;
        let mut reply = String::new();
        stream.read_to_string(&mut reply)?;
        Ok(reply)
    }

    #[cfg(unix)]
    pub fn status(&self, route: &str, token: &Value, body: Value) -> u16 {
        self.send(route, token, body).unwrap()[9..12]
            .parse()
            .unwrap()
    }

    /// Fails only if no whole reply comes.
    pub fn try_call(&self, route: &str, token: &Value, body: Value) -> io::Result<Value> {
        let reply = self.send(route, token, body)?;
        let json = serde_json::from_str(reply.split_once("\r\n\r\n").unwrap_or_default().1)?;
        assert!(reply.starts_with("HTTP/1.0 20"), "{reply}");
        Ok(json)
    }

    pub fn call(&self, route: &str, token: &Value, body: Value) -> Value {
        self.try_call(route, token, body).unwrap()
    }

    pub fn create(&self, new: Value) -> Value {
        self.call("POST /api/games", &Value::Null, new)
    }

    pub fn ply(&self, game: &Value) -> usize {
        let state = self.call(&route("GET", game, ""), &Value::Null, Value::Null);
        state["played"].as_array().unwrap().len()
    }
}

pub fn route(method: &str, game: &Value, rest: &str) -> String {
    format!("{method} /api/games/{}{rest}", game["id"].as_str().unwrap())
}
