use serde::Serialize;
use sternhalma::{
    Blocking, Corner, Corners, Finish, Game, GoalLock, Hole, Hops, Pegs, Position, Route, Rules,
    State, Teams,
};
use utoipa::ToSchema;

/// What the rules alone say of a game, stored or not.
#[derive(Serialize, ToSchema)]
pub struct Situation {
    #[serde(flatten)]
    pub state: State,
    /// Each of `legal` with every hole on its way, in the same order.
    pub routes: Vec<Route>,
    /// The other hops that a chain may make, each as the peg's hole and the hop's two ends.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub detours: Vec<[Hole; 3]>,
    pub rules: Rules,
    pub ruleset: Ruleset,
    /// The corners of each team. It is empty in a game without teams.
    pub teams: Vec<Vec<Corner>>,
}

/// Every rule in force, defaults included.
#[derive(Serialize, ToSchema)]
pub struct Ruleset {
    pub blocking: Blocking,
    pub goal_lock: GoalLock,
    pub corners: Corners,
    pub hops: Hops,
    pub pegs: Pegs,
    pub finish: Finish,
    pub teams: Teams,
}

impl From<&Game> for Situation {
    fn from(game: &Game) -> Self {
        Self::new(game.into(), game.legal_routes(), game)
    }
}

impl Situation {
    pub(crate) fn new(state: State, routes: Vec<Route>, game: &Game) -> Self {
        let rules = game.rules();
        Self {
            state,
            routes,
            detours: game.detours(),
            rules,
            ruleset: Ruleset {
                blocking: rules.blocking(),
                goal_lock: rules.goal_lock(),
                corners: rules.corners(),
                hops: rules.hops(),
                pegs: rules.pegs(),
                finish: rules.finish(),
                teams: rules.teams(),
            },
            teams: teams_at(game.start()),
        }
    }
}

/// The corners of each team, in the order of their lowest. It is empty in a game without teams.
pub(crate) fn teams_at(start: &Position) -> Vec<Vec<Corner>> {
    let teams = start
        .teams()
        .filter(|_| start.rules().teams() != Teams::None);
    teams.map(|team| team.corners().collect()).collect()
}
