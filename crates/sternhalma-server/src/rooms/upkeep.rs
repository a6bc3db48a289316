//! What the rooms must do about other processes: follow their changes, and carry on for the dead.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::BoxFuture;
use futures_util::{StreamExt, TryStreamExt, stream};
use rand::seq::SliceRandom;
use sternhalma_table::{Command, ErrorCode, GameId, Refusal};

use super::registry::Rooms;
use super::room::Room;
use super::series::unless_gone;
use crate::clock::now;
use crate::services::Services;
use crate::store::{ServerId, Stamp, Visitors};

/// Tasks are claimed this long before they begin, so that they begin on time.
const LEAD: Duration = Duration::from_secs(2);
const GAMES_PER_POLL: usize = 500;
/// Enough to share commits, and few enough to leave the store to the players.
const AT_ONCE: usize = 16;

/// Stops at the first failure.
async fn for_all<T, F>(mut items: Vec<T>, work: impl FnMut(T) -> F) -> Result<(), Refusal>
where
    F: Future<Output = Result<(), Refusal>>,
{
    // Servers that set about the same games then mostly take different ones.
    items.shuffle(&mut rand::rng());
    let items = stream::iter(items).map(Ok);
    items.try_for_each_concurrent(AT_ONCE, work).await
}

impl Rooms {
    /// Never completes. As a trait object it is compiled here, optimised, and not in its caller.
    pub fn follow_announcements(&self) -> BoxFuture<'_, ()> {
        Box::pin(async {
            loop {
                let games = self.services.store.announced().await;
                let heard = Instant::now();
                let rooms = games.into_iter().filter_map(|id| self.if_open(id));
                // A room with no socket, task or request can wait until it is next asked for.
                for room in rooms.filter(|room| Arc::strong_count(room) > 2) {
                    tokio::spawn(async move { room.refresh(heard).await });
                }
            }
        })
    }

    /// Finds what no announcement told of: a lost one, a deletion, or a commit that was in doubt.
    pub async fn poll(&self) -> Result<(), Refusal> {
        let Services { store, member, .. } = &*self.services;
        for games in self.open_games().chunks(GAMES_PER_POLL) {
            let asked = Instant::now();
            let stamps = store.stamps(games, member.id).await?;
            let rooms = games
                .iter()
                .filter_map(|id| Some((self.if_open(*id)?, stamps.get(id))));
            let behind = rooms.filter(|(room, stamp)| !room.agrees_with(*stamp, asked));
            let refresh =
                |room: Arc<Room>| async move { unless_gone(room.refresh(asked).await).map(drop) };
            for_all(behind.map(|(room, _)| room).collect(), refresh).await?;
        }
        Ok(())
    }

    /// Takes up the tasks that no server is doing: after a restart, a death, or a long wait.
    pub async fn claim_due(&self) -> Result<(), Refusal> {
        let Services { store, member, .. } = &*self.services;
        member.catch_up(store).await?;
        let mut due = store.due_games(now() + LEAD, member.id).await?;
        due.retain(|(id, worker)| {
            let is_busy = || self.if_open(*id).is_some_and(|room| room.is_busy());
            !(*worker == member.id && is_busy() || self.damaged.lock().contains(id))
        });
        for_all(due, |(id, worker)| self.claim(id, worker)).await
    }

    async fn claim(&self, id: GameId, worker: ServerId) -> Result<(), Refusal> {
        let claim = async { self.get(id).await?.lock().await?.claim(worker).await };
        let claimed = claim.await;
        if claimed
            .as_ref()
            .is_err_and(|it| it.code() == ErrorCode::Damaged)
        {
            self.damaged.lock().push(id);
        }
        unless_gone(claimed).map(drop)
    }

    /// Those who were connected through a server that is gone have left their games.
    pub async fn clear_stranded(&self) -> Result<(), Refusal> {
        let stranded = self.services.store.stranded_visitors().await?;
        for_all(stranded, |(id, visitors)| self.see_out(id, visitors)).await
    }

    async fn see_out(&self, id: GameId, visitors: Visitors) -> Result<(), Refusal> {
        let room = unless_gone(self.get(id).await)?;
        if let Some(room) = &room
            && room.must_note_leaving(&visitors.keys.into_iter().collect())
        {
            unless_gone(room.apply_own(Command::HostLeaves).await)?;
        }
        self.services.store.forget_stranded_visitors(id).await?;
        self.services.store.announce(id);
        match room {
            Some(room) => unless_gone(room.refresh(Instant::now()).await).map(drop),
            None => Ok(()),
        }
    }
}

impl Room {
    /// It also mends this server's row of `presence`, which others delete if they take it for dead.
    fn agrees_with(self: &Arc<Self>, stamp: Option<&Stamp>, asked: Instant) -> bool {
        let mut feed = self.feed.lock();
        let Some(stamp) = stamp else {
            return feed.is_gone;
        };
        if self.services.store.is_shared()
            && stamp.here != feed.here()
            && let Ok(mut shared) = self.shared.try_lock()
        {
            *shared = None;
            self.announce_presence(&mut feed);
        }
        // A change of this server's own may have overtaken the poll.
        let is_ahead = stamp.revision < feed.revision && *self.touched.lock() > asked;
        (stamp.revision == feed.revision || is_ahead)
            && stamp.elsewhere == feed.elsewhere
            && feed.state.uptime == self.services.member.uptime()
    }
}
