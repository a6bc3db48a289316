//! The game as plain lines, for pipes, scripts and screen readers.

mod describe;

use std::io::{self, BufRead, Write};
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use sternhalma_table::{Action, OfferKind};

use super::command::{Command, Step};
use super::notices::News;
use super::players::Roster;
use super::saves::AlreadyExists;
use super::session::Session;
use super::start::Start;
use super::typed::{self, Typed};
use crate::lines::{Line, Lines};
use crate::text;

pub fn run(session: &mut Session, input: impl BufRead, output: impl Write) -> Result<()> {
    let mut plain = Plain {
        session,
        output,
        viewing: None,
    };
    plain.answer(Ok(Reply::NewGame))?;
    let mut lines = Lines::new(input);
    while !plain.session.table().people().is_empty() {
        let command = match lines.next().transpose()? {
            None => break,
            Some(Line::Text(line)) if line.trim().is_empty() => {
                plain.play_out()?;
                continue;
            }
            Some(Line::Text(line)) => Command::parse(line.trim_start_matches('\u{feff}')),
            Some(Line::NotUtf8(_)) => Err(anyhow!("that line is not UTF-8 text")),
            Some(Line::TooLong(_)) => Err(anyhow!("that line is too long")),
        };
        if !matches!(command, Ok(Command::Undo | Command::Rejoin(_))) {
            plain.play_out()?;
        }
        if matches!(command, Ok(Command::Quit)) {
            break;
        }
        let reply = command.and_then(|command| plain.obey(command));
        plain.answer(reply)?;
    }
    plain.play_out()
}

enum Reply {
    Text(String),
    Changed,
    Resigned,
    NewGame,
}

struct Plain<'a, W> {
    session: &'a mut Session,
    output: W,
    viewing: Option<usize>,
}

impl<W: Write> Plain<'_, W> {
    fn obey(&mut self, command: Command) -> Result<Reply> {
        let session = &mut *self.session;
        let text = match command {
            Command::Move(text) => match typed::read(&text, session.game())? {
                Typed::Move(route) => return session.play(route).map(|()| Reply::Changed),
                Typed::Hole(hole) => describe::reach(session, hole)?,
            },
            Command::Undo => return session.agree(OfferKind::Takeback).map(|()| Reply::Changed),
            Command::Resign(who) => {
                let corner = session
                    .hosted()
                    .meant("resign", who.as_deref(), Action::Resign)?;
                return session.resign(corner).map(|()| Reply::Resigned);
            }
            Command::Concede(who) => {
                let corner = session
                    .hosted()
                    .meant("concede", who.as_deref(), Action::Concede)?;
                return session.concede(corner).map(|()| Reply::Changed);
            }
            Command::Hint => session.hosted().hint()?.1,
            Command::Allow(who) => {
                let corner = session
                    .hosted()
                    .meant("allow", who.as_deref(), Action::AllowHints)?;
                session.allow_hints(corner).map(|()| String::new())?
            }
            Command::PlayOn => return session.agree(OfferKind::PlayOn).map(|()| Reply::Changed),
            Command::Rejoin(who) => {
                let corner = session.hosted().returner(who.as_deref())?;
                return session.rejoin(corner).map(|()| Reply::Changed);
            }
            Command::Draw => return session.agree(OfferKind::Draw).map(|()| Reply::Changed),
            Command::Rematch | Command::New => {
                return self.start(Start::new(self.session.rematch()));
            }
            Command::Open(Some((path, game))) => return self.start(Start::of_file(&path, game)?),
            Command::Save(Some(path), existing) => {
                session.save(&path, existing).map(|()| String::new())?
            }
            Command::Open(None) | Command::Save(None, _) => bail!("name the file too"),
            Command::Pause => bail!("only the full-screen game can pause"),
            Command::Moves => typed::legal_moves(session.game()),
            Command::Step(step) => self.step(step),
            Command::Board | Command::Labels => describe::situation(session),
            Command::Record => session.record().to_string(),
            Command::Rules => session.rules(),
            Command::Help | Command::Quit => describe::HELP.to_owned(),
        };
        Ok(Reply::Text(text))
    }

    fn answer(&mut self, reply: Result<Reply>) -> Result<()> {
        match reply {
            Ok(Reply::Text(text)) => self.say(&text)?,
            // The computers would otherwise finish before a slip could be taken back.
            Ok(Reply::Resigned) if self.is_left_to_computers() => {
                self.tell_news()?;
                self.say("Press Enter to let the computers finish, or type \"undo\".")?;
            }
            Ok(Reply::Changed | Reply::Resigned) => self.play_on()?,
            Ok(Reply::NewGame) => {
                self.say(&describe::introduction(self.session))?;
                self.play_on()?;
            }
            Err(error) if error.is::<AlreadyExists>() => {
                self.say(&format!("error: {error}; \"save!\" replaces it"))?;
            }
            Err(error) => self.say(&format!("error: {error:#}"))?,
        }
        Ok(self.tell_news()?)
    }

    fn start(&mut self, start: Start) -> Result<Reply> {
        if self.session.keeper().failure().is_some() {
            bail!("this game is not saved: \"save FILE\" first");
        }
        self.session.start(start).map(|()| Reply::NewGame)
    }

    fn is_left_to_computers(&self) -> bool {
        self.session.table().has_only_computers_playing() && self.session.moves_by_itself()
    }

    fn play_out(&mut self) -> Result<()> {
        if self.is_left_to_computers() {
            self.play_on()?;
        }
        Ok(())
    }

    /// Lets the computers move, and shows the board when a person is needed or the game is over.
    fn play_on(&mut self) -> Result<()> {
        self.viewing = None;
        self.tell_news()?;
        while self.session.moves_by_itself() {
            self.session.advance(Duration::MAX)?;
            self.tell_news()?;
        }
        Ok(self.say(&describe::situation(self.session))?)
    }

    fn step(&mut self, step: Step) -> String {
        let played = self.session.table().ply();
        let ply = step.from(self.viewing.unwrap_or(played), played);
        describe::earlier(self.session, *self.viewing.insert(ply))
    }

    fn tell_news(&mut self) -> io::Result<()> {
        let news = self.session.take_news();
        news.iter().try_for_each(
            |(News::Move(text) | News::Toss(text) | News::Notice(text))| self.say(text),
        )
    }

    fn say(&mut self, text: &str) -> io::Result<()> {
        for line in text.lines() {
            writeln!(self.output, "{}", text::printable(line))?;
        }
        self.output.flush()
    }
}
