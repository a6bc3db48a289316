//! Measures the review: `cargo bench --bench review`. `docs/learning.md` gives the method.

mod calibration;
mod games;
mod retries;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Parser;
use cpu_time::ThreadTime;
use sternhalma::{Game, Players, Termination};
use sternhalma_engine::Level;
use sternhalma_engine::coach::{Judgement, Review, Verdict};

use calibration::Calibration;
use retries::Retries;

const TABLES: [Players; 4] = [Players::Two, Players::Three, Players::Four, Players::Six];

/// The tables of the games of level 8. The accuracy by level is measured at those for two.
const TOP_TABLES: [Players; 5] = [
    Players::Two,
    Players::Two,
    Players::Three,
    Players::Four,
    Players::Six,
];

/// Ten moves of level 8, in CPU time.
const MOST_TIME: Duration = Duration::from_secs(10);

/// Measures the review against its targets, on one thread.
#[derive(Parser)]
struct Args {
    /// Quick games with a bad move planted in each
    #[arg(long, default_value_t = 100)]
    planted: u64,
    /// Games of level 8, at tables of 2, 2, 3, 4 and 6
    #[arg(long, default_value_t = 5)]
    top_games: usize,
    /// Nodes for each of their moves; the default is about level 8's second
    #[arg(long, default_value_t = 500_000)]
    top_nodes: u64,
    /// Two-player games at each of levels 1 to 7
    #[arg(long, default_value_t = 3)]
    level_games: u64,
    /// Quick games on which to check the chances
    #[arg(long, default_value_t = 400)]
    chance_games: u64,
    /// Keep the games of level 8 in this folder, and reuse those that are there
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
    /// Where the games' seeds begin
    #[arg(long, default_value_t = 1000)]
    seed: u64,
    /// `cargo bench` passes this
    #[arg(long, hide = true)]
    bench: bool,
}

struct Reviewed {
    game: Game,
    review: Review,
    time: Duration,
}

impl Reviewed {
    fn new(game: Game) -> Reviewed {
        let (started, mut review) = (ThreadTime::now(), Review::new(&game));
        while review.advance(&Instant::now()) {}
        let time = started.elapsed();
        Reviewed { game, review, time }
    }

    fn accuracies(&self) -> impl Iterator<Item = f64> {
        (self.game.start().corners()).filter_map(|corner| self.review.accuracy(corner))
    }
}

fn is_marked(judgement: &Judgement) -> bool {
    judgement.verdict >= Verdict::Mistake
}

/// Prints a result, and passes on whether it met its target.
fn report(is_met: bool, result: String) -> bool {
    println!("{}  {result}", if is_met { "met   " } else { "MISSED" });
    is_met
}

fn planted_moves(args: &Args, retries: &mut Retries) -> bool {
    let mut marked = 0;
    for nth in 0..args.planted {
        let (game, ply) = games::with_bad_move(TABLES[nth as usize % 4], args.seed + nth);
        let judgement = Judgement::of(&game, ply, &Instant::now()).expect("the move was played");
        retries.add(&game, ply, &judgement);
        marked += u64::from(is_marked(&judgement));
        if !is_marked(&judgement) {
            eprintln!("game {nth}, move {}: {judgement:?}", ply + 1);
        }
    }
    let result = format!("planted moves marked: {marked} of {}", args.planted);
    report(
        marked * 100 >= args.planted * 95,
        result + " (at least 95%)",
    )
}

fn chances(args: &Args) -> bool {
    let (mut calibration, mut stalled) = (Calibration::default(), 0);
    for seed in (args.seed..).take(args.chance_games as usize) {
        let game = games::fairly_matched(TABLES[seed as usize % 4], seed);
        stalled += usize::from(
            game.outcome()
                .is_some_and(|end| end.reason == Termination::Stalled),
        );
        calibration.add(&game, seed);
    }
    let bands = calibration.percentages();
    report(
        bands.iter().all(|(given, won)| (given - won).abs() <= 10.0),
        format!(
            "chances given, and games won, with {stalled} stalled: {bands:.0?} (within 10 points)"
        ),
    )
}

fn false_alarms(top: &[Reviewed]) -> bool {
    let judgements = || top.iter().flat_map(|each| each.review.judgements());
    let (marked, all) = (
        judgements().filter(|each| is_marked(each)),
        judgements().count(),
    );
    let marked = marked
        .inspect(|each| eprintln!("level 8: {each:?}"))
        .count();
    let share = 100.0 * marked as f64 / all as f64;
    let result = format!("level 8's moves marked: {marked} of {all}, {share:.1}% (under 2%)");
    report(share < 2.0, result)
}

/// Takes each level's two-player games, weakest first.
fn accuracy_and_cost(levels: &[Vec<Reviewed>]) -> bool {
    let mean = |games: &Vec<Reviewed>| {
        let all: Vec<f64> = games.iter().flat_map(Reviewed::accuracies).collect();
        all.iter().sum::<f64>() / all.len() as f64
    };
    let accuracies: Vec<f64> = levels.iter().map(mean).collect();
    let rises = accuracies.is_sorted_by(|lower, higher| lower < higher);
    let rises = report(
        rises,
        format!("accuracy by level: {accuracies:.1?} (rising)"),
    );

    let times: Vec<Duration> = levels.iter().flatten().map(|each| each.time).collect();
    let longest = times.iter().copied().max().unwrap_or_default();
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    let result =
        format!("a two-player review's CPU time: {mean:.1?} on average, {longest:.1?} at most");
    report(
        longest <= MOST_TIME,
        format!("{result} (within {MOST_TIME:?})"),
    ) && rises
}

fn second_tries(retries: &Retries) -> bool {
    let Retries {
        errors,
        changed,
        advice_faulted,
    } = *retries;
    let same = format!("errors with another verdict on retry: {changed} of {errors} (none)");
    let advised = format!("better moves called errors when tried: {advice_faulted} (none)");
    report(changed == 0, same) & report(advice_faulted == 0, advised)
}

fn main() -> ExitCode {
    let args = Args::parse();
    let mut retries = Retries::default();
    let mut is_met = args.planted == 0 || planted_moves(&args, &mut retries);
    is_met &= args.chance_games == 0 || chances(&args);

    let tables = TOP_TABLES.into_iter().cycle().take(args.top_games);
    let top_game =
        |(players, seed)| games::top(players, seed, args.top_nodes, args.keep.as_deref());
    let top = tables.zip(args.seed..).map(top_game).collect();
    let mut top: Vec<Reviewed> = match top {
        Ok::<Vec<Game>, _>(games) => games.into_iter().map(Reviewed::new).collect(),
        Err(error) => {
            eprintln!("error: cannot keep the games of level 8: {error}");
            return ExitCode::FAILURE;
        }
    };
    is_met &= top.is_empty() || false_alarms(&top);
    for each in &top {
        retries.add_all(&each.game, &each.review);
    }

    if args.level_games > 0 {
        let seeds = args.seed..args.seed + args.level_games;
        let at_level = |level| {
            let games = seeds.clone().map(|seed| games::between_two(level, seed));
            games.map(Reviewed::new).collect()
        };
        let lower = Level::all().filter(|&level| level < Level::MAX);
        let mut levels: Vec<Vec<Reviewed>> = lower.map(at_level).collect();
        for each in levels.iter().flatten() {
            retries.add_all(&each.game, &each.review);
        }
        top.retain(|each| each.game.start().players() == Players::Two);
        levels.extend((!top.is_empty()).then_some(top));
        is_met &= accuracy_and_cost(&levels);
    }
    is_met &= second_tries(&retries);
    ExitCode::from(u8::from(!is_met))
}
