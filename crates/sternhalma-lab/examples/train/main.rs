//! Makes the engine's networks from its own games.

mod adam;
mod greedy;
mod model;
mod policy;
mod recipe;
mod self_play;
mod starts;
mod trainer;
mod trajectory;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Mutex,
    thread,
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use sternhalma::Players;
use sternhalma_engine::internals::{FILES, NetworkKind, decode, encode};

use crate::{
    recipe::{parent, stages},
    trainer::train,
};

const SHIPPED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../sternhalma-engine/weights");

#[derive(Parser)]
#[command(bin_name = "cargo run --release --example train --")]
struct Args {
    /// The network to make, such as `six`. Without it, all are made, two at a time.
    #[arg(value_parser = named)]
    network: Option<NetworkKind>,
    /// The stage of its recipe to begin with. A later one goes on from the network's file.
    #[arg(default_value_t = 1)]
    stage: usize,
    /// Writes to this folder, rather than over the engine's own weights. A network that is needed,
    /// and is not in the folder, is read from those.
    #[arg(long, value_name = "FOLDER", default_value = SHIPPED, hide_default_value = true)]
    out: PathBuf,
}

fn main() -> Result<()> {
    let Args {
        network,
        stage,
        out,
    } = Args::parse();
    fs::create_dir_all(&out).with_context(|| format!("cannot make {}", out.display()))?;
    if let Some(kind) = network {
        return make(kind, stage, &out);
    }
    // Races come first, since all other games end in one, and parents before their children.
    let order = |kind: &NetworkKind| (kind.players > Players::One, parent(*kind).is_some());
    for wave in [(false, false), (true, false), (true, true)] {
        make_all(kinds().filter(|kind| order(kind) == wave), &out)?;
    }
    Ok(())
}

fn make_all(kinds: impl Iterator<Item = NetworkKind> + Send, out: &Path) -> Result<()> {
    let queue = Mutex::new(kinds);
    let work =
        || std::iter::from_fn(|| queue.lock().ok()?.next()).try_for_each(|kind| make(kind, 1, out));
    thread::scope(|scope| {
        let helper = scope.spawn(work);
        work().and(helper.join().expect("training does not panic"))
    })
}

fn make(kind: NetworkKind, first_stage: usize, out: &Path) -> Result<()> {
    let (stages, name) = (stages(kind), name(kind));
    let last = stages.len();
    ensure!(
        (1..=last).contains(&first_stage),
        "{name} has no stage {first_stage}: its last is {last}"
    );
    let alone = NetworkKind::alone(kind.variant.rules());
    let solitaire = (kind != alone).then(|| read(alone, out)).transpose()?;
    let started = Instant::now();
    for (number, stage) in (1..).zip(stages).skip(first_stage - 1) {
        let earlier = if number > 1 { Some(kind) } else { parent(kind) };
        let (mut tenths, mut errors) = (1.0, Vec::new());
        let weights = train(
            kind,
            &stage,
            earlier.map(|it| read(it, out)).transpose()?.as_deref(),
            solitaire.as_deref(),
            |done, error| {
                errors.push(error);
                if done * 10.0 >= tenths - 0.1 {
                    let mean = errors.iter().sum::<f32>() / errors.len() as f32;
                    let seconds = started.elapsed().as_secs();
                    eprintln!(
                        "{name}, stage {number}: {tenths}0%, error {mean:.3} moves, {seconds} s"
                    );
                    (tenths, errors) = (tenths + 1.0, Vec::new());
                }
            },
        );
        let file = path(kind, out);
        fs::write(&file, encode(kind, &weights))
            .with_context(|| format!("cannot write {}", file.display()))?;
    }
    Ok(())
}

fn read(kind: NetworkKind, out: &Path) -> Result<Vec<i16>> {
    let made = Some(path(kind, out)).filter(|file| file.exists());
    let file = made.unwrap_or_else(|| path(kind, Path::new(SHIPPED)));
    let weights = || anyhow::Ok(decode(&fs::read(&file)?)?.1);
    weights().with_context(|| format!("cannot read {}", file.display()))
}

fn kinds() -> impl Iterator<Item = NetworkKind> {
    FILES.iter().map(|&(_, kind)| kind)
}

fn name(kind: NetworkKind) -> &'static str {
    let file = FILES.iter().find(|&&(_, its)| its == kind);
    file.expect("it is listed").0.trim_end_matches(".bin")
}

fn named(wanted: &str) -> Result<NetworkKind> {
    let names = Vec::from_iter(kinds().map(name)).join(", ");
    (kinds().find(|&kind| name(kind) == wanted)).context(format!("the networks are {names}"))
}

fn path(kind: NetworkKind, folder: &Path) -> PathBuf {
    folder.join(name(kind)).with_extension("bin")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recipe::Stage;

    #[test]
    fn every_network_learns_in_a_short_spell_of_its_last_stage() {
        let shipped = |kind| read(kind, Path::new(SHIPPED)).unwrap();
        for kind in kinds() {
            let stage = Stage {
                positions: 100,
                rounds: 2,
                ..stages(kind).pop().unwrap()
            };
            let (before, alone) = (shipped(kind), NetworkKind::alone(kind.variant.rules()));
            let solitaire = (kind != alone).then(|| shipped(alone));
            let after = train(
                kind,
                &stage,
                Some(&before),
                solitaire.as_deref(),
                |_, error| {
                    assert!(error < 10.0, "{}: {error}", name(kind));
                },
            );
            assert_ne!(after, before, "{}", name(kind));
            assert_eq!(decode(&encode(kind, &after)), Ok((kind, after)));
        }
    }

    #[test]
    fn a_stage_that_the_recipe_lacks_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        for stage in [0, 9] {
            let error = make(named("two").unwrap(), stage, folder.path()).unwrap_err();
            assert!(error.to_string().contains("its last is 4"), "{error}");
        }
    }
}
