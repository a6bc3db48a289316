use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;

use serde_json::Value;
use sternhalma::Record;

/// The `cmd=` key for the mock engine.
pub static MOCK: LazyLock<String> = LazyLock::new(|| compile("tests/ugi/mock_engine.rs"));

fn compile(source: &str) -> String {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(source);
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("ugi");
    fs::create_dir_all(&folder).unwrap();
    let name =
        Path::new(source.file_name().unwrap()).with_extension(std::env::consts::EXE_EXTENSION);
    // Built aside and then moved, in case another test process is running the old one.
    let aside = tempfile::tempdir_in(&folder).unwrap();
    let status = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args(["--edition=2021", "-Copt-level=1", "--out-dir"])
        .args([aside.path(), &source])
        .status();
    assert!(status.unwrap().success());
    fs::rename(aside.path().join(&name), folder.join(&name)).unwrap();
    format!("cmd={}", folder.join(name).display())
}

pub fn sternhalma() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sternhalma"));
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8(bytes.to_vec()).unwrap()
}

/// What the engine prints when given all of `input` and then its end.
pub fn converse(input: impl AsRef<[u8]>) -> Vec<String> {
    let mut child = sternhalma().arg("engine").spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_ref())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{output:?}");
    text(&output.stdout).lines().map(str::to_owned).collect()
}

pub fn run_match(words: &str, folder: &Path) -> Output {
    match_command(words, folder).output().unwrap()
}

/// Among the `words`, MOCK names the mock engine, and DIR is `folder`.
pub fn match_command(words: &str, folder: &Path) -> Command {
    let words = words.split(' ').map(|word| match word {
        "MOCK" => MOCK.clone(),
        _ => word.replace("DIR", folder.to_str().unwrap()),
    });
    let mut command = sternhalma();
    command.arg("match").args(words);
    command
}

pub struct Match {
    pub report: Value,
    pub progress: String,
    pub records: Vec<Record>,
    /// What a mock that was given `arg=DIR/log` was sent.
    pub log: String,
}

pub fn play_match(words: &str) -> Match {
    let folder = tempfile::tempdir().unwrap();
    let output = run_match(&format!("{words} --json --save DIR/games"), folder.path());
    assert!(output.status.success(), "{output:?}");
    let entries = fs::read_dir(folder.path().join("games")).unwrap();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let read = |path| Record::from_bytes(&fs::read(path).unwrap()).unwrap();
    Match {
        report: serde_json::from_slice(&output.stdout).unwrap(),
        progress: text(&output.stderr),
        records: paths.iter().map(read).collect(),
        log: fs::read_to_string(folder.path().join("log")).unwrap_or_default(),
    }
}
