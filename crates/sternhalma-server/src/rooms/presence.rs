//! Telling a room's sockets, and the other servers, who is connected.

use std::sync::Arc;
use std::time::Duration;

use sternhalma_table::{Keys, Refusal};
use tokio::time::sleep;

use super::feed::{Feed, News};
use super::room::Room;
use crate::failure;

/// A crowd's comings and goings are announced together, or the messages would grow as its square.
const DELAY: Duration = Duration::from_millis(100);
const RETRY: Duration = Duration::from_secs(1);

impl Room {
    pub(super) fn announce_presence(self: &Arc<Self>, feed: &mut Feed) {
        let is_wanted = !feed.sockets.is_empty() || self.services.store.is_shared();
        if !is_wanted || std::mem::replace(&mut feed.is_presence_due, true) {
            return;
        }
        let room = Arc::clone(self);
        tokio::spawn(async move {
            sleep(DELAY).await;
            {
                let mut feed = room.feed.lock();
                feed.is_presence_due = false;
                feed.send(News::Presence(feed.presence(&room.services)));
            }
            // A poll mends the row of a room that has sockets, but one without may leave memory.
            while room
                .share_presence()
                .await
                .is_err_and(|it| failure::is_passing(&it))
                && room.feed.lock().sockets.is_empty()
            {
                sleep(RETRY).await;
            }
        });
    }

    /// Whether these are the keys of a host whose guests could need to know when they left.
    pub(super) fn must_note_leaving(&self, keys: &Keys) -> bool {
        let table = self.table();
        table.is_host(keys) && table.has_guests()
    }

    /// A server that is closing leaves its rows, so that the others note when each host left.
    pub(super) async fn share_presence(&self) -> Result<(), Refusal> {
        let (store, server) = (&self.services.store, self.services.member.id);
        if !store.is_shared() || self.services.is_closing() {
            return Ok(());
        }
        let mut shared = failure::unless_late(self.shared.lock()).await?;
        let here = self.feed.lock().here();
        if shared.take().as_ref() != Some(&here) {
            let game = self.table().id();
            store.set_visitors(game, server, &here).await?;
            store.announce(game);
        }
        *shared = Some(here);
        Ok(())
    }
}
