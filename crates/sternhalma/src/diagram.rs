//! The board as lines of text.

use crate::{Corner, Hole, Position};

impl Position {
    /// Each empty hole shows its name, so that a move can be read off the board. `peg` gives the one
    /// character, painted or not, that stands for a player.
    ///
    /// ```
    /// let diagram = sternhalma::Position::default().diagram(|corner| corner.to_string());
    /// assert_eq!(diagram.lines().next().unwrap().replace(' ', ""), "a(1)");
    /// ```
    pub fn diagram(&self, peg: impl Fn(Corner) -> String) -> String {
        let mut text = String::new();
        for row in Hole::ALL.chunk_by(|a, b| a.row() == b.row()) {
            let cells = row.iter().map(|&hole| match self.peg_at(hole) {
                Some(owner) => format!("({}) ", peg(owner)),
                None => format!("{hole:<4}"),
            });
            let indent = " ".repeat(2 * usize::from(row[0].column()));
            let letter = &row[0].name()[..1];
            text += format!("{letter}  {indent}{}", cells.collect::<String>()).trim_end();
            text.push('\n');
        }
        text
    }
}
