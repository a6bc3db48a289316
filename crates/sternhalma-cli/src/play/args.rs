//! The options of `play`, and the session that they ask for.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::builder::{
    BoolishValueParser, PossibleValuesParser, RangedU64ValueParser, TypedValueParser,
};
use sternhalma::{Colour, Corner, Level, Player, Players, Position, Record, Teams};
use sternhalma_table::{Name, Setup};

use super::line_up::LineUp;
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
  sternhalma play --teams 2                Two against two, with a computer as your partner
  sternhalma play --colours-each 3         Three colours each, against the computer
  sternhalma play --seats human,human --head-start 0,3 --hints off,on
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

    /// Play in 2 teams (of four or six players) or in 3 (of six); they take turns round the board
    #[arg(long, value_name = "N", conflicts_with_all = ["record", "resume"], value_parser = two_or_three())]
    teams: Option<usize>,

    /// Give each player 2 colours (two or three players) or 3 (two players)
    #[arg(long, alias = "colors-each", value_name = "N", conflicts_with_all = ["record", "resume", "position", "teams"], value_parser = two_or_three())]
    colours_each: Option<usize>,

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

    /// How many moves the computer makes for each player beforehand, from 0 to 10, in the same order
    #[arg(
        long,
        value_name = "LIST",
        value_delimiter = ',',
        conflicts_with_all = ["record", "resume"],
        value_parser = clap::value_parser!(u8).range(..=i64::from(Record::MAX_HEAD_START))
    )]
    head_start: Vec<u8>,

    /// Whether each player may ask for hints, "on" or "off", in the same order
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    hints: Vec<bool>,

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

fn two_or_three() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(2..=3)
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

    fn position(&self) -> Result<Position> {
        let mut start = self.start.clone();
        if start.players.is_none() && !self.seats.is_empty() {
            start.players = Some(Players::try_from(self.seats.len())?);
        }
        let mut rules = start.rules.unwrap_or_default();
        if let Some(teams) = self.teams {
            rules = rules.with_teams(if teams == 2 { Teams::Two } else { Teams::Three });
        }
        if let Some(each) = self.colours_each {
            let players = start.players.unwrap_or_default().count();
            let mut line_ups = LineUp::all_for(players).into_iter();
            let line_up = line_ups
                .find(|it| it.colours_each == each)
                .with_context(|| {
                    let fits = if each == 2 { "2 or 3" } else { "2" };
                    format!("--colours-each {each} is for {fits} players, not {players}")
                })?;
            start.players = Some(line_up.table());
            rules = line_up.applied_to(rules).with_pegs(rules.pegs());
        }
        start.rules = Some(rules);
        start.position()
    }

    /// One person against gentle computers.
    fn setup(&self) -> Result<Setup> {
        let start = self.position()?;
        let whole_teams = self.colours_each.is_some();
        let corners: Vec<Corner> = start.corners().collect();
        let set_turn = self.start.position.is_some().then_some(start.turn());
        let person = set_turn.unwrap_or(nearest_corner(&corners));
        let player = |&corner: &Corner| match corner == person
            || whole_teams && start.are_partners(corner, person)
        {
            true => Player::Human,
            false => Player::Computer(Level::NEWCOMER),
        };
        let mut setup = Setup::new(start, corners.iter().map(player));
        setup.options.whole_teams = whole_teams;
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

    /// Gives the seats the players, level, names, colours and help that were asked for.
    fn seat(&self, setup: &mut Setup) -> Result<()> {
        let players = setup.seats.len() / self.colours_each.unwrap_or(1);
        self.check_lists(players, setup.seats.len())?;
        let wishes = match self.colours[..] {
            [] => setup.seats.iter().map(|seat| seat.colour).collect(),
            _ => self.colours.clone(),
        };
        let corners = || setup.start.corners().enumerate();
        let colours =
            Colour::share_out(corners().map(|(index, it)| (it, wishes.get(index).copied())));
        for ((index, corner), seat) in corners().zip(&mut setup.seats) {
            // Several colours are dealt to the players in turn.
            let index = index % players;
            let level = self.level.filter(|_| seat.player != Some(Player::Human));
            let asked = self.seats.get(index).copied();
            seat.player = asked.or(level.map(Player::Computer)).or(seat.player);
            seat.colour = colours[corner.index()];
            if let Some(name) = self.names.get(index) {
                seat.name =
                    Name::parse(name).with_context(|| format!("--names \"{}\"", excerpt(name)))?;
            }
            if !self.hints.is_empty() {
                (setup.options.hints, seat.hints) = (false, self.hints.get(index) == Some(&true));
            }
        }
        if !self.head_start.is_empty() {
            let moves = |index| self.head_start.get(index % players).copied().unwrap_or(0);
            setup.give_head_starts(&Vec::from_iter((0..setup.seats.len()).map(moves)))?;
        }
        Ok(())
    }

    fn check_lists(&self, players: usize, corners: usize) -> Result<()> {
        let game_has = format!("but the game has {}", wording::count(players, "player"));
        let seats = self.seats.len();
        ensure!(
            seats == 0 || seats == players,
            "--seats lists {seats}, {game_has}"
        );
        for (option, length) in [
            ("--names", self.names.len()),
            ("--head-start", self.head_start.len()),
            ("--hints", self.hints.len()),
        ] {
            ensure!(length <= players, "{option} lists {length}, {game_has}");
        }
        let colours = self.colours.len();
        ensure!(colours <= corners, "--colours lists {colours}, {game_has}");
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
