//! A table with the circumstances that its host would supply. A person's token is their name.

use std::time::Duration;

use sternhalma::{Corner, Move, Player, Players, Position, Record, Termination};
use sternhalma_table::protocol::{Clock, GameState, NewGame};
use sternhalma_table::{
    Change, ChatKind, Command, Context, ErrorCode, Key, Keys, Name, OfferKind, Options, Refusal,
    Setup, Table, Timestamp, Work,
};

pub const HOST: &str = "Hal";
pub const UNDO: Command = Command::offer(OfferKind::Takeback);

pub struct Scene {
    pub table: Table,
    pub context: Context,
}

pub fn keys(person: &str) -> Keys {
    Keys::of([person])
}

pub fn timed() -> Options {
    Options {
        move_seconds: Some(30),
        ..Options::default()
    }
}

pub fn clock(seconds: u32, increment: u32) -> Options {
    Options {
        clock: Some(Clock { seconds, increment }),
        ..Options::default()
    }
}

pub fn days(days: u32) -> Options {
    Options {
        move_days: Some(days),
        ..Options::default()
    }
}

pub fn computer_at(corner: Corner) -> Command {
    Command::SeatComputer {
        corner,
        level: None,
    }
}

fn context() -> Context {
    Context {
        now: Timestamp::default(),
        uptime: Default::default(),
        present: Keys::default(),
        seed: 1,
        next_id: "abcdefghjkmn".parse().unwrap(),
    }
}

impl Scene {
    pub fn new(seats: &[&str]) -> Self {
        Self::with(seats, Options::default())
    }

    pub fn with(seats: &[&str], options: Options) -> Self {
        let players = Players::try_from(seats.len()).unwrap();
        let start = Position::new(players, Default::default(), Corner::One).unwrap();
        Self::at(start, seats, options)
    }

    /// Each seat is the host's, a computer's, or that of a guest, who joins under their name.
    pub fn at(start: Position, seats: &[&str], options: Options) -> Self {
        let player = |&seat: &&str| match seat {
            HOST => Some(Player::Human),
            _ => seat.strip_prefix("computer:").and(seat.parse().ok()),
        };
        let setup = Setup {
            options,
            ..Setup::new(start, seats.iter().map(player))
        };
        let mut scene = Self::set_up(setup).unwrap();
        for guest in seats.iter().filter(|seat| player(seat).is_none()) {
            scene.joins(guest);
        }
        scene
    }

    /// From the JSON with which a client would ask for it.
    pub fn asked(request: serde_json::Value) -> Result<Self, Refusal> {
        Self::set_up(
            serde_json::from_value::<NewGame>(request)
                .unwrap()
                .setup()?,
        )
    }

    fn set_up(setup: Setup) -> Result<Self, Refusal> {
        let context = context();
        let table = Table::new(setup, Key::of(HOST), &context)?;
        Ok(Self { table, context })
    }

    /// A table without a host, at which these people have been seated.
    pub fn arranged(start: Position, people: &[&str], options: Options) -> Result<Self, Refusal> {
        let setup = Setup {
            options,
            ..Setup::new(start, people.iter().map(|_| Player::Human))
        };
        let (holders, context) = (
            Vec::from_iter(people.iter().map(|it| Key::of(it))),
            context(),
        );
        let table = Table::arranged(setup, &holders, &context)?;
        Ok(Self { table, context })
    }

    /// The table is the same after it has been stored, and so is its game after it has been saved.
    pub fn check_lasts(&self) {
        let stored = Table::from_stored(&self.table.to_stored(), self.table.chat().to_vec());
        assert_eq!(stored.unwrap(), self.table);
        assert_eq!(self.saved(None).game(), self.table.game());
    }

    pub fn ending(&self) -> Option<(Option<Corner>, Termination)> {
        (self.table.game().outcome()).map(|it| (it.winner, it.reason))
    }

    pub fn joins(&mut self, guest: &str) {
        let (key, name) = (Key::of(guest), Name::parse(guest).unwrap());
        let corner = None;
        self.does(guest, Command::Join { key, corner, name });
    }

    pub fn open(record: &Record) -> Self {
        Self::open_as(record, Setup::of_record(record))
    }

    pub fn open_as(record: &Record, setup: Setup) -> Self {
        let context = context();
        let table = Table::open(record, setup, Key::of(HOST), &context);
        let table = table.unwrap();
        Self { table, context }
    }

    /// The record as it would be read from a file.
    pub fn saved(&self, source: Option<Record>) -> Record {
        let text = self.table.record(source).to_text().unwrap();
        Record::from_bytes(text.as_bytes()).unwrap()
    }

    #[track_caller]
    pub fn does(&mut self, person: &str, command: Command) -> Change {
        let change = self.table.apply(&keys(person), command, &self.context);
        let change = change.unwrap();
        self.table = change.table.clone();
        change
    }

    #[track_caller]
    pub fn refusal(&self, person: &str, command: Command) -> ErrorCode {
        let change = self.table.apply(&keys(person), command, &self.context);
        change.map(drop).unwrap_err().code()
    }

    /// The move that gains most.
    pub fn best_move(&self) -> Move {
        let position = self.table.game().position();
        let left = |&chosen: &Move| position.after_unchecked(chosen).distance(position.turn());
        position.moves().iter().min_by_key(left).unwrap()
    }

    pub fn next_move(&self) -> Command {
        Command::Move {
            route: self.best_move().into(),
            ply: self.table.ply() as u64,
            version: None,
        }
    }

    #[track_caller]
    pub fn moves(&mut self, person: &str) {
        self.does(person, self.next_move());
    }

    /// Waits until the table's task is due, and does it. Returns whether there was one.
    pub fn computer_moves(&mut self) -> bool {
        let Some(task) = self.table.next_task(self.context.uptime) else {
            return false;
        };
        self.context.now = self.context.now.max(task.finish);
        let (turn, chosen) = (task.turn, self.best_move());
        let command = match task.work {
            Work::Flag => Command::Flag { turn },
            _ => Command::ComputerMove { turn, chosen },
        };
        self.does("", command);
        true
    }

    #[track_caller]
    pub fn offers(&mut self, person: &str, kind: OfferKind) -> Command {
        self.does(person, Command::offer(kind));
        let offer = self.state().offer.expect("it waits for an answer").id;
        Command::Answer {
            offer,
            accept: true,
        }
    }

    /// The host makes a link whose token is "link".
    pub fn links(&mut self, corner: Corner) {
        let (link, host) = (Key::of("link"), None);
        self.does(HOST, Command::IssueLink { corner, link, host });
    }

    pub fn wait(&mut self, seconds: u64) {
        self.context.now = self.context.now + Duration::from_secs(seconds);
    }

    pub fn state(&self) -> GameState {
        self.table.state(self.context.uptime)
    }

    pub fn plays(&self, person: &str) -> Vec<Corner> {
        self.table.holdings(&keys(person)).corners
    }

    pub fn last_notice(&self) -> (ChatKind, Option<Corner>) {
        let entry = self.table.chat().last().unwrap();
        (entry.kind, entry.corner)
    }
}

pub fn claim_by(person: &str) -> Command {
    Command::Claim {
        key: Key::of(person),
    }
}
