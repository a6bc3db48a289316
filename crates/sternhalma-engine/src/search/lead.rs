//! Converts between the moves that players still need and the lead of one side over the others.

use sternhalma::{Corner, Position};

use crate::{
    geometry::is_clear,
    network::{Evaluator, MOVE, Networks},
    teams::{is_done, racing_partners},
};

/// A rival who is further than this behind the nearest is out of the race, and not worth hindering.
const FAR_BEHIND: i32 = 6 * MOVE;

/// The moves that a player still needs, by the network for racing alone.
pub(crate) fn moves_needed(alone: &mut Evaluator, position: &Position, player: Corner) -> i32 {
    if is_done(position, player) {
        0
    } else {
        (-alone.score(position, player)).max(MOVE)
    }
}

/// Each player from the one to move, with the part of a round that they wait for their turn.
pub(crate) fn in_turn(position: &Position) -> impl Iterator<Item = (Corner, i32)> {
    let players = position.corners().count() as i32;
    let order = std::iter::successors(Some(position.turn()), |&it| Some(position.next(it)));
    order.zip((0..players).map(move |wait| wait * MOVE / players))
}

/// By corner, the lead of each side when a game has ended. The networks predict this.
pub fn final_leads(alone: &mut Evaluator, end: &Position) -> [i32; 6] {
    let (mut times, turn) = ([0; 6], MOVE / end.corners().count() as i32);
    for (player, wait) in in_turn(end).filter(|&(player, _)| !is_done(end, player)) {
        times[player.index()] = moves_needed(alone, end, player) - MOVE + wait + turn;
    }
    leads(end, times)
}

/// A team takes as long as its last corner. Half of a lead is over the nearest rival, who is the one
/// to beat, and half is over the mean of them all, who may yet be.
fn leads(position: &Position, times: [i32; 6]) -> [i32; 6] {
    let time = |player| {
        let team = position.team(player).corners();
        team.fold(0, |last, corner| times[corner.index()].max(last))
    };
    let mut leads = [0; 6];
    for player in position.corners() {
        let rivals = || {
            (position.teams().filter(|team| !team.contains(player))).map(|team| time(team.lowest()))
        };
        let nearest = rivals().min().unwrap_or(0);
        let gaps: i32 = rivals().map(|it| (it - nearest).min(FAR_BEHIND)).sum();
        leads[player.index()] =
            nearest + gaps / (2 * rivals().count().max(1) as i32) - time(player);
    }
    leads
}

/// By corner, how far each side is behind the leading one. It is the main network's opinion, over a
/// round in which everyone makes the move that it scores highest.
pub(crate) fn deficits(position: &Position, networks: Networks) -> [i32; 6] {
    let (mut now, mut leads, mut moves) = (*position, [0; 6], Vec::new());
    let mut evaluator = Evaluator::new(networks.main);
    for (player, _) in in_turn(position) {
        moves.clear();
        evaluator.push_moves(&now, 0, &mut moves);
        let best = moves
            .iter()
            .max_by_key(|it| it.score)
            .expect("a pass is a move");
        leads[player.index()] = best.score;
        now.play_unchecked(best.chosen);
        if now.winner().is_some() {
            leads = final_leads(&mut Evaluator::new(networks.alone), &now);
            break;
        }
    }
    let of_team = |player| {
        let team = position.team(player);
        team.corners().map(|it| leads[it.index()]).sum::<i32>() / team.len().max(1) as i32
    };
    let top = position.corners().map(of_team).max().unwrap_or(0);
    // A move between two sides counts in the lead of each.
    Corner::ALL.map(|player| (top - of_team(player)) / 2)
}

/// What to add to a search's score to get the lead over the nearest rival.
pub fn conversion_to_lead(position: &Position, networks: Networks) -> i32 {
    let mover = position.turn();
    let rivals = || position.teams().filter(|team| !team.contains(mover));
    if is_clear(position, mover) {
        let mut alone = Evaluator::new(networks.alone);
        let mut needed = |player| moves_needed(&mut alone, position, player);
        let last_partner = racing_partners(position, mover).map(&mut needed).max();
        let wait = last_partner.map_or(0, |it| (it - (needed(mover) - MOVE).max(0)).max(0));
        let nearest = rivals().filter_map(|team| team.corners().map(&mut needed).max());
        // With as many moves to go as a rival, a player who has just moved loses by half of one.
        nearest.min().map_or(-MOVE, |it| it - wait - MOVE / 2)
    } else if !networks.main.0.is_duel() {
        let deficits = deficits(position, networks);
        let nearest = rivals().map(|team| deficits[team.lowest().index()]).min();
        let lead = nearest.unwrap_or(0) - deficits[mover.index()];
        lead - Evaluator::new(networks.main).best_score(position)
    } else {
        0
    }
}

#[cfg(test)]
mod tests {
    use sternhalma::Players;

    use super::*;

    fn leads_at(players: Players, rules: &str, moves: [i32; 6]) -> [i32; 6] {
        let position = Position::new(players, rules.parse().unwrap(), Corner::One).unwrap();
        leads(&position, moves.map(|it| it * MOVE))
    }

    #[test]
    fn the_nearest_rival_matters_most_and_one_far_behind_not_at_all() {
        let first = |moves| leads_at(Players::Three, "", moves)[0];
        assert_eq!(first([0, 0, 2, 0, 4, 0]), 250);
        assert_eq!(first([0, 0, 3, 0, 4, 0]), 325);
        assert_eq!(first([0, 0, 2, 0, 5, 0]), 275);
        assert_eq!(first([0, 0, 2, 0, 9, 0]), first([0, 0, 2, 0, 20, 0]));
    }

    #[test]
    fn a_team_takes_as_long_as_its_last_corner() {
        let leads = leads_at(Players::Six, "teams=2", [1, 2, 5, 3, 0, 1]);
        assert_eq!(leads, [-200, 200, -200, 200, -200, 200]);
    }
}
