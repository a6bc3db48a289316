//! The calls that a first game needs. The routes are those of `docs/http.md`, and the table decides.

use sternhalma::Move;
use sternhalma_engine::Engine;
use sternhalma_table::protocol::{NewGame, NewMove, NewOffer, Summaries};
use sternhalma_table::{Command, Refusal, Table, Work};

use crate::call::{Action, Answer, Call, Route, first_move, route};
use crate::clock::Clock;
use crate::saved::own_key;
use crate::watch::Watched;

/// `None` for any other call.
pub fn answer(
    call: &Call,
    engine: &mut Option<Engine>,
    clock: &Clock,
) -> Result<Option<Answer>, Refusal> {
    Ok(Some(match &call.action {
        Action::Request(method, target) => return request(call, route(method, target)),
        Action::Watch => Answer::json(&Watched::of(&call.game()?.open()?, &call.context())),
        Action::Think => Answer::json(&think(call, engine, clock)?.map(|it| it.to_string())),
        &Action::Play(turn, None) => call.act(Command::Flag { turn })?,
        &Action::Play(turn, Some(ref chosen)) => {
            let chosen = chosen.parse().map_err(Refusal::malformed)?;
            call.act(Command::ComputerMove { turn, chosen })?
        }
        _ => return Ok(None),
    }))
}

fn request(call: &Call, (method, path, query): Route) -> Result<Option<Answer>, Refusal> {
    let table = || call.game()?.open();
    let keys = &own_key().into();
    Ok(Some(match (method, &path[..]) {
        ("POST", ["games"]) => {
            let setup = call.json::<NewGame>()?.setup()?;
            Answer::created(&Table::new(setup, own_key(), &call.context())?, None)?
        }
        ("POST", ["summaries"]) => {
            let summaries = call.games.iter().map(|game| game.table.summary(keys));
            let games = summaries.filter_map(Result::ok).collect();
            Answer::json(&Summaries { games })
        }
        ("GET", ["games", _]) => Answer::json(&table()?.state(call.uptime())),
        ("GET", ["games", _, "you"]) => Answer::json(&table()?.holdings(keys)),
        ("GET", ["games", _, "history"]) if call.game()?.source.is_none() => {
            Answer::json(&table()?.history(first_move(query), Vec::new()))
        }
        ("POST", ["games", _, "moves"]) => call.act(call.json::<NewMove>()?.command()?)?,
        ("POST", ["games", _, "offers"]) => call.act(call.json::<NewOffer>()?.command()?)?,
        _ => return Ok(None),
    }))
}

fn think(call: &Call, engine: &mut Option<Engine>, clock: &Clock) -> Result<Option<Move>, Refusal> {
    let table = call.game()?.open()?;
    let limits = match table.next_task(call.uptime()).map(|task| (task.work, task)) {
        Some((Work::Search(level), task)) => task.limits(level),
        Some((Work::Pass, _)) => return Ok(Some(Move::Pass)),
        _ => return Ok(None),
    };
    let engine = engine.get_or_insert_with(|| Engine::new(call.context().seed));
    let report = engine.search(table.game(), &limits, clock);
    Ok(Some(report.map_or(Move::Pass, |report| report.best)))
}
