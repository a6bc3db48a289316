//! Doing what the player asked for, by whichever key, click or word.

use anyhow::{Result, bail};
use sternhalma::{Hole, Route};

use super::app::{App, Overlay};
use super::dialog::Dialog;
use super::form::{Field, Form};
use crate::play::command::Command;
use crate::play::saves::{AlreadyExists, Existing};
use crate::play::typed::{self, Typed};
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A command, after asking if it would end or lose a game.
    Ask(Command),
    /// A command, without asking.
    Do(Command),
    /// Picks up the peg in a hole, or moves the one in hand there.
    Choose(Hole),
    /// Shows the board after this many moves.
    View(usize),
    /// Changes a field of the set-up form to its next (1) or previous (-1) choice.
    Change(Field, isize),
    /// Begins a line at the prompt, for the player to finish.
    Prompt(&'static str),
    Menu,
    Close,
    Nothing,
}

impl App<'_> {
    pub fn act(&mut self, action: Action) {
        if action == Action::Nothing {
            return;
        }
        self.refusal = None;
        if let Err(error) = self.try_act(action) {
            self.refuse(&error);
        }
        self.collect_news();
    }

    fn try_act(&mut self, action: Action) -> Result<()> {
        let overlay = self.overlay.take();
        match action {
            Action::Ask(command) => self.ask(command)?,
            Action::Do(command) => self.obey(command)?,
            Action::Choose(hole) => self.choose(hole)?,
            Action::View(ply) => self.view(ply),
            Action::Change(field, by) => self.change(overlay, field, by)?,
            Action::Prompt(start) => self.input = start.to_owned(),
            Action::Menu => self.open(Dialog::menu(self.session, self.is_paused)),
            Action::Close | Action::Nothing => {}
        }
        Ok(())
    }

    pub fn refuse(&mut self, error: &anyhow::Error) {
        let reason = text::printable(&format!("{error:#}"));
        self.refusal = Some(format!("✗ {reason}"));
    }

    fn open(&mut self, dialog: Dialog) {
        self.overlay = Some(Overlay::Dialog(dialog));
    }

    fn ask(&mut self, command: Command) -> Result<()> {
        let is_unsaved = self.session.keeper().failure().is_some();
        let dialog = match command {
            Command::Resign => {
                let table = self.session.table();
                let name = table.title(self.session.resigner()?);
                let then = match table.corners().len() {
                    2 => "The other player wins.",
                    _ => "A computer takes the seat.",
                };
                Dialog::confirm(&format!("Does {name} resign? {then}"), "Resign", command)
            }
            Command::Draw => {
                self.session.game().clone().agree_draw()?;
                Dialog::confirm("Does everyone agree to a draw?", "Agree a draw", command)
            }
            Command::Quit | Command::New | Command::Rematch | Command::Open(_) if is_unsaved => {
                Dialog::confirm("This game is not saved. Leave it?", "Leave it", command)
            }
            _ => return self.obey(command),
        };
        self.open(dialog);
        Ok(())
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        let played = self.session.game().turns().len();
        match command {
            Command::Move(text) => match typed::read(&text, self.session.game())? {
                Typed::Hole(hole) => self.choose(hole)?,
                Typed::Move(route) => self.play(&route)?,
            },
            Command::Undo => {
                self.session.undo()?;
                self.reset();
                self.is_paused = self.session.moves_by_itself();
            }
            Command::Resign => self.session.resign().map(|()| self.reset())?,
            Command::Draw => self.session.agree_draw().map(|()| self.reset())?,
            Command::Rematch => self.session.rematch().map(|()| self.begin())?,
            Command::New => self.overlay = Some(Overlay::Form(Form::new(self.session.plan()))),
            Command::Open(Some(path)) => self.session.open(&path).map(|()| self.begin())?,
            Command::Open(None) => self.open(Dialog::shelf(self.session.keeper().shelf())),
            Command::Save(None, _) => self.input = "save ".to_owned(),
            Command::Save(Some(path), existing) => match self.session.save(&path, existing) {
                Err(error) if error.is::<AlreadyExists>() => {
                    let replace = Command::Save(Some(path), Existing::Replace);
                    self.open(Dialog::confirm(&format!("{error}."), "Replace it", replace));
                }
                saved => saved.map(|()| self.notices.clear())?,
            },
            Command::Step(step) => self.view(step.from(self.ply(), played)),
            Command::Pause => self.is_paused = !self.is_paused,
            Command::Labels => self.shows_labels = !self.shows_labels,
            Command::Board => self.view(played),
            Command::Moves => {
                self.open(Dialog::page(
                    "Legal moves",
                    &typed::legal_moves(self.session.game()),
                ));
            }
            Command::Record => {
                let record = self.session.record_text()?;
                self.open(Dialog::page("Record", &record));
            }
            Command::Rules => self.open(Dialog::rules(self.session.game().rules())),
            Command::Help => self.open(Dialog::help()),
            Command::Quit => self.has_quit = true,
        }
        Ok(())
    }

    fn ensure_may_move(&self) -> Result<()> {
        if self.viewing.is_some() {
            bail!("this is an earlier position: End returns to the game");
        }
        self.session.person_to_move().map(drop)
    }

    fn choose(&mut self, hole: Hole) -> Result<()> {
        self.ensure_may_move()?;
        let game = self.session.game();
        let is_own = game.position().peg_at(hole) == game.turn();
        match self.selected {
            Some(from) if from == hole => self.selected = None,
            Some(from) if !is_own => self.play(&typed::between(game, from, hole).into())?,
            _ => {
                typed::pick_up(game, hole)?;
                self.selected = Some(hole);
                self.point_at(hole);
            }
        }
        Ok(())
    }

    fn play(&mut self, route: &Route) -> Result<()> {
        self.ensure_may_move()?;
        self.session.play(route)?;
        self.reset();
        Ok(())
    }

    fn view(&mut self, ply: usize) {
        self.moved = (ply == self.ply() + 1).then_some(self.now);
        self.viewing = (ply < self.session.game().turns().len()).then_some(ply);
        (self.selected, self.cursor) = (None, None);
    }

    fn change(&mut self, overlay: Option<Overlay>, field: Field, by: isize) -> Result<()> {
        let Some(Overlay::Form(mut form)) = overlay else {
            return Ok(());
        };
        if field == Field::Start {
            self.session.start(form.plan()?)?;
            self.begin();
        } else {
            form.change(field, by);
            self.overlay = Some(Overlay::Form(form));
        }
        Ok(())
    }

    /// Forgets whatever belonged to the position before.
    fn reset(&mut self) {
        (self.selected, self.cursor, self.viewing, self.moved) = (None, None, None, None);
        self.is_paused = false;
        self.notices.clear();
    }

    fn begin(&mut self) {
        self.reset();
        self.toss = None;
    }
}
