//! What a run must contain, or its checks would pass for want of anything to check.

use std::collections::BTreeMap;
use std::fmt;

macro_rules! events {
    ($($name:ident),+ $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Event {
            $($name),+
        }

        impl Event {
            pub const ALL: &[Self] = &[$(Self::$name),+];
        }
    };
}

events! {
    Command, Refusal, FailedSave, Reload, Restart, ChatForgotten, OpenedFromRecord,
    PersonMoved, ComputerMoved, StandInMoved, TimedOut, Passed, StaleAnswer, EarlyAnswer,
    GameFinished, PlaceTaken, ResignedGame, ResignedToComputer, Paused,
    TakenBack, Resumed, Drawn, Rematch, ThirdGame, RematchWithoutLeaver, AgreedByThreeDevices,
    OfferRefused, OfferOvertaken, OfferOvertakenByTime, OfferLostItsPlayer, OldOfferAnswered,
    Joined, LeftToComputer, ReplacedByComputer, ReplacedByDeputy, Returned, ReturnedByUndo,
    SeatInUse, LinkClaimed, LinkUsedAgain, LinkTooOld, HostMoved, SeatMovedInSeries,
    ReplacedByLink, TakenBackFromAbsent, AskedForSeat, GivenBack, OldDeviceRefused,
    SeveralTokensPlayed, TeamWon, TeamResigned, PartnerPlayedOn, HomeCornerPassed, WholeTeamChanged,
    HeadStart, HintsAllowed, PlayedOn, RematchAfterPlayingOn,
    LostOnTime, LostSeatOnTime, TooLate, ClocksRestored,
}

#[derive(Default)]
pub struct Events(BTreeMap<Event, u64>);

impl Events {
    pub fn note(&mut self, event: Event) {
        *self.0.entry(event).or_default() += 1;
    }

    pub fn note_if(&mut self, is_so: bool, event: Event) {
        if is_so {
            self.note(event);
        }
    }

    pub fn count(&self, event: Event) -> u64 {
        self.0.get(&event).copied().unwrap_or(0)
    }
}

impl fmt::Display for Events {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut counts = self.0.iter();
        counts.try_for_each(|(event, count)| writeln!(f, "{count:>10} {event:?}"))
    }
}
