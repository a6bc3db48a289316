//! A player's deletion, after which the game has neither their name nor their words.

use std::sync::Arc;

use super::draft::Draft;
use crate::chat::ChatKind;
use crate::refusal::Refusal;
use crate::token::Key;

impl Draft<'_> {
    pub fn forget(&mut self, key: Key, heir: Key) -> Result<(), Refusal> {
        let before = self.before;
        if !before.is_member(&key.into()) {
            return Ok(());
        }
        // First, so that the number of an entry that goes is not given to another.
        self.add_entry(ChatKind::Forgotten, None, None);
        let table = &mut self.next.table;
        let own = before.chat().iter().filter(|it| before.concerns(it, key));
        self.next.forgotten.extend(own.map(|entry| entry.n));
        Arc::make_mut(&mut table.chat.0).retain(|it| !self.next.forgotten.contains(&it.n));
        for seat in table.seats.iter_mut().filter(|it| it.holder == Some(key)) {
            (seat.holder, seat.link) = (Some(heir), None);
            (seat.name, seat.named) = (None, false);
        }
        for host in table.hosting.keys.iter_mut().filter(|it| **it == key) {
            *host = heir;
        }
        Ok(())
    }
}
