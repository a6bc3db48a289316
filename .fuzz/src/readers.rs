//! No input may panic a reader, and whatever one accepts must be written in a form that reads the same.

#![no_main]

use sternhalma::{Game, Position, Record, Route, Rules};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(record) = Record::from_bytes(bytes) {
        assert_eq!(record.to_string().parse().as_ref(), Ok(&record));
    }
    let text = String::from_utf8_lossy(bytes);
    let mut lines = text.lines();
    let rules: Rules = lines.next().and_then(|line| line.parse().ok()).unwrap_or_default();
    assert_eq!(rules.to_string().parse(), Ok(rules));

    let position = lines.next().and_then(|line| Position::parse(line, rules).ok()).unwrap_or_default();
    assert_eq!(Position::parse(&position.to_string(), position.rules()), Ok(position));

    let mut game = Game::from_position(position);
    for route in lines.filter_map(|line| line.parse::<Route>().ok()) {
        assert_eq!(route.to_string().parse().as_ref(), Ok(&route));
        let is_listed = game.legal_moves().iter().any(|legal| legal == route.to_move());
        assert_eq!(game.position().route(route.to_move()).is_ok() && game.turn().is_some(), is_listed);
        assert!(game.play_route(&route).is_err() || is_listed);
    }
    let record = Record::new(game);
    assert_eq!(record.to_string().parse().as_ref(), Ok(&record));
});
