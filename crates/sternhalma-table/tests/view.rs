//! What the state tells a viewer, so that the viewer need not work it out.

use std::time::SystemTime;

use sternhalma::Corner;
use sternhalma_table::protocol::{GameState, NewGame};
use sternhalma_table::{Command, Context, Key, OfferKind, Table, read_corner};

/// Corner 1 wins by m5-n1.
const NEARLY_WON: &str = "./../.../..../............./............/4444444444./........../........./\
    ........../.........../............/....1......../.111/111/11/1 1";

struct Room {
    table: Table,
    context: Context,
}

fn corner(number: u8) -> Corner {
    read_corner(number).unwrap()
}

impl Room {
    /// Its host's token is "host".
    fn new(seats: &[&str], position: Option<&str>) -> Self {
        let now = SystemTime::UNIX_EPOCH.into();
        let next_id = "abcdefghjkmn".parse().unwrap();
        let context = Context {
            now,
            uptime: sternhalma_table::Uptime::since(now),
            present: Default::default(),
            seed: 1,
            next_id,
        };
        let game = NewGame {
            seats: seats.iter().map(ToString::to_string).collect(),
            position: position.map(String::from),
            ..NewGame::default()
        };
        let table = Table::new(game.setup().unwrap(), Key::of("host"), &context).unwrap();
        Self { table, context }
    }

    fn apply(&mut self, token: &str, command: Command) -> GameState {
        let change = self
            .table
            .apply(&Key::of(token).into(), command, &self.context);
        self.table = change.unwrap().table;
        self.state()
    }

    fn state(&self) -> GameState {
        self.table.state(self.context.uptime)
    }

    fn seat_computer(&mut self, number: u8) -> GameState {
        self.apply(
            "host",
            Command::SeatComputer {
                corner: corner(number),
                level: None,
            },
        )
    }
}

#[test]
fn a_win_belongs_to_whoever_made_it_and_not_to_who_sits_there_now() {
    let mut room = Room::new(&["human", "human"], Some(NEARLY_WON));
    let route = "m5-n1".parse().unwrap();
    room.apply(
        "host",
        Command::Move {
            route,
            ply: 0,
            version: None,
        },
    );
    assert!(room.table.is_over());
    assert!(!room.seat_computer(1).stand_in_won);

    let mut room = Room::new(&["human", "human"], Some(NEARLY_WON));
    assert!(!room.seat_computer(1).stand_in_won);
    let turn = room.table.next_task(room.context.uptime).unwrap().turn;
    let chosen = "m5-n1".parse().unwrap();
    assert!(
        room.apply("host", Command::ComputerMove { turn, chosen })
            .stand_in_won
    );
    assert!(
        room.apply("host", Command::Reclaim { corner: corner(1) })
            .stand_in_won
    );
    assert!(
        room.table
            .summary(&Default::default())
            .progress
            .stand_in_won
    );
}

#[test]
fn the_hosts_seat_is_the_only_one_that_they_have_ever_held() {
    assert_eq!(
        Room::new(&["open", "human"], None).state().host_seat,
        Some(corner(4))
    );

    let mut room = Room::new(&["human", "human"], None);
    assert_eq!(room.state().host_seat, None);
    room.apply(
        "host",
        Command::IssueLink {
            corner: corner(4),
            link: Key::of("link"),
            host: None,
        },
    );
    assert_eq!(
        room.apply(
            "link",
            Command::Claim {
                key: Key::of("guest")
            }
        )
        .host_seat,
        None
    );
}

#[test]
fn an_offer_lists_who_has_agreed_to_it() {
    let mut room = Room::new(&["human", "open"], None);
    room.apply(
        "guest",
        Command::Join {
            key: Key::of("guest"),
            corner: None,
            name: None,
        },
    );
    let offer = room
        .apply("guest", Command::offer(OfferKind::Draw))
        .offer
        .unwrap();
    assert_eq!(
        (offer.agreed, offer.waiting),
        (vec![corner(4)], vec![corner(1)])
    );
}
