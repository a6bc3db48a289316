//! The game as plain lines, for pipes, scripts and screen readers.

use std::io::{self, BufRead, Write};
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use sternhalma::{Corner, Hole, Position};

use super::command::{Command, Step};
use super::saves::AlreadyExists;
use super::session::{News, Session};
use super::typed::{self, Typed};
use crate::lines::{Line, Lines};
use crate::{diagram, text, wording};

const HELP: &str = "\
n1-m5        Move a peg. For a chain, the two ends are enough.
n1           List where that peg can go.
moves        List every legal move.
undo         Take back your last move, a resignation or a draw.
resign, draw, rematch
first, back, next, last
             Step through the moves so far, without changing the game.
save FILE    Save a copy of the record; \"save! FILE\" replaces a file.
open FILE    Go on from a record.
board, record, rules, help, quit";

pub fn run(session: &mut Session, input: impl BufRead, output: impl Write) -> Result<()> {
    let mut plain = Plain {
        session,
        output,
        viewing: None,
    };
    plain.answer(Ok(Reply::NewGame))?;
    let mut lines = Lines::new(input);
    while !plain.session.plan().table.people().is_empty() {
        let command = match lines.next().transpose()? {
            None => break,
            Some(Line::Text(line)) if line.trim().is_empty() => continue,
            Some(Line::Text(line)) => Command::parse(line.trim_start_matches('\u{feff}')),
            Some(Line::NotUtf8(_)) => Err(anyhow!("that line is not UTF-8 text")),
            Some(Line::TooLong(_)) => Err(anyhow!("that line is too long")),
        };
        if matches!(command, Ok(Command::Quit)) {
            break;
        }
        let reply = command.and_then(|command| plain.obey(command));
        plain.answer(reply)?;
    }
    Ok(())
}

enum Reply {
    Text(String),
    Changed,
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
                Typed::Move(route) => return session.play(&route).map(|()| Reply::Changed),
                Typed::Hole(hole) => self.reach(hole)?,
            },
            Command::Undo => return session.undo().map(|()| Reply::Changed),
            Command::Resign => return session.resign().map(|()| Reply::Changed),
            Command::Draw => return session.agree_draw().map(|()| Reply::Changed),
            Command::Rematch | Command::New => {
                self.ensure_saved()?;
                return self.session.rematch().map(|()| Reply::NewGame);
            }
            Command::Open(Some(path)) => {
                self.ensure_saved()?;
                return self.session.open(&path).map(|()| Reply::NewGame);
            }
            Command::Save(Some(path), existing) => {
                session.save(&path, existing).map(|()| String::new())?
            }
            Command::Open(None) | Command::Save(None, _) => bail!("name the file too"),
            Command::Pause => bail!("only the full-screen game can pause"),
            Command::Moves => typed::legal_moves(session.game()),
            Command::Step(step) => self.step(step),
            Command::Board | Command::Labels => self.situation(),
            Command::Record => session.record_text()?,
            Command::Rules => wording::rules_in_full(session.game().rules()).join("\n"),
            Command::Help | Command::Quit => HELP.to_owned(),
        };
        Ok(Reply::Text(text))
    }

    fn answer(&mut self, reply: Result<Reply>) -> Result<()> {
        match reply {
            Ok(Reply::Text(text)) => self.say(&text)?,
            Ok(Reply::Changed) => self.play_on()?,
            Ok(Reply::NewGame) => {
                self.introduce()?;
                self.play_on()?;
            }
            Err(error) if error.is::<AlreadyExists>() => {
                self.say(&format!("error: {error}; \"save!\" replaces it"))?;
            }
            Err(error) => self.say(&format!("error: {error:#}"))?,
        }
        Ok(self.tell_news()?)
    }

    fn ensure_saved(&self) -> Result<()> {
        if self.session.keeper().failure().is_some() {
            bail!("this game is not saved: \"save FILE\" first");
        }
        Ok(())
    }

    fn introduce(&mut self) -> io::Result<()> {
        let table = self.session.table();
        let mut lines: Vec<String> = (table.corners().into_iter())
            .map(|corner| {
                format!(
                    "Corner {corner}: {}, {}.",
                    table.title(corner),
                    table.role(corner)
                )
            })
            .collect();
        lines.push(format!(
            "Rules: {}.",
            wording::rules_in_brief(self.session.game().rules())
        ));
        let position = self.session.game().position();
        let first_move = |&corner| position.with_turn(corner)?.moves().iter().min();
        if let Some(example) = table.people().iter().find_map(first_move) {
            lines.push(format!("Type a move such as {example}, or \"help\"."));
        } else if !table.people().is_empty() {
            lines.push("Type \"help\" for the commands.".to_owned());
        }
        self.say(&lines.join("\n"))
    }

    /// Lets the computers move, and shows the board when a person is needed or the game is over.
    fn play_on(&mut self) -> Result<()> {
        self.viewing = None;
        self.tell_news()?;
        while self.session.moves_by_itself() {
            self.session.advance(Duration::MAX)?;
            self.tell_news()?;
        }
        Ok(self.say(&self.situation())?)
    }

    fn situation(&self) -> String {
        let game = self.session.game();
        let mut lines = vec![board(game.position())];
        lines.extend(self.session.reminders());
        lines.extend(self.session.result());
        lines.extend(game.turn().map(|corner| {
            let (name, goal) = (self.session.table().title(corner), corner.opposite().tip());
            format!("{name} to move: pegs ({corner}), goal around {goal}.")
        }));
        lines.join("\n")
    }

    fn reach(&self, hole: Hole) -> Result<String> {
        let holes = typed::pick_up(self.session.game(), hole)?;
        let names: Vec<String> = holes.iter().map(Hole::to_string).collect();
        Ok(format!("{hole} can go to {}.", names.join(", ")))
    }

    fn step(&mut self, step: Step) -> String {
        let game = self.session.game();
        let played = game.turns().len();
        let ply = step.from(self.viewing.unwrap_or(played), played);
        self.viewing = Some(ply);
        let caption = match game.turns()[..ply].last() {
            None => "The start.".to_owned(),
            Some(turn) => {
                let mover = self.session.table().title(turn.corner);
                format!("Move {ply} of {played}: {mover} played {}.", turn.route)
            }
        };
        let position = game.positions().nth(ply).unwrap_or(*game.position());
        format!("{}\n{caption}", board(&position))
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

fn board(position: &Position) -> String {
    format!(
        "\n{}",
        diagram::draw(position, |corner: Corner| corner.to_string())
    )
}
