//! `sternhalma serve`, which is also what `sternhalma` does alone.

mod announce;
mod signals;

use std::io::{self, IsTerminal, Write};
use std::net::SocketAddr;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, bail};
use sternhalma_server::{Error, Event, Network, PushHost, Settings};
use tracing_appender::non_blocking::{NonBlocking, NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use crate::colour;
use crate::data_folder::DataFolder;
use crate::database::Database;
use crate::day::DAY;

/// What is held back while nobody reads the output. Past that, lines are dropped and play goes on.
const QUEUED_LINES: usize = 4096;
const LAST_WAIT: Duration = Duration::from_secs(2);

/// Serve the game and open it in a browser (the default command)
#[derive(clap::Args)]
#[group(id = "serving")]
#[command(after_help = "\
Examples:
  sternhalma                  Play on this computer
  sternhalma --lan            Let phones and tablets on this network join
  sternhalma serve --proxy --retain-days 90 --log-format json
                              Host a public site behind a reverse proxy")]
pub struct Args {
    /// Listen on this port, or fail [default: 8121, or the next free one]
    #[arg(long)]
    port: Option<u16>,
    /// Let other devices on this network connect
    #[arg(long)]
    lan: bool,
    #[command(flatten)]
    data: DataFolder,
    #[command(flatten)]
    database: Database,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    /// A reverse proxy stands in front: answer to any host name, and believe its X-Forwarded-For
    #[arg(long)]
    proxy: bool,
    /// Where the proxy connects from, if not this machine, such as 172.18.0.0/16; may be repeated
    #[arg(
        long,
        value_name = "NETWORK",
        requires = "proxy",
        value_delimiter = ','
    )]
    proxy_from: Vec<Network>,
    /// Delete games in which nothing has happened for this many days [default: keep them]
    #[arg(long, value_name = "DAYS", value_parser = clap::value_parser!(u32).range(1..))]
    retain_days: Option<u32>,
    /// Serve Prometheus metrics at /metrics on this address alone, such as 127.0.0.1:9121
    #[arg(long, value_name = "ADDRESS")]
    metrics: Option<SocketAddr>,
    /// Also send notifications to this push service, beside the common browsers'; may be repeated
    #[arg(long, value_name = "HOST", value_delimiter = ',')]
    push_host: Vec<PushHost>,
    /// How much to log on standard error [default: warn, or info with --proxy or JSON]
    #[arg(long, value_name = "LEVEL")]
    log: Option<LogLevel>,
    /// How to write the log
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    log_format: LogFormat,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LogLevel {
    Off,
    Error,
    Warn,
    Info,
    Debug,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let settings = settings(args)?;
    let ((out, out_guard), (log, log_guard)) = (queued(io::stdout()), queued(io::stderr()));
    start_logging(args, log);
    let say = move |text: String| drop(out.clone().write_all(text.as_bytes()));
    let opens_browser = !args.no_open && !args.proxy;
    let on_event = {
        let (say, is_lan, is_proxied) = (say.clone(), args.lan, args.proxy);
        move |event| match event {
            Event::Listening {
                address,
                lan_addresses,
                ..
            } => {
                say(announce::listening(
                    &address,
                    &lan_addresses,
                    is_lan,
                    is_proxied,
                ));
                if opens_browser {
                    open_browser(&address);
                }
            }
            Event::SeatOpen { corner, link, .. } => say(announce::open_seat(corner, &link)),
            _ => {}
        }
    };

    let runtime = tokio::runtime::Runtime::new().context("cannot start the server's threads")?;
    let served = runtime.block_on(async {
        let stop = signals::stop_signal().context("cannot listen for Ctrl+C")?;
        anyhow::Ok(sternhalma_server::serve(settings, on_event, stop).await)
    });
    let result = match served? {
        Err(Error::AlreadyRunning { address, lan, .. }) => {
            if let Some(shortfall) = shortfall(args, &address, lan) {
                bail!(
                    "a server is already running at {address}, but {shortfall}; stop it \
                     (Ctrl+C in its terminal) and run this again. No game will be lost"
                );
            }
            say(format!("Sternhalma is already running at {address}\n"));
            if opens_browser {
                open_browser(&address);
            }
            Ok(())
        }
        Err(error @ Error::PortInUse(_)) => bail!("{error}; choose another with --port"),
        Err(Error::UnnamedProxy) => bail!(
            "with --proxy and --lan, say where the proxy connects from, as in --proxy-from 172.18.0.0/16, \
             so that nobody else can claim to be it"
        ),
        Err(error @ Error::Folder(..)) => bail!(
            "{:#}; choose another with --data",
            anyhow::Error::new(error)
        ),
        result => Ok(result?),
    };
    flush([out_guard, log_guard]);
    result
}

fn queued(output: impl Write + Send + 'static) -> (NonBlocking, WorkerGuard) {
    NonBlockingBuilder::default()
        .buffered_lines_limit(QUEUED_LINES)
        .finish(output)
}

/// On a thread of its own, because a guard whose queue is full prints so, and waits for a reader.
fn flush(guards: [WorkerGuard; 2]) {
    let (done, flushed) = mpsc::channel::<()>();
    thread::spawn(|| drop((guards, done)));
    let _ = flushed.recv_timeout(LAST_WAIT);
}

/// Why the server that has the data folder will not do in place of the one that was asked for.
fn shortfall(args: &Args, address: &str, is_lan: bool) -> Option<&'static str> {
    let is_elsewhere = |port| port != 0 && !address.ends_with(&format!(":{port}"));
    if args.lan && !is_lan {
        Some("other devices cannot reach it")
    } else if args.port.is_some_and(is_elsewhere) {
        Some("not on that port")
    } else if args.proxy
        || args.retain_days.is_some()
        || args.metrics.is_some()
        || !args.push_host.is_empty()
    {
        Some("its options cannot be changed while it runs")
    } else {
        None
    }
}

fn settings(args: &Args) -> anyhow::Result<Settings> {
    let settings = match args.database.url_in_place_of(&args.data)? {
        Some(url) => Settings::new("").with_database(url),
        None => Settings::new(args.data.path()?),
    };
    let mut settings = settings.with_lan(args.lan).with_proxy(args.proxy);
    if let Some(port) = args.port {
        settings = settings.with_port(port);
    }
    for &network in &args.proxy_from {
        settings = settings.with_proxy_from(network);
    }
    for host in &args.push_host {
        settings = settings.with_push_host(host.clone());
    }
    if let Some(address) = args.metrics {
        settings = settings.with_metrics(address);
    }
    if let Some(days) = args.retain_days {
        settings = settings.with_retention(DAY * days);
    }
    Ok(settings)
}

fn start_logging(args: &Args, log: NonBlocking) {
    let is_hosting = args.proxy || args.log_format == LogFormat::Json;
    let level = match args.log.unwrap_or(if is_hosting {
        LogLevel::Info
    } else {
        LogLevel::Warn
    }) {
        LogLevel::Off => LevelFilter::OFF,
        LogLevel::Error => LevelFilter::ERROR,
        LogLevel::Warn => LevelFilter::WARN,
        LogLevel::Info => LevelFilter::INFO,
        LogLevel::Debug => LevelFilter::DEBUG,
    };
    let lines = tracing_subscriber::fmt::layer()
        .with_target(false)
        .with_writer(log);
    // Ours alone: libraries log what sockets carry, which may be a token or anyone's text.
    let logger =
        tracing_subscriber::registry().with(Targets::new().with_target("sternhalma", level));
    match args.log_format {
        LogFormat::Text => logger
            .with(lines.with_ansi(colour::is_wanted() && io::stderr().is_terminal()))
            .init(),
        LogFormat::Json => logger.with(lines.json().flatten_event(true)).init(),
    }
}

fn open_browser(address: &str) {
    // Without a desktop the system would start a text browser over our own output.
    let has_desktop = cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "WSL_DISTRO_NAME"]
            .iter()
            .any(|name| std::env::var_os(name).is_some());
    if has_desktop && let Err(error) = open::that_detached(address) {
        tracing::info!(%error, "cannot open a browser");
    }
}
