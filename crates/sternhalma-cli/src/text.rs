//! Making other people's text safe to print.

/// The text on one line, with whatever a terminal would obey instead of showing replaced by `�`.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|c| match c {
            '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
            c if sternhalma::is_unprintable(c) => char::REPLACEMENT_CHARACTER,
            c => c,
        })
        .collect()
}

/// Like [`printable`], but keeps line breaks.
pub fn printable_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_sequences_are_disarmed() {
        assert_eq!(printable("a\x1b[2Jb\u{9b}c\x07\u{202e}"), "a�[2Jb�c��");
        assert_eq!(printable("Mei\r\n美 Åsa"), "Mei  美 Åsa");
        assert_eq!(printable_lines("a\x1b\r\nb\rc"), "a�\nb c");
    }
}
