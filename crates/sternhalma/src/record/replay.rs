//! Plays one game's tokens through, checking every move.

use std::collections::BTreeMap;

use super::{
    bad_move::Moment,
    error::{Fault, RecordError},
    head::{check_syntax, read_tags},
    header::Header,
    mark::Mark,
    model::Record,
    notes::{Notes, Variation},
    review::unseal,
    scan::Item,
    tags::Tags,
    token::Token,
    words,
};
use crate::{Game, IllegalMove, Position, Route, Turn, referee, text::one_line};

pub(super) fn replay(items: &[Item<'_>]) -> Result<Record, RecordError> {
    let begins_play = |item: &Item<'_>| matches!(item.token, Token::Word(_) | Token::Open { .. });
    let (head, body) = items.split_at(items.iter().position(begins_play).unwrap_or(items.len()));
    let (header, tags) = read_tags(head)?;
    let first_move = body.iter().find_map(|item| match item.token {
        Token::Word(word) => Some(words::route(word).ok()),
        _ => None,
    });
    let mut replay = Replay {
        game: header.new_game(first_move.flatten().as_ref())?,
        header,
        before: None,
        notes: Notes::default(),
        review_notes: BTreeMap::new(),
        branches: Vec::new(),
    };
    let is_read = |item: &&Item<'_>| matches!(item.token, Token::Tag(_) | Token::Heading(_));
    for item in head.iter().filter(|item| !is_read(item)).chain(body) {
        replay.take(item)?;
    }
    replay.finish(tags)
}

/// A variation that has not been closed yet.
struct Branch {
    variation: Variation,
    line: usize,
    /// How many moves of the line above come before it.
    at: usize,
    /// The positions before and after its last move.
    before: Option<Position>,
    now: Position,
}

struct Replay {
    header: Header,
    game: Game,
    /// The position before the game's last move.
    before: Option<Position>,
    notes: Notes,
    review_notes: BTreeMap<usize, String>,
    branches: Vec<Branch>,
}

impl Replay {
    fn take(&mut self, item: &Item<'_>) -> Result<(), RecordError> {
        let line = item.line;
        match item.token {
            Token::Word(word) => self.play(line, word)?,
            Token::Comment(text) => self.comment(text),
            Token::Mark(text) => self.mark(text),
            Token::Open { goes_on } => self.open(line, goes_on)?,
            Token::Close => self.close(line)?,
            Token::End { is_draw: true } if self.branches.is_empty() => {
                self.header.accept_draw(line)?;
            }
            Token::End { is_draw: true } => self.comment("draw"),
            Token::Tag(_) => {
                let reason = "a tag comes after the moves: tags go first";
                return Err(RecordError::at(line, Fault::LateTag, reason));
            }
            _ => check_syntax(item)?,
        }
        Ok(())
    }

    /// The notes of the line that is being read, and how many moves it has.
    fn current(&mut self) -> (&mut Notes, usize) {
        match self.branches.last_mut() {
            Some(Branch { variation, .. }) => (&mut variation.notes, variation.turns.len()),
            None => (&mut self.notes, self.game.turns().len()),
        }
    }

    fn positions(&self) -> (Option<Position>, Position) {
        let main = (self.before, *self.game.position());
        (self.branches.last()).map_or(main, |branch| (branch.before, branch.now))
    }

    fn comment(&mut self, text: &str) {
        let text = one_line(text);
        let own = match unseal(&text).filter(|_| self.branches.is_empty()) {
            Some((note, own)) => {
                (self.review_notes).insert(self.game.turns().len(), note.to_owned());
                own
            }
            None => &text,
        };
        let (notes, turns) = self.current();
        notes.edit(turns, |note| note.add_comment(own));
    }

    /// Signs that are not a move's one mark are kept as a comment.
    fn mark(&mut self, text: &str) {
        let (notes, turns) = self.current();
        notes.edit(turns, |note| match (turns, note.mark, Mark::read(text)) {
            (1.., None, mark @ Some(_)) => note.mark = mark,
            _ => note.add_comment(text),
        });
    }

    fn open(&mut self, line: usize, goes_on: bool) -> Result<(), RecordError> {
        let limit = Variation::MAX_DEPTH;
        if self.branches.len() == limit {
            let reason = format!("variations lie more than {limit} deep within each other");
            return Err(RecordError::at(line, Fault::TooDeep, reason).about(&limit.to_string()));
        }
        let turns = self.current().1;
        let (at, now) = match self.positions() {
            (Some(before), _) if !goes_on => (turns - 1, before),
            (_, now) => (turns, now),
        };
        let (turns, notes, before) = (Vec::new(), Notes::default(), None);
        self.branches.push(Branch {
            variation: Variation { turns, notes },
            line,
            at,
            before,
            now,
        });
        Ok(())
    }

    fn close(&mut self, line: usize) -> Result<(), RecordError> {
        let stray = || RecordError::at(line, Fault::StrayBracket, "this ) closes no variation");
        let Branch {
            mut variation, at, ..
        } = self.branches.pop().ok_or_else(stray)?;
        let (notes, turns) = self.current();
        if variation.turns.is_empty() {
            for inner in variation.notes.0.into_iter().map(|(_, note)| note) {
                let comment = inner.comment.unwrap_or_default();
                notes.edit(turns, |note| note.add_comment(&comment));
                notes.edit(at, |note| note.variations.extend(inner.variations));
            }
        } else {
            // A file may hold a great many short variations.
            variation.turns.shrink_to_fit();
            variation.notes.0.shrink_to_fit();
            notes.edit(at, |note| note.variations.push(variation));
        }
        Ok(())
    }

    fn play(&mut self, line: usize, word: &str) -> Result<(), RecordError> {
        let (_, position) = self.positions();
        let moment = Moment {
            line,
            word,
            position: &position,
            played: (self.branches.is_empty()).then(|| self.game.turns().len()),
        };
        let route = words::route_in(word, &position).map_err(|why| moment.not_a_move(&why))?;
        let advanced = self.advance(position, &route);
        advanced.map_err(|why| moment.illegal(why, self.header.assumes_players()))
    }

    /// A variation is checked by its position alone, and so never stalls. A copy of the game for
    /// each would take time in proportion to the square of a record's length.
    fn advance(&mut self, position: Position, route: &Route) -> Result<(), IllegalMove> {
        let Some(branch) = self.branches.last_mut() else {
            self.game.play_route(route)?;
            self.before = Some(position);
            return Ok(());
        };
        let (corner, route) = (position.turn(), referee::judge(&position, route)?);
        branch.now = position.after_unchecked(route.to_move()).without_winners();
        branch.before = Some(position);
        branch.variation.turns.push(Turn { corner, route });
        Ok(())
    }

    fn finish(mut self, tags: Tags) -> Result<Record, RecordError> {
        if let Some(branch) = self.branches.last() {
            let reason = "the variation that opens here with ( is never closed with )";
            return Err(RecordError::at(branch.line, Fault::OpenVariation, reason));
        }
        self.header.conclude(&mut self.game)?;
        Ok(Record {
            notes: self.notes,
            review_notes: self.review_notes,
            ..Record::with_tags(self.game, tags)
        })
    }
}
