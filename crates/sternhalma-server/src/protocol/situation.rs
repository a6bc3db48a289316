use serde::Serialize;
use sternhalma::{Game, Rules, State};
#[cfg(test)]
use ts_rs::TS;
use utoipa::ToSchema;

/// What the rules alone say of a game, stored or not.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
pub struct Situation {
    pub position: String,
    pub turn: Option<u8>,
    pub played: Vec<String>,
    pub legal: Vec<String>,
    pub over: bool,
    pub winner: Option<u8>,
    pub places: Vec<u8>,
    pub reason: Option<Reason>,
    /// Each of `legal` with every hole on its way, in the same order.
    pub routes: Vec<String>,
    pub rules: String,
    pub ruleset: Ruleset,
}

/// Why a game ended: "filled", "stalled", "resigned" or "agreed".
#[derive(Serialize, ToSchema)]
#[cfg_attr(
    test,
    derive(TS),
    ts(type = r#""filled" | "stalled" | "resigned" | "agreed""#)
)]
pub struct Reason(pub String);

/// Every rule in force, defaults included.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
pub struct Ruleset {
    #[cfg_attr(test, ts(type = r#""fill" | "swap" | "allow""#))]
    pub blocking: String,
    #[cfg_attr(test, ts(type = r#""landing" | "turn" | "off""#))]
    pub goal_lock: String,
    #[cfg_attr(test, ts(type = r#""open" | "pass""#))]
    pub corners: String,
    #[cfg_attr(test, ts(type = r#""short" | "long""#))]
    pub hops: String,
    #[cfg_attr(test, ts(type = r#""10" | "15""#))]
    pub pegs: String,
    #[cfg_attr(test, ts(type = r#""first" | "all""#))]
    pub finish: String,
}

impl From<&Game> for Situation {
    fn from(game: &Game) -> Self {
        let state = State::from(game);
        let route = |ends: &str| game.position().route(ends.parse().ok()?).ok();
        let routes = (state.legal.iter())
            .map(|ends| route(ends).map_or_else(|| ends.clone(), |route| route.to_string()))
            .collect();
        Self {
            position: state.position,
            turn: state.turn,
            played: state.played,
            legal: state.legal,
            over: state.over,
            winner: state.winner,
            places: state.places,
            reason: state.reason.map(Reason),
            routes,
            rules: game.rules().to_string(),
            ruleset: game.rules().into(),
        }
    }
}

impl From<Rules> for Ruleset {
    fn from(rules: Rules) -> Self {
        Self {
            blocking: rules.blocking().to_string(),
            goal_lock: rules.goal_lock().to_string(),
            corners: rules.corners().to_string(),
            hops: rules.hops().to_string(),
            pegs: rules.pegs().to_string(),
            finish: rules.finish().to_string(),
        }
    }
}
