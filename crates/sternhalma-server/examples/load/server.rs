//! The server under load: this program again, in another process.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use sternhalma_server::{Event, Settings};

use crate::Result;

pub const COMMAND: &str = "--serve";
/// Set for a server that applies its limits to each client, as a public one does.
const PROXIED: &str = "STERNHALMA_LOAD_PROXIED";

/// Serves until standard input closes, so it cannot outlive the benchmark.
pub fn serve(data: &str) -> Result<()> {
    let announce = |event| {
        if let Event::Listening { address, .. } = event {
            println!("{}", address.trim_start_matches("http://"));
        }
    };
    let orphaned =
        async { drop(tokio::task::spawn_blocking(|| std::io::stdin().lines().count()).await) };
    let runtime = tokio::runtime::Runtime::new()?;
    let served = runtime.block_on(sternhalma_server::serve(
        Settings::new(data)
            .with_port(0)
            .with_proxy(std::env::var_os(PROXIED).is_some()),
        announce,
        orphaned,
    ));
    runtime.shutdown_background();
    Ok(served?)
}

/// Dropping it kills the process without warning.
pub struct Server {
    process: Child,
    pub host: String,
}

impl Server {
    pub fn start(data: &Path) -> Result<Self> {
        Self::launch(&mut Command::new(std::env::current_exe()?), data)
    }

    pub fn start_proxied(data: &Path) -> Result<Self> {
        Self::launch(
            Command::new(std::env::current_exe()?).env(PROXIED, "1"),
            data,
        )
    }

    fn launch(command: &mut Command, data: &Path) -> Result<Self> {
        let process = command
            .arg(COMMAND)
            .arg(data)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let mut server = Self {
            process,
            host: String::new(),
        };
        let output = BufReader::new(server.process.stdout.take().ok_or("no output")?);
        server.host = output.lines().next().ok_or("the server did not start")??;
        Ok(server)
    }

    /// Shuts it down cleanly.
    pub fn stop(mut self) -> Result<()> {
        // Waiting closes its standard input.
        Ok(self.process.wait().map(drop)?)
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
