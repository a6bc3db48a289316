//! How a finished game came out, and the running score of its series of rematches.

use sternhalma::{Corner, Position, Team, Termination};

use crate::protocol::{Score, Standing};
use crate::seat::Absence;
use crate::table::{Table, Tally};

/// The steps that would bring all a player's pegs home on an empty board.
fn steps_left(position: &Position, corner: Corner) -> u32 {
    let (goal, tip) = (position.rules().goal(corner), corner.opposite().tip());
    let at_home: u32 = goal.iter().map(|hole| hole.distance(tip)).sum();
    match position.has_finished(corner) {
        true => 0,
        false => position.distance(corner).saturating_sub(at_home),
    }
}

impl Table {
    /// Who made no first move, if that is how the game ended.
    pub fn aborter(&self) -> Option<Corner> {
        let is_aborted = self.game.outcome()?.reason == Termination::Aborted;
        is_aborted.then(|| self.game.position().turn())
    }

    /// The games before this one, and this one for as long as it is over. A stand-in's win is nobody's,
    /// and an aborted game does not count.
    pub(crate) fn tally(&self) -> Tally {
        let mut tally = self.origin.earlier;
        let Some(outcome) = self.game.outcome().filter(|_| self.aborter().is_none()) else {
            return tally;
        };
        tally.games += 1;
        tally.draws += u32::from(outcome.winner.is_none());
        if let Some(winner) = outcome.winner.filter(|_| !self.stand_in_won()) {
            for corner in self.game.start().team(winner).corners() {
                tally.wins[corner.index()] += 1;
            }
        }
        tally
    }

    /// A corner of the side with the lowest distance, unless that is tied and the game can be drawn.
    pub(crate) fn leader(&self) -> Option<Corner> {
        let position = self.game.position();
        let distance = |side: &Team| side.corners().map(|it| position.distance(it)).sum::<u32>();
        let best = position.teams().min_by_key(distance)?;
        let level = position
            .teams()
            .filter(|it| distance(it) == distance(&best));
        let is_drawn = level.count() > 1 && self.game.check_draw().is_ok();
        best.corners().next().filter(|_| !is_drawn)
    }

    pub(crate) fn score(&self) -> Score {
        let Tally { games, draws, wins } = self.tally();
        let wins = self.seats.iter().map(|seat| wins[seat.corner.index()]);
        Score {
            games,
            draws,
            wins: wins.collect(),
        }
    }

    /// Those whom the rules gave no place are ranked by their distance, and then come any who resigned
    /// or lost their seat on time. An aborted game has none.
    pub fn standings(&self) -> Vec<Standing> {
        let Some(outcome) = self.game.outcome().filter(|_| self.aborter().is_none()) else {
            return Vec::new();
        };
        let (start, end) = (self.game.start(), self.game.position());
        let has_resigned = |side: &[Corner]| {
            let has_left =
                |corner: &Corner| self.resignations.iter().any(|it| it.corner == *corner);
            self.resigner().is_some_and(|it| side.contains(&it)) || side.iter().all(has_left)
        };
        let has_run_out = |side: &[Corner]| {
            let mut seats = self.seats.iter().filter(|it| side.contains(&it.corner));
            seats.all(|seat| seat.absence() == Some(Absence::Timeout))
        };
        let rank =
            |side: &[Corner]| match self.game.places().iter().position(|it| side.contains(it)) {
                _ if outcome.winner.is_none() => (0, false, 0),
                Some(place) => (place, false, 0),
                None => {
                    let distance = side.iter().map(|&it| end.distance(it)).sum::<u32>();
                    (
                        usize::MAX,
                        has_resigned(side) || has_run_out(side),
                        distance,
                    )
                }
            };
        let sides: Vec<Vec<Corner>> = start.teams().map(|it| it.corners().collect()).collect();
        let standing = |side: &Vec<Corner>| Standing {
            corners: side.clone(),
            place: 1 + sides.iter().filter(|it| rank(it) < rank(side)).count(),
            steps_left: side.iter().map(|&it| steps_left(end, it)).sum(),
            resigned: has_resigned(side),
        };
        sides.iter().map(standing).collect()
    }
}
