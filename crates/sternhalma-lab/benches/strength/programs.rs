//! The two programs that are measured.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::OnceLock;

use anyhow::{Context, ensure};

/// The release binary, which Cargo brings up to date once in each run.
pub fn sternhalma() -> anyhow::Result<Command> {
    static BUILT: OnceLock<PathBuf> = OnceLock::new();
    if let Some(path) = BUILT.get() {
        return Ok(Command::new(path));
    }
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["build", "--release", "--bin", "sternhalma"])
        .arg("--message-format=json-render-diagnostics")
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
    let executable = |line| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        message["executable"].as_str().map(PathBuf::from)
    };
    let messages = output_of(&mut cargo)?;
    let path = messages.lines().find_map(executable);
    let path = path.context("Cargo built no program")?;
    Ok(Command::new(BUILT.get_or_init(|| path)))
}

/// Runs a command and returns what it printed. Its progress is shown.
pub fn output_of(command: &mut Command) -> anyhow::Result<String> {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {command:?}"))?;
    ensure!(
        output.status.success(),
        "{command:?} failed: {}",
        output.status
    );
    Ok(String::from_utf8(output.stdout)?)
}

/// The yardstick, compiled for this CPU once in each run.
pub fn yardstick() -> anyhow::Result<&'static Path> {
    static BUILT: OnceLock<PathBuf> = OnceLock::new();
    if let Some(path) = BUILT.get() {
        return Ok(path);
    }
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/strength/yardstick.rs");
    let path = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("yardstick")
        .with_extension(std::env::consts::EXE_EXTENSION);
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args([
        "-O",
        "--edition",
        "2021",
        "-C",
        "target-cpu=native",
        source,
        "-o",
    ]);
    output_of(rustc.arg(&path))?;
    Ok(BUILT.get_or_init(|| path))
}

/// A running UGI engine that is trusted to answer.
pub struct Ugi {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Ugi {
    pub fn start(command: &mut Command) -> anyhow::Result<Self> {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let input = child.stdin.take().context("no input pipe")?;
        let output = BufReader::new(child.stdout.take().context("no output pipe")?);
        let mut engine = Self {
            child,
            input,
            output,
        };
        engine.ask("ugi", "ugiok")?;
        Ok(engine)
    }

    /// Sends `lines`, and returns what follows `keyword` in the first line that starts with it.
    pub fn ask(&mut self, lines: &str, keyword: &str) -> anyhow::Result<String> {
        self.input.write_all(format!("{lines}\n").as_bytes())?;
        loop {
            let mut line = String::new();
            ensure!(self.output.read_line(&mut line)? > 0, "the engine exited");
            ensure!(
                !line.starts_with("info string"),
                "the engine refused {lines:?}: {line}"
            );
            if let Some(rest) = line.strip_prefix(keyword) {
                return Ok(rest.trim().to_owned());
            }
        }
    }
}

impl Drop for Ugi {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
