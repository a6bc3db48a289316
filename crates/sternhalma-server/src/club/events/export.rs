//! An event for other programs: its standings for a spreadsheet, and its games as one file.

use csv::{QuoteStyle, Terminator, WriterBuilder};
use sternhalma_table::{Refusal, Table};

use super::event::Event;
use super::protocol::{EventGame, EventRound};

/// Without this, Excel reads the file in the machine's own code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A spreadsheet runs a cell that begins like a formula, and turns `007` or `1/2` into a number or a
/// date, whether or not it is in quotes. After an apostrophe it does neither.
fn as_text(name: &str) -> String {
    let is_truth = ["true", "false"]
        .iter()
        .any(|it| name.eq_ignore_ascii_case(it));
    match name.starts_with(char::is_alphabetic) && !is_truth {
        true => name.to_owned(),
        false => format!("'{name}"),
    }
}

pub fn standings_as_csv(event: &Event) -> Vec<u8> {
    let write = || {
        // Quotes keep a name in one cell where the separator is a semicolon.
        let mut file = WriterBuilder::new()
            .quote_style(QuoteStyle::NonNumeric)
            .terminator(Terminator::CRLF)
            .from_writer(Vec::new());
        file.write_record(["rank", "name", "points", "opponents_points", "games"])?;
        for it in event.standings() {
            file.write_record([
                it.rank.to_string(),
                as_text(it.name.as_str()),
                it.points.to_string(),
                it.opponents_points.to_string(),
                it.games.to_string(),
            ])?;
        }
        file.into_inner().map_err(|error| error.into_error())
    };
    let text = write().expect("rows of one length are written to memory");
    match text.is_ascii() {
        true => text,
        false => [BYTE_ORDER_MARK.as_bytes(), &text].concat(),
    }
}

/// Those of the `tables` that are games of `round`, one after another.
pub fn games_as_records(
    event: &Event,
    round: &EventRound,
    tables: &[Table],
) -> Result<String, Refusal> {
    let text = |(place, game): (usize, &EventGame)| {
        let mut record = tables.iter().find(|it| it.id() == game.id)?.record(None);
        let points = game.seats.iter().filter_map(|seat| seat.points);
        let points = Vec::from_iter(points.map(|it| it.to_string())).join(" ");
        let tags = [
            ("Event", event.name.to_string()),
            ("Round", round.number.to_string()),
            ("Table", (place + 1).to_string()),
            ("Points", points),
        ];
        for (key, value) in tags.iter().filter(|(_, value)| !value.is_empty()) {
            record
                .set_tag(key, value)
                .expect("these keys are not reserved");
        }
        Some(record.to_text().map(|text| text + "\n"))
    };
    let texts = round.games.iter().enumerate().filter_map(text);
    Ok(texts.collect::<Result<_, _>>()?)
}
