//! The calls that playing needs. The routes are those of `docs/http.md`, and the table decides.

use sternhalma::Move;
use sternhalma_engine::{Engine, Limits};
use sternhalma_table::protocol::{
    self, Line, LineState, NewChat, NewGame, NewMove, NewOffer, Rename, Resignation, Since,
    Substitute, Summaries,
};
use sternhalma_table::{Command, Refusal, Table, Work, read_corner};

use crate::call::{Action, Answer, Call, Route, read_query, route};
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
        Action::Think => Answer::json(&think(call, engine, clock)?.to_string()),
        &Action::Play(turn, ref chosen) => {
            let chosen = chosen.parse().map_err(Refusal::malformed)?;
            act(call, Command::ComputerMove { turn, chosen })?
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
        ("POST", ["lines"]) => Answer::json(&LineState::from(&call.json::<Line>()?.game()?)),
        ("GET", ["games", _]) => Answer::json(&table()?.state(call.up_since)),
        ("GET", ["games", _, "you"]) => Answer::json(&table()?.holdings(keys)),
        ("GET", ["games", _, "history"]) if call.game()?.source.is_none() => {
            let Since { from } = read_query(query)?;
            Answer::json(&table()?.history(from.unwrap_or(0), Vec::new()))
        }
        ("POST", ["games", _, "chat"]) => {
            let command = call.json::<NewChat>()?.command()?;
            let (change, changed) = call.game()?.apply(command, &call.context())?;
            Answer::json(&change.entries.last()).changing(changed)
        }
        ("POST", ["games", _, rest @ ..]) => match command(call, rest)? {
            Some(command) => act(call, command)?,
            None => return Ok(None),
        },
        _ => return Ok(None),
    }))
}

fn command(call: &Call, path: &[&str]) -> Result<Option<Command>, Refusal> {
    let corner = |text: &str| read_corner(text.parse().unwrap_or(0));
    Ok(Some(match path {
        ["moves"] => call.json::<NewMove>()?.command()?,
        ["resign"] => call.json::<Resignation>()?.command()?,
        ["offers"] => call.json::<NewOffer>()?.command()?,
        ["offers", "answer"] => {
            let protocol::Answer { offer, accept } = call.json()?;
            Command::Answer { offer, accept }
        }
        ["seats", seat, "name"] => call.json::<Rename>()?.command(corner(seat)?)?,
        ["seats", seat, "computer"] => call.json::<Substitute>()?.command(corner(seat)?)?,
        ["seats", seat, "reclaim"] => Command::Reclaim {
            corner: corner(seat)?,
        },
        _ => return Ok(None),
    }))
}

fn act(call: &Call, command: Command) -> Result<Answer, Refusal> {
    let (change, changed) = call.game()?.apply(command, &call.context())?;
    Ok(Answer::json(&change.table.state(call.up_since)).changing(changed))
}

fn think(call: &Call, engine: &mut Option<Engine>, clock: &Clock) -> Result<Move, Refusal> {
    let table = call.game()?.open()?;
    let Some(Work::Search(level)) = table.next_task(call.up_since).map(|task| task.work) else {
        return Ok(Move::Pass);
    };
    let engine = engine.get_or_insert_with(|| Engine::new(call.context().seed));
    let report = engine.search(table.game(), &Limits::new(level), clock);
    Ok(report.map_or(Move::Pass, |report| report.best))
}
