//! The constants of the searches, as data so that `cargo run --example tune` can vary them.

macro_rules! tuning {
    ($($(#[$meaning:meta])+ $name:ident = $value:literal,)+) => {
        /// The constants of the searches. Those that are scores are in hundredths of a move.
        #[derive(Clone, Copy, Debug)]
        pub struct Tuning {
            $($(#[$meaning])+ pub $name: f32,)+
        }

        impl Tuning {
            /// What the engine plays with.
            pub const DEFAULT: Tuning = Tuning { $($name: $value,)+ };

            /// The constant of this name, if there is one.
            pub fn named(&mut self, name: &str) -> Option<&mut f32> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)+
                    _ => None,
                }
            }
        }
    };
}

tuning! {
    // Two players.

    /// The margin for reverse futility pruning.
    reverse_futility = 15.0,
    /// What each depth adds to that.
    reverse_futility_growth = 10.0,
    /// The margin for futility pruning.
    futility = 10.0,
    /// What each depth adds to that.
    futility_growth = 8.0,
    /// The further moves that are tried for each depth.
    moves_per_depth = 3.0,
    /// The depth that is taken off every move but the first.
    reduction = 0.801,
    /// What is added to that as a move comes later, and the depth is greater.
    late_reduction = 0.35,
    /// What is added for each point that it scores below the best.
    gap_reduction = 0.048,

    // Three or more.

    /// The weight that the searcher's side gives to its rivals' mean lead, against 1 for its own.
    rivalry = 0.6,
    /// The same for the other sides.
    others_rivalry = 0.5,
    /// What they give to the searcher's lead besides.
    paranoia = 0.2,
    /// What each row that a move gains is worth to a racer, besides its score.
    racer_row_bonus = 35.0,
    /// A player is taken for a racer with this much evidence, and in part with less.
    racer_evidence = 80.0,
    /// The part of the evidence about one player that counts for each of the others too.
    racers_alike = 0.3,
    /// The weight of the partners' mean opinion of the lead.
    partnership = 0.5,
    /// The weight of a root move's worth in a race alone, for a side that is far ahead.
    race_weight = 0.25,
    /// What each row that a root move gains is worth to a team, besides its score.
    team_row_bonus = 10.0,
    /// What a finish is worth to the searcher, besides the moves that it saves. The others are taken
    /// to want the searcher to lose by as much.
    win = 100.0,
    /// A move that scores this far below the best is left out of the tree.
    margin = 100.0,
    /// A simulation goes on for at least this many rounds after it leaves the tree.
    rollout_rounds = 2.0,
    /// This many at the start play one round, so that a small search tries more moves.
    early_simulations = 32.0,
    /// A move's prior counts as this many visits.
    prior_visits = 2.2,
    /// What is added to that for a racer, who does not look ahead.
    racer_prior_visits = 15.0,
    /// The part that counts of what one simulation adds to the mover's static score.
    first_trust = 0.62,
    /// The same after very many simulations.
    last_trust = 0.92,
    /// A move this much worse than another is taken to be played e times less often.
    choice_temperature = 22.0,
    /// What is added to that for a racer.
    racer_choice_temperature = 25.0,
    /// A root move this much worse than another is visited e times less often.
    root_temperature = 19.0,
    /// The same for the early simulations.
    early_temperature = 35.0,
    /// The same for the searcher's later moves.
    own_temperature = 45.0,
    /// The same for the other players' moves.
    others_temperature = 33.0,
    /// The part of a move's history that is added to its prior.
    history_weight = 0.7,
    /// A history counts half once it has this many simulations.
    history_visits = 4.0,
}
