//! The options of `play`, and the session that they ask for.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use sternhalma::{Colour, Corner, Player, Players, Position, Record};
use sternhalma_engine::Level;

use super::plan::Plan;
use super::saves::{self, Existing, KeptFile, Shelf};
use super::session::Session;
use super::table::{LONGEST_NAME, Table};
use crate::data_folder::DataFolder;
use crate::start::StartArgs;
use crate::{record_file, wording};

const EXAMPLES: &str = "\
Examples:
  sternhalma play                          Play the computer at a gentle level
  sternhalma play --players 6 --level 5    Play five stronger computers
  sternhalma play --seats human,human --names Mei,Tom --rules blocking=swap
  sternhalma play --seats computer:3,computer:8
  sternhalma play --resume                 Go on with the last unfinished game
  sternhalma play game.halma               Step through a record, or play on from it

Every game is saved as it is played. In the game, ? shows the keys and Ctrl-N sets up a new game.";

/// Play in the terminal, with keys, the mouse or typed moves.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// A record to go on from; it is not changed unless --save names it too
    #[arg(conflicts_with_all = ["start", "first", "resume"])]
    record: Option<PathBuf>,

    /// Go on with the last unfinished game
    #[arg(long, conflicts_with_all = ["start", "first"])]
    resume: bool,

    #[command(flatten)]
    start: StartArgs,

    /// The computers' level, from 1 (a child can win) to 8 [default: 2]
    #[arg(long, value_name = "N", conflicts_with = "seats")]
    level: Option<Level>,

    /// Who plays, clockwise from the top: each "human" or "computer:LEVEL"
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    seats: Vec<Player>,

    /// The players' names, in the same order; an empty one goes by its colour
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    names: Vec<String>,

    /// The players' colours, in the same order
    #[arg(
        long,
        alias = "colors",
        value_name = "LIST",
        value_delimiter = ',',
        ignore_case = true,
        value_parser = PossibleValuesParser::new(Colour::ALL.map(Colour::as_str))
            .try_map(|name| name.parse::<Colour>())
    )]
    colours: Vec<Colour>,

    /// The corner that starts [default: the coin or die decides]
    #[arg(long, value_name = "CORNER")]
    first: Option<Corner>,

    /// Keep the game in this new file, and not in the data folder
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    #[command(flatten)]
    pub(super) data: DataFolder,

    /// Make the coin, the die and levels 1 to 7 repeat themselves
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Read and write plain lines, as when not on a terminal; suits a screen reader
    #[arg(long)]
    pub(super) plain: bool,
}

impl Args {
    pub(super) fn session(&self) -> Result<Session> {
        let shelf = Shelf::new(&self.data.path()?);
        let seed = self.seed.unwrap_or_else(rand::random);
        let opened = self.opened(&shelf)?;
        let mut session = match &opened {
            None => Session::new(self.plan()?, shelf, seed)?,
            Some((path, record)) => {
                let table = self.seated(Table::of_record(record))?;
                let plan = Plan::of_game(record.game(), table.clone());
                let mut session = Session::new(plan, shelf, seed)?;
                session.resume(record.clone(), table, path)?;
                session
            }
        };
        if let Some(path) = &self.save {
            ensure!(path != Path::new("-"), "--save needs a file's name");
            let file = match opened {
                Some((source, _)) if saves::is_same_file(&source, path) => KeptFile::adopt(path)?,
                _ => KeptFile::write(path, &session.record_text()?, Existing::Keep)?,
            };
            session.keep_in(file);
        }
        Ok(session)
    }

    fn opened(&self, shelf: &Shelf) -> Result<Option<(PathBuf, Record)>> {
        if let Some(path) = &self.record {
            return Ok(Some((path.clone(), record_file::read(path)?)));
        }
        if !self.resume {
            return Ok(None);
        }
        // A damaged file is reported, since passing over it would open the wrong game.
        for path in shelf.games() {
            let record = record_file::read(&path)?;
            if record.game().outcome().is_none() {
                return Ok(Some((path, record)));
            }
        }
        bail!("there is no unfinished game to resume")
    }

    fn plan(&self) -> Result<Plan> {
        let mut start_args = self.start.clone();
        if start_args.players.is_none() && !self.seats.is_empty() {
            start_args.players = Some(Players::try_from(self.seats.len())?);
        }
        let start: Position = start_args.position()?;
        let corners: Vec<Corner> = start.corners().collect();
        let set_turn = self.start.position.is_some().then_some(start.turn());
        let person = set_turn.unwrap_or(Table::best_corner(&corners));
        let table = Table::against(Player::Computer(Level::NEWCOMER), &corners, person);
        Ok(Plan {
            start,
            table: self.seated(table)?,
            first: self.first.or(set_turn),
        })
    }

    /// The table with the seats, level, names and colours that were asked for.
    fn seated(&self, mut table: Table) -> Result<Table> {
        self.check_lists(table.corners().len())?;
        let wishes = table.seats().enumerate();
        let colours = Colour::share_out(wishes.map(|(index, (corner, seat))| {
            let kept = self.colours.is_empty().then_some(seat.colour);
            (corner, self.colours.get(index).copied().or(kept))
        }));
        for (index, (corner, seat)) in table.seats_mut().enumerate() {
            let levelled = self.level.filter(|_| seat.player != Player::Human);
            let asked = self
                .seats
                .get(index)
                .copied()
                .or(levelled.map(Player::Computer));
            seat.player = asked.unwrap_or(seat.player);
            seat.colour = colours[corner.index()];
            if let Some(name) = self.names.get(index) {
                seat.name = name.trim().to_owned();
            }
        }
        Ok(table)
    }

    fn check_lists(&self, players: usize) -> Result<()> {
        let game_has = format!("but the game has {}", wording::count(players, "player"));
        let seats = self.seats.len();
        ensure!(
            seats == 0 || seats == players,
            "--seats lists {seats}, {game_has}"
        );
        for (option, length) in [
            ("--names", self.names.len()),
            ("--colours", self.colours.len()),
        ] {
            ensure!(length <= players, "{option} lists {length}, {game_has}");
        }
        for (index, colour) in self.colours.iter().enumerate() {
            let is_new = !self.colours[..index].contains(colour);
            ensure!(is_new, "two players cannot both be {colour}");
        }
        let fit = self
            .names
            .iter()
            .all(|name| name.trim().chars().count() <= LONGEST_NAME);
        ensure!(fit, "a name has at most {LONGEST_NAME} characters");
        Ok(())
    }
}
