//! What a key, a click or a typed word asks for.

use sternhalma::{Corner, Hole};

use crate::play::command::Command;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A command, after asking if it would end or lose a game.
    Ask(Command),
    /// A command, without asking.
    Do(Command),
    /// Resigns for a person who has been chosen.
    Resign(Corner),
    Concede(Corner),
    Rejoin(Corner),
    AllowHints(Corner),
    /// Picks up the peg in a hole, or moves the one in hand there.
    Choose(Hole),
    /// Shows the board after this many moves.
    View(usize),
    /// Changes a field of the set-up form to its next (1) or previous (-1) choice.
    Change(Field, isize),
    /// Begins a line at the prompt, for the player to finish.
    Prompt(&'static str),
    Menu,
    Close,
    Nothing,
}

/// A part of the set-up form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Players,
    LineUp,
    Player(Corner),
    Colour(Corner),
    Name(Corner),
    HeadStart(Corner),
    Hints(Corner),
    First,
    Blocking,
    HouseRules,
    GoalLock,
    Corners,
    Hops,
    Finish,
    Start,
}
