//! Positions, moves and results as numbers, from one player's side of the board.

use std::cmp::Ordering;

use sternhalma::{Corner, Hole, Move, Moves, Outcome, Position, Termination};

pub const ACTIONS: usize = Hole::COUNT * Hole::COUNT;
/// No move goes from a hole to itself, so this number is free.
const PASS: usize = 0;

/// The board, turned so that one player starts at the top.
pub struct View {
    /// By a hole's index, where it is seen.
    places: [u8; Hole::COUNT],
    holes: [Hole; Hole::COUNT],
}

static VIEWS: [View; 6] = {
    let mut views = [const {
        View {
            places: [0; Hole::COUNT],
            holes: Hole::ALL,
        }
    }; 6];
    let mut n = 0;
    while n < 6 * Hole::COUNT {
        let (corner, place) = (n / Hole::COUNT, n % Hole::COUNT);
        let hole = Hole::ALL[place].rotated(corner);
        views[corner].places[hole.index()] = place as u8;
        views[corner].holes[place] = hole;
        n += 1;
    }
    views
};

impl View {
    pub fn of(corner: Corner) -> &'static Self {
        &VIEWS[corner.index()]
    }

    fn place(&self, hole: Hole) -> usize {
        self.places[hole.index()].into()
    }

    pub fn action(&self, chosen: Move) -> usize {
        let number = |(from, to)| self.place(from) * Hole::COUNT + self.place(to);
        chosen.ends().map_or(PASS, number)
    }

    /// The move that an action names, if it is among `legal`.
    pub fn legal_move(&self, action: usize, legal: &Moves) -> Option<Move> {
        let from = *self.holes.get(action / Hole::COUNT)?;
        let to = self.holes[action % Hole::COUNT];
        match action {
            PASS => legal.must_pass().then_some(Move::Pass),
            _ if legal.destinations(from).contains(to) => Some(Move::Travel { from, to }),
            _ => legal.swaps().find(|swap| swap.ends() == Some((from, to))),
        }
    }

    /// `actions` must have room for them all.
    pub fn write_actions(&self, legal: &Moves, actions: &mut [i16]) {
        let travels = legal.travels().map(|(from, to)| Move::Travel { from, to });
        (travels.chain(legal.others()).enumerate())
            .for_each(|(n, chosen)| actions[n] = self.action(chosen) as i16);
    }
}

/// Marks each player's pegs in a plane of zeros: first the viewer's, and then in the order of play.
pub fn observe([start, now]: [&Position; 2], viewer: Corner, planes: &mut [i8]) {
    let (view, mut player) = (View::of(viewer), viewer);
    for plane in planes.chunks_mut(Hole::COUNT) {
        for hole in now.pegs(player).iter() {
            plane[view.place(hole)] = 1;
        }
        player = start.next(player);
    }
}

/// For each seat: the sides that it finished ahead of, less those behind, as a share of its rivals.
pub fn rewards(
    start: &Position,
    outcome: Option<Outcome>,
    places: &[Corner],
) -> impl Iterator<Item = f32> {
    let place = move |corner| {
        let is_own = |&placed: &Corner| start.are_partners(corner, placed);
        places.iter().position(is_own).unwrap_or(usize::MAX)
    };
    start.corners().map(move |corner| {
        let Some(outcome) = outcome else {
            return 0.0;
        };
        let rivals = start.teams().filter(|team| !team.contains(corner));
        let score = |rival: sternhalma::Team| match place(corner).cmp(&place(rival.lowest())) {
            Ordering::Less => 1.0,
            Ordering::Equal => 0.0,
            Ordering::Greater => -1.0,
        };
        match rivals.clone().count() {
            0 => f32::from(outcome.reason == Termination::Filled),
            count => rivals.map(score).sum::<f32>() / count as f32,
        }
    })
}
