//! What is on the screen besides the game, and what happens as time passes.

use std::time::{Duration, Instant};

use anyhow::Result;
use ratatui::layout::Rect;
use sternhalma::{Hole, Move, Position, Route};

use super::action::Action;
use super::canvas::Theme;
use super::dialog::Dialog;
use super::form::Form;
use super::geometry::{Geometry, Rotation};
use crate::play::notices::News;
use crate::play::players::Roster;
use crate::play::session::Session;
use crate::play::typed;
use crate::text;

const HOP: Duration = Duration::from_millis(130);
const TOSS: Duration = Duration::from_millis(900);
/// Lets the eye catch up before a computer moves.
const BREATH: Duration = Duration::from_millis(300);

pub enum Overlay {
    Dialog(Dialog),
    Form(Form),
}

pub struct App<'a> {
    pub session: &'a mut Session,
    pub theme: Theme,
    pub now: Instant,
    pub has_quit: bool,
    pub is_dragging: bool,
    pub shows_labels: bool,
    pub overlay: Option<Overlay>,

    pub input: String,
    pub selected: Option<Hole>,
    pub cursor: Option<Hole>,
    /// The column that the cursor keeps to as it goes up and down the staggered rows.
    pub cursor_column: u8,
    /// The number of moves shown, while that is not all of them.
    pub viewing: Option<usize>,

    pub notices: Vec<String>,
    pub refusal: Option<String>,
    /// When the coin or die was thrown, and what it decided.
    pub toss: Option<(Instant, String)>,
    /// When the last move began to be shown.
    pub moved: Option<Instant>,

    /// Where things were last drawn.
    pub geometry: Option<Geometry>,
    pub buttons: Vec<(Rect, Action)>,
}

impl<'a> App<'a> {
    pub fn new(session: &'a mut Session, has_colour: bool, now: Instant) -> Result<Self> {
        let mut app = Self {
            session,
            theme: Theme { has_colour },
            now,
            has_quit: false,
            is_dragging: false,
            shows_labels: false,
            overlay: None,
            input: String::new(),
            selected: None,
            cursor: None,
            cursor_column: 0,
            viewing: None,
            notices: Vec::new(),
            refusal: None,
            toss: None,
            moved: None,
            geometry: None,
            buttons: Vec::new(),
        };
        app.collect_news();
        app.wait_if_timed()?;
        Ok(app)
    }

    /// A clock starts when the players are ready, since they may only want to look at the game.
    pub fn wait_if_timed(&mut self) -> Result<()> {
        let is_timed = self.session.table().options().move_seconds.is_some();
        self.session
            .pause(is_timed && self.session.ending().is_none())
    }

    pub fn collect_news(&mut self) {
        for news in self.session.take_news() {
            match news {
                News::Move(_) => self.moved = Some(self.now),
                News::Toss(text) => self.toss = Some((self.now, text)),
                News::Notice(notice) => {
                    let notice = text::printable(&notice);
                    self.notices.retain(|earlier| *earlier != notice);
                    self.notices.push(notice);
                }
            }
        }
    }

    /// Whether the screen will change without the player doing anything.
    pub fn is_busy(&self) -> bool {
        let is_counting = self.is_in_reach() && self.session.hosted().time_left().is_some();
        let is_moving = self.toss_frame().is_some() || self.hopping_peg().is_some();
        self.may_advance() || is_counting || is_moving
    }

    /// Comes before an event is handled, since the screen was as it is for all that time.
    pub fn pass_time(&mut self, now: Instant) {
        self.session.pass_time(now - self.now, self.is_in_reach());
        self.now = now;
    }

    pub fn tick(&mut self) -> Result<()> {
        let is_settled = self.toss_frame().is_none()
            && self
                .moved
                .is_none_or(|moved| self.now >= moved + self.hop_time() + BREATH);
        if self.may_advance() && is_settled && self.session.advance(Duration::ZERO)? {
            self.refusal = None;
            self.collect_news();
        }
        Ok(())
    }

    fn may_advance(&self) -> bool {
        self.is_in_reach() && self.session.moves_by_itself()
    }

    /// Whether the present position is on the screen, with nothing over it.
    fn is_in_reach(&self) -> bool {
        self.viewing.is_none() && self.overlay.is_none() && self.geometry.is_some()
    }

    /// How many times the coin or die has turned over, while it is in the air.
    pub fn toss_frame(&self) -> Option<usize> {
        let spun = self.now - self.toss.as_ref()?.0;
        let is_spinning = spun < TOSS && self.session.game().turns().is_empty();
        is_spinning.then_some((spun.as_millis() / 110) as usize)
    }

    fn last_route(&self) -> Option<&Route> {
        Some(&self.session.game().turns()[..self.ply()].last()?.route)
    }

    fn hop_time(&self) -> Duration {
        HOP * self
            .last_route()
            .map_or(0, |route| route.holes().count().saturating_sub(1) as u32)
    }

    /// While the last move is being shown: where its peg came from, and where it is now.
    pub fn hopping_peg(&self) -> Option<(Hole, Hole)> {
        let route = self.last_route()?;
        let Move::Travel { from, to } = route.to_move() else {
            return None;
        };
        let hops = (self.now - self.moved?).as_millis() / HOP.as_millis();
        let at = route.holes().nth(usize::try_from(hops + 1).ok()?)?;
        (at != to).then_some((from, at))
    }

    /// The number of moves that the board shows.
    pub fn ply(&self) -> usize {
        self.viewing.unwrap_or(self.session.game().turns().len())
    }

    pub fn position_after(&self, ply: usize) -> Position {
        let game = self.session.game();
        let earlier = (ply < game.turns().len()).then(|| game.positions().nth(ply));
        earlier.flatten().unwrap_or(*game.position())
    }

    pub fn rotation(&self) -> Rotation {
        Rotation::for_people(&self.session.table().people())
    }

    pub fn may_move(&self) -> bool {
        self.viewing.is_none() && self.session.hosted().check_may_move().is_ok()
    }

    /// The peg in hand, and the hole that it is pointed at. Typing counts as pointing.
    pub fn aim(&self) -> (Option<Hole>, Option<Hole>) {
        if !self.may_move() {
            return (None, None);
        }
        let words = typed::words(&self.input);
        let holes: Vec<Hole> = words.iter().map_while(|word| word.parse().ok()).collect();
        match holes[..] {
            [] => (self.selected, self.cursor),
            [from, ref rest @ ..] if typed::pick_up(self.session.game(), from).is_ok() => {
                (Some(from), rest.last().copied())
            }
            [.., to] => (self.selected, Some(to)),
        }
    }

    /// The route of the move that is being aimed, if it is legal.
    pub fn aimed_route(&self) -> Option<Route> {
        let (from, to) = self.aim();
        let game = self.session.game();
        game.position().route(typed::between(game, from?, to?)).ok()
    }

    /// Where the peg in hand can go.
    pub fn targets(&self) -> Vec<Hole> {
        let from = self.aim().0;
        from.map_or_else(Vec::new, |from| {
            typed::destinations(self.session.game(), from)
        })
    }

    /// The pegs that can move, in reading order.
    pub fn movable_pegs(&self) -> Vec<Hole> {
        let moves = self.session.game().legal_moves();
        let mut pegs: Vec<Hole> = moves
            .iter()
            .filter_map(|legal| Some(legal.ends()?.0))
            .collect();
        pegs.sort_by_key(|&peg| self.rotation().shown(peg));
        pegs.dedup();
        pegs
    }

    pub fn point_at(&mut self, hole: Hole) {
        self.cursor = Some(hole);
        self.cursor_column = self.rotation().shown(hole).column();
    }
}
