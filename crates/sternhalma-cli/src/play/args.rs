//! The options of `play`, and the session that they ask for.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use sternhalma::{Colour, Corner, Level, Player, Players};
use sternhalma_table::{Name, Setup};

use super::players::nearest_corner;
use super::saves::Shelf;
use super::session::Session;
use super::start::Start;
use crate::data_folder::DataFolder;
use crate::lines::excerpt;
use crate::record_file::{self, GameChoice};
use crate::start::StartArgs;
use crate::wording;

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

    #[command(flatten)]
    game: GameChoice,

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
        let shelf = Shelf::open(&self.data.path()?);
        let mut start = match &self.record {
            Some(path) => Start::of_record(path.clone(), self.game.read(path)?),
            None if self.resume => last_unfinished(&shelf)?,
            None => Start::new(self.setup()?),
        };
        self.seat(&mut start.setup)?;
        let mut session = Session::new(start, shelf, self.seed.unwrap_or_else(rand::random))?;
        if let Some(path) = &self.save {
            ensure!(path != Path::new("-"), "--save needs a file's name");
            session.keep_in(path)?;
        }
        Ok(session)
    }

    /// One person against gentle computers.
    fn setup(&self) -> Result<Setup> {
        let mut start_args = self.start.clone();
        if start_args.players.is_none() && !self.seats.is_empty() {
            start_args.players = Some(Players::try_from(self.seats.len())?);
        }
        let start = start_args.position()?;
        let corners: Vec<Corner> = start.corners().collect();
        let set_turn = self.start.position.is_some().then_some(start.turn());
        let person = set_turn.unwrap_or(nearest_corner(&corners));
        let player = |&corner: &Corner| match corner == person {
            true => Player::Human,
            false => Player::Computer(Level::NEWCOMER),
        };
        let mut setup = Setup::new(start, corners.iter().map(player));
        setup.options.tossed = self.first.or(set_turn).is_none();
        if let Some(first) = self.first {
            setup.start = start.with_turn(first).with_context(|| {
                let seated: Vec<_> = corners.iter().map(Corner::to_string).collect();
                format!(
                    "corner {first} cannot start: the seats are {}",
                    seated.join(", ")
                )
            })?;
        }
        Ok(setup)
    }

    /// Gives the seats the players, level, names and colours that were asked for.
    fn seat(&self, setup: &mut Setup) -> Result<()> {
        self.check_lists(setup.seats.len())?;
        let wishes = match self.colours[..] {
            [] => setup.seats.iter().map(|seat| seat.colour).collect(),
            _ => self.colours.clone(),
        };
        let corners = || setup.start.corners().enumerate();
        let colours =
            Colour::share_out(corners().map(|(index, it)| (it, wishes.get(index).copied())));
        for ((index, corner), seat) in corners().zip(&mut setup.seats) {
            let level = self.level.filter(|_| seat.player != Some(Player::Human));
            let asked = self.seats.get(index).copied();
            seat.player = asked.or(level.map(Player::Computer)).or(seat.player);
            seat.colour = colours[corner.index()];
            if let Some(name) = self.names.get(index) {
                seat.name =
                    Name::parse(name).with_context(|| format!("--names \"{}\"", excerpt(name)))?;
            }
        }
        Ok(())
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
        Ok(())
    }
}

/// A damaged file is reported, since passing over it would open the wrong game.
fn last_unfinished(shelf: &Shelf) -> Result<Start> {
    for path in shelf.games() {
        let record = record_file::read(&path)?;
        if record.game().outcome().is_none() {
            return Ok(Start::of_record(path, record));
        }
    }
    bail!("there is no unfinished game to resume")
}
