//! A record's moves and variations as one list, which an editor can change and hand back.

use super::{
    mark::Mark,
    model::Record,
    notes::{Notes, Variation, comment_text},
};
use crate::{Game, IllegalMove, Position, Route, Turn, referee};

/// One move in the tree of a record's game and variations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    /// The earlier place in the list of the move before it. A first move has none.
    pub parent: Option<usize>,
    /// The move.
    pub route: Route,
    /// Whether it begins a variation. Any move does if another already goes on with its parent's line.
    pub branches: bool,
    /// The comment before it, which only the first move of a variation keeps apart from its own.
    pub preface: Option<String>,
    /// A person's mark on it.
    pub mark: Option<Mark>,
    /// The comment after it.
    pub comment: Option<String>,
}

/// Why a list of moves is not a tree that a record can hold. Each names a place in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TreeError {
    /// The move's parent does not come before it.
    #[error("the parent of move {0} is not an earlier move in the list")]
    Parent(usize),
    /// The move begins a variation that lies deeper than [`Variation::MAX_DEPTH`].
    #[error("at move {0}, variations lie more than {limit} deep within each other", limit = Variation::MAX_DEPTH)]
    TooDeep(usize),
    /// The move cannot be played after its parent.
    #[error("move {0} is illegal: {1}")]
    Illegal(usize, IllegalMove),
}

impl Record {
    /// Every move of the game and of its variations, each after its parent.
    ///
    /// ```
    /// use sternhalma::Record;
    ///
    /// let mut record: Record = "1. d1-e5 n1-m5 (1... n4-m9)".parse()?;
    /// let mut tree = record.tree();
    /// assert_eq!((tree[2].parent, tree[2].branches), (Some(0), true));
    ///
    /// (tree[1].branches, tree[2].branches) = (true, false);
    /// record.set_tree(*record.game().start(), &tree)?;
    /// assert!(record.to_text()?.ends_with("1. d1-e5 n4-m9 (1... n1-m5)\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tree(&self) -> Vec<Node> {
        let mut nodes = Vec::new();
        list(&mut nodes, None, self.game.turns(), &self.notes, false);
        nodes
    }

    /// Replaces all the moves and what people wrote on them. The tags and the opening comment stay,
    /// and so does the way that the game ended, if its moves are the same.
    ///
    /// # Errors
    ///
    /// The first move that does not fit. The record is then as it was.
    pub fn set_tree(&mut self, start: Position, nodes: &[Node]) -> Result<(), TreeError> {
        let mut growth = Growth::new(start);
        nodes.iter().try_for_each(|node| growth.add(node))?;
        let (game, mut notes) = growth.finish();
        notes.edit(0, |note| note.comment = self.notes.at(0).comment.clone());
        if (game.start(), game.turns()) != (self.game.start(), self.game.turns()) {
            self.set_game(game);
        }
        self.notes = notes;
        Ok(())
    }
}

fn list(nodes: &mut Vec<Node>, from: Option<usize>, turns: &[Turn], notes: &Notes, is_aside: bool) {
    let first = nodes.len();
    let parent = |played: usize| played.checked_sub(1).map(|last| first + last).or(from);
    for (played, turn) in turns.iter().enumerate() {
        let branches = is_aside && played == 0;
        nodes.push(Node {
            parent: parent(played),
            route: turn.route.clone(),
            branches,
            preface: notes.at(0).comment.clone().filter(|_| branches),
            mark: notes.at(played + 1).mark,
            comment: notes.at(played + 1).comment.clone(),
        });
    }
    for (played, note) in &notes.0 {
        for variation in &note.variations {
            list(
                nodes,
                parent(*played),
                &variation.turns,
                &variation.notes,
                true,
            );
        }
    }
}

/// Where a move leads: so many moves into one of the lines.
#[derive(Clone, Copy)]
struct Place {
    line: usize,
    played: usize,
    depth: usize,
    position: Position,
}

/// The lines so far, each with the place that it starts from. The first is the game's.
struct Growth {
    game: Game,
    lines: Vec<(Place, Variation)>,
    places: Vec<Place>,
}

fn empty_line() -> Variation {
    Variation {
        turns: Vec::new(),
        notes: Notes::default(),
    }
}

impl Growth {
    fn new(position: Position) -> Growth {
        let start = Place {
            line: 0,
            played: 0,
            depth: 0,
            position,
        };
        Growth {
            game: Game::from_position(position),
            lines: vec![(start, empty_line())],
            places: Vec::new(),
        }
    }

    fn add(&mut self, node: &Node) -> Result<(), TreeError> {
        let index = self.places.len();
        let mut place = match node.parent {
            Some(parent) => *self.places.get(parent).ok_or(TreeError::Parent(index))?,
            None => self.lines[0].0,
        };
        let branches = node.branches || self.lines[place.line].1.turns.len() > place.played;
        if branches {
            self.lines.push((place, empty_line()));
            (place.line, place.played) = (self.lines.len() - 1, 0);
            place.depth += 1;
        }
        if place.depth > Variation::MAX_DEPTH {
            return Err(TreeError::TooDeep(index));
        }
        let turn = self.play(&mut place, &node.route);
        let line = &mut self.lines[place.line].1;
        (line.turns).push(turn.map_err(|why| TreeError::Illegal(index, why))?);
        line.notes.edit(place.played, |note| {
            note.mark = node.mark;
            note.comment = node
                .preface
                .as_deref()
                .filter(|_| !branches)
                .and_then(comment_text);
            note.add_comment(node.comment.as_deref().unwrap_or_default());
        });
        if let Some(preface) = node.preface.as_deref().filter(|_| branches) {
            line.notes.edit(0, |note| note.add_comment(preface));
        }
        self.places.push(place);
        Ok(())
    }

    /// As in a file, a variation is checked by its position alone.
    fn play(&mut self, place: &mut Place, route: &Route) -> Result<Turn, IllegalMove> {
        let before = place.position;
        let route = referee::judge(&before, route)?;
        place.position = match place.line {
            0 => self
                .game
                .play_route(&route)
                .map(|()| *self.game.position())?,
            _ => before.after_unchecked(route.to_move()).without_winners(),
        };
        place.played += 1;
        let corner = before.turn();
        Ok(Turn { corner, route })
    }

    fn finish(mut self) -> (Game, Notes) {
        // A line comes after the one that it leaves, so from the back each is whole when it is moved.
        while let Some((from, line)) = self.lines.pop() {
            match self.lines.get_mut(from.line) {
                Some((_, above)) => {
                    (above.notes).edit(from.played, |note| note.variations.insert(0, line));
                }
                None => return (self.game, line.notes),
            }
        }
        unreachable!("the game's line is the last to be taken")
    }
}
