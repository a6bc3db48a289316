//! Seats, the date and the settings.

use sternhalma::{Colour, Corner, Date, Level, Player, Resignation};

use super::support::{read, take_back};

#[test]
fn a_seat_is_a_persons_or_a_computers() {
    let (eight, usual) = (
        Player::Computer(Level::MAX),
        Player::Computer(Level::NEWCOMER),
    );
    for (tags, player, own_name) in [
        ("[Name1 \"\"]", Player::Human, None),
        ("[Seat1 \"computer\"]", usual, None),
        ("[Seat1 \"Computer:8\"] [Name1 \"Hal\"]", eight, Some("Hal")),
        ("[Name1 \"Computer, level 8\"]", eight, None),
        (
            "[Seat1 \"computer:8\"] [Name1 \"Computer, level 3\"]",
            eight,
            None,
        ),
        (
            "[Seat1 \"human\"] [Name1 \"Computer, level 8\"]",
            Player::Human,
            Some("Computer, level 8"),
        ),
    ] {
        let mut record = read(tags);
        for _ in 0..2 {
            assert_eq!(
                (record.player(Corner::One), record.own_name(Corner::One)),
                (player, own_name),
                "{tags}"
            );
            record.set_seat(Corner::One, player, own_name, Colour::Red);
        }
    }
}

#[test]
fn colours_are_honoured_unless_they_clash() {
    use Colour::{Black, Blue, Red, White};
    for (tags, colours) in [
        ("[Colour1 \"black\"]", [Black, Blue]),
        ("[Colour4 \"Red\"]", [White, Red]),
        ("[Colour1 \"black\"] [Colour4 \"black\"]", [Red, Blue]),
        ("[Colour1 \"black\"] [Colour2 \"black\"]", [Black, Blue]),
    ] {
        assert_eq!(
            [Corner::One, Corner::Four].map(|it| read(tags).colour(it)),
            colours,
            "{tags}"
        );
    }
}

#[test]
fn a_setter_keeps_what_it_cannot_understand() {
    let mut record = read("[Colour1 \"purple\"] [Seat1 \"HUMAN\"] [MoveSeconds \"lots\"]");
    record.set_seat(Corner::One, Player::Human, None, record.colour(Corner::One));
    record.set_move_seconds(record.move_seconds());
    assert_eq!(
        record.tags().collect::<Vec<_>>(),
        [
            ("Colour1-was", "purple"),
            ("Seat1", "HUMAN"),
            ("MoveSeconds", "lots"),
            ("Colour1", "red")
        ]
    );
}

#[test]
fn dates_follow_the_calendar() {
    for (millis, day) in [
        (0, "1970-01-01"),
        (951_868_799_999, "2000-02-29"),
        (951_868_800_000, "2000-03-01"),
        (4_107_542_400_000, "2100-03-01"),
        (u64::MAX, "9999-12-31"),
    ] {
        assert_eq!(Date::from_unix_millis(millis).to_string(), day);
    }
    for text in [
        "01/02/2025",
        "2025-13-01",
        "2100-02-29",
        "2025.??.??",
        "2025-01-02-03",
    ] {
        assert!(text.parse::<Date>().is_err(), "{text}");
    }
}

#[test]
fn what_a_computer_played_is_taken_back_with_the_moves() {
    let mut record = read("[Players 3] [ComputerMoves \"1 3 9\"] d1-e5 m10-l9 m4-l4");
    assert!(record.computer_moves().iter().eq(&[0, 2]));
    let [three, five, absent] = [(Corner::Three, 1), (Corner::Five, 3), (Corner::Two, 0)]
        .map(|(corner, after)| Resignation { corner, after });
    record.set_resignations(vec![five, absent, three]);
    assert_eq!(record.resignations(), [three, five]);
    take_back(&mut record, 2);
    assert!(
        record
            .tags()
            .eq([("ComputerMoves", "1"), ("Resignations", "3 after 1")])
    );
    take_back(&mut record, 0);
    assert_eq!(record.tags().count(), 0);
}

#[test]
fn a_seat_keeps_its_head_start_and_its_own_hints() {
    let mut record = read("[Hints \"off\"] [HeadStart1 \"11\"] [headstart4 \" 10 \"]");
    let seats = [Corner::One, Corner::Four];
    assert_eq!(seats.map(|it| record.head_start(it)), [0, 10]);
    record.set_head_start(Corner::One, 3);
    record.set_head_start(Corner::Four, 0);
    record.set_seat_hints(Corner::One, Some(true));
    let mut record = read(&record.to_text().unwrap());
    assert_eq!(seats.map(|it| record.head_start(it)), [3, 0]);
    assert_eq!(
        seats.map(|it| record.seat_hints(it)),
        [Some(true), Some(false)]
    );
    assert_eq!(record.tag("HeadStart1-was"), Some("11"));
    record.set_seat_hints(Corner::One, None);
    assert_eq!(record.seat_hints(Corner::One), Some(false));
}
