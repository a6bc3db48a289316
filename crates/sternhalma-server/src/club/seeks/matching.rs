//! Who plays whom, among seeks with the same terms.

use std::collections::HashSet;

use sternhalma_table::{PlayerId, Timestamp};

use crate::store::seeks::Seek;

/// Two players meet at once if their ratings differ by no more than this and their deviations.
const REACH: i64 = 200;
const REACH_PER_SECOND: i64 = 25;

/// Those who seek on the same terms.
pub struct Waiting {
    /// Those that have waited longest are first.
    pub seeks: Vec<Seek>,
    /// Each blocker, and whom they have blocked.
    pub blocks: HashSet<(PlayerId, PlayerId)>,
}

fn gap(one: &Seek, other: &Seek) -> i64 {
    (one.rating - other.rating).abs()
}

fn may_meet(one: &Seek, other: &Seek, waiting: &Waiting, now: Timestamp) -> bool {
    let waited = now.since(one.made.min(other.made)).as_secs() as i64;
    let reach = REACH + one.deviation + other.deviation + REACH_PER_SECOND * waited;
    let blocks = |one: &Seek, other: &Seek| waiting.blocks.contains(&(one.player, other.player));
    one.player != other.player
        && gap(one, other) <= reach
        && !(blocks(one, other) || blocks(other, one))
}

/// A table of `players` for `seek`, with those of `waiting` who are nearest to it in rating.
pub fn table_for<'a>(
    seek: &'a Seek,
    waiting: &'a Waiting,
    players: usize,
    now: Timestamp,
) -> Option<Vec<&'a Seek>> {
    let mut others = Vec::from_iter(&waiting.seeks);
    others.sort_by_key(|other| (gap(seek, other), other.made));
    let mut table = vec![seek];
    for other in others {
        if table.len() < players && table.iter().all(|it| may_meet(it, other, waiting, now)) {
            table.push(other);
        }
    }
    (table.len() == players).then_some(table)
}

#[cfg(test)]
mod tests {
    use sternhalma_table::{GameId, Name};

    use super::*;

    /// The ratings at the first one's table, after so many seconds.
    fn table(ratings: &[(i64, i64)], players: usize, seconds: i64) -> Option<Vec<i64>> {
        let seek = |(&(rating, deviation), player)| Seek {
            id: GameId::generate(&mut rand::rng()),
            player: PlayerId(player),
            name: Name::parse("Mei").unwrap().unwrap(),
            terms: String::new(),
            rating,
            deviation,
            made: Timestamp::default(),
        };
        let seeks = Vec::from_iter(ratings.iter().zip(1..).map(seek));
        let now = Timestamp::from_millis(seconds * 1000);
        let blocks = HashSet::new();
        let waiting = Waiting { seeks, blocks };
        let table = table_for(&waiting.seeks[0], &waiting, players, now)?;
        Some(table.iter().map(|it| it.rating).collect())
    }

    #[test]
    fn the_nearest_in_rating_are_chosen_and_nobody_twice() {
        let seeks = [(1500, 350), (1900, 50), (1450, 50), (1600, 50)];
        assert_eq!(table(&seeks, 2, 0).unwrap(), [1500, 1450]);
        assert_eq!(table(&seeks, 3, 0).unwrap(), [1500, 1450, 1600]);
        assert_eq!(table(&seeks, 6, 1000), None);
        assert_eq!(table(&seeks[..1], 2, 1000), None);
    }

    #[test]
    fn unequal_players_meet_once_nobody_better_suited_has_come() {
        let seeks = [(1200, 50), (2000, 50)];
        assert_eq!(table(&seeks, 2, 19), None);
        assert_eq!(table(&seeks, 2, 20).unwrap(), [1200, 2000]);
    }
}
