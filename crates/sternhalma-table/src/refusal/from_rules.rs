//! The rules' own errors as refusals, each with the arguments that `docs/http.md` lists.

use std::error::Error;

use sternhalma::{IllegalMove, ParseRulesError, PositionError, RecordError, Teams};

use super::code::ErrorCode;
use super::problem::Refusal;

impl From<IllegalMove> for Refusal {
    fn from(illegal: IllegalMove) -> Self {
        let (from, to) = illegal.holes();
        Self::new(ErrorCode::IllegalMove, illegal)
            .with_text("reason", illegal.code())
            .with_any("from", from)
            .with_any("to", to)
    }
}

impl From<PositionError> for Refusal {
    fn from(error: PositionError) -> Self {
        Self::of_position(ErrorCode::BadPosition, error)
    }
}

impl Refusal {
    pub(crate) fn of_position(code: ErrorCode, error: PositionError) -> Self {
        use PositionError::*;
        let because = |reason| Self::new(code, &error).with_text("reason", reason);
        match error {
            RowCount { found } => because("row_count").with("found", found),
            RowLength {
                row,
                expected,
                found,
            } => (because("row_length").with_text("row", row))
                .with("expected", expected)
                .with("found", found),
            Mark { hole, .. } => because("mark").with_text("hole", hole),
            PegCount {
                corner,
                expected,
                found,
            } => (because("peg_count").about(corner))
                .with("expected", expected)
                .with("found", found),
            Seating { .. } => because("seating"),
            NotSeated { corner } => because("not_seated").about(corner),
            WrongTable { rule, .. } if rule.teams() == Teams::None => because("too_crowded"),
            WrongTable { rule, .. } => because("wrong_table").with_text("subject", rule),
            TeamsWith { rule } => because("not_in_teams").with_text("subject", rule),
            _ => because("malformed"),
        }
    }
}

impl From<ParseRulesError> for Refusal {
    fn from(error: ParseRulesError) -> Self {
        Self::new(ErrorCode::BadRules, &error)
            .with_text("reason", error.code())
            .with_text("subject", error.subject())
            .with_any("suggestion", error.suggestion())
    }
}

/// A bad move, position or rule in a record keeps its arguments, with its reason as `cause`.
impl From<RecordError> for Refusal {
    fn from(error: RecordError) -> Self {
        let mut refusal = Self::new(ErrorCode::BadRecord, &error);
        if let Some(detail) = error.detail().and_then(refusal_for) {
            for (&name, argument) in detail.args() {
                let name = if name == "reason" { "cause" } else { name };
                refusal = refusal.with_argument(name, argument.clone());
            }
        }
        if let Some(line) = error.line() {
            refusal = refusal.with("line", line);
        }
        refusal
            .with_text("reason", error.code())
            .with_any("subject", error.subject())
            .with_any("advice", error.advice())
    }
}

fn refusal_for(detail: &(dyn Error + 'static)) -> Option<Refusal> {
    fn when<E: Error + Clone + Into<Refusal> + 'static>(
        detail: &(dyn Error + 'static),
    ) -> Option<Refusal> {
        detail.downcast_ref::<E>().cloned().map(E::into)
    }
    when::<IllegalMove>(detail)
        .or_else(|| when::<PositionError>(detail))
        .or_else(|| when::<ParseRulesError>(detail))
}
