//! A PostgreSQL for one test.

use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

pub const PASSWORD: &str = "correct-horse";
const NOBODY: u32 = 65534;

/// Reached only by a test that has failed.
pub const DEADLINE: Duration = Duration::from_secs(300);

#[track_caller]
pub fn until(mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < DEADLINE, "timed out");
        std::thread::sleep(Duration::from_millis(50));
    }
}

pub fn signal(process: &Child, name: &str) {
    let kill = format!("kill -{name} {}", process.id());
    let status = Command::new("sh").args(["-c", &kill]).status();
    assert!(status.unwrap().success());
}

pub struct Postgres {
    folder: TempDir,
    is_root: bool,
    pub port: u16,
    process: Option<Child>,
}

impl Postgres {
    /// It is not yet started.
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        // PostgreSQL refuses to run as root.
        let is_root = folder.path().metadata().unwrap().uid() == 0;
        if is_root {
            chown(&folder, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        fs::write(folder.path().join("password"), PASSWORD).unwrap();
        let postgres = Self {
            folder,
            is_root,
            port: 5432,
            process: None,
        };
        postgres.run("initdb -D data -U mei --pwfile password --auth-local trust --auth-host scram-sha-256 -E UTF8 --no-locale --no-sync");
        postgres
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = Command::new(words.next().unwrap());
        command.args(words).current_dir(&self.folder);
        if self.is_root {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }

    /// In its folder, as its user.
    pub fn run(&self, line: &str) {
        let output = self.command(line).output().expect(line);
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
    }

    /// By its socket, in its own folder.
    pub fn url(&self) -> String {
        let (folder, port) = (self.folder.path().display(), self.port);
        format!("postgres://mei:{PASSWORD}@/postgres?host={folder}&port={port}")
    }

    /// Only the process is crashed, never the machine, so it need not sync.
    pub fn start(&mut self, options: &[&str]) {
        let mut command = self.command(&format!("postgres -D data -F -p {} -h  -k", self.port));
        command.arg(self.folder.path()).args(options);
        self.process = Some(
            command
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        );
        until(|| {
            let ended = self.process.as_mut().unwrap().try_wait().unwrap();
            assert_eq!(ended, None, "PostgreSQL did not start");
            self.ask("SELECT 1") == "1"
        });
    }

    /// `INT` ends its transactions, and `QUIT` is a crash.
    pub fn stop(&mut self, how: &str) {
        if let Some(mut process) = self.process.take() {
            signal(&process, how);
            process.wait().unwrap();
        }
    }

    pub fn ask(&self, sql: &str) -> String {
        let output = self
            .command("psql -X -A -t")
            .args(["-c", sql, &self.url()])
            .output();
        String::from_utf8(output.unwrap().stdout)
            .unwrap()
            .trim()
            .to_owned()
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.stop("QUIT");
    }
}
