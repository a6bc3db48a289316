//! One sentence about a move, as a code with arguments and in English.

use sternhalma::{Corner, Hole, Route};

use super::travel::Travel;

macro_rules! kinds {
    ($($kind:ident $code:literal $english:literal)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        pub(super) enum Kind {
            $(#[cfg_attr(feature = "serde", serde(rename = $code))] $kind,)+
        }

        const CODES: &[&str] = &[$($code,)+];
        const ENGLISH: &[&str] = &[$($english,)+];
    };
}

// A count is never one, except of steps.
kinds! {
    Wins "wins" "This finishes the race."
    Forced "forced" "There is no other move."
    Holds "holds" "The game is heading for a stall, and this move gives nothing away."
    Swap "swap" "The swap puts a peg in the goal in place of a blocker."
    Release "release" "This opens a way out of the goal for the partner's peg on {peg}."
    Finish "finish" "This way fills the goal in {count} moves, if nobody gets in the way."
    Chain "chain" "A chain of {count} hops carries this peg a long way."
    PartnerLadder "partner_ladder" "This gives {rival} a chain of {count} hops, which helps the team."
    Block "block" "This spoils a chain of {count} hops that {rival} had ready."
    Ladder "ladder" "This sets up a chain of {count} hops for the peg on {peg}."
    RearPeg "rear_peg" "This brings up a rear peg before it is left behind."
    Home "home" "This brings a peg into the goal."
    Room "room" "Moving deeper into the goal makes room for the others."
    Advance "advance" "This brings a peg {steps} nearer the goal."
    Quiet "quiet" "This gains no ground at once, but prepares the moves to come."
    ShutIn "shut_in" "This shut in the partner's peg on {peg}, and the team needs every peg home."
    MissedWin "missed_win" "The race could have been finished with this very move."
    GaveWin "gave_win" "This let {rival} finish."
    Stall "stall" "This heads for a stall, though playing on promised more."
    MissedStall "missed_stall" "Waiting for the game to stall promised more than this."
    MissedSwap "missed_swap" "A swap with a blocker was there for the taking."
    SlowFinish "slow_finish" "There was a quicker way to fill the goal, in {count} moves."
    Backward "backward" "This took a peg away from the goal."
    LongerChain "longer_chain" "A longer chain was there: {count} hops for the peg on {peg}."
    OpenedLadder "opened_ladder" "This opened a ladder of {count} hops for {rival}."
    MissedPartner "missed_partner" "Another move would have left {rival} a chain of {count} hops, for the team."
    LeftBehind "left_behind" "The peg on {peg} is being left behind."
    MissedBlock "missed_block" "A chain of {count} hops for {rival} could have been spoilt."
    MissedLadder "missed_ladder" "A chain of {count} hops could have been set up for the next turn."
    LessGround "less_ground" "The peg on {peg} could have gained more ground."
    Edge "edge" "This took a peg out toward the edge."
    RearFirst "rear_first" "The peg on {peg} is further back, and should have come first."
    Placement "placement" "Another move would have left the pegs better placed."
}

/// Why a move is good or bad, in one sentence. What it says of the board has been checked there by
/// the rules. docs/learning.md lists the codes, and the arguments of each.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Remark {
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    code: Kind,
    /// In English, with the players called by their corners.
    message: String,
    #[cfg_attr(feature = "openapi", schema(required))]
    peg: Option<Hole>,
    #[cfg_attr(feature = "openapi", schema(required))]
    rival: Option<Corner>,
    #[cfg_attr(feature = "openapi", schema(required))]
    count: Option<u32>,
    /// The later move that it speaks of, which is `rival`'s if there is one. Left out if none.
    #[cfg_attr(
        feature = "serde",
        serde(default, skip_serializing_if = "Option::is_none")
    )]
    route: Option<Route>,
}

impl Remark {
    /// Every [`Remark::code`]. A later release may add more.
    pub const CODES: &[&str] = CODES;

    /// Which sentence this is, for a program that has its own words: `longer_chain`, for example.
    pub const fn code(&self) -> &'static str {
        CODES[self.code as usize]
    }

    /// The hole of the peg that the sentence names, if it names one.
    pub const fn peg(&self) -> Option<Hole> {
        self.peg
    }

    /// The other player that the sentence names, if it names one: a rival or a partner.
    pub const fn rival(&self) -> Option<Corner> {
        self.rival
    }

    /// The number of hops, steps or moves in the sentence, if it has one.
    pub const fn count(&self) -> Option<u32> {
        self.count
    }

    /// The later move that the sentence speaks of, if it does: a chain of hops, or a finishing move.
    /// It is the [rival's](Remark::rival) if there is one, and otherwise the mover's.
    pub const fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    /// The sentence in English. The caller says what the players are called.
    pub fn english(&self, name: impl Fn(Corner) -> String) -> String {
        let count = self.count.unwrap_or(0);
        let steps = format!("{count} step{}", if count == 1 { "" } else { "s" });
        let peg = self.peg.map(|peg| peg.to_string()).unwrap_or_default();
        // The name goes in last, as it may have braces of its own.
        ENGLISH[self.code as usize]
            .replace("{count}", &count.to_string())
            .replace("{steps}", &steps)
            .replace("{peg}", &peg)
            .replace("{rival}", &self.rival.map(name).unwrap_or_default())
    }

    pub(super) fn is_forced(&self) -> bool {
        self.code == Kind::Forced
    }

    pub(super) fn lets_a_rival_finish(&self) -> bool {
        self.code == Kind::GaveWin
    }

    /// Whether it finds fault with a move although the rules show nothing that was lost by it.
    pub(super) fn is_opinion(&self) -> bool {
        matches!(self.code, Kind::Edge | Kind::RearFirst | Kind::Placement)
    }

    pub(super) fn about(self, peg: Hole) -> Remark {
        let peg = Some(peg);
        Remark { peg, ..self }.worded()
    }

    pub(super) fn against(self, rival: Corner) -> Remark {
        let rival = Some(rival);
        Remark { rival, ..self }.worded()
    }

    pub(super) fn showing(self, route: Option<Route>) -> Remark {
        Remark { route, ..self }
    }

    fn worded(self) -> Remark {
        let message = self.english(|corner| format!("corner {corner}"));
        Remark { message, ..self }
    }
}

impl Kind {
    pub fn plain(self) -> Remark {
        Remark {
            code: self,
            message: String::new(),
            peg: None,
            rival: None,
            count: None,
            route: None,
        }
        .worded()
    }

    /// About a chain that a player has, or would have, at their next turn.
    pub fn of_chain(self, chain: &Travel) -> Remark {
        self.counting(chain.hops).showing(Some(chain.route.clone()))
    }

    pub fn counting(self, count: u32) -> Remark {
        Remark {
            count: Some(count),
            ..self.plain()
        }
        .worded()
    }
}
