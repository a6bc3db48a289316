//! Which tables each rule fits.

use crate::{Finish, Pegs, Players, Rules, Teams, text::alternatives};

impl Rules {
    /// The tables at which these rules can be played, smallest first. Teams have none together with
    /// `finish=all` or `pegs=15`.
    ///
    /// ```
    /// use sternhalma::{Players, Rules};
    ///
    /// let rules: Rules = "teams=2".parse()?;
    /// assert!(rules.tables().eq([Players::Four, Players::Six]));
    /// # Ok::<(), sternhalma::ParseRulesError>(())
    /// ```
    pub fn tables(self) -> impl Iterator<Item = Players> + Clone {
        (Players::ALL.into_iter()).filter(move |&players| self.fits(players))
    }

    fn fits(self, players: Players) -> bool {
        let seats_teams = match self.teams() {
            Teams::None => true,
            Teams::Two => players >= Players::Four,
            Teams::Three => players == Players::Six,
        };
        // At larger tables, neighbouring corners would share a hole.
        let has_room = self.pegs() == Pegs::Ten || players <= Players::Three;
        seats_teams && has_room && self.rule_against_teams().is_none()
    }

    /// The one rule among these that leaves their teams no table.
    pub(crate) fn rule_against_teams(self) -> Option<Rules> {
        match (self.teams(), self.finish(), self.pegs()) {
            (Teams::None, ..) | (_, Finish::First, Pegs::Ten) => None,
            (_, Finish::All, _) => Some(Rules::default().with_finish(Finish::All)),
            (_, _, pegs) => Some(Rules::default().with_pegs(pegs)),
        }
    }

    /// The first rule among these that does not fit a table, by itself.
    pub(crate) fn rule_against(self, players: Players) -> Option<Rules> {
        let standard = Rules::default();
        let alone = [
            standard.with_teams(self.teams()),
            standard.with_pegs(self.pegs()),
        ];
        alone.into_iter().find(|rule| !rule.fits(players))
    }

    /// "4 or 6".
    pub(crate) fn tables_in_words(self) -> String {
        let sizes: Vec<String> = self.tables().map(|it| it.to_string()).collect();
        alternatives(&sizes.iter().map(String::as_str).collect::<Vec<_>>())
    }
}
