//! No input may panic a reader, and whatever one accepts must be written in a form that reads the same.

#![no_main]

use sternhalma::{Corner, Game, Position, Record, Route, Rules, is_unprintable};

fn check_text(record: &Record) {
    let text = record.to_string();
    assert!(!text.lines().any(|line| line.contains(is_unprintable)));
    assert_eq!(Record::from_stored(&text).as_ref(), Ok(record));
}

/// Takes some moves back and plays them again, as a host would.
fn exercise(mut record: Record, roll: usize) {
    check_text(&record);
    let winner = record.game().places().first().copied();
    if record.play_on().is_ok() {
        assert_eq!(record.game().places().first().copied(), winner);
        check_text(&record);
    }
    let (original, mut game) = (record.clone(), record.game().clone());
    let length = game.turns().len();
    game.truncate(roll % (length + 1));
    for game in [game, original.game().clone()] {
        record.set_game(game);
        check_text(&record);
    }
    for turns in 0..=length {
        assert_eq!(record.mark(turns), original.mark(turns));
        assert!(original.comment(turns).is_none_or(|own| record.comment(turns).unwrap().starts_with(own)));
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let whole = Record::from_bytes(bytes);
    let chosen = match &whole {
        Err(refusal) if refusal.code() == "several_games" => {
            Record::nth_from_bytes(bytes, (1 + bytes.len() % 2).try_into().unwrap())
        }
        _ => whole,
    };
    match chosen {
        Ok(record) => exercise(record, bytes.len()),
        Err(refusal) => assert!(!refusal.to_string().contains(is_unprintable)),
    }
    let text = String::from_utf8_lossy(bytes);
    check_text(&Record::salvage(&text, Position::default()));

    let mut lines = text.lines();
    let rules: Rules = lines.next().and_then(|line| line.parse().ok()).unwrap_or_default();
    assert_eq!(rules.to_string().parse(), Ok(rules));

    let start = rules.tables().last().map(|players| Position::new(players, rules, Corner::One).unwrap());
    let position = lines.next().and_then(|line| Position::parse(line, rules).ok()).or(start).unwrap_or_default();
    assert_eq!(Position::parse(&position.to_string(), position.rules()), Ok(position));

    let mut game = Game::from_position(position);
    for route in lines.filter_map(|line| line.parse::<Route>().ok()) {
        assert_eq!(route.to_string().parse().as_ref(), Ok(&route));
        let is_listed = game.legal_moves().iter().any(|legal| legal == route.to_move());
        assert_eq!(game.position().route(route.to_move()).is_ok() && game.turn().is_some(), is_listed);
        assert!(game.play_route(&route).is_err() || is_listed);
    }
    if game.resign(position.turn()).is_ok() {
        assert!(position.corners().all(|it| game.has_won(it) != position.are_partners(it, position.turn())));
    }
    let mut record = Record::new(game);
    record.set_name(Corner::One, &text);
    record.set_comment(0, &text);
    record.set_review_note(0, &text);
    check_text(&record);
});
