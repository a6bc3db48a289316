//! What a second `1.` means in a game that has had no `2.`.

use super::{head::read_tags, header::Header, scan::Item, token::Token, words};
use crate::Players;

pub(super) enum Restart {
    /// Each move of the first round has its number.
    SameRound,
    /// Every round is numbered 1, as in a Markdown list.
    SameGame,
    NewGame,
}

impl Restart {
    /// `game` is all that comes before `word`, and has this many moves.
    pub fn of(game: &[Item<'_>], moves: usize, word: &str) -> Restart {
        let is_move = |item: &Item<'_>| matches!(item.token, Token::Word(_));
        let head = &game[..game.iter().position(is_move).unwrap_or(game.len())];
        let header = read_tags(head).map(|it| it.0).unwrap_or_default();
        let players = (header.new_game(None)).map_or(Players::default().corners().len(), |game| {
            game.start().corners().count()
        });
        if moves < players {
            Restart::SameRound
        } else if can_open(&header, word) || can_open(&Header::default(), word) {
            Restart::NewGame
        } else {
            Restart::SameGame
        }
    }
}

fn can_open(header: &Header, word: &str) -> bool {
    words::route(word).is_ok_and(|route| {
        (header.new_game(Some(&route))).is_ok_and(|mut game| game.play_route(&route).is_ok())
    })
}
