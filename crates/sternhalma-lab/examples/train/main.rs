//! Makes the engine's networks from its own games, and writes them to its `weights/`.
//!
//! With no arguments it makes them all, two at a time. `NAME` makes one, and `NAME STAGE` goes on
//! from that network's file at a later stage of its recipe, counting from 1.

mod adam;
mod greedy;
mod model;
mod policy;
mod recipe;
mod self_play;
mod starts;
mod trainer;
mod trajectory;

use std::{error::Error, fs, io, path::PathBuf, sync::Mutex, thread, time::Instant};

use sternhalma::Players;
use sternhalma_engine::internals::{FILES, NetworkKind, decode, encode};

use crate::{
    recipe::{parent, stages},
    trainer::train,
};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let kinds = || FILES.iter().map(|&(_, kind)| kind);
    let Some(wanted) = arguments.first() else {
        // Races come first, since all other games end in one, and parents before their children.
        let order = |kind: &NetworkKind| (kind.players > Players::One, parent(*kind).is_some());
        for wave in [(false, false), (true, false), (true, true)] {
            make_all(kinds().filter(|kind| order(kind) == wave))?;
        }
        return Ok(());
    };
    let names = Vec::from_iter(kinds().map(name)).join(", ");
    let kind =
        (kinds().find(|&kind| name(kind) == wanted)).ok_or(format!("the networks are {names}"))?;
    Ok(make(
        kind,
        arguments.get(1).map_or(Ok(1), |stage| stage.parse())?,
    )?)
}

fn make_all(kinds: impl Iterator<Item = NetworkKind> + Send) -> io::Result<()> {
    let queue = Mutex::new(kinds);
    let work =
        || std::iter::from_fn(|| queue.lock().ok()?.next()).try_for_each(|kind| make(kind, 1));
    thread::scope(|scope| {
        let helper = scope.spawn(work);
        work().and(helper.join().expect("training does not panic"))
    })
}

fn make(kind: NetworkKind, first_stage: usize) -> io::Result<()> {
    let alone = NetworkKind::alone(kind.variant.rules());
    let solitaire = (kind != alone).then(|| read(alone)).transpose()?;
    let started = Instant::now();
    for (number, stage) in (1..).zip(stages(kind)).skip(first_stage.saturating_sub(1)) {
        let earlier = if number > 1 { Some(kind) } else { parent(kind) };
        let (mut tenths, mut errors) = (1.0, Vec::new());
        let weights = train(
            kind,
            &stage,
            earlier.map(read).transpose()?.as_deref(),
            solitaire.as_deref(),
            |done, error| {
                errors.push(error);
                if done * 10.0 >= tenths - 0.1 {
                    let mean = errors.iter().sum::<f32>() / errors.len() as f32;
                    let seconds = started.elapsed().as_secs();
                    eprintln!(
                        "{}, stage {number}: {tenths}0%, error {mean:.3} moves, {seconds} s",
                        name(kind)
                    );
                    (tenths, errors) = (tenths + 1.0, Vec::new());
                }
            },
        );
        fs::write(path(kind), encode(kind, &weights))?;
    }
    Ok(())
}

fn read(kind: NetworkKind) -> io::Result<Vec<i16>> {
    let (_, weights) = decode(&fs::read(path(kind))?).map_err(io::Error::other)?;
    Ok(weights)
}

fn name(kind: NetworkKind) -> &'static str {
    let file = FILES.iter().find(|&&(_, its)| its == kind);
    file.expect("it is listed").0.trim_end_matches(".bin")
}

fn path(kind: NetworkKind) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR"))
        .join(format!("../sternhalma-engine/weights/{}.bin", name(kind)))
}
