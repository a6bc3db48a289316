//! Doing what the player asked for, by whichever key, click or word.

use anyhow::{Result, bail};
use sternhalma::{Hole, Route};
use sternhalma_table::OfferKind;

use super::action::{Action, Field};
use super::app::{App, Overlay};
use super::dialog::Dialog;
use super::dialogs;
use super::form::Form;
use crate::play::command::Command;
use crate::play::saves::{AlreadyExists, Existing};
use crate::play::start::Start;
use crate::play::typed::{self, Typed};
use crate::text;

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
            Action::Resign(corner) => self.session.resign(corner).and_then(|()| self.reset())?,
            Action::Concede(corner) => self.session.concede(corner).and_then(|()| self.reset())?,
            Action::AllowHints(corner) => self.session.allow_hints(corner)?,
            Action::Rejoin(corner) => self.session.rejoin(corner).and_then(|()| self.reset())?,
            Action::Choose(hole) => self.choose(hole)?,
            Action::View(ply) => self.view(ply),
            Action::Change(field, by) => self.change(overlay, field, by)?,
            Action::Prompt(start) => self.input = start.to_owned(),
            Action::Menu => self.open(dialogs::menu(self.session)),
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
            Command::Draw => {
                self.session.hosted().check_offer(OfferKind::Draw)?;
                dialogs::confirm("Does everyone agree to a draw?", "Agree a draw", command)
            }
            Command::Quit | Command::New | Command::Rematch | Command::Open(_) if is_unsaved => {
                dialogs::confirm("This game is not saved. Leave it?", "Leave it", command)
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
                Typed::Move(route) => self.play(route)?,
            },
            Command::Undo => {
                self.session.agree(OfferKind::Takeback)?;
                self.reset()?;
                // A computer would at once make again the move that was taken back.
                let is_shorter = self.session.table().ply() < played;
                self.session
                    .pause(is_shorter && self.session.moves_by_itself())?;
            }
            Command::Hint => self.hint()?,
            Command::Allow(who) => self.open(dialogs::allow_hints(self.session, who.as_deref())?),
            Command::PlayOn => self
                .session
                .agree(OfferKind::PlayOn)
                .and_then(|()| self.reset())?,
            Command::Resign(who) | Command::Concede(who) => {
                self.open(dialogs::resign(self.session, who.as_deref())?)
            }
            Command::Rejoin(who) => {
                let corner = self.session.hosted().returner(who.as_deref())?;
                self.try_act(Action::Rejoin(corner))?;
            }
            Command::Draw => self
                .session
                .agree(OfferKind::Draw)
                .and_then(|()| self.reset())?,
            Command::Rematch => self.start(Start::new(self.session.rematch()))?,
            Command::New => self.overlay = Some(Overlay::Form(Form::new(&self.session.rematch()))),
            Command::Open(Some((path, game))) => self.start(Start::of_file(&path, game)?)?,
            Command::Open(None) => self.open(dialogs::shelf(self.session.keeper().shelf())),
            Command::Save(None, _) => self.input = "save ".to_owned(),
            Command::Save(Some(path), existing) => match self.session.save(&path, existing) {
                Err(error) if error.is::<AlreadyExists>() => {
                    let replace = Command::Save(Some(path), Existing::Replace);
                    self.open(dialogs::confirm(
                        &format!("{error}."),
                        "Replace it",
                        replace,
                    ));
                }
                saved => saved.map(|()| self.notices.clear())?,
            },
            Command::Step(step) => self.view(step.from(self.ply(), played)),
            Command::Pause => self.session.pause(!self.session.table().is_paused())?,
            Command::Labels => self.shows_labels = !self.shows_labels,
            Command::Board => self.view(played),
            Command::Moves => {
                self.open(dialogs::page(
                    "Legal moves",
                    &typed::legal_moves(self.session.game()),
                ));
            }
            Command::Record => {
                let record = self.session.record().to_string();
                self.open(dialogs::page("Record", &record));
            }
            Command::Rules => self.open(dialogs::page("The rules in force", &self.session.rules())),
            Command::Help => self.open(dialogs::help()),
            Command::Quit => self.has_quit = true,
        }
        Ok(())
    }

    fn ensure_may_move(&self) -> Result<()> {
        if self.viewing.is_some() {
            bail!("this is an earlier position: End returns to the game");
        }
        self.session.hosted().check_may_move()
    }

    /// Aims the engine's move, so that Enter plays it.
    fn hint(&mut self) -> Result<()> {
        self.ensure_may_move()?;
        let (route, text) = self.session.hosted().hint()?;
        self.notices = vec![text::printable(&text)];
        if let Some((from, to)) = route.to_move().ends() {
            self.selected = Some(from);
            self.point_at(to);
        }
        Ok(())
    }

    fn choose(&mut self, hole: Hole) -> Result<()> {
        self.ensure_may_move()?;
        let game = self.session.game();
        let is_own = game.position().peg_at(hole) == game.turn();
        match self.selected {
            Some(from) if from == hole => self.selected = None,
            Some(from) if !is_own => self.play(typed::between(game, from, hole).into())?,
            _ => {
                typed::pick_up(game, hole)?;
                self.selected = Some(hole);
                self.point_at(hole);
            }
        }
        Ok(())
    }

    fn play(&mut self, route: Route) -> Result<()> {
        self.ensure_may_move()?;
        self.session.play(route)?;
        self.reset()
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
            self.start(Start::new(form.setup()?))?;
        } else {
            form.change(field, by);
            self.overlay = Some(Overlay::Form(form));
        }
        Ok(())
    }

    /// Forgets whatever belonged to the position before.
    fn reset(&mut self) -> Result<()> {
        (self.selected, self.cursor, self.viewing, self.moved) = (None, None, None, None);
        self.notices.clear();
        self.session.pause(false)
    }

    fn start(&mut self, start: Start) -> Result<()> {
        self.session.start(start)?;
        self.toss = None;
        self.reset()?;
        self.wait_if_timed()
    }
}
