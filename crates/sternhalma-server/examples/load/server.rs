//! The server under load: this program again, in another process.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use sternhalma_server::{Event, Settings};

use crate::Result;

pub const COMMAND: &str = "--serve";
/// Set for a server that applies its limits to each client, as a public one does.
const PROXIED: &str = "STERNHALMA_LOAD_PROXIED";
const DATABASE: &str = "STERNHALMA_LOAD_DATABASE";

/// Serves until standard input closes, so it cannot outlive the benchmark.
pub fn serve(data: &str) -> Result<()> {
    let announce = |event| {
        if let Event::Listening { address, .. } = event {
            println!("{address}");
        }
    };
    let orphaned =
        async { drop(tokio::task::spawn_blocking(|| std::io::stdin().lines().count()).await) };
    let runtime = tokio::runtime::Runtime::new()?;
    let mut settings = Settings::new(data)
        .with_port(0)
        .with_proxy(std::env::var_os(PROXIED).is_some());
    if let Ok(url) = std::env::var(DATABASE) {
        settings = settings.with_database(url.parse()?);
    }
    let served = runtime.block_on(sternhalma_server::serve(settings, announce, orphaned));
    runtime.shutdown_background();
    Ok(served?)
}

/// Dropping it kills the process without warning.
pub struct Server {
    process: Child,
    pub host: String,
}

impl Server {
    fn own(data: &Path) -> Result<Command> {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(COMMAND).arg(data);
        Ok(command)
    }

    pub fn start(data: &Path) -> Result<Self> {
        Self::launch(&mut Self::own(data)?)
    }

    pub fn start_proxied(data: &Path) -> Result<Self> {
        Self::launch(Self::own(data)?.env(PROXIED, "1"))
    }

    pub fn start_on_postgres(url: &str) -> Result<Self> {
        Self::launch(Self::own(Path::new("unused"))?.env(DATABASE, url))
    }

    /// `program` is any version of `sternhalma`.
    pub fn start_program(program: &Path, data: &Path) -> Result<Self> {
        let mut command = Command::new(program);
        command.args(["serve", "--no-open", "--port", "0", "--data"]);
        Self::launch(command.arg(data).env_remove("STERNHALMA_DATABASE"))
    }

    fn launch(command: &mut Command) -> Result<Self> {
        let process = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let mut server = Self {
            process,
            host: String::new(),
        };
        let output = BufReader::new(server.process.stdout.as_mut().ok_or("no output")?);
        let line = output.lines().next().ok_or("the server did not start")??;
        server.host = line.split_once("http://").ok_or("no address")?.1.to_owned();
        Ok(server)
    }

    /// Shuts it down cleanly.
    pub fn stop(mut self) -> Result<()> {
        // Waiting closes its standard input.
        Ok(self.process.wait().map(drop)?)
    }

    /// The time that it has had on a processor, on systems that say so in `/proc`.
    pub fn busy_time(&self) -> Option<Duration> {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.process.id())).ok()?;
        let user_and_system = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(2);
        let ticks: Option<u64> = user_and_system.map(|it| it.parse::<u64>().ok()).sum();
        Some(Duration::from_millis(10 * ticks?))
    }

    /// The most memory that it has had resident, on systems that say so in `/proc`.
    pub fn peak_megabytes(&self) -> Option<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).ok()?;
        let kibibytes = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))?;
        Some(
            kibibytes
                .trim_end_matches("kB")
                .trim()
                .parse::<f64>()
                .ok()?
                * 1024.0
                / 1e6,
        )
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub fn show_megabytes(megabytes: Option<f64>) -> String {
    megabytes.map_or("not known on this system".to_owned(), |megabytes| {
        format!("{megabytes:.0} MB")
    })
}
