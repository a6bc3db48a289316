//! A game move by move, with the comments of the record that it was opened from.

use serde::{Deserialize, Serialize};
use sternhalma::{Record, Turn, Variation};

use crate::protocol::{History, HistoryMove};
use crate::table::Table;

/// A record's comment on a move. Hosts keep these apart, so that a history need not read the record.
#[derive(Serialize, Deserialize)]
pub struct Comment {
    /// The number of moves before that one.
    pub ply: usize,
    /// The moves up to it and including it, which a game may leave and come back to.
    line: LineHash,
    pub text: String,
}

/// FNV-1a of some moves' ends. It is stored, so it must not change.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct LineHash(u64);

impl LineHash {
    const EMPTY: Self = Self(0xcbf2_9ce4_8422_2325);

    fn then(self, turn: &Turn) -> Self {
        let ends = turn.route.to_move().ends();
        let holes = ends.map_or([0, 0], |(from, to)| [from.index(), to.index()]);
        let mix = |hash: u64, hole: usize| (hash ^ hole as u64).wrapping_mul(0x100_0000_01b3);
        Self(holes.into_iter().fold(self.0, mix))
    }
}

impl Comment {
    /// Those on the record's moves and on its variations', by ply.
    pub fn all_of(record: &Record) -> Vec<Self> {
        let mut comments = Vec::new();
        let notes = |after| (record.comment(after), record.variations(after));
        let turns = record.game().turns();
        gather(&mut comments, (0, LineHash::EMPTY), turns, &notes);
        comments.sort_by_key(|comment| comment.ply);
        comments
    }
}

/// A move's own comment comes after any that a variation has on the same move, and so prevails.
fn gather<'a>(
    comments: &mut Vec<Comment>,
    (first, mut line): (usize, LineHash),
    turns: &[Turn],
    notes: &dyn Fn(usize) -> (Option<&'a str>, &'a [Variation]),
) {
    let mut own = Vec::new();
    for after in 0..=turns.len() {
        for variation in notes(after).1 {
            let notes = |after| (variation.comment(after), variation.variations(after));
            gather(comments, (first + after, line), variation.turns(), &notes);
        }
        let Some(turn) = turns.get(after) else { break };
        line = line.then(turn);
        own.extend(notes(after + 1).0.map(|text| Comment {
            ply: first + after,
            line,
            text: text.to_owned(),
        }));
    }
    comments.append(&mut own);
}

impl Table {
    /// The moves after the first `from`. Comments on other moves are passed over.
    pub fn history(&self, from: usize, comments: Vec<Comment>) -> History {
        let from = from.min(self.ply());
        let mut texts = self.comments_by_ply(comments);
        let mut positions = self.game.positions().skip(from);
        let start = positions.next().unwrap_or(*self.game.position());
        let moves = self.played_from(from).zip(positions);
        let moves = moves.map(|(played, position)| HistoryMove {
            comment: texts.get_mut(played.ply).and_then(Option::take),
            played,
            position,
        });
        History {
            version: self.version,
            start,
            moves: moves.collect(),
        }
    }

    fn comments_by_ply(&self, comments: Vec<Comment>) -> Vec<Option<String>> {
        let reach = comments.iter().map(|comment| comment.ply + 1).max();
        let turns = self.game.turns().iter().take(reach.unwrap_or(0));
        let lines = Vec::from_iter(turns.scan(LineHash::EMPTY, |line, turn| {
            *line = line.then(turn);
            Some(*line)
        }));
        let is_played = |comment: &Comment| lines.get(comment.ply) == Some(&comment.line);
        let mut texts = vec![None; lines.len()];
        for comment in comments.into_iter().filter(is_played) {
            texts[comment.ply] = Some(comment.text);
        }
        texts
    }
}
