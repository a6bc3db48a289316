//! A sitting at the board: the game, its players and its file. Both modes drive this.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use sternhalma::{Corner, Game, IllegalMove, Move, Player, Record, Route, Termination};
use sternhalma_engine::Level;

use super::computer::Computer;
use super::keeper::Keeper;
use super::plan::Plan;
use super::saves::{Existing, KeptFile, Shelf};
use super::table::Table;
use crate::{record_file, text, wording};

/// Something to tell the players, safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Move(String),
    Toss(String),
    Notice(String),
}

pub struct Session {
    plan: Plan,
    game: Game,
    /// The plan's table, with computers for those who have resigned.
    table: Table,
    /// Who gave their seat to a computer, and after how many moves.
    takeovers: Vec<(Corner, usize)>,
    /// Holds the tags and comments of an opened record.
    record: Record,
    keeper: Keeper,
    computer: Computer,
    dice: StdRng,
    news: Vec<News>,
}

impl Session {
    pub fn new(plan: Plan, shelf: Shelf, seed: u64) -> Result<Self> {
        let mut session = Self {
            game: Game::from_position(plan.start),
            table: plan.table.clone(),
            takeovers: Vec::new(),
            record: Record::new(Game::default()),
            keeper: Keeper::new(shelf),
            computer: Computer::new(seed)?,
            dice: StdRng::seed_from_u64(seed),
            news: Vec::new(),
            plan: plan.clone(),
        };
        session.start(plan)?;
        Ok(session)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn keeper(&self) -> &Keeper {
        &self.keeper
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    pub fn result(&self) -> Option<String> {
        let resigned: Vec<Corner> = self.takeovers.iter().map(|each| each.0).collect();
        wording::result(&self.game, &resigned, |corner| self.table.title(corner))
    }

    pub fn reminders(&self) -> Vec<String> {
        wording::reminders(&self.game, |corner| self.table.title(corner))
    }

    /// Whether the next move is a computer's or a forced pass, which [`Self::advance`] makes.
    pub fn moves_by_itself(&self) -> bool {
        let is_computer = |corner| !self.table.is_person(corner);
        self.game.turn().is_some_and(is_computer) || self.game.legal_moves().must_pass()
    }

    pub fn person_to_move(&self) -> Result<Corner> {
        let corner = self.game.turn().ok_or(IllegalMove::GameOver)?;
        if self.moves_by_itself() {
            bail!("it is {}'s turn", self.table.title(corner));
        }
        Ok(corner)
    }

    pub fn start(&mut self, plan: Plan) -> Result<()> {
        let game = plan.game(self.dice.next_u64())?;
        self.sit_down(plan, Record::new(game), None);
        if self.plan.is_tossed() {
            let how = match self.table.corners().len() {
                2 => "The coin is tossed",
                _ => "The die is rolled",
            };
            let first = self.table.title(self.game.start().turn());
            self.news
                .push(News::Toss(format!("{how}: {first} starts.")));
        }
        Ok(())
    }

    pub fn rematch(&mut self) -> Result<()> {
        self.start(self.plan.clone())
    }

    pub fn open(&mut self, path: &Path) -> Result<()> {
        if !path.is_file() && path.exists() || path == Path::new("-") {
            bail!("{} is not an ordinary file", path.display());
        }
        let record = record_file::read(path)?;
        let table = Table::of_record(&record);
        self.resume(record, table, path)
    }

    /// A game from the shelf goes on in its file. Any other file is left as it is.
    pub fn resume(&mut self, record: Record, table: Table, path: &Path) -> Result<()> {
        let is_shelved = self.keeper.shelf().holds(path);
        let file = is_shelved.then(|| KeptFile::adopt(path)).transpose()?;
        self.sit_down(Plan::of_game(record.game(), table), record, file);
        let moves = wording::count(self.game.turns().len(), "move");
        self.tell(&format!("Opened a game of {moves}."));
        Ok(())
    }

    fn sit_down(&mut self, plan: Plan, record: Record, file: Option<KeptFile>) {
        self.computer.cancel();
        self.keeper.follow(file);
        self.takeovers.clear();
        self.news.clear();
        (self.game, self.table) = (record.game().clone(), plan.table.clone());
        (self.plan, self.record) = (plan, record);
    }

    /// Makes a person's move.
    pub fn play(&mut self, route: &Route) -> Result<()> {
        self.person_to_move()?;
        self.make(route)
    }

    /// Makes a forced pass, or a computer's move if it comes within `patience`. Says if it did.
    pub fn advance(&mut self, patience: Duration) -> Result<bool> {
        let Some(corner) = self.game.turn() else {
            return Ok(false);
        };
        let chosen = match self.table[corner].player {
            _ if self.game.legal_moves().must_pass() => Some(Move::Pass),
            Player::Computer(level) => self.computer.choose(&self.game, level, patience)?,
            Player::Human => None,
        };
        let Some(chosen) = chosen else {
            return Ok(false);
        };
        self.make(&chosen.into()).map(|()| true)
    }

    fn make(&mut self, route: &Route) -> Result<()> {
        let mover = self.table.title(self.game.position().turn());
        let placed = self.game.places().len();
        self.game.play_route(route)?;
        match self.game.turns().last().map(|turn| &turn.route) {
            Some(route) if route.to_move() != Move::Pass => {
                self.news
                    .push(News::Move(format!("{mover} plays {route}.")));
            }
            _ => self.tell(&format!("{mover} has no move and passes.")),
        }
        if self.game.outcome().is_none() {
            let finishers = self.game.places()[placed..].to_vec();
            for corner in finishers {
                let standing = wording::standing(&self.game, corner);
                self.tell(&format!(
                    "{} finishes in {standing}.",
                    self.table.title(corner)
                ));
            }
        }
        self.changed()
    }

    /// Takes back the last thing that a person did, and the computers' moves since.
    pub fn undo(&mut self) -> Result<()> {
        let played = self.game.turns().len();
        let reason = self.game.outcome().map(|outcome| outcome.reason);
        let last_choice = self.last_choice();
        let takeover = self
            .takeovers
            .last()
            .copied()
            .filter(|&(_, ply)| Some(ply) > last_choice);
        if matches!(reason, Some(Termination::Resigned | Termination::Agreed)) {
            self.game.truncate(played);
            self.tell("The game goes on.");
        } else if let Some((corner, ply)) = takeover {
            self.takeovers.pop();
            self.table.seat(corner, Player::Human);
            self.game.truncate(ply);
            self.tell(&format!("{} has the seat again.", self.table.title(corner)));
        } else {
            let ply = last_choice.ok_or_else(|| anyhow!("there is no move to take back"))?;
            let route = self.game.turns()[ply].route.clone();
            self.game.truncate(ply);
            self.tell(&format!("Took back {route}."));
        }
        self.changed()
    }

    /// The last move chosen by a person, or by anyone if only computers sat down.
    fn last_choice(&self) -> Option<usize> {
        let is_watched = self.plan.table.people().is_empty();
        self.game.turns().iter().rposition(|turn| {
            (is_watched || self.table.is_person(turn.corner)) && turn.route.to_move() != Move::Pass
        })
    }

    /// Who would resign: the person to move, or the next one.
    pub fn resigner(&self) -> Result<Corner> {
        let turn = self.game.turn().ok_or(IllegalMove::GameOver)?;
        if self.table.corners().len() == 1 {
            bail!("solitaire has nobody to resign to");
        }
        let is_playing = |&corner: &Corner| !self.game.position().pegs(corner).is_empty();
        let mut in_turn = (0..6).map(|sixths| turn.rotated(sixths)).filter(is_playing);
        let person = in_turn.find(|&corner| self.table.is_person(corner));
        person.ok_or_else(|| anyhow!("only computers are playing"))
    }

    pub fn resign(&mut self) -> Result<()> {
        let corner = self.resigner()?;
        if self.table.corners().len() == 2 {
            self.game.resign(corner)?;
        } else {
            self.table.seat(corner, Player::Computer(Level::NEWCOMER));
            self.takeovers.push((corner, self.game.turns().len()));
            let name = self.table.title(corner);
            self.tell(&format!("{name} resigns, and a computer takes the seat."));
        }
        self.changed()
    }

    pub fn agree_draw(&mut self) -> Result<()> {
        self.game.agree_draw()?;
        self.changed()
    }

    pub fn record_text(&mut self) -> Result<String> {
        self.record.set_game(self.game.clone());
        self.table.write_into(&mut self.record)?;
        Ok(self.record.to_string())
    }

    /// Saves a copy of the game as it is now.
    pub fn save(&mut self, path: &Path, existing: Existing) -> Result<()> {
        let record = self.record_text()?;
        self.keeper.copy(path, &record, existing)?;
        self.tell(&format!("Saved to {}.", path.display()));
        Ok(())
    }

    /// Keeps this game in `file` from now on, and not on the shelf.
    pub fn keep_in(&mut self, file: KeptFile) {
        self.keeper.follow(Some(file));
    }

    fn changed(&mut self) -> Result<()> {
        self.computer.cancel();
        // A game in which no person has moved would only hide the one before it from `--resume`.
        if self.keeper.path().is_some() || self.last_choice().is_some() {
            let record = self.record_text()?;
            if let Some(news) = self.keeper.keep(&record) {
                self.tell(&news);
            }
        }
        Ok(())
    }

    fn tell(&mut self, notice: &str) {
        self.news.push(News::Notice(text::printable(notice)));
    }
}
