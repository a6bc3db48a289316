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
mod trainer;
mod trajectory;

use std::{error::Error, fs, io, path::PathBuf, sync::Mutex, thread, time::Instant};

use sternhalma_engine::internals::{decode, encode};

use crate::{
    recipe::{RECIPES, Recipe},
    trainer::train,
};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let Some(name) = arguments.first() else {
        make_all(RECIPES.iter().filter(|recipe| recipe.needs.is_none()))?;
        return Ok(make_all(
            RECIPES.iter().filter(|recipe| recipe.needs.is_some()),
        )?);
    };
    let names = RECIPES.map(|recipe| recipe.name).join(", ");
    let recipe = RECIPES
        .iter()
        .find(|recipe| recipe.name == name)
        .ok_or(format!("the networks are {names}"))?;
    Ok(make(
        recipe,
        arguments.get(1).map_or(Ok(1), |stage| stage.parse())?,
    )?)
}

fn make_all<'a>(recipes: impl Iterator<Item = &'a Recipe> + Send) -> io::Result<()> {
    let queue = Mutex::new(recipes);
    let work =
        || std::iter::from_fn(|| queue.lock().ok()?.next()).try_for_each(|recipe| make(recipe, 1));
    thread::scope(|scope| {
        let helper = scope.spawn(work);
        work().and(helper.join().expect("training does not panic"))
    })
}

fn make(recipe: &Recipe, first_stage: usize) -> io::Result<()> {
    let solitaire = recipe.needs.map(read).transpose()?;
    let started = Instant::now();
    for (number, stage) in (1..)
        .zip(recipe.stages)
        .filter(|&(number, _)| number >= first_stage)
    {
        let earlier = (number > 1).then(|| read(recipe.name)).transpose()?;
        let (mut tenths, mut errors) = (1.0, Vec::new());
        let weights = train(
            recipe,
            stage,
            earlier.as_deref(),
            solitaire.as_deref(),
            |done, error| {
                errors.push(error);
                if done * 10.0 >= tenths - 0.1 {
                    let mean = errors.iter().sum::<f32>() / errors.len() as f32;
                    let seconds = started.elapsed().as_secs();
                    eprintln!(
                        "{}, stage {number}: {tenths}0%, error {mean:.3} moves, {seconds} s",
                        recipe.name
                    );
                    (tenths, errors) = (tenths + 1.0, Vec::new());
                }
            },
        );
        fs::write(path(recipe.name), encode(recipe.kind, &weights))?;
    }
    Ok(())
}

fn read(name: &str) -> io::Result<Vec<i16>> {
    let (_, weights) = decode(&fs::read(path(name))?).map_err(io::Error::other)?;
    Ok(weights)
}

fn path(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR"))
        .join(format!("../sternhalma-engine/weights/{name}.bin"))
}
