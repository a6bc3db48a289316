//! A child process that exchanges lines and is trusted with nothing: whatever it does, every
//! call here returns in bounded time and memory.

use std::collections::VecDeque;
use std::io::{self, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::fault::Fault;
use crate::lines::{Line, Lines};

/// How many bytes may come before an awaited answer.
const MAX_CHATTER: usize = 16 << 20;
/// How many lines may wait to be read before the child is made to wait instead.
const BACKLOG: usize = 16;
/// How many bytes at the end of the child's standard error are kept, to explain a crash.
const LAST_WORDS: usize = 300;
/// How long a child that is leaving may take.
const EXIT_GRACE: Duration = Duration::from_millis(500);

pub struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<Line>,
    last_words: Receiver<String>,
}

impl Process {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let piped = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = piped.spawn()?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            unreachable!("all three were piped");
        };
        let (input, to_write) = mpsc::channel::<String>();
        let (line_read, output) = mpsc::sync_channel(BACKLOG);
        let (stderr_closed, last_words) = mpsc::channel();
        let process = Self {
            child,
            input,
            output,
            last_words,
        };

        // Each pipe can block for ever, so each has a thread that nobody waits for.
        thread::Builder::new().spawn(move || {
            to_write
                .iter()
                .try_for_each(|text| stdin.write_all(text.as_bytes()))
        })?;
        thread::Builder::new().spawn(move || {
            let mut lines = Lines::new(BufReader::new(stdout)).map_while(Result::ok);
            lines.try_for_each(|line| line_read.send(line))
        })?;
        thread::Builder::new().spawn(move || stderr_closed.send(tail(stderr)))?;
        Ok(process)
    }

    /// Sends text and a line break. A child that does not take it fails the next [`Self::expect`].
    pub fn send(&self, text: impl Into<String>) {
        let _ = self.input.send(text.into() + "\n");
    }

    /// Waits for a line whose first word is `keyword`, and returns the rest of it. The lines
    /// before it go to `observe`.
    pub fn expect(
        &mut self,
        keyword: &'static str,
        patience: Duration,
        mut observe: impl FnMut(&str),
    ) -> Result<String, Fault> {
        let started = Instant::now();
        let mut chatter = 0;
        while let Some(left) = patience.checked_sub(started.elapsed()) {
            let line = match self.output.recv_timeout(left) {
                Ok(Line::Text(line)) => line,
                Ok(Line::NotUtf8) => String::new(),
                Ok(Line::TooLong) => return Err(Fault::Flooded),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return Err(self.cause_of_death()),
            };
            let text = line.trim();
            let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
            if first == keyword {
                return Ok(rest.to_owned());
            }
            observe(text);
            chatter += line.len() + 1;
            if chatter > MAX_CHATTER {
                return Err(Fault::Flooded);
            }
        }
        Err(Fault::Late { keyword, patience })
    }

    /// Gives the child a moment to exit by itself, and describes how it went.
    pub fn wait_briefly(&mut self) -> String {
        let started = Instant::now();
        while started.elapsed() < EXIT_GRACE {
            if let Ok(Some(status)) = self.child.try_wait() {
                return status.to_string();
            }
            thread::sleep(Duration::from_millis(2));
        }
        "it closed its output".to_owned()
    }

    fn cause_of_death(&mut self) -> Fault {
        let status = self.wait_briefly();
        Fault::Crashed(match self.last_words.recv_timeout(EXIT_GRACE) {
            Ok(words) if !words.is_empty() => format!("{status}: {words}"),
            _ => status,
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // These fail only when the child has gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn tail(mut stream: impl Read) -> String {
    let mut kept = VecDeque::new();
    let mut buffer = [0; 4096];
    while let Ok(length @ 1..) = stream.read(&mut buffer) {
        kept.extend(&buffer[..length]);
        kept.drain(..kept.len().saturating_sub(LAST_WORDS));
    }
    String::from_utf8_lossy(kept.make_contiguous())
        .trim()
        .to_owned()
}
