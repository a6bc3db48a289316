//! One socket's view of a room, which depends on the tokens that it has shown.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use sternhalma_table::protocol::{Holdings, ServerMessage};
use sternhalma_table::{Command, Keys, Table};
use tokio::sync::broadcast;

use super::feed::{News, chat_frame, frame};
use super::room::Room;

pub struct Watcher {
    room: Arc<Room>,
    socket: u64,
    /// Its states after the first leave out `played`.
    is_brief: bool,
    news: broadcast::Receiver<News>,
    /// `None` until it says hello.
    keys: Option<Keys>,
    told: Option<Holdings>,
    /// Whether the chat that it was last sent was a member's, and the number of its last entry.
    reads_all: bool,
    last_entry: u32,
}

impl Watcher {
    /// A place in the room for a socket, and the frames that bring it up to date.
    pub fn enter(room: Arc<Room>, is_brief: bool) -> (Self, Vec<Utf8Bytes>) {
        let mut feed = room.feed.lock();
        room.announce_presence(&mut feed);
        let socket = feed.add_socket();
        let ((mut frames, news), table) = (
            feed.subscribe(&room.services, false),
            Arc::clone(&feed.table),
        );
        drop(feed);
        let mut watcher = Self {
            room,
            socket,
            is_brief,
            news,
            keys: None,
            told: None,
            reads_all: false,
            last_entry: 0,
        };
        frames.extend(watcher.whole_chat(&table));
        (watcher, frames)
    }

    /// The next frames to send, unless the socket should close. Cancelling the wait loses none.
    pub async fn next(&mut self) -> Option<Vec<Utf8Bytes>> {
        Some(match self.news.recv().await {
            Ok(News::End) => return None,
            Ok(News::State(state)) => vec![state.frame(self.is_brief)],
            Ok(News::Presence(frame)) => vec![frame],
            Ok(News::Seating) => self.follow_seating(),
            Ok(News::Chat { last, .. }) if last <= self.last_entry => Vec::new(),
            Ok(News::Chat { last, all, public }) => {
                self.last_entry = last;
                Vec::from_iter(if self.is_member(&self.room.table()) {
                    all
                } else {
                    public
                })
            }
            Err(_) => {
                let mut frames;
                (frames, self.news) = self
                    .room
                    .feed
                    .lock()
                    .subscribe(&self.room.services, self.is_brief);
                frames.extend(self.whole_chat(&self.room.table()));
                frames.extend(self.follow_seating());
                frames
            }
        })
    }

    /// Counts this socket as present for the seats that `keys` hold, and returns the reply.
    pub async fn greet(&mut self, keys: Keys) -> Vec<Utf8Bytes> {
        {
            let mut feed = self.room.feed.lock();
            feed.sockets.insert(self.socket, keys.clone());
            self.room.announce_presence(&mut feed);
        }
        // Once it has been told what it holds, no server lets anyone else take that.
        if self.room.table().is_member(&keys) {
            let _ = self.room.share_presence().await;
        }
        if self.room.table().must_note_arrival(&keys) {
            let _ = self.room.apply_own(Command::HostArrives).await;
        }
        (self.keys, self.told) = (Some(keys), None);
        self.follow_seating()
    }

    fn is_member(&self, table: &Table) -> bool {
        self.keys.as_ref().is_some_and(|keys| table.is_member(keys))
    }

    fn whole_chat(&mut self, table: &Table) -> Option<Utf8Bytes> {
        self.reads_all = self.is_member(table);
        self.last_entry = table.chat().last().map_or(0, |entry| entry.n);
        chat_frame(table.chat(), self.reads_all)
    }

    /// What its tokens hold, if that has changed, and all that was said, if it may now read that.
    fn follow_seating(&mut self) -> Vec<Utf8Bytes> {
        let (table, mut frames) = (self.room.table(), Vec::new());
        let holdings = self.keys.as_ref().map(|keys| table.holdings(keys));
        if holdings != self.told {
            frames.extend(
                holdings
                    .clone()
                    .map(|holdings| frame(&ServerMessage::You(holdings))),
            );
            self.told = holdings;
        }
        let could_read = self.reads_all;
        self.reads_all = self.is_member(&table);
        if self.reads_all && !could_read && table.chat().iter().any(|entry| entry.is_private()) {
            frames.extend(self.whole_chat(&table));
        }
        frames
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let (room, socket) = (Arc::clone(&self.room), self.socket);
        let is_host = self
            .keys
            .as_ref()
            .is_some_and(|keys| room.must_note_leaving(keys));
        if is_host && !room.services.is_closing() {
            // The host counts as present until the time of leaving is stored, or they would seem
            // to have been away since their last command.
            tokio::spawn(async move {
                let _ = room.apply_own(Command::HostLeaves).await;
                leave(&room, socket);
            });
        } else {
            leave(&room, socket);
        }
    }
}

fn leave(room: &Arc<Room>, socket: u64) {
    let mut feed = room.feed.lock();
    feed.sockets.remove(&socket);
    room.announce_presence(&mut feed);
    room.touch();
}
