//! `sternhalma solve`.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use sternhalma::{Corners, Game, Move, Players, Position, Record, Teams};
use sternhalma_engine::{Host, Solution, Solver};

use crate::start::StartArgs;
use crate::stop::Stop;
use crate::wording::count;

const EXAMPLES: &str = "\
Examples:
  sternhalma solve                          From the start
  sternhalma solve --rules hops=long --seconds 60
  sternhalma solve > par.halma              A record, to step through in the page";

/// Find the fewest moves that fill the goal in solitaire.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
#[command(mut_arg("players", |arg| arg.help("How many play, which can only be 1").hide(true)))]
pub struct Args {
    #[command(flatten)]
    start: StartArgs,

    /// How long to search. It stops sooner once it has a proof
    #[arg(long, value_name = "S", default_value = "10", value_parser = seconds)]
    seconds: Duration,

    #[arg(long, value_name = "MIB", default_value_t = Solver::DEFAULT_MEGABYTES, value_parser = megabytes)]
    #[arg(help = format!(
        "The most memory for the search, in MiB: {} or more. With less, a long search is slower",
        Solver::LEAST_MEGABYTES
    ))]
    memory: usize,

    /// Print the moves, and whether they are proven to be the fewest, as JSON
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.trim().parse().ok();
    let time = number.and_then(|number| Duration::try_from_secs_f64(number).ok());
    time.ok_or("it must be a number of seconds, such as 10 or 0.5")
}

fn megabytes(text: &str) -> Result<usize, String> {
    let (number, least) = (text.trim().parse().ok(), Solver::LEAST_MEGABYTES);
    (number.filter(|&number| number >= least)).ok_or(format!(
        "it must be a whole number of MiB, and at least {least}"
    ))
}

pub fn run(args: &Args) -> Result<()> {
    let mut start = args.start.clone();
    let rules = start.rules.unwrap_or_default();
    ensure!(
        rules.teams() == Teams::None,
        "only solitaire can be solved, and it has no teams"
    );
    start.players.get_or_insert(Players::One);
    let position = start.position()?;
    let stop = Stop::on_termination()?;
    let Some(solution) = search(&position, args, &stop)? else {
        match position.rules().corners() {
            Corners::Pass => bail!(
                "found no solution: under corners=pass, a peg in another corner may have no way out"
            ),
            _ => bail!("found no solution in that time"),
        }
    };
    let text = if args.json {
        let moves: Vec<String> = solution.moves().iter().map(Move::to_string).collect();
        let (proven, lower_bound) = (solution.is_proven(), solution.lower_bound());
        serde_json::json!({"moves": moves, "proven": proven, "lower_bound": lower_bound})
            .to_string()
    } else {
        let mut game = Game::from_position(position);
        (solution.moves().iter()).try_for_each(|&chosen| game.play(chosen))?;
        // A record may have a title line.
        format!("{}\n{}", summary(&solution), Record::new(game))
    };
    writeln!(io::stdout(), "{}", text.trim_end())?;
    ensure!(!stop.is_set(), "the search was interrupted");
    Ok(())
}

struct Interruptible<'a> {
    began: Instant,
    stop: &'a Stop,
}

impl Host for Interruptible<'_> {
    fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    fn is_cancelled(&self) -> bool {
        self.stop.is_set()
    }
}

/// Progress is one line that changes on a terminal, and a line for each gain anywhere else.
fn search(position: &Position, args: &Args, stop: &Stop) -> Result<Option<Solution>> {
    let mut solver = Solver::new(position)?;
    solver.set_megabytes(args.memory);
    let style = ProgressStyle::with_template("{spinner} {elapsed}  {wide_msg}")?;
    let bar = ProgressBar::new_spinner().with_style(style);
    bar.enable_steady_tick(Duration::from_millis(120));
    let began = Instant::now();
    let solution = solver.shortest(args.seconds, &Interruptible { began, stop }, |solution| {
        if bar.is_hidden() {
            let seconds = began.elapsed().as_secs_f64();
            // A search is worth finishing even when nobody watches it.
            let _ = writeln!(io::stderr(), "{seconds:6.2} s  {}", summary(solution));
        }
        bar.set_message(summary(solution));
    });
    bar.finish_and_clear();
    Ok(solution)
}

fn summary(solution: &Solution) -> String {
    let moves = count(solution.moves().len(), "move");
    if solution.is_proven() {
        format!("{moves}, proven to be the fewest")
    } else {
        format!(
            "{moves}; no solution has fewer than {}",
            solution.lower_bound()
        )
    }
}
