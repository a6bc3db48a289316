//! Following a game through its moves and take-backs without losing what people wrote.

use super::{
    model::Record,
    notes::{Notes, Variation},
};
use crate::{Game, PlayOnError, Turn};

impl Record {
    /// Replaces the game, as after a move, a take-back or playing on. Everything about the moves
    /// that both games begin with stays. So do the tags, except a review's accuracies if the
    /// moves differ.
    ///
    /// Moves that are gone become a variation, as far as the last on which a person wrote, and get
    /// their notes back if they are played again. What the program noted about them is dropped.
    ///
    /// ```
    /// use sternhalma::Record;
    ///
    /// let mut record: Record = "1. d1-e5 n1-m5 {the usual reply}".parse()?;
    /// let mut game = record.game().clone();
    /// game.truncate(1);
    /// game.play("n4-m9".parse()?)?;
    /// record.set_game(game);
    /// assert!(record.to_text()?.ends_with("1. d1-e5 n4-m9 (1... n1-m5 {the usual reply})\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_game(&mut self, game: Game) {
        let old = std::mem::replace(&mut self.game, game);
        let is_same_start =
            [*old.start(), old.start().for_all_places()].contains(self.game.start());
        let shared = match is_same_start {
            true => shared_length(old.turns(), self.game.turns()),
            false => 0,
        };
        if let Some(dropped) = as_variation(&old.turns()[shared..], self.notes.split_off(shared)) {
            (self.notes).edit(shared, |note| note.variations.insert(0, dropped));
        }
        if !is_same_start {
            // Their moves would be illegal from the new position.
            limit_depth(&mut self.notes, 0);
        }
        restore(&mut self.notes, self.game.turns(), shared);
        self.review_notes.split_off(&(shared + 1));
        if !is_same_start || shared < old.turns().len().max(self.game.turns().len()) {
            self.clear_accuracies();
        }
        self.write_stand_ins(shared);
    }

    /// [Plays on](Game::play_on), and keeps everything that was written about the game.
    ///
    /// # Errors
    ///
    /// As for [`Game::play_on`].
    pub fn play_on(&mut self) -> Result<(), PlayOnError> {
        self.game.play_on()
    }
}

fn shared_length(a: &[Turn], b: &[Turn]) -> usize {
    let is_same = |(a, b): &(&Turn, &Turn)| a.route.to_move() == b.route.to_move();
    a.iter().zip(b).take_while(is_same).count()
}

/// The moves as far as their last note, if they have one.
fn as_variation(turns: &[Turn], mut notes: Notes) -> Option<Variation> {
    let length = notes.0.last()?.0;
    let mut turns = turns[..length].to_vec();
    // Joined on, moves that are taken back one at a time make one variation, not a nest of them.
    let sequel = notes.edit(length, |note| {
        let is_plain = note.variations.first()?.notes.at(0).is_empty();
        is_plain.then(|| note.variations.remove(0))
    });
    if let Some(sequel) = sequel {
        turns.extend(sequel.turns);
        notes.append(length, sequel.notes);
    }
    limit_depth(&mut notes, Variation::MAX_DEPTH - 1);
    Some(Variation { turns, notes })
}

/// Turns the variations that lie deeper than this into comments.
fn limit_depth(notes: &mut Notes, depth: usize) {
    for (_, note) in &mut notes.0 {
        if depth == 0 {
            for variation in std::mem::take(&mut note.variations) {
                note.add_comment(&variation.in_words());
            }
        }
        for variation in &mut note.variations {
            limit_depth(&mut variation.notes, depth - 1);
        }
    }
}

/// Gives the moves from `at` on the notes that they have in a variation.
fn restore(notes: &mut Notes, turns: &[Turn], mut at: usize) {
    while at < turns.len() {
        // Any other variation would not come back whole after another take-back.
        let is_restorable = |it: &Variation| {
            shared_length(&it.turns, &turns[at..]) > 0
                && it.notes.at(0).is_empty()
                && !it.notes.at(it.turns.len()).is_empty()
        };
        let Some(index) = notes.at(at).variations.iter().position(is_restorable) else {
            return;
        };
        let mut played = notes.edit(at, |note| note.variations.remove(index));
        let length = shared_length(&played.turns, &turns[at..]);
        let rest = Variation {
            turns: played.turns.split_off(length),
            notes: played.notes.split_off(length),
        };
        notes.append(at, played.notes);
        at += length;
        if !rest.turns.is_empty() {
            notes.edit(at, |note| note.variations.insert(0, rest));
        }
    }
}
