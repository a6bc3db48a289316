//! What the operator can do about a player who has been reported.

use std::time::Duration;

use sternhalma_table::protocol::to_json;
use sternhalma_table::{PlayerId, Refusal};

use super::site::{Admin, failed};
use crate::clock::now;
use crate::club::moderation::Details;
use crate::club::names;
use crate::error::Error;

/// One player's complaint about another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The name of the player whom it is about.
    pub about: String,
    /// The name of the player who made it.
    pub by: String,
    /// Since it was made.
    pub age: Duration,
    /// `abuse`, `cheating`, `name` or `other`.
    pub reason: String,
    /// In the reporter's words.
    pub note: Option<String>,
    /// The id of a game in which both had a part.
    pub game: Option<String>,
    /// What the reported player had written there, oldest first.
    pub said: Vec<String>,
}

/// A player who is kept from strangers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suspension {
    /// The player's.
    pub name: String,
    /// `None` if it is for good.
    pub time_left: Option<Duration>,
}

impl Admin {
    /// Those that are open, oldest first.
    pub async fn reports(&self) -> Result<Vec<Report>, Error> {
        let rows = self.0.reports(None).await.map_err(failed)?.into_iter();
        let reports = rows.map(|(by, about, made, json)| {
            let details = Details::from_stored(&json)?;
            Ok(Report {
                about: about.to_string(),
                by: by.to_string(),
                age: now().since(made),
                reason: to_json(&details.reason).trim_matches('"').to_owned(),
                note: details.note,
                game: details.game.map(String::from),
                said: details.said,
            })
        });
        reports.collect::<Result<_, Refusal>>().map_err(failed)
    }

    /// Closes the reports about a player, and does nothing to them. Like the methods that follow,
    /// it returns the name as they wrote it.
    pub async fn dismiss_reports(&self, name: &str) -> Result<String, Error> {
        let (player, name) = self.player(name).await?;
        match self.0.dismiss_reports(player).await.map_err(failed)? {
            true => Ok(name),
            false => Err(Error::Admin(format!("there is no report about {name}"))),
        }
    }

    /// Keeps a player from seeking, from speaking to strangers and off the leaderboard, for `time`
    /// or for good. It closes the reports about them.
    pub async fn suspend(&self, name: &str, time: Option<Duration>) -> Result<String, Error> {
        let (player, name) = self.player(name).await?;
        let expires = time.map(|time| now() + time);
        self.0.suspend(player, expires).await.map_err(failed)?;
        Ok(name)
    }

    /// Ends a suspension.
    pub async fn reinstate(&self, name: &str) -> Result<String, Error> {
        let (player, name) = self.player(name).await?;
        match self.0.reinstate(player, now()).await.map_err(failed)? {
            true => Ok(name),
            false => Err(Error::Admin(format!("{name} is not suspended"))),
        }
    }

    /// Those that are in force.
    pub async fn suspensions(&self) -> Result<Vec<Suspension>, Error> {
        let now = now();
        let rows = self.0.suspensions(now).await.map_err(failed)?.into_iter();
        let suspensions = rows.map(|(name, expires)| Suspension {
            name: name.to_string(),
            time_left: expires.map(|end| end.since(now)),
        });
        Ok(suspensions.collect())
    }

    /// Deletes a player for good, as they could themselves. Their name and devices go at once, and
    /// their games forget them as soon as a server is running.
    pub async fn delete_player(&self, name: &str) -> Result<String, Error> {
        let (player, name) = self.player(name).await?;
        self.0.retire_player(player).await.map_err(failed)?;
        Ok(name)
    }

    async fn player(&self, name: &str) -> Result<(PlayerId, String), Error> {
        let found = self.0.player(&names::fold(name)).await.map_err(failed)?;
        let found = found.map(|(player, name, _)| (player, name.to_string()));
        found.ok_or_else(|| Error::Admin(format!("there is no player {name}")))
    }
}
