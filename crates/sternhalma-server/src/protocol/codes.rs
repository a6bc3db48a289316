use std::collections::BTreeMap;

use serde::Serialize;
#[cfg(test)]
use ts_rs::TS;
use utoipa::ToSchema;

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
pub struct Problem {
    pub code: ErrorCode,
    /// In English.
    pub message: String,
    /// What a translation needs. docs/http.md lists them for each code.
    pub args: BTreeMap<String, Argument>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
#[serde(untagged)]
pub enum Argument {
    Text(String),
    Number(u64),
}

macro_rules! codes {
    ($($status:literal: $($code:ident),+;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
        #[cfg_attr(test, derive(TS))]
        #[serde(rename_all = "snake_case")]
        pub enum ErrorCode {
            $($($code,)+)+
        }

        impl ErrorCode {
            pub fn status(self) -> u16 {
                match self {
                    $($(Self::$code)|+ => $status,)+
                }
            }
        }
    };
}

codes! {
    400: Malformed;
    401: NoToken;
    403: NotYourTurn, NotYourSeat, LinkExpired, ForeignHost, ForeignOrigin, HelpNotAllowed;
    404: NotFound, NoSuchGame;
    405: WrongMethod;
    408: TooSlow;
    409: WrongPly, StaleVersion, NotStarted, GameOver, NotOver, NoOpenSeat, SeatTaken, SeatInUse,
        OfferPending, NoOffer, NothingToTakeBack, CannotDraw, CannotResign;
    413: TooLarge;
    422: BadSeats, BadRules, BadPosition, BadSetting, BadName, BadChat, BadMove, BadRecord,
        NoSuchSeat, IllegalMove, GameTooLong, TooLongToReview;
    429: TooManyRequests, TooManyGames, TooManyConnections;
    500: Damaged, Internal;
    503: ServerFull, Closing, StorageFailed;
    507: DiskFull;
}
