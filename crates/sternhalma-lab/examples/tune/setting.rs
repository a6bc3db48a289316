//! The settings that are compared, and a player who has drawn one value of each.

use std::{str::FromStr, time::Duration};

use anyhow::{Context, Error, Result, ensure};
use rand::{Rng, RngExt};
use sternhalma::Position;
use sternhalma_engine::{
    Engine, Level, Limits, Weights,
    internals::{Tuning, tuning_of},
};

const DEFAULT_NODES: u64 = 1000;

#[derive(Clone)]
pub struct Setting {
    name: String,
    values: Vec<(String, Value)>,
}

#[derive(Clone)]
enum Value {
    Level(Level),
    Nodes(u64),
    Time(Duration),
    Weights(Option<Weights>),
    Constant(f32),
}

impl Setting {
    pub fn labels(&self) -> impl Iterator<Item = String> {
        (self.values.iter()).map(|(text, _)| format!("{}={text}", self.name))
    }

    /// The engine would pass over weights for another game, and so be compared with itself.
    pub fn check_weights(&self, start: &Position) -> Result<()> {
        for (file, value) in &self.values {
            if let Value::Weights(Some(weights)) = value {
                ensure!(weights.is_for(start), "{file} is for {}", weights.game());
            }
        }
        Ok(())
    }
}

impl FromStr for Setting {
    type Err = Error;

    fn from_str(text: &str) -> Result<Setting> {
        let (name, values) = text.split_once('=').context("expected NAME=VALUE,VALUE")?;
        let read = |text: &str| {
            let value = match name {
                "level" => Value::Level(text.parse()?),
                "nodes" => Value::Nodes(text.parse()?),
                "micros" => Value::Time(Duration::from_micros(text.parse()?)),
                "weights" if text == "own" => Value::Weights(None),
                "weights" => Value::Weights(Some(Weights::from_bytes(&std::fs::read(text)?)?)),
                _ => {
                    { Tuning::DEFAULT }
                        .named(name)
                        .context("there is no such setting")?;
                    Value::Constant(text.parse()?)
                }
            };
            Ok((text.to_owned(), value))
        };
        Ok(Setting {
            name: name.to_owned(),
            values: values.split(',').map(read).collect::<Result<_>>()?,
        })
    }
}

pub struct Player {
    pub engine: Engine,
    pub limits: Limits,
    /// Which value of each setting.
    pub drawn: Vec<usize>,
}

impl Player {
    pub fn draw(settings: &[Setting], seed: u64, random: &mut impl Rng) -> Player {
        let (mut engine, mut level) = (Engine::new(seed), Level::MAX);
        let (mut nodes, mut time) = (None, None);
        let draw = |setting: &Setting| random.random_range(..setting.values.len());
        let drawn: Vec<usize> = settings.iter().map(draw).collect();
        for (setting, &at) in settings.iter().zip(&drawn) {
            match setting.values[at].1.clone() {
                Value::Level(value) => level = value,
                Value::Nodes(value) => nodes = Some(value),
                Value::Time(value) => time = Some(value),
                Value::Weights(value) => engine.set_weights(value),
                Value::Constant(value) => {
                    let constant = tuning_of(&mut engine).named(&setting.name);
                    *constant.expect("the name was checked") = value;
                }
            }
        }
        let nodes = nodes.unwrap_or(time.map_or(DEFAULT_NODES, |_| u64::MAX));
        let time = time.unwrap_or(Duration::MAX);
        Player {
            engine,
            limits: Limits::new(level).with_nodes(nodes).with_time(time),
            drawn,
        }
    }
}
