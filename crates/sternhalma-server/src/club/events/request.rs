//! Everything that can be asked of an event, and who may ask it.

use rand::CryptoRng;
use sternhalma_table::{Context, GameId, Key, Keys, Refusal, Token};

use super::event::{Effects, Event, Number, Places};
use super::protocol::EventSettings;

#[derive(Clone)]
pub enum Request {
    Join {
        name: String,
        key: Key,
    },
    /// Spends an entrant's code, and gives all that they hold to `key`.
    Claim {
        code: String,
        key: Key,
    },
    Leave,
    Return,

    // The rest are the host's.
    StartRound,
    Adjust(EventSettings),
    /// Without `places`, the board speaks: as the game stands, or as it ended.
    Rule {
        game: GameId,
        places: Option<Places>,
    },
    Remove(Number),
    IssueCode {
        entrant: Number,
        code: String,
    },
    End,
}

impl Event {
    /// After a refusal the event is of no further use, so apply a request to a copy.
    pub(super) fn apply(
        &mut self,
        keys: &Keys,
        request: Request,
        context: &Context,
        rng: &mut impl CryptoRng,
    ) -> Result<Effects, Refusal> {
        use Request::*;
        if !matches!(request, Join { .. } | Claim { .. } | Leave | Return) {
            self.check_host(keys)?;
        }
        let alone = |()| Effects::default();
        match request {
            Join { name, key } => self.join(&name, key).map(alone),
            Claim { code, key } => self.claim(&code, key, context.now),
            Leave => self.leave(keys),
            Return => self.come_back(keys).map(alone),
            StartRound => self.start_round(context, rng),
            Adjust(settings) => Ok(self.adjust(&settings)),
            Rule { game, places } => self.rule(game, places),
            Remove(entrant) => self.remove(entrant, Token::generate(rng).key()),
            IssueCode { entrant, code } => self.issue_code(entrant, &code, context.now).map(alone),
            End => self.end().map(alone),
        }
    }
}
