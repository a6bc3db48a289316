//! Players' names. Names that only look alike are one name.

use sternhalma_table::{ErrorCode, Name, Refusal, limits};
use unicode_normalization::UnicodeNormalization;

/// `/api/players/recover` is a route, and so cannot be a profile.
const RESERVED: &str = "recover";

/// Cyrillic and Greek letters that look like these Latin ones, as small letters or as capitals.
const TWINS: [(&str, &str); 2] = [
    ("авекмнорстухѕіј", "abekmhopctyxsij"),
    ("αβεζηικμνορτυχ", "abezhikmnoptyx"),
];

/// A name that a player may ask for.
pub fn parse(text: &str) -> Result<Name, Refusal> {
    let name = Name::parse(text)?;
    let name = name.filter(|name| fold(name.as_str()).contains(char::is_alphanumeric));
    let name = name.ok_or_else(|| {
        Refusal::new(ErrorCode::BadName, "a name needs a letter or a digit")
            .with("limit", limits::NAME_CHARS)
    })?;
    match fold(name.as_str()) == RESERVED {
        true => Err(taken()),
        false => Ok(name),
    }
}

pub fn taken() -> Refusal {
    Refusal::new(ErrorCode::NameTaken, "that name, or one like it, is taken")
}

/// The same text for all names that look alike. It is stored, so a change needs a migration.
pub fn fold(name: &str) -> String {
    // By way of capitals, so that "ß" is "ss" and the two small sigmas are one.
    let small = (name.nfkd().filter(|&letter| !is_invisible(letter)))
        .flat_map(char::to_lowercase)
        .flat_map(char::to_uppercase)
        .flat_map(char::to_lowercase);
    let latin: String = small.map(latin_twin).nfkc().collect();
    Vec::from_iter(latin.split_whitespace())
        .join(" ")
        .replace("i\u{307}", "i")
}

fn latin_twin(letter: char) -> char {
    let mut pairs = TWINS
        .iter()
        .flat_map(|(other, latin)| other.chars().zip(latin.chars()));
    let twin = pairs.find(|&(other, _)| other == letter);
    twin.map_or(letter, |(_, latin)| latin)
}

/// Unicode's default ignorable code points, the blank of Braille, and what a database cannot hold.
fn is_invisible(letter: char) -> bool {
    matches!(letter,
        '\0' | '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
        | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
        | '\u{ffa0}' | '\u{fff0}'..='\u{fff8}' | '\u{1bca0}'..='\u{1bca3}'
        | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_look_alike_are_one() {
        for alike in [
            &["Mei", "MEI", "Ｍｅｉ", "𝐌𝐞𝐢", "Me\u{200b}i", "Меі", "MEİ"][..],
            &["José", "Jose\u{301}", "JOSÉ", "Jose\u{34f}\u{301}"],
            &["Straße", "STRASSE", "STRAẞE"],
            &["Οδυσσέας", "ΟΔΥΣΣΈΑΣ"],
            &["Ana Li", "Ana  Li", "Ana\u{a0}Li", "Ana Li \u{3164}"],
            &["ガイ", "ｶﾞｲ"],
        ] {
            for name in alike {
                assert_eq!(fold(name), fold(alike[0]), "{name}");
            }
        }
    }

    #[test]
    fn names_that_read_differently_are_two() {
        for [one, other] in [
            ["Åsa", "Asa"],
            ["梅", "美"],
            ["Ana Li", "AnaLi"],
            ["Нина", "Nina"],
        ] {
            assert_ne!(fold(one), fold(other));
        }
    }

    #[test]
    fn a_name_must_be_seen_and_fit_in_an_address() {
        for text in ["", "  ", "..", "\u{3164}", "\u{200b}", "a\nb"] {
            assert_eq!(parse(text).unwrap_err().code(), ErrorCode::BadName);
        }
        assert_eq!(parse("Recover").unwrap_err().code(), ErrorCode::NameTaken);
    }
}
