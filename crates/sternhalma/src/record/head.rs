//! What comes before a game's first move: its heading and its tags.

use super::{
    error::{Fault, RecordError},
    header::Header,
    scan::Item,
    tags::{Tags, displaced, is_reserved},
    token::Token,
};
use crate::{Rules, text::quoted};

pub(super) fn read_tags(head: &[Item<'_>]) -> Result<(Header, Tags), RecordError> {
    let (mut header, mut tags) = (Header::default(), Tags::default());
    let (mut title, mut has_tags) = (Vec::new(), false);
    let may_repeat = is_as_first_written(head);
    for item in head {
        match &item.token {
            Token::Heading(text) if !has_tags => title.push((item.line, *text)),
            Token::Tag(tag) => {
                if !std::mem::replace(&mut has_tags, true) {
                    add_title(&mut tags, &title);
                }
                match header.accept(item.line, tag.key, &tag.value) {
                    Ok(true) => tags.push(tag.key, &tag.value),
                    Ok(false) => {}
                    Err(_) if may_repeat && !is_reserved(tag.key) => {
                        tags.push(&displaced(tag.key), &tag.value);
                    }
                    Err(conflict) => return Err(conflict),
                }
            }
            _ => check_syntax(item)?,
        }
    }
    if !has_tags {
        add_title(&mut tags, &title);
    }
    // Kept as a title, it would leave the game under other rules than its file says.
    let untagged = title.iter().find(|(_, text)| states_rules(text));
    if let (Some(&(line, text)), None) = (untagged, header.text("Rules")) {
        let reason = "is not a tag: write the rules as [Rules \"hops=long\"]";
        return Err(RecordError::at(
            line,
            Fault::NotATag,
            format!("{} {reason}", quoted(text)),
        ));
    }
    Ok((header, tags))
}

fn states_rules(line: &str) -> bool {
    let is_rule = |word: &str| word.parse::<Rules>().is_ok_and(|it| it != Rules::default());
    line.split([' ', ':', ',', '"', '[', ']'])
        .any(|word| word.contains('=') && is_rule(word))
}

fn add_title(tags: &mut Tags, lines: &[(usize, &str)]) {
    let lines: Vec<&str> = lines.iter().map(|&(_, text)| text).collect();
    if !lines.is_empty() {
        tags.push("Title", &lines.join(" / "));
    }
}

/// Whether the tags are laid out as version 0.1.0 wrote them. It kept a repeated tag, and went by
/// the first.
fn is_as_first_written(head: &[Item<'_>]) -> bool {
    let tags = head.iter().map_while(|item| match &item.token {
        Token::Tag(tag) => Some((tag.key, tag.value.as_str())),
        _ => None,
    });
    matches!(
        tags.collect::<Vec<_>>()[..],
        [
            ("Format", "1"),
            ("Players", _),
            ("Rules", _),
            ("First", _),
            ..,
            ("Result" | "Termination", _)
        ]
    )
}

/// Refuses a token that the scanner could make nothing of, or a heading out of its place.
pub(super) fn check_syntax(item: &Item<'_>) -> Result<(), RecordError> {
    let refusal = |fault, reason: String| RecordError::at(item.line, fault, reason);
    Err(match item.token {
        Token::BadTag(text) => {
            let reason = "is not a tag: write one as [Name1 \"Mei\"]";
            refusal(Fault::NotATag, format!("{} {reason}", quoted(text)))
        }
        Token::OpenComment(_) => {
            let reason = "the comment that opens here with { is never closed with }";
            refusal(Fault::OpenComment, reason.into())
        }
        Token::Heading(text) => {
            let reason = "is not a move: a comment goes in braces, { }";
            refusal(Fault::NotAMove, format!("{} {reason}", quoted(text))).about(text)
        }
        _ => return Ok(()),
    })
}
