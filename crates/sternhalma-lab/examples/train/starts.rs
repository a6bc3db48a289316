//! The positions that games of self-play start from.

use rand::{
    RngExt,
    rngs::Xoshiro256PlusPlus as Random,
    seq::{IndexedRandom, SliceRandom},
};
use sternhalma::{Corner, Finish, Hole, Players, Position};
use sternhalma_engine::internals::{Evaluator, NetworkKind};

/// How often some of a crowd start ahead. Games with people are often far from even.
const UNEVEN: f64 = 0.2;

const LONGEST_HEAD_START: usize = 28;

/// Now and then in a crowd, some sides make their first moves while the others keep still.
pub fn with_head_starts(start: Position, alone: &mut Evaluator, random: &mut Random) -> Position {
    if start.corners().count() < 3 || !random.random_bool(UNEVEN) {
        return start;
    }
    let (mut position, mut moves) = (start, Vec::new());
    for team in start.teams() {
        let most =
            usize::from(random.random_bool(0.5)) * random.random_range(..=LONGEST_HEAD_START);
        for player in team
            .corners()
            .flat_map(|it| vec![it; random.random_range(most * 3 / 4..=most)])
        {
            let Some(to_move) = position.with_turn(player) else {
                continue;
            };
            moves.clear();
            alone.push_moves(&to_move, 0, &mut moves);
            let best = moves.iter().max_by_key(|it| it.score);
            let next = best.map(|best| to_move.after_unchecked(best.chosen));
            position = next.filter(|it| it.winner().is_none()).unwrap_or(position);
        }
    }
    position
}

/// The game for the next place, unless the rules have none.
pub fn without_winner(end: &Position) -> Option<Position> {
    let winner = end.winner()?;
    let peg_at = |hole| end.peg_at(hole).filter(|&owner| owner != winner);
    let rest = Position::from_fn(
        peg_at,
        end.next(winner),
        end.rules().with_finish(Finish::All),
    );
    rest.ok().filter(|rest| rest.winner().is_none())
}

/// The start, or for solitaire more often pegs strewn over the holes nearest the goal.
pub fn first_position(kind: NetworkKind, random: &mut Random) -> Position {
    let (players, rules) = (kind.players, kind.variant.rules());
    let position = if players == Players::One && random.random_bool(0.93) {
        let reach = rules.pegs().count() as u32 / 5
            + *[3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 6, 7, 9, 14]
                .choose(random)
                .unwrap_or(&4);
        let mut holes = Hole::ALL.to_vec();
        holes.retain(|hole| hole.distance(Corner::Four.tip()) <= reach);
        let (pegs, _) = holes.partial_shuffle(random, rules.pegs().count());
        Position::from_fn(
            |hole| pegs.contains(&hole).then_some(Corner::One),
            Corner::One,
            rules,
        )
    } else {
        Position::new(players, rules, players.draw_first(random.random()))
    };
    position.expect("every kind has a valid table")
}
