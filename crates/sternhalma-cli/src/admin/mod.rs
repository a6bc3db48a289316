//! `sternhalma admin`

mod report;

use std::io::{self, Write};

use anyhow::Context;
use sternhalma_server::{Admin, Network};

use crate::data_folder::DataFolder;
use crate::database::Database;
use crate::day::DAY;
use crate::{text, wording};

/// Look after a site, even while it is running
#[derive(clap::Args)]
#[command(mut_args = |arg| arg.global(true), after_help = "\
A GAME is its id, a link to it, or the eight digits by which the log names it.

Examples:
  sternhalma admin status
  sternhalma admin show https://halma.example.org/g/abcdefghjkmn
  sternhalma admin suspend Mallory --days 30
  sternhalma admin ban 192.0.2.7 --days 7 --reason 'abuse in chat'")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    data: DataFolder,
    #[command(flatten)]
    database: Database,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(flatten)]
    OnSite(Task),
    /// Copy a data folder, whole, into a PostgreSQL database that is empty
    #[command(after_help = "Stop the servers of both first. The folder keeps its games.")]
    MoveToPostgres,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Count the games, and say how busy the site is
    Status,
    /// List the games in which something has happened most lately
    Games {
        /// How many to list
        #[arg(long, default_value_t = 20)]
        count: usize,
    },
    /// Print a game's players, and what they have said
    Show {
        /// Its id, a link to it, or the eight digits by which the log names it
        game: String,
    },
    /// Delete a game for good, with its chat
    Delete {
        /// Its id, a link to it, or the eight digits by which the log names it
        game: String,
    },
    /// Delete an event for good, with all its games
    DeleteEvent {
        /// Its id, or a link to it
        event: String,
    },
    /// Refuse every request from an address or a network
    Ban {
        /// Such as 192.0.2.7 or 2001:db8::/48
        network: Network,
        /// End the ban after this many days [default: never]
        #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
        days: Option<u32>,
        /// A note for yourself, which `bans` shows
        #[arg(long, value_name = "TEXT")]
        reason: Option<String>,
    },
    /// Lift a ban
    Unban {
        /// As `bans` lists it
        network: Network,
    },
    /// List the bans that are in force
    Bans,
    /// List the open reports about players, with what they had written
    Reports,
    /// Close the reports about a player, and do nothing to them
    Dismiss {
        /// The player's name
        name: String,
    },
    /// Keep a player from strangers and off the leaderboard, and close the reports about them
    Suspend {
        /// The player's name
        name: String,
        /// End the suspension after this many days [default: never]
        #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
        days: Option<u32>,
    },
    /// End a suspension
    Reinstate {
        /// The player's name
        name: String,
    },
    /// List the suspensions that are in force
    Suspensions,
    /// Delete a player for good, with their name, ratings and messages
    DeletePlayer {
        /// The player's name
        name: String,
    },
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Runtime::new().context("cannot start a thread")?;
    let said = runtime.block_on(async {
        match &args.command {
            Command::OnSite(task) => on_site(task, args).await,
            Command::MoveToPostgres => move_folder(args).await,
        }
    })?;
    let mut output = io::stdout().lock();
    for line in said {
        writeln!(output, "{}", text::printable(&line))?;
    }
    Ok(())
}

async fn move_folder(args: &Args) -> anyhow::Result<Vec<String>> {
    let url = args
        .database
        .url()?
        .context("name the database with --database")?;
    let games = sternhalma_server::move_to_postgres(args.data.path()?, &url).await?;
    let games = wording::count(games as usize, "game");
    Ok(vec![format!("Copied {games} to {url}")])
}

async fn on_site(task: &Task, args: &Args) -> anyhow::Result<Vec<String>> {
    let admin = match args.database.url_in_place_of(&args.data)? {
        Some(url) => Admin::connect(&url).await?,
        None => Admin::open(args.data.path()?)?,
    };
    let said = perform(task, &admin).await;
    admin.close().await;
    said
}

/// The lines to print.
async fn perform(task: &Task, admin: &Admin) -> anyhow::Result<Vec<String>> {
    Ok(match task {
        Task::Status => {
            let (bans, reports) = (admin.bans().await?.len(), admin.reports().await?.len());
            report::status(&admin.overview().await?, bans, reports)
        }
        Task::Games { count } => {
            let mut lines = Vec::new();
            for id in admin.latest_games(*count).await? {
                let game = admin.game(&id).await;
                lines.push(
                    game.map_or_else(|error| format!("{id}  {error}"), |game| report::game(&game)),
                );
            }
            report::or_none(lines, "There are no games.")
        }
        Task::Show { game } => report::game_with_chat(&admin.game(game).await?),
        Task::Delete { game } => vec![format!("Deleted game {}", admin.delete_game(game).await?)],
        Task::DeleteEvent { event } => vec![format!(
            "Deleted event {}",
            admin.delete_event(event).await?
        )],
        Task::Ban {
            network,
            days,
            reason,
        } => {
            let time = days.map(|days| DAY * days);
            let network = admin
                .ban(*network, time, reason.as_deref().unwrap_or_default())
                .await?;
            vec![format!("Banned {network} {}", report::term(time))]
        }
        Task::Unban { network } => vec![format!(
            "Lifted the ban of {}",
            admin.unban(*network).await?
        )],
        Task::Bans => {
            let bans = admin.bans().await?;
            report::or_none(bans.iter().map(report::ban).collect(), "Nobody is banned.")
        }
        Task::Reports => {
            let lines = Vec::from_iter(admin.reports().await?.iter().flat_map(report::complaint));
            report::or_none(lines, "There are no open reports.")
        }
        Task::Dismiss { name } => {
            let name = admin.dismiss_reports(name).await?;
            vec![format!("Closed the reports about {name}")]
        }
        Task::Suspend { name, days } => {
            let time = days.map(|days| DAY * days);
            let name = admin.suspend(name, time).await?;
            vec![format!("Suspended {name} {}", report::term(time))]
        }
        Task::Reinstate { name } => vec![format!("Reinstated {}", admin.reinstate(name).await?)],
        Task::Suspensions => {
            let lines = Vec::from_iter(admin.suspensions().await?.iter().map(report::suspension));
            report::or_none(lines, "Nobody is suspended.")
        }
        Task::DeletePlayer { name } => {
            vec![format!("Deleted {}", admin.delete_player(name).await?)]
        }
    })
}
