//! Where a player's chance went, when no one move is to blame.

use sternhalma::{Corner, Team};

use super::{figures::to_thousandths, judgement::Judgement, verdict::Verdict};

/// The ends of a decline are drawn in, for as long as each leaves out less than this part of it.
const TRIM: f64 = 0.05;

/// A run of moves over which a player lost most of their chance without making a mistake.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Decline {
    /// The player, who in a team game stands for the team.
    pub corner: Corner,
    /// Where it begins, as a place in the review's chances: the number of moves before it.
    pub from: usize,
    /// Where it ends, likewise.
    pub to: usize,
    /// What the player's or the team's own moves in between lost in all, in moves.
    pub loss: f64,
}

impl Decline {
    /// The greatest fall that took at least `least` and half of the player's chance, and that they
    /// did not make up. `chances` are theirs, before each move and after the last.
    pub(super) fn of(
        player: Corner,
        team: Team,
        judgements: &[Judgement],
        chances: &[f64],
        least: f64,
    ) -> Option<Decline> {
        let chance = |ply: usize| chances[ply];
        let own = |from, to| {
            judgements[from..to]
                .iter()
                .filter(|each| team.contains(each.corner))
        };
        let breaks = |each: &Judgement| each.stand_in || each.verdict >= Verdict::Mistake;
        let (mut peak, mut falls) = (0, Vec::new());
        for ply in 1..chances.len() {
            if own(ply - 1, ply).any(breaks) || chance(ply) >= chance(peak) {
                peak = ply;
            }
            falls.push((peak, ply));
        }
        let fall = |&(from, to): &(usize, usize)| chance(from) - chance(to);
        let at_end = chance(chances.len().checked_sub(1)?);
        let (from, to) = (falls.into_iter())
            .filter(|&(from, to)| chance(to).max(at_end) <= chance(from) / 2.0)
            .filter(|span| fall(span) >= least && own(span.0, span.1).count() >= 2)
            .max_by(|one, other| fall(one).total_cmp(&fall(other)))?;
        let slack = TRIM * fall(&(from, to));
        let last = (from..=to).find(|&ply| chance(ply) <= chance(to) + slack)?;
        let first = (from..last).rfind(|&ply| chance(ply) >= chance(from) - slack)?;
        (own(first, last).count() >= 2).then(|| Decline {
            corner: player,
            from: first,
            to: last,
            loss: to_thousandths(own(first, last).map(|each| each.loss).sum()),
        })
    }
}
