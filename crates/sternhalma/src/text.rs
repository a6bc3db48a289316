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

pub(crate) fn is_line_end(letter: char) -> bool {
    matches!(letter, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The marks that change the order in which the text after them is shown.
pub(crate) fn is_reordering(letter: char) -> bool {
    matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether a terminal or a page would obey this character and not show it: a control character, a
/// line break, or a mark that reorders the text after it.
///
/// ```
/// assert!("\x1b\n\u{202e}".chars().all(sternhalma::is_unprintable));
/// assert!(!"Mei 美 אבי".contains(sternhalma::is_unprintable));
/// ```
pub fn is_unprintable(letter: char) -> bool {
    letter.is_control() || is_line_end(letter) || is_reordering(letter)
}

/// The text with nothing [unprintable](is_unprintable) in it. The marks that reorder text are
/// removed, and the rest become spaces.
///
/// ```
/// assert_eq!(sternhalma::one_line("Mei\u{202e}\nLi"), "Mei Li");
/// ```
pub fn one_line(text: &str) -> String {
    (text.chars().filter(|&letter| !is_reordering(letter)))
        .map(|letter| if is_unprintable(letter) { ' ' } else { letter })
        .collect()
}

/// "a, b or c".
pub(crate) fn alternatives(words: &[&str]) -> String {
    match words {
        [] => String::new(),
        [only] => (*only).to_owned(),
        [rest @ .., last] => format!("{} or {last}", rest.join(", ")),
    }
}
