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
use crate::stop::Stop;

/// How many bytes may come before an awaited answer.
const MAX_CHATTER: usize = 16 << 20;
/// How many lines may wait to be read before the child is made to wait instead.
const BACKLOG: usize = 16;
/// How many bytes at the end of the child's standard error are kept, to explain a crash.
const STDERR_TAIL: usize = 300;
/// How long a child that is leaving may take.
const EXIT_GRACE: Duration = Duration::from_millis(500);
/// How often a wait looks up to see whether the match has been stopped.
const STOP_POLL: Duration = Duration::from_millis(50);

pub struct Process {
    child: Child,
    stop: Stop,
    input: Sender<String>,
    output: Receiver<Line>,
    stderr_tail: Receiver<String>,
}

impl Process {
    pub fn spawn(command: &mut Command, stop: Stop) -> io::Result<Self> {
        shield_from_ctrl_c(command);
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
        let (stderr_closed, stderr_tail) = mpsc::channel();
        let process = Self {
            child,
            stop,
            input,
            output,
            stderr_tail,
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
        timeout: Duration,
        mut observe: impl FnMut(&str),
    ) -> Result<String, Fault> {
        let started = Instant::now();
        let mut chatter = 0;
        while let Some(left) = timeout.checked_sub(started.elapsed()) {
            if self.stop.is_set() {
                return Err(Fault::Stopped);
            }
            let line = match self.output.recv_timeout(left.min(STOP_POLL)) {
                Ok(Line::Text(line)) => line,
                Ok(Line::NotUtf8(_)) => String::new(),
                Ok(Line::TooLong(_)) => return Err(Fault::Flooded),
                Err(RecvTimeoutError::Timeout) => continue,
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
        Err(Fault::Late { keyword, timeout })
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
        Fault::Crashed(match self.stderr_tail.recv_timeout(EXIT_GRACE) {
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

/// Ctrl+C goes to a whole process group, and an engine that it killed would seem to have crashed.
fn shield_from_ctrl_c(command: &mut Command) {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    #[cfg(windows)]
    {
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        std::os::windows::process::CommandExt::creation_flags(command, CREATE_NEW_PROCESS_GROUP);
    }
}

fn tail(mut stream: impl Read) -> String {
    let mut kept = VecDeque::new();
    let mut buffer = [0; 4096];
    while let Ok(length @ 1..) = stream.read(&mut buffer) {
        kept.extend(&buffer[..length]);
        kept.drain(..kept.len().saturating_sub(STDERR_TAIL));
    }
    String::from_utf8_lossy(kept.make_contiguous())
        .trim()
        .to_owned()
}
