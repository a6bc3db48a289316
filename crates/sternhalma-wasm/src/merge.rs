//! Loading a backup beside the games that are here, so that no move of either is lost.

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::Serialize;
use sternhalma_table::{GameId, Refusal, Table};

use crate::saved::SavedGame;

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Merged {
    /// The game here has all that the backup's has.
    Known,
    /// The backup's is to be stored.
    New(SavedGame),
    /// Each has gone its own way. This is the backup's under another id, to be merged in its turn.
    Forked(SavedGame),
}

fn leads_to(earlier: &Table, later: &Table) -> bool {
    let (before, after) = (earlier.game(), later.game());
    let goes_on = before.start() == after.start() && after.turns().starts_with(before.turns());
    before == after || (goes_on && !earlier.is_over())
}

pub fn merge(theirs: &SavedGame, ours: Option<&SavedGame>) -> Result<Merged, Refusal> {
    let table = theirs.open()?;
    theirs.source()?;
    let Some(own) = ours.map(SavedGame::open) else {
        return Ok(Merged::New(theirs.clone()));
    };
    let is_known = |own: &Table| own.version() >= table.version() && leads_to(&table, own);
    let is_behind = |own: &Table| own.version() < table.version() && leads_to(own, &table);
    Ok(if own.as_ref().is_ok_and(is_known) {
        Merged::Known
    } else if own.as_ref().is_ok_and(is_behind) {
        Merged::New(theirs.clone())
    } else {
        // The new id follows from the old, so that loading the same file again finds the fork.
        let mut seed = [0; 32];
        seed.iter_mut()
            .zip(table.id().as_str().bytes())
            .for_each(|(byte, letter)| *byte = letter);
        let mut fork = theirs.clone();
        fork.table.id = GameId::generate(&mut StdRng::from_seed(seed));
        Merged::Forked(fork)
    })
}
