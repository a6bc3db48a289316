//! Values in JSON and its like: corners, levels and colours as numbers, and the rest as their text.

use std::borrow::Cow;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
#[cfg(feature = "openapi")]
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};

use crate::{
    Blocking, Colour, Corner, Corners, Finish, GoalLock, Hole, Hops, Level, Mark, Move, Pegs,
    Position, Route, Rules, Teams, Termination,
};

macro_rules! schema {
    ($name:ident, $builder:expr) => {
        #[cfg(feature = "openapi")]
        impl utoipa::PartialSchema for $name {
            fn schema() -> RefOr<Schema> {
                $builder.into()
            }
        }

        #[cfg(feature = "openapi")]
        impl utoipa::ToSchema for $name {}
    };
}

macro_rules! as_number {
    ($($name:ident, 1..=$most:literal, $from_number:expr;)+) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_u8(self.number())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let number = u8::deserialize(deserializer)?;
                let expected = concat!("a number from 1 to ", $most);
                $from_number(number)
                    .ok_or_else(|| Error::invalid_value(Unexpected::Unsigned(number.into()), &expected))
            }
        }

        schema!($name, ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(1)).maximum(Some($most)));
    )+};
}

macro_rules! as_text {
    ($($name:ident, $constraint:ident($argument:expr);)+) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        schema!($name, ObjectBuilder::new().schema_type(Type::String).$constraint($argument));
    )+};
}

/// A position is not among these, since its text is read under some rules.
macro_rules! from_text {
    ($($name:ident),+) => {$(
        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Cow::<str>::deserialize(deserializer)?.parse().map_err(Error::custom)
            }
        }
    )+};
}

#[cfg(feature = "openapi")]
fn words(choices: &[impl ToString]) -> Option<Vec<String>> {
    Some(choices.iter().map(ToString::to_string).collect())
}

as_number! {
    Corner, 1..=6, Corner::from_number;
    Colour, 1..=6, Colour::from_number;
    Level, 1..=8, |number| Level::new(number).ok();
}

as_text! {
    Hole, description(Some("Such as `d1`."));
    Move, description(Some("A move by its ends, such as `c1-e5`, `m5=n1` or `pass`."));
    Route, description(Some("A move with every hole on its way, such as `c1-e5-g5`."));
    Position, description(Some("Each row's pegs, and the corner to move."));
    Rules, description(Some("The rules that differ from the standard game's."));
    Termination, enum_values(words(&Termination::ALL));
    Mark, enum_values(words(&Mark::ALL));
    Blocking, enum_values(words(Blocking::ALL));
    GoalLock, enum_values(words(GoalLock::ALL));
    Corners, enum_values(words(Corners::ALL));
    Hops, enum_values(words(Hops::ALL));
    Pegs, enum_values(words(Pegs::ALL));
    Finish, enum_values(words(Finish::ALL));
    Teams, enum_values(words(Teams::ALL));
}

from_text!(Hole, Move, Route, Rules);

macro_rules! from_word {
    ($($name:ident, $expected:literal;)+) => {$(
        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let word = Cow::<str>::deserialize(deserializer)?;
                let known = Self::ALL.into_iter().find(|it| it.as_str() == word);
                known.ok_or_else(|| Error::invalid_value(Unexpected::Str(&word), &$expected))
            }
        }
    )+};
}

from_word! {
    Termination, "a way for a game to end";
    Mark, "one of ! ? !! ?? !? ?!";
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json, to_value};

    use super::*;

    #[test]
    fn values_travel_as_numbers_and_text_and_are_checked_on_arrival() {
        let sent = json!([4, 6, 8, "c1-e5-g5", "hops=long"]);
        let read: (Corner, Colour, Level, Route, Rules) = from_value(sent.clone()).unwrap();
        assert_eq!((read.0, read.1), (Corner::Four, Colour::Black));
        assert_eq!(to_value(read).unwrap(), sent);
        assert!(from_value::<Corner>(json!(7)).is_err());
        assert!(from_value::<Level>(json!(0)).is_err());
        assert!(from_value::<Route>(json!("z9-a1")).is_err());
    }
}
