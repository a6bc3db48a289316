//! Works out a node's values from its children's, and which of them to visit next.

use sternhalma::Corner;

use super::{
    tree::{Tree, WIDEST},
    utility::{Utility, decay},
};

/// Whoever chooses at a node.
pub(super) struct Chooser {
    pub corner: Corner,
    pub utility: Utility,
    /// A move this much worse than another is visited e times less often.
    pub visit_temperature: f32,
    /// A move this much worse than another is taken to be played e times less often.
    pub choice_temperature: f32,
    /// A move's prior counts as this many visits.
    pub prior_visits: f32,
}

/// What the moves that have been tried at a node are worth to its mover.
///
/// A move starts at its prior. As its visits grow, so does its confidence, and with that it counts
/// how much further it has beaten its prior than its siblings have theirs.
pub(super) struct Estimates {
    pub worths: [f32; WIDEST],
    confidences: [f32; WIDEST],
    all_confidence: f32,
    mean_prior: f32,
    best: usize,
}

impl Estimates {
    #[inline(always)]
    pub fn at(tree: &Tree, node: usize, utility: &Utility, prior_visits: f32) -> Estimates {
        let (mut worths, mut confidences) = ([0.0; WIDEST], [0.0; WIDEST]);
        let (mut all_confidence, mut surprises, mut priors) = (0.0, 0.0, 0.0);
        for (at, (edge, child)) in tree.children(node).enumerate() {
            let (visits, prior) = (child.visits as f32, f32::from(edge.prior));
            let confidence = visits / (visits + prior_visits);
            let surprise = utility.of(&child.values) + f32::from(edge.bonus) - prior;
            (worths[at], confidences[at]) = (surprise, confidence);
            all_confidence += confidence;
            surprises += confidence * surprise;
            priors += confidence * prior;
        }
        let (usual_surprise, mut best) = (surprises / all_confidence, 0);
        for (at, (edge, _)) in tree.children(node).enumerate() {
            worths[at] = f32::from(edge.prior) + confidences[at] * (worths[at] - usual_surprise);
            if worths[at] > worths[best] {
                best = at;
            }
        }
        Estimates {
            worths,
            confidences,
            all_confidence,
            mean_prior: priors / all_confidence,
            best,
        }
    }
}

/// Nobody is sure to play what seems best here, so a node's values are a mean of its children's,
/// each weighted by the chance that it is chosen.
#[inline]
pub(super) fn back_up(tree: &mut Tree, node: usize, chooser: &Chooser) {
    let estimates = Estimates::at(tree, node, &chooser.utility, chooser.prior_visits);
    let top = estimates.worths[estimates.best];
    let sharpness = 1.0 / chooser.choice_temperature;
    let focus = 1.0 / chooser.visit_temperature;

    let tried = usize::from(tree.nodes[node].tried);
    let untried = tree.edges[tree.nodes[node].edges()].get(tried);
    let wish = |worth: f32| decay((top - worth).max(0.0) * focus);
    let (mut next, mut greatest_need) = (tried, untried.map_or(0.0, |it| wish(it.prior.into())));

    // Of each child's chance, the part in doubt goes to the mean of all, shifted by its prior.
    let (mut chosen, mut mean) = ([0.0; 8], [0.0; 8]);
    let (mut all_chance, mut all_doubt, mut shift) = (0.0, 0.0, 0.0);
    for (at, (edge, child)) in tree.children(node).enumerate() {
        let (worth, confidence) = (estimates.worths[at], estimates.confidences[at]);
        let need = wish(worth) / (child.visits + 1) as f32;
        if need > greatest_need {
            (next, greatest_need) = (at, need);
        }
        let chance = decay((top - worth) * sharpness);
        let doubt = chance * (1.0 - confidence);
        all_chance += chance;
        all_doubt += doubt;
        // A mover who strays from the best has seen something, as often as not, and loses half.
        shift +=
            doubt * (f32::from(edge.prior) - estimates.mean_prior) + chance * (top - worth) / 2.0;
        for (at, value) in child.values.iter().enumerate() {
            chosen[at] += chance * confidence * value;
            mean[at] += confidence * value;
        }
    }
    let (node, doubt) = (&mut tree.nodes[node], all_doubt / estimates.all_confidence);
    node.values = std::array::from_fn(|at| (chosen[at] + doubt * mean[at]) / all_chance);
    node.values[chooser.corner.index()] += shift / all_chance;
    (node.next, node.best) = (next as u8, estimates.best as u8);
}
