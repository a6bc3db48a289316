//! A transaction on its way to either store. Those that wait together share one sync.

use sternhalma_table::Refusal;
use tokio::sync::oneshot;

use super::sql::Statement;
use crate::failure;

/// Whether it was stored. If not, a statement that must change a row changed none.
pub type Outcome = Result<bool, Refusal>;

pub struct Commit {
    pub statements: Vec<Statement>,
    done: oneshot::Sender<Outcome>,
}

impl Commit {
    pub fn new(statements: Vec<Statement>) -> (Self, impl Future<Output = Outcome>) {
        let (done, outcome) = oneshot::channel();
        let outcome = async { outcome.await.unwrap_or_else(|_| Err(failure::closing())) };
        (Self { statements, done }, outcome)
    }

    pub fn finish(self, outcome: Outcome) {
        let _ = self.done.send(outcome);
    }
}

/// What became of a group of commits.
pub enum Fate {
    All(Outcome),
    /// The commit at this place failed, and the others were undone with it.
    One(usize, Outcome),
    /// All were undone, and each might succeed by itself.
    Undone(Refusal),
}

impl Fate {
    /// Answers those whose outcome is settled, and returns the groups to try next. One game's
    /// conflict, damaged page or oversized record must not cost the others their moves.
    pub fn settle(self, mut group: Vec<Commit>) -> Vec<Vec<Commit>> {
        let outcome = match self {
            Self::One(place, outcome) => {
                group.remove(place).finish(outcome);
                return Vec::from_iter((!group.is_empty()).then_some(group));
            }
            Self::Undone(_) if group.len() > 1 => {
                return group.into_iter().rev().map(|it| vec![it]).collect();
            }
            Self::Undone(refusal) => Err(refusal),
            Self::All(outcome) => outcome,
        };
        for commit in group {
            commit.finish(outcome.clone());
        }
        Vec::new()
    }
}
