//! Reading a move as people type it at the prompt.

use anyhow::{Result, bail};
use sternhalma::{Game, Hole, IllegalMove, Move, Route};

/// One hole, or a whole move.
#[derive(Debug, PartialEq, Eq)]
pub enum Typed {
    Hole(Hole),
    Move(Route),
}

/// Takes the notation of records, and also holes with spaces or nothing between them.
pub fn read(text: &str, game: &Game) -> Result<Typed> {
    let is_bare = text.chars().all(|c| c.is_ascii_alphanumeric() || c == ' ');
    if !is_bare || text.trim().eq_ignore_ascii_case("pass") {
        return Ok(Typed::Move(text.parse()?));
    }
    Ok(match words(text)[..] {
        [hole] => Typed::Hole(hole.parse()?),
        [from, to] => Typed::Move(between(game, from.parse()?, to.parse()?).into()),
        ref holes => Typed::Move(holes.join("-").parse()?),
    })
}

/// The names in the text, each ending where its digits do.
pub fn words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for mut run in text.split(|c: char| !c.is_ascii_alphanumeric()) {
        let belong = |a: &u8, b: &u8| !a.is_ascii_digit() || b.is_ascii_digit();
        for chunk in run.as_bytes().chunk_by(belong) {
            let (word, rest) = run.split_at(chunk.len());
            words.push(word);
            run = rest;
        }
    }
    words
}

/// The swap between two holes if there is one, and otherwise the step or chain.
pub fn between(game: &Game, from: Hole, to: Hole) -> Move {
    let swap = game
        .legal_moves()
        .swaps()
        .find(|swap| swap.ends() == Some((from, to)));
    swap.unwrap_or(Move::Travel { from, to })
}

/// Where a peg can go, swaps included, furthest forward first.
pub fn destinations(game: &Game, from: Hole) -> Vec<Hole> {
    let moves = game.legal_moves();
    let ends = moves.iter().filter_map(Move::ends);
    let mut holes: Vec<Hole> = ends
        .filter(|ends| ends.0 == from)
        .map(|ends| ends.1)
        .collect();
    let tip = game.position().turn().opposite().tip();
    holes.sort_by_key(|&hole| (hole.distance(tip), hole));
    holes
}

/// Like [`destinations`], but says why there are none.
pub fn pick_up(game: &Game, from: Hole) -> Result<Vec<Hole>> {
    let mover = game.turn().ok_or(IllegalMove::GameOver)?;
    let holes = destinations(game, from);
    match game.position().peg_at(from) {
        None => bail!(IllegalMove::NoPeg { from }),
        Some(owner) if owner != mover => bail!(IllegalMove::NotYourPeg { from }),
        _ if holes.is_empty() => bail!("the peg on {from} has nowhere to go"),
        _ => Ok(holes),
    }
}

/// Every legal move, on one line.
pub fn legal_moves(game: &Game) -> String {
    let moves = game.legal_moves().sorted();
    let names: Vec<String> = moves.iter().map(Move::to_string).collect();
    if names.is_empty() {
        "The game is over.".to_owned()
    } else {
        names.join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_may_be_typed_loosely() {
        let game = Game::default();
        for text in ["d1-e5", "D1 e5", "d1e5", "d1 – e5"] {
            assert_eq!(
                read(text, &game).unwrap(),
                Typed::Move("d1-e5".parse().unwrap())
            );
        }
        assert_eq!(
            read("e10", &game).unwrap(),
            Typed::Hole("e10".parse().unwrap())
        );
        assert_eq!(
            read("c1e5g5", &game).unwrap(),
            Typed::Move("c1-e5-g5".parse().unwrap())
        );
        assert!(read("d1 z9", &game).is_err());
        assert_eq!(words("é1-美n2o"), ["1", "n2", "o"]);
    }
}
