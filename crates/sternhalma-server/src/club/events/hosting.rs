//! The host's word on the room and on results.

use sternhalma::Players;
use sternhalma_table::{Command, ErrorCode, GameId, Keys, Refusal, Verdict};

use super::event::{Effects, Event, Places};
use super::protocol::EventSettings;

/// What a table can record of these places.
fn verdict(places: Option<&Places>) -> Verdict {
    let Some(places) = places else {
        return Verdict::Distance;
    };
    let best = places.iter().min();
    let corners = Players::try_from(places.len()).map_or(&[][..], Players::corners);
    let seats = corners.iter().zip(places);
    match Vec::from_iter(seats.filter(|(_, place)| Some(*place) == best))[..] {
        [(&winner, _)] => Verdict::Winner(winner),
        _ => Verdict::Draw,
    }
}

impl Event {
    pub(super) fn check_host(&self, keys: &Keys) -> Result<(), Refusal> {
        let code = match keys {
            _ if keys.contains(self.host) => return Ok(()),
            _ if keys.is_empty() => ErrorCode::NoToken,
            _ => ErrorCode::NotHost,
        };
        Err(Refusal::new(code, "only the event's host can do this"))
    }

    pub(super) fn adjust(&mut self, settings: &EventSettings) -> Effects {
        let mut effects = Effects::default();
        for game in self.latest_games() {
            if let Some(paused) = settings.paused.filter(|_| game.places().is_none()) {
                effects.order(game, Command::Hold { paused });
            }
            if let Some(chat) = settings.chat {
                effects.order(game, Command::Mute { muted: !chat });
            }
        }
        self.paused = settings.paused.unwrap_or(self.paused);
        self.chat = settings.chat.unwrap_or(self.chat);
        self.open = settings.open.unwrap_or(self.open);
        effects
    }

    /// Decides a game that is going on, or corrects the result of one that is over.
    pub(super) fn rule(&mut self, id: GameId, places: Option<Places>) -> Result<Effects, Refusal> {
        let mut games = self.rounds.iter_mut().flat_map(|round| &mut round.games);
        let game = games.find(|it| it.id == id);
        let game = game.ok_or_else(Refusal::no_such_game)?;
        let seats = game.seats.len();
        let fits = |place: &u8| (1..=seats).contains(&usize::from(*place));
        let is_sound = |it: &Places| it.is_empty() || it.len() == seats && it.iter().all(fits);
        if !places.as_ref().is_none_or(is_sound) {
            let complaint =
                format!("must give each of the {seats} seats a place from 1 to {seats}");
            return Err(Refusal::bad_setting("places", complaint));
        }
        let mut effects = Effects::default();
        if game.played.is_none() {
            effects.order(game, Command::Decide(verdict(places.as_ref())));
        }
        game.ruled = places;
        Ok(effects)
    }

    pub(super) fn end(&mut self) -> Result<(), Refusal> {
        self.check_between_rounds()?;
        self.ended = true;
        Ok(())
    }
}
