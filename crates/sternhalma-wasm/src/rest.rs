//! The calls that can wait for the larger module: seats, records, puzzles, the coach and backups.

use std::time::Duration;

use serde::Serialize;
use sternhalma_engine::internals::Bench;
use sternhalma_engine::{Host, coach};
use sternhalma_table::protocol::{
    self, Line, LineState, NewChat, Opening, Pace, Rename, Resignation, Review, ReviewStatus,
    Substitute, Tree,
};
use sternhalma_table::study::{self, ToAnalyse, ToJudge};
use sternhalma_table::{Command, Comment, Refusal, Table, puzzles, read_corner};

use crate::call::{Action, Answer, Call, Route, first_move, needs_server, route};
use crate::clock::Clock;
use crate::merge::merge;
use crate::saved::{SavedReview, own_key};

/// A review reports after the move that takes it past this.
const REVIEW_SLICE: Duration = Duration::from_millis(200);

#[derive(Serialize)]
struct Reviewed {
    review: SavedReview,
    complete: bool,
}

pub fn answer(
    call: &Call,
    review: &mut Option<coach::Review>,
    clock: &Clock,
) -> Result<Answer, Refusal> {
    Ok(match &call.action {
        Action::Request(method, target) => request(call, route(method, target), clock)?,
        Action::Review => Answer::json(&advance(&call.game()?.open()?, review, clock)?),
        Action::Merge => Answer::json(&merge(call.game()?, call.games.get(1))?),
        Action::Bench => {
            let start = || Box::new(clock.restarted()) as Box<dyn Host>;
            Answer::json(&Bench::run(Bench::DEPTH, Bench::NODES, &start, &|_| ()).to_string())
        }
        Action::Watch | Action::Think | Action::Play(..) => unreachable!("playing has these"),
    })
}

fn request(call: &Call, (method, path, query): Route, clock: &Clock) -> Result<Answer, Refusal> {
    let table = || call.game()?.open();
    Ok(match (method, &path[..]) {
        ("POST", ["records"]) => {
            let opening: Opening = serde_urlencoded::from_str(query).map_err(Refusal::malformed)?;
            let (record, setup) = opening.read(call.body)?;
            let table = Table::open(&record, setup, own_key(), &call.context())?;
            Answer::created(&table, Some(record.to_string()))?
        }
        ("GET", ["games", _, "history"]) => {
            let source = call.game()?.source()?;
            let comments = source.iter().flat_map(Comment::all_of).collect();
            Answer::json(&table()?.history(first_move(query), comments))
        }
        ("GET", ["games", _, "record"]) => {
            Answer::text(table()?.record(call.game()?.source()?).to_text()?)
        }
        ("GET", ["games", _, "review"]) => {
            let table = table()?;
            table.may_review()?;
            let kept = call.review.as_ref().and_then(|it| it.read(&table));
            Answer::json(&kept.unwrap_or_else(|| Review {
                total: table.ply(),
                ..Review::default()
            }))
        }
        ("POST", ["games", _, "hint"]) => {
            let table = table()?;
            table.may_hint(&own_key().into())?;
            Answer::json(&study::hint(table.game(), clock))
        }
        ("POST", ["games", _, "chat"]) => {
            let command = call.json::<NewChat>()?.command()?;
            let (change, changed) = call.game()?.apply(command, &call.context())?;
            Answer::json(&change.entries.last()).changing(changed)
        }
        ("POST", ["games", _, rest @ ..]) => call.act(command(call, rest)?)?,
        ("POST", ["lines"]) => Answer::json(&LineState::from(&call.json::<Line>()?.game()?)),
        ("POST", ["trees"]) => {
            let which = serde_urlencoded::from_str(query).map_err(Refusal::malformed)?;
            Answer::json(&Tree::read(call.body, &which)?)
        }
        ("POST", ["trees", "record"]) => Answer::text(call.json::<Tree>()?.record()?),
        ("POST", ["analysis"]) => Answer::json(&ToAnalyse::new(&call.json()?)?.search(clock)),
        ("POST", ["judgements"]) => Answer::json(&ToJudge::new(&call.json()?)?.search(clock)),
        ("GET", ["puzzles"]) => Answer::json(&puzzles::list()),
        ("GET", ["puzzles", number]) => Answer::json(puzzles::find(number)?),
        ("POST", ["puzzles", number, "attempts"]) => {
            Answer::json(&puzzles::find(number)?.attempt(&call.json()?)?)
        }
        ("POST", ["puzzles", number, "hints"]) => {
            Answer::json(&puzzles::find(number)?.hint(&call.json()?)?)
        }
        _ => return Err(needs_server()),
    })
}

fn command(call: &Call, path: &[&str]) -> Result<Command, Refusal> {
    let corner = |text: &str| read_corner(text.parse().unwrap_or(0));
    match path {
        ["resign"] => call.json::<Resignation>()?.command(),
        ["offers", "answer"] => {
            let protocol::Answer { offer, accept } = call.json()?;
            Ok(Command::Answer { offer, accept })
        }
        ["pause"] => {
            let protocol::Pause { paused } = call.json()?;
            Ok(Command::Pause { paused })
        }
        ["pace"] => Ok(call.json::<Pace>()?.command()),
        ["seats", seat, "name"] => call.json::<Rename>()?.command(corner(seat)?),
        ["seats", seat, "computer"] => call.json::<Substitute>()?.command(corner(seat)?),
        ["seats", seat, "reclaim"] => corner(seat).map(|corner| Command::Reclaim { corner }),
        _ => Err(needs_server()),
    }
}

/// The first call only begins it, so that a refusal comes at once.
fn advance(
    table: &Table,
    review: &mut Option<coach::Review>,
    clock: &Clock,
) -> Result<Reviewed, Refusal> {
    let review = match review {
        Some(review) => {
            while review.advance(clock) && clock.elapsed() < REVIEW_SLICE {}
            review
        }
        None => review.insert(study::review(table)?),
    };
    let complete = review.is_complete();
    let status = match complete {
        true => ReviewStatus::Complete,
        false => ReviewStatus::Stopped,
    };
    Ok(Reviewed {
        review: SavedReview::of(Review::of(review, status), table),
        complete,
    })
}
