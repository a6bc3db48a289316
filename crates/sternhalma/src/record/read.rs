//! Replays a record's text as a game.

use std::collections::BTreeMap;

use super::{
    Fault, Record, RecordError, comment_text,
    decode::with_plain_line_ends,
    header::Header,
    one_line,
    scan::{Scanner, Token},
};
use crate::{Game, Route, text::quoted};

pub(super) fn read(text: &str) -> Result<Record, RecordError> {
    let text = with_plain_line_ends(text);
    let mut scanner = Scanner::new(&text);
    let mut reader = Reader::default();
    if let Some(title) = scanner.title() {
        reader.tags.push(("Title".to_owned(), one_line(title)));
    }
    let mut is_empty = true;
    for token in scanner {
        let (line, token) = token?;
        is_empty &= matches!(token, Token::Comment(_));
        match token {
            Token::Tag { key, value } => reader.tag(line, key, &value)?,
            Token::Comment(text) => reader.comment(text),
            Token::Word(word) => reader.play(line, word)?,
        }
    }
    if is_empty {
        return Err(RecordError::whole(
            Fault::Empty,
            "the record is empty: it has no tags and no moves",
        ));
    }
    reader.finish()
}

#[derive(Default)]
struct Reader {
    header: Header,
    tags: Vec<(String, String)>,
    comments: BTreeMap<usize, String>,
    /// There is none until the first move.
    game: Option<Game>,
}

impl Reader {
    fn tag(&mut self, line: usize, key: &str, value: &str) -> Result<(), RecordError> {
        if self.game.is_some() {
            let reason = "a tag comes after the moves: tags go first, and a record holds one game";
            return Err(RecordError::at(line, Fault::LateTag, reason));
        }
        if !self.header.accept(line, key, value)? {
            self.tags.push((key.to_owned(), one_line(value)));
        }
        Ok(())
    }

    fn comment(&mut self, text: &str) {
        let text = comment_text(text);
        if !text.is_empty() {
            let turns = self.game.as_ref().map_or(0, |game| game.turns().len());
            let comment = self.comments.entry(turns).or_default();
            if !comment.is_empty() {
                comment.push(' ');
            }
            comment.push_str(&text);
        }
    }

    fn play(&mut self, line: usize, word: &str) -> Result<(), RecordError> {
        let route = word.parse::<Route>();
        let game = match &mut self.game {
            Some(game) => game,
            none => none.insert(self.header.new_game(route.as_ref().ok())?),
        };
        let route = route.map_err(|why| RecordError::at(line, Fault::NotAMove, why).about(word))?;
        game.play_route(&route).map_err(|why| {
            let (corner, written) = (game.position().turn(), quoted(word));
            let reason = format!("corner {corner} cannot play {written}: {why}");
            RecordError::at(line, Fault::Illegal(why), reason).about(word)
        })
    }

    fn finish(self) -> Result<Record, RecordError> {
        let mut game = match self.game {
            Some(game) => game,
            None => self.header.new_game(None)?,
        };
        self.header.conclude(&mut game)?;
        Ok(Record {
            game,
            tags: self.tags,
            comments: self.comments,
        })
    }
}
