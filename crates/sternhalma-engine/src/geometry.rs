//! The board as each player sees it, with their own corner at the top.

use sternhalma::{Corner, Hole, HoleSet, Move, Position};

const ROWS: usize = 17;

/// As a number of rows back, this rules out sideways moves too.
pub(crate) const FORWARD_ONLY: i8 = -1;

static SEEN_FROM: [[Hole; Hole::COUNT]; 6] = {
    let mut table = [Hole::ALL; 6];
    let mut entry = 0;
    while entry < 6 * Hole::COUNT {
        let (player, index) = (entry / Hole::COUNT, entry % Hole::COUNT);
        table[player][index] = Hole::ALL[index].rotated(6 - player);
        entry += 1;
    }
    table
};

/// There is nothing from the row past the last.
static FROM_ROW: [[HoleSet; ROWS + 1]; 6] = {
    let mut table = [[HoleSet::EMPTY; ROWS + 1]; 6];
    let mut entry = 0;
    while entry < 6 * Hole::COUNT * ROWS {
        let (player, index, row) = (entry % 6, entry / 6 % Hole::COUNT, entry / 6 / Hole::COUNT);
        if SEEN_FROM[player][index].row() as usize >= row {
            table[player][row] = table[player][row].with(Hole::ALL[index]);
        }
        entry += 1;
    }
    table
};

/// Where a hole is once the board is turned to put the player's corner at the top.
#[inline]
pub fn seen_from(player: Corner, hole: Hole) -> Hole {
    SEEN_FROM[player.index()][hole.index()]
}

/// From 0 at the tip of the player's start to 16 at the tip of their goal.
#[inline]
pub fn row(player: Corner, hole: Hole) -> u8 {
    seen_from(player, hole).row()
}

/// How many rows nearer to the goal a move ends.
#[inline]
pub fn rows_gained(player: Corner, chosen: Move) -> i32 {
    let rows = |(from, to)| i32::from(row(player, to)) - i32::from(row(player, from));
    chosen.ends().map_or(0, rows)
}

/// How much a move lowers the mover's distance.
pub(crate) fn gain(player: Corner, chosen: Move) -> i32 {
    let tip = player.opposite().tip();
    chosen.ends().map_or(0, |(from, to)| {
        from.distance(tip) as i32 - to.distance(tip) as i32
    })
}

/// The holes that are no more than `rows_back` rows behind this one.
#[inline]
pub fn ahead_of(player: Corner, hole: Hole, rows_back: i8) -> HoleSet {
    let first_row = row(player, hole).saturating_add_signed(-rows_back);
    FROM_ROW[player.index()][usize::from(first_row)]
}

/// Whether the player has passed every peg that is still on the move, and has no blocker. Their
/// game is then a shortest-path problem.
pub fn is_clear(position: &Position, player: Corner) -> bool {
    let own = position.pegs(player);
    let Some(last) = own.iter().min_by_key(|&hole| row(player, hole)) else {
        return true;
    };
    let ahead = ahead_of(player, last, 0);
    position
        .corners()
        .filter(|&rival| rival != player)
        .all(|rival| ((position.pegs(rival) - position.rules().goal(rival)) & ahead).is_empty())
}
