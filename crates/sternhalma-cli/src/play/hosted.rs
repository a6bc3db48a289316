//! One game at the terminal: its table, the time, and its record. The table decides everything.

use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context as _, Result, anyhow, ensure};
use sternhalma::{Corner, IllegalMove, Record, Route};
use sternhalma_table::{
    Action, Change, ChatEntry, Command, Context, ErrorCode, GameId, Key, OfferKind, Setup, Table,
    Task, Timestamp, Uptime, study,
};

use super::notices::explain;
use super::players::Roster;

pub struct Hosted {
    table: Table,
    /// The record that the game was opened from, with its tags, comments and variations.
    source: Option<Record>,
    record: Record,
    /// The time is counted on from the start, so that setting the computer's clock changes nothing.
    started: Timestamp,
    elapsed: Duration,
    context: Context,
}

/// Everyone shares one keyboard, so one key holds every person's seat and is the host's.
fn key() -> Key {
    Key::of("the keyboard")
}

fn context(seed: u64) -> Context {
    let now = SystemTime::now().into();
    let next_id = GameId::generate(&mut rand::rng());
    Context {
        now,
        uptime: Uptime::since(now),
        present: key().into(),
        seed,
        next_id,
    }
}

/// The terminal passes for people, and shows no clocks, so it keeps none.
fn for_terminal(mut setup: Setup) -> Setup {
    setup.options.auto_pass = true;
    (setup.options.clock, setup.options.move_days) = (None, None);
    setup
}

impl Hosted {
    /// The seed is for the coin or the die.
    pub fn new(setup: Setup, seed: u64) -> Result<Self> {
        let context = context(seed);
        let table = Table::new(for_terminal(setup), key(), &context)?;
        Ok(Self::at(table, None, context))
    }

    pub fn open(source: Record, setup: Setup) -> Result<Self> {
        let context = context(0);
        let table = Table::open_trusted(&source, for_terminal(setup), key(), &context)?;
        Ok(Self::at(table, Some(source), context))
    }

    fn at(table: Table, source: Option<Record>, context: Context) -> Self {
        let record = table.record(source.clone());
        Self {
            table,
            source,
            record,
            started: context.now,
            elapsed: Duration::ZERO,
            context,
        }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn source(&self) -> Option<&Record> {
        self.source.as_ref()
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Nobody is charged for a time in which the board was out of reach.
    pub fn pass_time(&mut self, time: Duration, is_in_reach: bool) {
        self.elapsed += time;
        self.context.now = self.started + self.elapsed;
        if !is_in_reach {
            self.context.uptime.since = self.context.now;
        }
    }

    pub fn time_left(&self) -> Option<Duration> {
        let deadline = self.table.deadline(self.context.uptime)?;
        Some(deadline.since(self.context.now))
    }

    /// A move that is to be made now without waiting for a person.
    pub fn due_task(&self) -> Option<Task> {
        let task = self.table.next_task(self.context.uptime);
        task.filter(|task| task.start <= self.context.now)
    }

    pub fn check_may_move(&self) -> Result<()> {
        let corner = self.table.game().turn().ok_or(IllegalMove::GameOver)?;
        let permitted = self.table.permits(corner, Action::Move);
        permitted.map_err(|refusal| explain(&self.table, refusal))
    }

    /// The people who could resign, beginning with the one to move or the next. If there is nobody,
    /// the error says why.
    pub fn resigners(&self) -> Result<Vec<Corner>> {
        self.preview(Command::resign(None))?;
        Ok(self.permitted(Action::Resign))
    }

    /// Whether this person's resignation would end the game, without their partners'.
    pub fn loses_alone(&self, corner: Corner) -> bool {
        let change = self.preview(Command::resign(Some(corner)));
        change.is_ok_and(|change| change.table.is_over())
    }

    /// The people for whom something may be done, beginning with the one to move or the next.
    pub fn permitted(&self, action: Action) -> Vec<Corner> {
        let turn = self.table.game().position().turn();
        let in_turn = (0..6).map(|sixths| turn.rotated(sixths));
        in_turn
            .filter(|&it| self.table.permits(it, action).is_ok())
            .collect()
    }

    /// The one whom a `command` means among those for whom `action` is permitted. Without a name
    /// it is the person to move, as the prompt is addressed to them.
    pub fn meant(&self, command: &str, typed: Option<&str>, action: Action) -> Result<Corner> {
        match (typed, &self.permitted(action)[..]) {
            (_, []) => Err(self.why_nobody(action)),
            (None, &[next, ..]) if self.table.game().turn() == Some(next) => Ok(next),
            (_, people) => self.table.choose(command, typed, people),
        }
    }

    fn why_nobody(&self, action: Action) -> anyhow::Error {
        let refusals = self
            .table
            .people()
            .into_iter()
            .filter_map(|it| self.table.permits(it, action).err());
        let refusal = refusals.min_by_key(|refusal| refusal.code() == ErrorCode::NotYourSeat);
        refusal.map_or(anyhow!("only computers are playing"), |it| {
            explain(&self.table, it)
        })
    }

    /// The engine's move and its reason, for the person to move.
    pub fn hint(&self) -> Result<(Route, String)> {
        self.check_may_move()?;
        let table = &self.table;
        table
            .may_hint(&key().into())
            .map_err(|refusal| explain(table, refusal))?;
        let hint = study::hint(table.game(), &Instant::now()).context("there is no move")?;
        let (route, reason) = (
            hint.advice.route,
            hint.advice.remark.english(|it| table.title(it)),
        );
        let text = format!("Try {}. {reason}", route.to_move());
        Ok((route, text))
    }

    /// The people who could take their seats back from computers.
    pub fn returners(&self) -> Vec<Corner> {
        let mut people = self.table.people();
        people.retain(|&corner| self.table.permits(corner, Action::Reclaim).is_ok());
        self.table.one_each(&people)
    }

    pub fn returner(&self, typed: Option<&str>) -> Result<Corner> {
        let people = self.returners();
        ensure!(!people.is_empty(), "no computer is playing for anyone");
        self.table.choose("rejoin", typed, &people)
    }

    pub fn check_offer(&self, kind: OfferKind) -> Result<()> {
        self.preview(Command::offer(kind)).map(drop)
    }

    fn preview(&self, command: Command) -> Result<Change> {
        let change = self.table.apply(&key().into(), command, &self.context);
        change.map_err(|refusal| explain(&self.table, refusal))
    }

    /// Gives the table as it was, and the notices. A game never becomes too large to open again.
    pub fn apply(&mut self, command: Command) -> Result<(Table, Vec<ChatEntry>)> {
        let Change { table, entries, .. } = self.preview(command)?;
        let record = table.record(self.source.clone());
        record
            .to_text()
            .context("the game could not be saved after that")?;
        self.record = record;
        Ok((std::mem::replace(&mut self.table, table), entries))
    }
}
