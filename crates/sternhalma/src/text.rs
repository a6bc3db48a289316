//! What the readers of rules, positions, moves and records have in common.

const LONGEST_QUOTE: usize = 40;

/// Part of a user's text for an error message: short, and with nothing a terminal would obey.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}

/// What [`quoted`] puts between the quotes.
pub(crate) fn excerpt(text: &str) -> String {
    let mut quote = String::new();
    for letter in text.chars().take(LONGEST_QUOTE) {
        match letter {
            '"' | '\'' | '\\' => quote.push(letter),
            _ => quote.extend(letter.escape_debug()),
        }
    }
    if text.chars().nth(LONGEST_QUOTE).is_some() {
        quote.push('…');
    }
    quote
}

pub(crate) fn is_dash(letter: char) -> bool {
    matches!(
        letter,
        '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}'
    )
}

/// White space, and the invisible marks that editors and web pages leave behind.
pub(crate) fn is_blank(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(
            letter,
            '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}'
        )
}

pub(crate) fn trimmed(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// "a, b or c".
pub(crate) fn alternatives(words: &[&str]) -> String {
    match words {
        [] => String::new(),
        [only] => (*only).to_owned(),
        [rest @ .., last] => format!("{} or {last}", rest.join(", ")),
    }
}
