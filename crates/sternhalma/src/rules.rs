//! What the players agree before a game.

use std::{fmt, str::FromStr};

use crate::text::{alternatives, excerpt, is_blank, is_dash, quoted};

/// Declares each rule's type, its accessors on [`Rules`], and its words. The first value is the
/// default.
macro_rules! rules {
    ($(
        $(#[$about:meta])*
        $key:literal, $field:ident, $with:ident: $name:ident {
            $($(#[$meaning:meta])* $value:ident = $word:literal,)+
        }
    )+) => {
        $(
            $(#[$about])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
            #[non_exhaustive]
            pub enum $name {
                $($(#[$meaning])* $value,)+
            }

            impl $name {
                /// Every choice, the default first.
                pub const ALL: &[$name] = &[$($name::$value),+];

                const WORDS: &[&str] = &[$($word),+];
            }

            impl Default for $name {
                fn default() -> Self {
                    Self::ALL[0]
                }
            }

            impl fmt::Display for $name {
                fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    f.pad(Self::WORDS[*self as usize])
                }
            }
        )+

        /// How blocking is treated, and the house rules. The default is the traditional game.
        ///
        /// ```
        /// use sternhalma::{Blocking, Hops, Rules};
        ///
        /// let rules: Rules = "hops=long, blocking=swap".parse()?;
        /// assert_eq!(rules, Rules::default().with_blocking(Blocking::Swap).with_hops(Hops::Long));
        /// assert_eq!(rules.to_string(), "blocking=swap,hops=long");
        /// assert_eq!(Rules::default().to_string(), "");
        /// # Ok::<(), sternhalma::ParseRulesError>(())
        /// ```
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct Rules {
            $($field: $name,)+
        }

        impl Rules {
            $(
                $(#[$about])*
                #[inline]
                pub const fn $field(self) -> $name {
                    self.$field
                }

                #[doc = concat!("These rules with another choice for `", $key, "`.")]
                #[must_use]
                pub const fn $with(self, $field: $name) -> Rules {
                    Rules { $field, ..self }
                }
            )+
        }

        const KEYS: &[Key] = &[$(
            Key {
                name: $key,
                words: $name::WORDS,
                get: |rules| rules.$field as usize,
                set: |rules, choice| rules.$with($name::ALL[choice]),
            },
        )+];
    };
}

struct Key {
    name: &'static str,
    words: &'static [&'static str],
    get: fn(Rules) -> usize,
    set: fn(Rules, usize) -> Rules,
}

rules! {
    /// What follows when someone else's peg sits in a player's goal.
    "blocking", blocking, with_blocking: Blocking {
        /// Filling the holes that are available wins.
        Fill = "fill",
        /// A player who has filled what is available may exchange a peg with a blocker.
        Swap = "swap",
        /// Only a goal full of one's own pegs wins, and blocking is fair play.
        Allow = "allow",
    }
    /// Whether a peg may leave its goal.
    "goal-lock", goal_lock, with_goal_lock: GoalLock {
        /// A peg that has landed in its goal stays in it, even in the middle of a chain.
        Landing = "landing",
        /// A peg that starts its move in the goal must end there. A chain may pass in and out.
        Turn = "turn",
        /// Pegs may leave the goal.
        Off = "off",
    }
    /// Whether a peg may stop in the corners to the sides.
    "corners", corners, with_corners: Corners {
        /// A peg may stop in any corner.
        Open = "open",
        /// A chain may pass through other corners, but no move may end in one.
        Pass = "pass",
    }
    /// How far a hop may go.
    "hops", hops, with_hops: Hops {
        /// Over a neighbouring peg.
        Short = "short",
        /// Also over one distant peg and as far beyond it, if the line is otherwise empty.
        Long = "long",
    }
    /// How many pegs each player has.
    "pegs", pegs, with_pegs: Pegs {
        /// A corner's worth.
        Ten = "10",
        /// Start and goal take in the hexagon's nearest row. For one, two or three players.
        Fifteen = "15",
    }
    /// Whether play goes on after the first player finishes.
    "finish", finish, with_finish: Finish {
        /// The first to finish ends the game.
        First = "first",
        /// Each finisher takes the next place and leaves the board, until one player remains.
        All = "all",
    }
    /// Whether the seats are dealt to teams, in turn order.
    "teams", teams, with_teams: Teams {
        /// Each corner plays for itself.
        None = "none",
        /// Two pairs at a table of four, or three against three at a table of six.
        Two = "2",
        /// Three pairs at a table of six.
        Three = "3",
    }
}

impl Pegs {
    /// The number of pegs.
    pub const fn count(self) -> usize {
        match self {
            Pegs::Ten => 10,
            Pegs::Fifteen => 15,
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let changed: Vec<String> = KEYS
            .iter()
            .filter(|key| (key.get)(*self) != 0)
            .map(|key| format!("{}={}", key.name, key.words[(key.get)(*self)]))
            .collect();
        f.pad(&changed.join(","))
    }
}

/// The text names a rule or a choice that does not exist, or contradicts itself.
///
/// ```
/// let error = "blocking=sawp".parse::<sternhalma::Rules>().unwrap_err();
/// assert!(error.to_string().contains("did you mean blocking=swap?"));
/// assert_eq!((error.subject(), error.suggestion()), ("blocking=sawp", Some("blocking=swap")));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct ParseRulesError {
    code: &'static str,
    subject: String,
    suggestion: Option<String>,
    reason: String,
}

impl ParseRulesError {
    /// A stable name for the kind of fault: `unknown` or `twice`. Later versions may add more.
    pub const fn code(&self) -> &'static str {
        self.code
    }

    /// The rule at fault, shortened and safe to print.
    pub fn subject(&self) -> &str {
        &self.subject
    }

    /// What was probably meant.
    pub fn suggestion(&self) -> Option<&str> {
        self.suggestion.as_deref()
    }

    fn unknown(written: &str, suggestion: Option<String>, choices: String) -> Self {
        let advice = suggestion
            .as_ref()
            .map_or(choices, |near| format!("did you mean {near}?"));
        Self {
            code: "unknown",
            subject: excerpt(written),
            suggestion,
            reason: format!("unknown rule {}: {advice}", quoted(written)),
        }
    }

    fn twice(name: &str, first: &str, second: &str) -> Self {
        Self {
            code: "twice",
            subject: name.to_owned(),
            suggestion: None,
            reason: format!("{name} is given twice, as {first} and as {second}"),
        }
    }
}

impl FromStr for Rules {
    type Err = ParseRulesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut rules = Rules::default();
        let mut given = [false; KEYS.len()];
        for item in text
            .split([',', ';'])
            .map(plain)
            .filter(|item| !item.is_empty())
        {
            let (index, choice) = read_item(&item)?;
            let key = &KEYS[index];
            let earlier = (key.get)(rules);
            if given[index] && earlier != choice {
                return Err(ParseRulesError::twice(
                    key.name,
                    key.words[earlier],
                    key.words[choice],
                ));
            }
            given[index] = true;
            rules = (key.set)(rules, choice);
        }
        Ok(rules)
    }
}

fn plain(item: &str) -> String {
    item.chars()
        .filter(|&letter| !is_blank(letter))
        .map(|letter| {
            if is_dash(letter) {
                '-'
            } else {
                letter.to_ascii_lowercase()
            }
        })
        .collect()
}

/// The key's place in [`KEYS`], and the choice's place among its words.
fn read_item(item: &str) -> Result<(usize, usize), ParseRulesError> {
    let (name, word) = item.split_once('=').unwrap_or((item, ""));
    let Some(index) = KEYS.iter().position(|key| key.name == name) else {
        return Err(unknown_key(name));
    };
    let words = KEYS[index].words;
    if let Some(choice) = words.iter().position(|&known| known == word) {
        return Ok((index, choice));
    }
    let suggestion = nearest(word, words).map(|near| format!("{name}={near}"));
    let choices = format!("{name} can be {}", alternatives(words));
    Err(ParseRulesError::unknown(item, suggestion, choices))
}

fn unknown_key(name: &str) -> ParseRulesError {
    let names: Vec<&str> = KEYS.iter().map(|key| key.name).collect();
    let suggestion = match KEYS.iter().find(|key| key.words.contains(&name)) {
        Some(owner) => Some(format!("{}={name}", owner.name)),
        None => nearest(name, &names).map(str::to_owned),
    };
    let choices = format!(
        "a rule is one of {}, as in blocking=swap",
        alternatives(&names)
    );
    ParseRulesError::unknown(name, suggestion, choices)
}

fn nearest<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    const LONGEST_SLIP: usize = 32;
    if word.len() > LONGEST_SLIP {
        return None;
    }
    let likeness = |candidate: &str| strsim::normalized_damerau_levenshtein(word, candidate);
    let best = known
        .iter()
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;
    (likeness(best) > 0.55).then_some(best)
}
