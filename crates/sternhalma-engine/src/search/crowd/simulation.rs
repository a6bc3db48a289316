//! One thread's tree, and the simulations that grow it.

use sternhalma::{Corner, Position};

use super::{
    backup::{Chooser, back_up},
    history::{Arrangement, History},
    tree::{Edge, ROOT, Tree},
    utility::{RESULT, Utility, Values},
};
use crate::{
    geometry::{FORWARD_ONLY, rows_gained},
    goals::keep_out_roughly,
    network::{Evaluator, Networks, Scored},
    search::{
        budget::Meter,
        hash::{move_key, turn_key},
        lead::final_leads,
        racers::Racers,
        tuning::Tuning,
    },
};

/// The most moves of any node but the root.
const WIDTH: usize = 8;

/// No simulation is longer, so that the recursion is bounded.
const MOST_PLIES: usize = 120;

/// The most that each thread but the first adds to a prior, so that their trees differ.
const HELPERS_NOISE: u64 = 30;

/// What every simulation starts from.
pub(super) struct Root<'a> {
    pub position: &'a Position,
    /// Best first.
    pub edges: Vec<Edge>,
    pub utilities: [Utility; 6],
    pub racers: Racers,
    pub tuning: &'a Tuning,
}

/// Where a simulation has got to.
struct Line {
    position: Position,
    /// The score of each player's latest move.
    values: Values,
    arrangements: [Arrangement; 6],
    ply: usize,
    /// The last ply to play. It is set when the simulation leaves the tree.
    horizon: Option<usize>,
}

pub(super) struct Simulator<'a> {
    pub tree: Tree,
    pub meter: Meter<'a>,
    root: &'a Root<'a>,
    evaluator: Evaluator<'a>,
    alone: Evaluator<'a>,
    history: History,
    moves: Vec<Scored>,
    players: usize,
    thread: u64,
}

impl<'a> Simulator<'a> {
    pub fn new(root: &'a Root, networks: Networks<'a>, meter: Meter<'a>, thread: usize) -> Self {
        let mut tree = Tree::new();
        tree.expand(ROOT, &root.edges);
        Simulator {
            tree,
            meter,
            root,
            evaluator: Evaluator::new(networks.main),
            alone: Evaluator::new(networks.alone),
            history: History::new(),
            moves: Vec::new(),
            players: root.position.corners().count(),
            thread: thread as u64,
        }
    }

    pub fn simulate(&mut self) {
        self.meter.count(1);
        let mut line = Line {
            position: *self.root.position,
            values: [0.0; 8],
            arrangements: Corner::ALL.map(turn_key),
            ply: 0,
            horizon: None,
        };
        self.visit(ROOT, &mut line);
    }

    fn visit(&mut self, node: usize, line: &mut Line) {
        // 1. The line ends with the game, or at its horizon.
        self.tree.nodes[node].visits += 1;
        if line.position.winner().is_some() || line.ply > line.horizon.unwrap_or(MOST_PLIES) {
            self.tree.nodes[node].values = self.last_values(line);
            return;
        }

        // 2. Take the next move. After an untried one, play on until the searcher has moved again.
        let (tuning, mover) = (self.root.tuning, line.position.turn());
        if self.tree.nodes[node].edge_count == 0 {
            self.expand(node, line);
        }
        let edge = self.tree.next_edge(node);
        let child = edge.child as usize;
        if line.horizon.is_none() && self.tree.nodes[child].visits == 0 {
            let rounds = if self.is_early() {
                1.0
            } else {
                tuning.rollout_rounds
            };
            let least = line.ply + (rounds * self.players as f32) as usize;
            line.horizon = Some(least.next_multiple_of(self.players));
        }
        let chooser = self.chooser(node, mover);
        let (seat, before) = (mover.index(), line.arrangements[mover.index()]);
        let after = before ^ move_key(mover, edge.chosen);
        line.arrangements[seat] = after;
        line.position.play_unchecked(edge.chosen);
        line.values[seat] = f32::from(edge.score);
        line.ply += 1;
        let expected = line.values;
        self.visit(child, line);

        // 3. Learn from it. The others' moves are guesses, so the static score keeps some say.
        let child = &mut self.tree.nodes[child];
        let surprise = chooser.utility.of(&child.values) - chooser.utility.of(&expected);
        self.history.note(before, after, surprise);
        let doubt = (tuning.last_trust - tuning.first_trust) / (child.visits as f32).sqrt();
        child.values[seat] =
            expected[seat] + (tuning.last_trust - doubt) * (child.values[seat] - expected[seat]);
        back_up(&mut self.tree, node, &chooser);
    }

    fn is_early(&self) -> bool {
        self.tree.nodes[ROOT].visits as f32 <= self.root.tuning.early_simulations
    }

    fn chooser(&self, node: usize, corner: Corner) -> Chooser {
        let (tuning, racer) = (self.root.tuning, self.root.racers.share(corner));
        Chooser {
            corner,
            utility: self.root.utilities[corner.index()],
            visit_temperature: match corner == self.root.position.turn() {
                true if node == ROOT && self.is_early() => tuning.early_temperature,
                true if node == ROOT => tuning.root_temperature,
                true => tuning.own_temperature,
                false => tuning.others_temperature,
            },
            choice_temperature: tuning.choice_temperature + racer * tuning.racer_choice_temperature,
            prior_visits: tuning.prior_visits + racer * tuning.racer_prior_visits,
        }
    }

    fn last_values(&mut self, line: &Line) -> Values {
        let (position, mut values) = (&line.position, line.values);
        let Some(winner) = position.winner() else {
            return values;
        };
        values[..6].copy_from_slice(&final_leads(&mut self.alone, position).map(|it| it as f32));
        let has_won = position.are_partners(winner, self.root.position.turn());
        values[RESULT] = if has_won { 1.0 } else { -1.0 };
        values
    }

    /// Gives a leaf its few best moves.
    fn expand(&mut self, node: usize, line: &Line) {
        let (tuning, mover) = (self.root.tuning, line.position.turn());
        self.meter.count(1);
        self.moves.clear();
        // Leaving out the others' sideways moves saves time, and costs nothing that a match shows.
        let is_searcher = mover == self.root.position.turn();
        let rows_back = if is_searcher { 0 } else { FORWARD_ONLY };
        (self.evaluator).push_moves(&line.position, rows_back, &mut self.moves);
        let racer = self.root.racers.share(mover);
        // A racer stops in other players' goals, and leaves pegs there.
        if racer < 0.5 {
            keep_out_roughly(&line.position, &mut self.moves);
        }
        let row_bonus = (tuning.racer_row_bonus * racer) as i32;
        let for_rows = |chosen| row_bonus * rows_gained(mover, chosen);
        if row_bonus > 0 {
            (self.moves.iter_mut()).for_each(|it| it.score += for_rows(it.chosen));
        }
        let top = self.moves.iter().map(|scored| scored.score).max();
        let floor = top.unwrap_or(0) - tuning.margin as i32;

        let before = line.arrangements[mover.index()];
        let bonus = self.history.bonuses(before, tuning);
        let (mut best, mut count) = ([self.root.edges[0]; WIDTH + 1], 0);
        for &Scored { chosen, score } in self.moves.iter().filter(|it| it.score >= floor) {
            let after = before ^ move_key(mover, chosen);
            let noise = ((after.wrapping_mul(self.thread) >> 32) * HELPERS_NOISE) >> 32;
            let prior = (score as f32 + bonus(after) + noise as f32) as i16;
            let mut place = count;
            while place > 0 && best[place - 1].prior < prior {
                best[place] = best[place - 1];
                place -= 1;
            }
            best[place] = Edge {
                chosen,
                score: (score - for_rows(chosen)) as i16,
                prior,
                bonus: for_rows(chosen) as i16,
                child: 0,
            };
            count = WIDTH.min(count + 1);
        }
        self.tree.expand(node, &best[..count]);
    }
}
