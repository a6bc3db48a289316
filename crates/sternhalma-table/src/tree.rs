//! A record without a table: its tree of variations, for the analysis board, and back.

use std::collections::BTreeSet;

use sternhalma::{Colour, Game, Node, Record, TreeError};

use crate::limits::{self, check_length, check_route};
use crate::line::{read_route, read_start};
use crate::protocol::{Tree, TreeMove, WhichGame};
use crate::refusal::Refusal;
use crate::requests::read_record;

impl Tree {
    pub fn read(bytes: &[u8], which: &WhichGame) -> Result<Self, Refusal> {
        let mut record = read_record(bytes, which.game)?;
        let (start, nodes) = (*record.game().start(), record.tree());
        check_length(nodes.len(), limits::TREE_MOVES)?;
        nodes.iter().try_for_each(|node| check_route(&node.route))?;
        let comment = record.comment(0).map(String::from);
        let colours = colours_of(&record);
        record.clear_notes();
        Ok(Self {
            position: Some(start.to_string()),
            rules: Some(start.rules().to_string()),
            colours: Some(colours),
            comment,
            moves: nodes.into_iter().map(TreeMove::from).collect(),
            over: record.game().outcome().is_some(),
            source: Some(record.to_string()),
        })
    }

    /// A move that is refused is named by `move`, its place in the list, in the refusal's arguments.
    pub fn record(self) -> Result<String, Refusal> {
        check_length(self.moves.len(), limits::TREE_MOVES)?;
        let start = read_start(self.rules.as_deref(), self.position.as_deref(), 2)?;
        let read =
            |(index, it): (usize, TreeMove)| it.node().map_err(|why| why.with("move", index));
        let nodes: Result<Vec<_>, _> = self.moves.into_iter().enumerate().map(read).collect();
        let mut record = match self.source {
            Some(text) => text.parse()?,
            None => Record::new(Game::from_position(start)),
        };
        record
            .set_tree(start, &nodes?)
            .map_err(|error| match error {
                TreeError::Illegal(index, why) => Refusal::from(why).with("move", index),
                _ => Refusal::malformed(error),
            })?;
        record.set_comment(0, self.comment.as_deref().unwrap_or_default());
        if let Some(colours) = self.colours {
            recolour(&mut record, &colours)?;
        }
        Ok(record.to_text()?)
    }
}

fn colours_of(record: &Record) -> Vec<Colour> {
    let seats = record.game().start().corners();
    seats.map(|seat| record.colour(seat)).collect()
}

fn recolour(record: &mut Record, colours: &[Colour]) -> Result<(), Refusal> {
    let (start, found) = (*record.game().start(), colours_of(record));
    if [colours.len(), BTreeSet::from_iter(colours).len()] != [found.len(); 2] {
        let complaint = "must give each seat a different colour";
        return Err(Refusal::bad_setting("colours", complaint));
    }
    for (seat, &colour) in start.corners().zip(colours).filter(|_| colours != found) {
        let (player, name) = (record.player(seat), record.own_name(seat).map(String::from));
        record.set_seat(seat, player, name.as_deref(), colour);
    }
    Ok(())
}

impl TreeMove {
    fn node(self) -> Result<Node, Refusal> {
        Ok(Node {
            parent: self.parent,
            route: read_route(&self.route)?,
            branches: self.branches,
            preface: self.preface,
            mark: self.mark,
            comment: self.comment,
        })
    }
}

impl From<Node> for TreeMove {
    fn from(node: Node) -> Self {
        Self {
            parent: node.parent,
            route: node.route.to_string(),
            branches: node.branches,
            preface: node.preface,
            mark: node.mark,
            comment: node.comment,
        }
    }
}
