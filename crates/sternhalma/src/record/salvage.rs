//! Recovering the tags and comments of a text that can no longer be opened.

use std::collections::HashSet;

use super::{
    decode::with_plain_line_ends,
    model::Record,
    notes::Notes,
    scan::scan,
    tags::{Tags, displaced, is_reserved, is_single},
    token::Token,
    words,
};
use crate::{Game, Position};

impl Record {
    /// Reads a text that version 0.1.0 accepted and a host stored, which may now be refused as
    /// ambiguous. The host knows what the game was, and so gives its first position here and then
    /// calls [`Record::set_game`].
    ///
    /// All the moves count as one game's. A repeated tag is kept under another key, and whatever
    /// else cannot be understood is kept as a comment.
    ///
    /// ```
    /// use sternhalma::{Corner, Position, Record};
    ///
    /// let text = "[Name1 \"Mei\"] [Name1 \"Bo\"] d1-e5 * n1-m5 {the usual reply}";
    /// let record = Record::salvage(text, Position::default());
    /// assert_eq!((record.name(Corner::One), record.tag("Name1-was")), (Some("Mei"), Some("Bo")));
    /// assert_eq!(record.comment(2), Some("the usual reply"));
    /// ```
    pub fn salvage(text: &str, start: Position) -> Record {
        let (mut game, mut tags, mut notes) = (
            Game::from_position(start),
            Tags::default(),
            Notes::default(),
        );
        let mut seen = HashSet::new();
        for (index, item) in scan(&with_plain_line_ends(text)).iter().enumerate() {
            let mut remark = "";
            match &item.token {
                Token::Heading(text) if index == 0 => tags.push("Title", text),
                Token::Tag(tag) if is_reserved(tag.key) => {}
                Token::Tag(tag) if is_single(tag.key) => {
                    match seen.insert(tag.key.to_ascii_lowercase()) {
                        true => tags.push(tag.key, &tag.value),
                        false => tags.push(&displaced(tag.key), &tag.value),
                    }
                }
                Token::Tag(tag) => tags.push(tag.key, &tag.value),
                Token::Word(word) => {
                    if !words::route(word).is_ok_and(|route| game.play_route(&route).is_ok()) {
                        remark = word;
                    }
                }
                Token::Heading(text)
                | Token::BadTag(text)
                | Token::Comment(text)
                | Token::OpenComment(text)
                | Token::Mark(text) => remark = text,
                Token::Number(_) | Token::Open { .. } | Token::Close | Token::End { .. } => {}
            }
            notes.edit(game.turns().len(), |note| note.add_comment(remark));
        }
        Record {
            notes,
            ..Record::with_tags(game, tags)
        }
    }
}
