//! Games that the server arranges: between strangers, and in an event.

use sternhalma::Corner::{Five, Four, One, Three};
use sternhalma::Termination::{Aborted, Adjudicated, Timeout};
use sternhalma::{Players, Position};
use sternhalma_table::ErrorCode::{self, NotInThisGame};
use sternhalma_table::{Command, Key, Message, OfferKind, Options, Venue, Verdict};

use crate::common::near_end;
use crate::scene::{Scene, UNDO, clock, computer_at, days, keys};

const RATED: Venue = Venue::Strangers { rated: true };
const CASUAL: Venue = Venue::Strangers { rated: false };
const TWO: &[&str] = &["Ana", "Bo"];
const THREE: &[&str] = &["Ana", "Bo", "Cy"];

fn event() -> Venue {
    Venue::Event("eventevent22".parse().unwrap())
}

fn start(people: &[&str], rules: &str) -> Position {
    let players = Players::try_from(people.len()).unwrap();
    Position::new(players, rules.parse().unwrap(), One).unwrap()
}

fn seated(people: &[&str], venue: Venue, time: Options) -> Scene {
    Scene::arranged(start(people, ""), people, Options { venue, ..time }).unwrap()
}

#[test]
fn nobody_can_change_who_sits_where_however_long_they_wait() {
    for venue in [RATED, CASUAL, event()] {
        let mut scene = seated(TWO, venue, days(1));
        scene.wait(3600);
        assert_eq!(scene.table.presence(0, &scene.context).host_away_from, None);
        for (corner, code) in [(One, NotInThisGame), (Four, ErrorCode::NotYourSeat)] {
            let (link, host, name) = (Key::of("link"), None, None);
            for command in [
                computer_at(corner),
                Command::IssueLink { corner, link, host },
                Command::Rename { corner, name },
            ] {
                assert_eq!(scene.refusal("Ana", command), code);
            }
        }
        let pause = Command::Pause { paused: true };
        assert_eq!(scene.refusal("Ana", pause), ErrorCode::NotYourSeat);
        assert!(scene.state().host_actions.allowed.is_empty());
        scene.check_lasts();
    }
}

#[test]
fn what_may_be_offered_depends_on_what_is_at_stake() {
    use OfferKind::*;
    for (venue, allowed) in [
        (RATED, &[Draw, Rematch][..]),
        (CASUAL, &[Takeback, Draw, Hints, Rematch]),
        (event(), &[Takeback, Draw]),
    ] {
        let mut scene = seated(TWO, venue, clock(60, 0));
        scene.moves("Ana");
        for kind in [Takeback, Draw, Hints, Rematch] {
            if kind == Rematch {
                assert!(scene.table.may_review().is_err());
                scene.does("Bo", Command::resign(None));
                assert!(scene.table.may_review().is_ok());
            }
            let tried = (scene.table).apply(&keys("Ana"), Command::offer(kind), &scene.context);
            let expected = allowed.contains(&kind).then_some(()).ok_or(NotInThisGame);
            assert_eq!(
                tried.map(drop).map_err(|it| it.code()),
                expected,
                "{venue:?} {kind:?}"
            );
        }
        // The result is final.
        scene.refusal("Bo", UNDO);
    }
}

#[test]
fn a_rated_game_is_of_two_people_on_equal_terms_and_so_is_its_rematch() {
    let rated = Options {
        venue: RATED,
        ..clock(60, 0)
    };
    for (people, options) in [
        (THREE, rated),
        (
            TWO,
            Options {
                hints: true,
                ..rated
            },
        ),
        (
            TWO,
            Options {
                clock: None,
                ..rated
            },
        ),
    ] {
        let refusal = Scene::arranged(start(people, ""), people, options).err();
        assert_eq!(refusal.unwrap().code(), ErrorCode::BadSetting);
    }
    let mut scene = seated(TWO, RATED, rated);
    scene.does("Ana", Command::resign(None));
    let accept = scene.offers("Ana", OfferKind::Rematch);
    scene.table = scene.does("Bo", accept).rematch.unwrap();
    assert!(scene.state().terms.rated && scene.plays("Bo") == [Four]);
}

#[test]
fn strangers_game_is_aborted_if_someone_makes_no_first_move() {
    for (time, allowed) in [(clock(15, 0), 60), (days(2), 2 * 86_400)] {
        for people in [TWO, THREE] {
            let mut scene = seated(people, CASUAL, time);
            scene.wait(allowed - 1);
            scene.moves("Ana");
            let began = scene.context.now;
            assert!(scene.computer_moves());
            assert_eq!(scene.context.now.since(began).as_secs(), allowed);
            assert_eq!(scene.ending(), Some((None, Aborted)));
            assert_eq!(scene.table.aborter(), scene.plays("Bo").pop());
            assert!(scene.state().standings.is_empty() && scene.state().score.games == 0);
            scene.check_lasts();
        }
        let mut scene = seated(TWO, RATED, time);
        TWO.iter().for_each(|person| scene.moves(person));
        assert!(scene.computer_moves());
        assert_eq!(scene.ending(), Some((Some(Four), Timeout)));
    }
    assert!(!seated(TWO, event(), clock(15, 0)).computer_moves());
}

#[test]
fn the_last_person_at_an_events_table_gets_no_hints_and_nobody_plays_on() {
    let options = Options {
        venue: event(),
        ..Options::default()
    };
    let start = near_end(Players::Three, Default::default(), 1);
    let mut scene = Scene::arranged(start, THREE, options).unwrap();
    for person in ["Bo", "Cy"] {
        scene.does(person, Command::resign(None));
    }
    let refusal = scene.table.may_hint(&keys("Ana")).unwrap_err();
    assert_eq!(refusal.code(), ErrorCode::HelpNotAllowed);
    scene.does("Bo", Command::Reclaim { corner: Three });
    scene.moves("Ana");
    assert!(scene.table.is_over());
    let play_on = Command::offer(OfferKind::PlayOn);
    assert_eq!(scene.refusal("Bo", play_on), NotInThisGame);
    assert_eq!(
        scene.refusal("Cy", Command::Reclaim { corner: Five }),
        ErrorCode::GameOver
    );
}

#[test]
fn an_events_host_can_hold_a_game_and_turn_its_chat_off() {
    let mut scene = seated(THREE, event(), Options::default());
    let say = Command::Say {
        message: Message::parse("hello").unwrap(),
        corner: None,
    };
    for command in [
        Command::Hold { paused: true },
        Command::Mute { muted: true },
    ] {
        scene.does("", command.clone());
        let version = scene.table.version();
        assert_eq!(scene.does("", command).table.version(), version);
    }
    scene.check_lasts();
    assert_eq!(scene.refusal("Ana", scene.next_move()), ErrorCode::Paused);
    assert_eq!(scene.refusal("Ana", say.clone()), ErrorCode::ChatOff);
    scene.does("Ana", Command::resign(None));
    assert!(!scene.computer_moves());

    scene.does("", Command::Hold { paused: false });
    scene.does("", Command::Mute { muted: false });
    assert!(scene.computer_moves());
    scene.does("Bo", say);
}

#[test]
fn an_events_host_can_decide_a_game_once() {
    for (rules, verdict, moves, places) in [
        ("", Verdict::Winner(Five), 1, &[Five][..]),
        ("finish=all", Verdict::Winner(Five), 1, &[Five, One, Three]),
        ("blocking=allow", Verdict::Distance, 1, &[One]),
        ("", Verdict::Distance, 0, &[]),
        ("", Verdict::Draw, 1, &[]),
    ] {
        let options = Options {
            venue: event(),
            ..clock(60, 0)
        };
        let mut scene = Scene::arranged(start(THREE, rules), THREE, options).unwrap();
        (0..moves).for_each(|_| scene.moves("Ana"));
        scene.does("", Command::Hold { paused: true });
        scene.does("", Command::Decide(verdict));
        assert_eq!(scene.ending(), Some((places.first().copied(), Adjudicated)));
        assert!(scene.table.game().places() == places && !scene.table.is_paused());
        assert_eq!(
            scene.refusal("", Command::Decide(verdict)),
            ErrorCode::GameOver
        );
        scene.check_lasts();
    }
}

#[test]
fn a_decision_leaves_the_places_that_were_taken() {
    let options = Options {
        venue: event(),
        ..Options::default()
    };
    let start = near_end(Players::Three, "finish=all".parse().unwrap(), 1);
    let mut scene = Scene::arranged(start, THREE, options).unwrap();
    scene.moves("Ana");
    for verdict in [Verdict::Draw, Verdict::Winner(One)] {
        assert_eq!(
            scene.refusal("", Command::Decide(verdict)),
            ErrorCode::CannotDecide
        );
    }
    scene.does("", Command::Decide(Verdict::Winner(Five)));
    assert_eq!(scene.table.game().places(), [One, Five, Three]);
    scene.check_lasts();
}
