//! Points, and the order that follows from them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use sternhalma::sort_few;

use super::event::{Entrant, Event, Number};
use super::protocol::{EventStanding, Status, System};

/// A win in a game of two.
pub(super) const WIN: u32 = 2;

pub(super) fn points(half_points: u32) -> f64 {
    f64::from(half_points) / 2.0
}

#[derive(Clone, Copy, Default)]
struct Tally {
    games: u32,
    opponents_half_points: u32,
}

impl Event {
    pub(super) fn half_points_for_bye(&self) -> u32 {
        match self.format.system {
            System::Swiss => WIN,
            System::RoundRobin | System::Tables => 0,
        }
    }

    /// For every entrant.
    pub(super) fn half_points(&self) -> BTreeMap<Number, u32> {
        let mut totals = BTreeMap::from_iter(self.entrants.iter().map(|it| (it.number, 0)));
        for round in &self.rounds {
            let games = round.games.iter().flat_map(|game| game.half_points());
            let bye = round.bye.map(|it| (it, self.half_points_for_bye()));
            let walkovers = round.walkovers.iter().map(|&it| (it, WIN));
            for (number, won) in games.chain(bye).chain(walkovers) {
                *totals.entry(number).or_default() += won;
            }
        }
        totals
    }

    /// Best first. Those whom the host removed are left out, and their games still count for the rest.
    pub(super) fn standings(&self) -> Vec<EventStanding> {
        let half_points = self.half_points();
        let mut tallies = BTreeMap::<Number, Tally>::new();
        for game in self.games() {
            let at_table: u32 = game.seats.iter().map(|it| half_points[it]).sum();
            for (number, _) in game.half_points() {
                let tally = tallies.entry(number).or_default();
                tally.games += 1;
                tally.opponents_half_points += at_table - half_points[&number];
            }
        }
        let tally = |it: &Entrant| tallies.get(&it.number).copied().unwrap_or_default();
        let merit = |it: &Entrant| (half_points[&it.number], tally(it).opponents_half_points);
        let listed = self
            .entrants
            .iter()
            .filter(|it| it.status != Status::Removed);
        let mut listed = Vec::from_iter(listed.map(|it| (merit(it), it)));
        sort_few(&mut listed, |&(merit, _)| Reverse(merit));
        let standing = |&(merit, entrant): &((u32, u32), &Entrant)| EventStanding {
            rank: 1 + listed.partition_point(|it| it.0 > merit),
            entrant: entrant.number,
            name: entrant.name.clone(),
            points: points(merit.0),
            opponents_points: points(merit.1),
            games: tally(entrant).games,
            left: entrant.status == Status::Left,
        };
        listed.iter().map(standing).collect()
    }
}
