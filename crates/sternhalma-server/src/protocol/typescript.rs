//! Keeps `web/protocol.d.ts` in step with the Rust types.

use std::path::Path;
use std::{env, fs};

use ts_rs::{Config, TS};

use super::*;
use crate::refusal::Refusal;

const HEADER: &str = r#"// The server's wire types. docs/http.md says which route takes which.
// Corners are 1 to 6, holes are "d1", and moves are "d1-e5", "c1-e5-g5", "m5=n1" or "pass".
// Generated from src/protocol by `UPDATE_PROTOCOL=1 cargo test --workspace --lib typescript`.
"#;

fn declaration<T: TS>() -> String {
    let config = Config::new().with_large_int("number");
    format!(
        "\n{}export {}\n",
        T::docs().unwrap_or_default(),
        T::decl(&config)
    )
}

macro_rules! declarations {
    ($($name:ty),* $(,)?) => { [$(declaration::<$name>()),*].concat() };
}

#[test]
fn the_page_has_the_present_types() {
    #[rustfmt::skip]
    let declarations = declarations![
        NewGame, Join, NewMove, Resignation, NewOffer, Answer, NewChat, Rename, Substitute,
        SummaryRequest, GameKeys, QrRequest,
        GameState, Reason, Toss, Ruleset, Stall, PlayedMove, Seat, SeatKind, Offer, OfferKind,
        Created, Joined, SeatLink, Holdings, History, HistoryMove, Summaries, Summary, ServerInfo,
        Reach, Qr,
        Line, LineState,
        Hint, Advice, Remark, AnalysisRequest, Analysis, Chances, Review, ReviewStatus, Judgement,
        Verdict,
        ClientMessage, ServerMessage, ChatEntry, ChatKind,
        PuzzleList, PuzzleEntry, PuzzleKind, PuzzleGrade, Puzzle, Attempt, JudgedAttempt, AttemptResult,
        Refusal, Problem, Argument, ErrorCode,
    ];
    let lines = HEADER.lines().chain(declarations.lines());
    let expected: String = lines.flat_map(|line| [line.trim_end(), "\n"]).collect();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("web/protocol.d.ts");
    if env::var_os("UPDATE_PROTOCOL").is_some() {
        fs::write(&path, &expected).unwrap();
    }
    let found = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(
        found == expected,
        "web/protocol.d.ts is stale; its third line says how to renew it"
    );
}
