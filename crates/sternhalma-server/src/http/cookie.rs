//! A spare copy of a browser's tokens, for when the page's own storage is blocked or has been cleared.
//!
//! No other route reads the cookie, so it authorises nothing: the page fetches its tokens here, and
//! sends them as it always does.

use axum::http::HeaderMap;
use axum::http::header::{COOKIE, ORIGIN, SET_COOKIE};
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use sternhalma_table::{GameId, Refusal, Token};
use utoipa::ToSchema;

use super::body::Body;
use super::reply::{Json, Reply};
use crate::limits;

/// With this prefix, a browser takes the cookie only from this very host, and only over HTTPS.
const NAME: &str = "__Host-sternhalma-seats";
/// 400 days is the longest that browsers allow.
const ATTRIBUTES: &str = "Max-Age=34560000; Path=/; Secure; HttpOnly; SameSite=Strict";

#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct KeptSeats {
    /// The latest first.
    games: Vec<KeptGame>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct KeptGame {
    id: String,
    tokens: Vec<String>,
}

impl KeptGame {
    fn check(&self) -> Result<(), Refusal> {
        let id = self.id.parse::<GameId>();
        id.map_err(|_| Refusal::malformed("an `id` is not that of a game"))?;
        let check = |token: &String| token.parse::<Token>().map(drop);
        self.tokens.iter().try_for_each(check)
    }

    /// `ID.TOKEN.TOKEN`
    fn read(text: &str) -> Option<Self> {
        let mut parts = text.split('.').map(str::to_owned);
        let (id, tokens) = (parts.next()?, parts.collect());
        Some(Self { id, tokens }).filter(|game| game.check().is_ok())
    }

    fn write(&self) -> String {
        format!("{}.{}", self.id, self.tokens.join("."))
    }
}

impl KeptSeats {
    /// The first of these tokens that fit in the cookie, each once, by game.
    fn fitting(games: impl Iterator<Item = KeptGame>) -> Self {
        let (mut kept, mut bytes) = (Vec::<KeptGame>::new(), 0);
        for KeptGame { id, tokens } in games {
            for token in tokens {
                let known = kept.iter_mut().find(|game| game.id == id);
                if (known.as_ref()).is_some_and(|game| game.tokens.contains(&token)) {
                    continue;
                }
                bytes += 1 + token.len() + known.as_ref().map_or(1 + id.len(), |_| 0);
                match known {
                    _ if bytes > limits::COOKIE_BYTES => return Self { games: kept },
                    Some(game) => game.tokens.push(token),
                    None => kept.push(KeptGame {
                        id: id.clone(),
                        tokens: vec![token],
                    }),
                }
            }
        }
        Self { games: kept }
    }
}

/// Whatever in the cookie is not sound is left out, since nobody could mend it.
fn games_in(headers: &HeaderMap) -> impl Iterator<Item = KeptGame> {
    let lines = headers.get_all(COOKIE).iter();
    lines
        .flat_map(|line| line.as_bytes().split(|&byte| byte == b';'))
        .filter_map(|cookie| str::from_utf8(cookie).ok())
        .filter_map(|cookie| cookie.trim().strip_prefix(NAME)?.strip_prefix('='))
        .flat_map(|value| value.split('-'))
        .filter_map(KeptGame::read)
}

/// A browser names its page's origin in every POST, and the guard has seen that it is ours.
/// Over plain HTTP, a cookie would go to every port of this host.
fn is_https(headers: &HeaderMap) -> bool {
    let origin = headers.get(ORIGIN);
    origin.is_some_and(|origin| origin.as_bytes().starts_with(b"https://"))
}

/// Add tokens to the page's cookie, and list all that it holds
///
/// Unless `Origin` is this server's over HTTPS, no cookie is read or set, and the list is empty.
#[utoipa::path(post, path = "/api/seats", request_body = KeptSeats, responses((status = 200, body = KeptSeats)))]
pub async fn keep_seats(headers: HeaderMap, Body(new): Body<KeptSeats>) -> Reply<Response> {
    new.games.iter().try_for_each(KeptGame::check)?;
    if !is_https(&headers) {
        return Ok(Json(KeptSeats::default()).into_response());
    }
    let kept = KeptSeats::fitting(new.games.into_iter().chain(games_in(&headers)));
    let value = Vec::from_iter(kept.games.iter().map(KeptGame::write)).join("-");
    let cookie = [(SET_COOKIE, format!("{NAME}={value}; {ATTRIBUTES}"))];
    Ok(((!value.is_empty()).then_some(cookie), Json(kept)).into_response())
}
