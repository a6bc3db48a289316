use std::time::Duration;

use serde_json::json;
use sternhalma_table::{ErrorCode, Key};

use super::Evening;
use crate::club::events::request::Request;
use crate::club::events::standings_as_csv;
use crate::limits::{CODE_LIFE, ENTRANTS, ENTRANTS_KEPT};

#[test]
fn a_game_is_worth_a_point_for_each_player_behind_and_half_for_each_level() {
    let new = json!({"system": "tables", "rounds": 1, "players": 4});
    let mut evening = Evening::new(new, 4, 1);
    let game = evening.play_to_form().games.remove(0);
    let as_played = game.seats.iter().map(|&it| f64::from(4 - it)).collect();
    for (places, points) in [
        (Some(vec![2, 1, 4, 2]), vec![1.5, 3.0, 0.0, 1.5]),
        (Some(vec![1, 1, 1, 1]), vec![1.5; 4]),
        (Some(vec![]), vec![0.0; 4]),
        (None, as_played),
    ] {
        let ruling = Request::Rule {
            game: game.id,
            places,
        };
        assert!(evening.ask("host", ruling).unwrap().commands.is_empty());
        let found = Vec::from_iter(game.seats.iter().map(|&it| evening.points_of(it)));
        assert_eq!(found, points);
    }
}

#[test]
fn a_bye_is_worth_one_in_swiss_rounds_and_nothing_in_a_round_robin() {
    let swiss = json!({"system": "swiss", "rounds": 1});
    for (new, worth) in [(swiss, 1.0), (json!({"system": "round_robin"}), 0.0)] {
        let mut evening = Evening::new(new, 3, 1);
        let bye = evening.play_to_form().bye.unwrap();
        assert_eq!(evening.points_of(bye), worth);
    }
}

#[test]
fn ties_go_by_the_opponents_points() {
    let mut evening = Evening::new(json!({"system": "swiss", "rounds": 3}), 8, 5);
    for _ in 0..3 {
        evening.play_to_form();
    }
    let standings = evening.event.standings();
    for own in &standings {
        let seats = evening.event.games_of(own.entrant).flat_map(|it| &it.seats);
        let theirs = seats
            .filter(|&&it| it != own.entrant)
            .map(|&it| evening.points_of(it));
        assert_eq!(own.opponents_points, theirs.sum::<f64>());
    }
    let merits = Vec::from_iter(standings.iter().map(|it| (it.points, it.opponents_points)));
    assert!(merits.is_sorted_by(|a, b| a >= b));
    assert!(
        merits
            .windows(2)
            .any(|it| it[0].0 == it[1].0 && it[0].1 > it[1].1)
    );
    for (own, merit) in standings.iter().zip(&merits) {
        assert_eq!(own.rank, 1 + merits.iter().filter(|it| *it > merit).count());
    }
}

#[test]
fn in_a_round_robin_a_leavers_opponents_win_without_playing() {
    let mut evening = Evening::new(json!({"system": "round_robin"}), 4, 1);
    evening.play_to_form();
    evening.ask(4, Request::Leave).unwrap();
    assert_eq!(
        evening.arrive().unwrap_err().code(),
        ErrorCode::EntriesClosed
    );
    for _ in 0..2 {
        assert_eq!(evening.play_to_form().walkovers.len(), 1);
    }
    assert!(evening.event.is_over());
    assert_eq!(
        [1, 2, 3, 4].map(|it| evening.points_of(it)),
        [3.0, 2.0, 1.0, 0.0]
    );
}

#[test]
fn those_who_went_unpaired_make_room_for_others() {
    let mut evening = Evening::new(json!({"system": "swiss", "rounds": 2}), ENTRANTS, 1);
    assert_eq!(evening.arrive().unwrap_err().code(), ErrorCode::EventFull);
    evening.play_to_form();
    for gone in ENTRANTS..3 * ENTRANTS_KEPT {
        evening.ask("host", Request::Remove(gone as u32)).unwrap();
        evening.arrive().unwrap();
    }
    assert_eq!(evening.event.entrants.len(), ENTRANTS_KEPT);
    assert_eq!(evening.event.round(1).unwrap().games.len(), ENTRANTS / 2);
    assert_eq!(evening.event.standings().len(), ENTRANTS);
}

#[test]
fn a_code_lapses() {
    let mut evening = Evening::new(json!({"system": "round_robin"}), 2, 1);
    let (code, key) = ("abcdefgh".to_owned(), Key::of("new"));
    let claim = Request::Claim {
        code: code.clone(),
        key,
    };
    evening
        .ask("host", Request::IssueCode { entrant: 1, code })
        .unwrap();
    evening.now = evening.now + CODE_LIFE;
    let refusal = evening.ask("", claim.clone()).err().unwrap();
    assert_eq!(refusal.code(), ErrorCode::WrongCode);
    evening.now = evening.now - Duration::from_millis(1);
    evening.ask("", claim).unwrap();
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let cells = [
        ("Mei", "Mei"),
        ("O\"Neil, Jo;=1", "O\"Neil, Jo;=1"),
        ("=1+1", "'=1+1"),
        ("+A1", "'+A1"),
        ("-A1", "'-A1"),
        (" @SUM(A1)", "'@SUM(A1)"),
        ("＝1", "'＝1"),
        ("007", "'007"),
        ("True", "'True"),
        ("美玲", "美玲"),
    ];
    let mut evening = Evening::new(json!({"system": "round_robin"}), 0, 1);
    for (name, _) in cells {
        let (name, key) = (name.to_owned(), Key::of(name));
        evening.ask("", Request::Join { name, key }).unwrap();
    }
    let file = standings_as_csv(&evening.event);
    assert!(file.starts_with("\u{feff}\"rank\",\"name\",\"points\"".as_bytes()));
    let rows = csv::Reader::from_reader(&file[..]).into_records();
    let names = Vec::from_iter(rows.map(|row| row.unwrap()[1].to_owned()));
    assert_eq!(names, cells.map(|(_, cell)| cell));
}
