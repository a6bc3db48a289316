//! Finds where each game of a file begins.
//!
//! Where that is in doubt it finds a new game: the reader is then asked to choose, whereas two games
//! read as one would be wrong without a word.

use std::collections::HashSet;

use super::{
    restart::Restart,
    scan::{Gap, Item},
    token::Token,
    words::is_prose,
};

/// What has been seen of one game.
#[derive(Default)]
struct Part {
    start: usize,
    /// In small letters.
    keys: HashSet<String>,
    /// The length of its last block of tags.
    block: usize,
    moves: usize,
    is_closed: bool,
    /// The first and the latest round number.
    numbers: Option<(usize, usize)>,
    numbers_every_round_one: bool,
}

impl Part {
    /// Whether a block of tags belongs to the next game.
    fn ends_before_tags(&self, block: &[String], has_heading: bool) -> bool {
        // With a blank line after every tag, blank lines say nothing.
        let is_after_result = self.keys.contains("result")
            && block[0] != "termination"
            && self.block.max(block.len()) > 1;
        self.moves > 0
            || self.is_closed
            || block.iter().any(|key| self.keys.contains(key))
            || is_after_result
            || has_heading && !self.keys.is_empty()
    }

    /// Whether a move, with this number before it, belongs to the next game. `earlier` is the
    /// whole file before it.
    fn ends_before_move(
        &mut self,
        earlier: &[Item<'_>],
        word: &str,
        number: Option<(usize, Gap)>,
        has_heading: bool,
    ) -> bool {
        match (number, self.numbers) {
            (Some((0 | 2.., _)), _) => false,
            _ if self.is_closed => true,
            (Some(_), _) if has_heading => self.moves > 0,
            (Some((_, Gap::BlankLine)), Some((1, _))) => true,
            (Some(_), Some((1, 2..))) => true,
            (Some(_), _) if self.moves > 0 && !self.numbers_every_round_one => {
                let restart = Restart::of(&earlier[self.start..], self.moves, word);
                self.numbers_every_round_one = matches!(restart, Restart::SameGame);
                matches!(restart, Restart::NewGame)
            }
            _ => false,
        }
    }

    /// Whether these are only tags that have strayed into or after the moves of the game before.
    fn is_stray(&self, before: &Part) -> bool {
        let goes_on = self.moves == 0 || self.numbers.is_some_and(|(first, _)| first > 1);
        goes_on
            && before.moves > 0
            && (!before.is_closed || !self.is_closed && self.keys.contains("result"))
            && !self.keys.contains("format")
            && self.keys.is_disjoint(&before.keys)
    }
}

/// The keys of the tags that stand together at the start, and the number of items that they span.
/// A second `Format` ends them, and so does a tag that repeats one from before `Result`.
fn block(items: &[Item<'_>]) -> (Vec<String>, usize) {
    let (mut keys, mut length, mut has_format) = (Vec::new(), 0, false);
    let mut up_to_result = HashSet::new();
    for (index, item) in items.iter().enumerate() {
        match &item.token {
            _ if index > 0 && item.gap == Gap::BlankLine => break,
            Token::Tag(tag) => {
                let key = tag.key.to_ascii_lowercase();
                if key == "format" && std::mem::replace(&mut has_format, true)
                    || up_to_result.contains(&key)
                {
                    break;
                }
                let is_result = key == "result";
                keys.push(key);
                if is_result {
                    up_to_result.extend(keys.iter().cloned());
                }
                length = index + 1;
            }
            Token::Comment(_) | Token::BadTag(_) => {}
            _ => break,
        }
    }
    (keys, length)
}

/// Each game's items. There is at least one game.
pub(super) fn games<'a, 'b>(items: &'a [Item<'b>]) -> Vec<&'a [Item<'b>]> {
    let (mut parts, mut part) = (Vec::new(), Part::default());
    // Where the next game would start, what has been seen since, and how deep in variations this is.
    let (mut lead, mut number, mut has_heading, mut depth) = (0, None, false, 0_usize);
    let mut index = 0;
    while let Some(item) = items.get(index) {
        let mut begin = |part: &mut Part| {
            let next = Part {
                start: lead,
                ..Part::default()
            };
            parts.push(std::mem::replace(part, next));
        };
        let (mut length, mut may_lead) = (1, false);
        match item.token {
            Token::Tag(_) => {
                let keys;
                (keys, length) = block(&items[index..]);
                if part.ends_before_tags(&keys, has_heading) {
                    begin(&mut part);
                }
                (part.block, depth) = (keys.len(), 0);
                part.keys.extend(keys);
            }
            Token::Open { .. } => depth += 1,
            Token::Close => depth = depth.saturating_sub(1),
            _ if depth > 0 => {}
            Token::Word(word) if !is_prose(word) => {
                if part.ends_before_move(&items[..index], word, number, has_heading) {
                    begin(&mut part);
                }
                (part.moves, part.is_closed) = (part.moves + 1, false);
                if let Some((latest @ 1.., _)) = number {
                    part.numbers = Some((part.numbers.map_or(latest, |it| it.0), latest));
                }
            }
            Token::End { .. } => part.is_closed = part.moves > 0 || !part.keys.is_empty(),
            Token::Number(value) => (number, may_lead) = (Some((value, item.gap)), true),
            Token::Heading(_) => (has_heading, may_lead) = (true, true),
            Token::Comment(_) => {
                may_lead = lead < index || part.is_closed && item.gap > Gap::Space;
            }
            _ => {}
        }
        index += length;
        if !may_lead {
            (lead, number, has_heading) = (index, None, false);
        }
    }
    parts.push(part);
    parts.dedup_by(|part, before| part.is_stray(before));
    let ends = (parts.iter().skip(1).map(|part| part.start)).chain([items.len()]);
    let ranges = parts.iter().zip(ends);
    ranges.map(|(part, end)| &items[part.start..end]).collect()
}
