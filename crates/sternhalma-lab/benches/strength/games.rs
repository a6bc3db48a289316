//! The measures that `sternhalma match` takes.

use std::path::Path;

use crate::matches::{Match, level_keys};
use crate::programs::yardstick;
use crate::results::Results;
use crate::settings::Settings;

const TABLE_SIZES: [usize; 4] = [2, 3, 4, 6];
const LEVEL_STEP_FLOOR: f64 = 0.65;
const MOST_MEAN_MOVES: f64 = 60.0;

fn yardstick_key() -> anyhow::Result<String> {
    Ok(format!("cmd={}", yardstick()?.display()))
}

fn stranger_keys(name: &str) -> anyhow::Result<[String; 4]> {
    Ok([
        format!("cmd={}", std::env::current_exe()?.display()),
        "arg=--bench".to_owned(),
        format!("arg=--stranger={name}"),
        "movetime=20".to_owned(),
    ])
}

pub fn duel(
    settings: &Settings,
    results: &mut Results,
    movetime: u32,
    floor: Option<f64>,
) -> anyhow::Result<()> {
    let engines: &[&[&str]] = &[
        &[&format!("movetime={movetime}")],
        &[&yardstick_key()?, "movetime=100"],
    ];
    let report = Match::new(format!("duel-{movetime}ms"), 2, 400, engines).play(settings)?;
    results.row(
        &format!("Two players, {movetime} ms a move against the yardstick's 100 ms"),
        &report.score(),
        floor
            .map(|floor| report.in_time(report.at_least(report.engines[0].score, floor), movetime)),
    );
    Ok(())
}

pub fn tables(settings: &Settings, results: &mut Results) -> anyhow::Result<()> {
    let engines: &[&[&str]] = &[&["movetime=20"], &[&yardstick_key()?, "movetime=20"]];
    for (players, floor) in [(3, 0.70), (4, 0.60), (6, 0.45)] {
        let report =
            Match::new(format!("table-{players}"), players, 300, engines).play(settings)?;
        let won = report.engines[0].wins as f64 / report.games as f64;
        results.row(
            &format!("One seat of {players} against yardsticks, 20 ms each"),
            &report.score(),
            Some(report.in_time(report.at_least(won, floor), 20)),
        );
    }
    Ok(())
}

pub fn ruler(settings: &Settings, results: &mut Results, ruler: &Path) -> anyhow::Result<()> {
    let ruler = format!("cmd={}", ruler.display());
    let engines: &[&[&str]] = &[&["movetime=30"], &[&ruler, "arg=engine", "movetime=30"]];
    for (players, games, floor) in [
        (2, 400, 0.70),
        (3, 360, 0.55),
        (4, 360, 0.40),
        (6, 360, 0.25),
    ] {
        let report =
            Match::new(format!("ruler-{players}"), players, games, engines).play(settings)?;
        results.row(
            &format!("One seat of {players} against the ruler, 30 ms each"),
            &report.score(),
            Some(report.in_time(report.at_least(report.engines[0].score, floor), 30)),
        );
    }
    Ok(())
}

pub fn strangers(settings: &Settings, results: &mut Results) -> anyhow::Result<()> {
    for name in ["best-reply", "playouts"] {
        let keys = stranger_keys(name)?;
        let engines: &[&[&str]] = &[&["movetime=20"], &keys.each_ref().map(String::as_str)];
        for players in TABLE_SIZES {
            let report =
                Match::new(format!("{name}-{players}"), players, 120, engines).play(settings)?;
            let measure = format!("One seat of {players} against {name}, 20 ms each");
            results.row(&measure, &report.score(), None);
        }
    }
    Ok(())
}

pub fn child(settings: &Settings, results: &mut Results) -> anyhow::Result<()> {
    let (child, first) = (stranger_keys("child")?, level_keys(1, 1000));
    let engines: &[&[&str]] = &[
        &child.each_ref().map(String::as_str),
        &[&first[0], &first[1]],
    ];
    for players in TABLE_SIZES {
        let report =
            Match::new(format!("child-{players}"), players, 240, engines).play(settings)?;
        results.row(
            &format!("A player who sees no chains, in one seat of {players} against level 1"),
            &report.score(),
            Some(report.at_least(report.engines[0].score, 1.0 / players as f64)),
        );
    }
    Ok(())
}

pub fn levels(settings: &Settings, results: &mut Results) -> anyhow::Result<()> {
    for level in 2..=8 {
        let (upper, lower) = (level_keys(level, 1000), level_keys(level - 1, 1000));
        let engines: &[&[&str]] = &[&[&upper[0], &upper[1]], &[&lower[0], &lower[1]]];
        let games = if level == 8 { 40 } else { 100 };
        let report = Match::new(format!("level-{level}"), 2, games, engines).play(settings)?;
        results.row(
            &format!("Level {level} against level {}", level - 1),
            &report.score(),
            Some(report.at_least(report.engines[0].score, LEVEL_STEP_FLOOR)),
        );
    }
    Ok(())
}

pub fn threads(settings: &Settings, results: &mut Results) -> anyhow::Result<()> {
    let engines: &[&[&str]] = &[&["option.Threads=2", "movetime=20"], &["movetime=20"]];
    let duel = Match {
        cores_per_game: 2,
        ..Match::new("threads".to_owned(), 2, 200, engines)
    };
    results.row(
        "Two threads against one, 20 ms a move",
        &duel.play(settings)?.score(),
        None,
    );
    Ok(())
}

pub fn finish(settings: &Settings, results: &mut Results) -> anyhow::Result<()> {
    for level in 1..=7 {
        let keys = level_keys(level, 1000);
        let engines: &[&[&str]] = &[&[&keys[0], &keys[1]]];
        let (mut figures, mut all_decided) = (Vec::new(), true);
        for players in TABLE_SIZES {
            let folder = format!("finish-{level}-{players}");
            let report = Match::new(folder, players, 20, engines).play(settings)?;
            all_decided &= report.decided() == report.games;
            let (decided, games, moves) = (report.decided(), report.games, report.mean_moves);
            figures.push(format!(
                "{decided} of {games} ({moves:.0} moves{})",
                report.mishaps()
            ));
        }
        results.row(
            &format!("Level {level}: games with a winner at 2, 3, 4 and 6 seats"),
            &figures.join(", "),
            Some(("all".to_owned(), all_decided)),
        );
    }
    Ok(())
}

pub fn quick(settings: &Settings, results: &mut Results) -> anyhow::Result<()> {
    for players in TABLE_SIZES {
        let report = Match::new(format!("quick-{players}"), players, 200, &[&["nodes=2000"]])
            .play(settings)?;
        let (decided, games, moves) = (report.decided(), report.games, report.mean_moves);
        results.row(
            &format!("Games with a winner at {players} seats, 2,000 nodes a move"),
            &format!(
                "{decided} of {games}, in {moves:.1} moves a player{}",
                report.mishaps()
            ),
            Some((
                format!("all, in at most {MOST_MEAN_MOVES}"),
                decided == games && moves <= MOST_MEAN_MOVES,
            )),
        );
    }
    Ok(())
}

pub fn teams(settings: &Settings, results: &mut Results) -> anyhow::Result<()> {
    for (players, rules) in [
        (4, "teams=2"),
        (6, "teams=2"),
        (6, "teams=3"),
        (3, "pegs=15"),
    ] {
        let folder = format!("{}-{players}", rules.replace('=', "-"));
        let games = Match {
            rules,
            ..Match::new(folder, players, 100, &[&["nodes=2000"]])
        };
        let report = games.play(settings)?;
        let (filled, games, moves) = (report.endings.filled, report.games, report.mean_moves);
        results.row(
            &format!("Games won by filling at {players} seats with {rules}, 2,000 nodes a move"),
            &format!(
                "{filled} of {games}, in {moves:.1} moves a player{}",
                report.mishaps()
            ),
            Some(("all".to_owned(), filled == games)),
        );
    }
    Ok(())
}
