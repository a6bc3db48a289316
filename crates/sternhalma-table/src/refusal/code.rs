use serde::Serialize;
use utoipa::ToSchema;

macro_rules! codes {
    ($($status:literal: $($code:ident),+;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
        #[serde(rename_all = "snake_case")]
        pub enum ErrorCode {
            $($($code,)+)+
        }

        impl ErrorCode {
            /// In HTTP.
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
    401: NoToken, SignedOut;
    403: NotYourTurn, NotYourSeat, LinkExpired, ForeignHost, ForeignOrigin, Banned, HelpNotAllowed,
        NotInThisGame, ChatOff, PhrasesOnly, Blocked, Suspended, WrongRecovery, NotHost, WrongCode;
    404: NotFound, NoSuchGame, NoSuchPlayer, NoSuchSeek, NoSuchEvent, NoSuchEntrant;
    405: WrongMethod;
    408: TooSlow;
    409: WrongPly, StaleVersion, NotStarted, GameOver, NotOver, NoOpenSeat, SeatTaken, SeatInUse,
        OfferPending, NoOffer, NothingToTakeBack, CannotDraw, CannotResign, CannotAllowHints, CannotPlayOn,
        OutOfTime, Paused, CannotDecide, NameTaken, NameIsFixed,
        RoundInProgress, EventOver, EventFull, EntriesClosed, TooFewEntrants;
    413: TooLarge;
    422: BadSeats, BadRules, BadPosition, BadSetting, BadName, BadChat, BadMove, BadRecord,
        BadReport, BadSubscription, NoSuchSeat, IllegalMove, GameTooLong, TooLongToReview;
    429: TooManyRequests, TooManyGames, TooManyConnections, TooManySeeks, TooManyBlocks, TooManyReports,
        MustWait;
    500: Damaged, Internal;
    503: ServerFull, Closing, StorageFailed, OutcomeUnknown;
    507: DiskFull;
}
