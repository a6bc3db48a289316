//! Speaking at a table, and settling how freely.

use sternhalma::Corner;

use super::draft::Draft;
use crate::chat::{ChatKind, Phrase};
use crate::protocol::to_json;
use crate::refusal::Refusal;
use crate::text::Message;

impl Draft<'_> {
    pub fn say(&mut self, message: Message, corner: Option<Corner>) -> Result<(), Refusal> {
        let corner = self.before.may_write(self.keys, corner)?;
        self.is_visible = false;
        self.add_entry(ChatKind::Said, corner, Some(message.0));
        Ok(())
    }

    pub fn say_phrase(&mut self, phrase: Phrase) -> Result<(), Refusal> {
        let corner = self.before.may_chat(self.keys, None)?;
        self.is_visible = false;
        let name = to_json(&phrase).trim_matches('"').to_owned();
        self.add_entry(ChatKind::Phrase, corner, Some(name));
        Ok(())
    }

    pub fn set_free_chat(&mut self, on: bool) -> Result<(), Refusal> {
        let corner = self.before.may_set_free_chat(self.keys)?;
        if self.seat(corner).free_chat != on {
            self.edit(corner, |seat| seat.free_chat = on);
            let kind = match on {
                true => ChatKind::FreeChatOn,
                false => ChatKind::FreeChatOff,
            };
            self.note(kind, corner);
        }
        Ok(())
    }

    pub fn mute(&mut self, muted: bool) -> Result<(), Refusal> {
        self.next.table.muted = muted;
        Ok(())
    }
}
