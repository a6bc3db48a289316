use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::{fs, thread};

use tempfile::TempDir;

/// A working folder, with a data folder inside it.
pub struct Desk(TempDir);

pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

/// A game that is being played. Dropping it is `kill -9`.
pub struct Sitting {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl Sitting {
    pub fn enter(&mut self, line: &str) {
        let input = self.process.stdin.as_mut().unwrap();
        input.write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    pub fn wait_for(&mut self, text: &str) {
        let mut lines = (&mut self.output).lines();
        assert!(
            lines.any(|line| line.unwrap().contains(text)),
            "no {text:?}"
        );
    }
}

impl Drop for Sitting {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sternhalma"));
        command
            .args(args)
            .current_dir(self.0.path())
            .stderr(Stdio::piped());
        if args[0] == "play" {
            command.args(["--data", "data"]);
        }
        command
    }

    pub fn run(&self, args: &[&str], input: impl Into<Vec<u8>>) -> Ran {
        let mut command = self.command(args);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
        // The program may rightly end before it has read everything.
        thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            code: output.status.code(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// Starts `play`, and leaves it running.
    pub fn sit(&self, options: &str) -> Sitting {
        let mut command = self.command(&["play"]);
        command.args(options.split_whitespace());
        let mut process = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let output = BufReader::new(process.stdout.take().unwrap());
        Sitting { process, output }
    }

    /// Runs `play` with options that hold no spaces.
    pub fn play(&self, options: &str, input: impl Into<Vec<u8>>) -> Ran {
        let args: Vec<&str> = ["play"]
            .into_iter()
            .chain(options.split_whitespace())
            .collect();
        self.run(&args, input)
    }
}

impl Ran {
    /// Asserts success, and that these texts were printed in this order.
    #[track_caller]
    pub fn says(&self, texts: &[&str]) {
        assert_eq!((self.code, self.err.as_str()), (Some(0), ""));
        let mut rest = self.out.as_str();
        for text in texts {
            let found = rest.split_once(text);
            rest = found
                .unwrap_or_else(|| panic!("no {text:?} in its place in\n{}", self.out))
                .1;
        }
    }

    #[track_caller]
    pub fn refuses(&self, cause: &str) {
        assert!(
            matches!(self.code, Some(1 | 2)),
            "{:?}: {}",
            self.code,
            self.err
        );
        assert!(self.err.contains(cause), "no {cause:?} in {}", self.err);
        assert_eq!(self.out, "");
    }
}
