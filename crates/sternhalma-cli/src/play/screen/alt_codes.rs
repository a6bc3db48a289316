//! Windows reports a character typed by its Alt code as the release of a key that was never pressed.

use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// A dead key's press is not reported either.
const ACCENTS: &str = "^`´¨~'\"ˇ¸˛°";

#[derive(Default)]
pub struct AltCodes {
    held: Vec<KeyCode>,
}

impl AltCodes {
    /// The event, or the press that it stands for.
    pub fn translate(&mut self, event: Event) -> Event {
        let Event::Key(KeyEvent { code, kind, .. }) = event else {
            return event;
        };
        let place = self.held.iter().position(|&held| held == code);
        match (kind, code) {
            (KeyEventKind::Press, _) if place.is_none() => self.held.push(code),
            // A key comes up as another character if Shift was let go first.
            (KeyEventKind::Release, _) if !self.held.is_empty() => {
                self.held.remove(place.unwrap_or(0));
            }
            (KeyEventKind::Release, KeyCode::Char(letter)) if !ACCENTS.contains(letter) => {
                return Event::Key(KeyEvent::new(code, KeyModifiers::NONE));
            }
            _ => {}
        }
        event
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is typed by presses (`+a`) and releases (`-a`).
    fn typed(keys: &str) -> String {
        let mut codes = AltCodes::default();
        let presses = keys.split(' ').filter_map(|key| {
            let kind = match key.starts_with('+') {
                true => KeyEventKind::Press,
                false => KeyEventKind::Release,
            };
            let code = KeyCode::Char(key.chars().nth(1)?);
            let event = KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind);
            let event = codes.translate(Event::Key(event));
            event.as_key_press_event()?.code.as_char()
        });
        presses.collect()
    }

    #[test]
    fn an_alt_code_is_typed_and_no_other_release_is() {
        assert_eq!(typed("+J -J +o -o +s -s -é -\\"), "José\\");
        assert_eq!(typed("+a +é -a -é"), "aé");
        assert_eq!(typed("+a +a +a -a -ñ"), "aaañ");
        assert_eq!(typed("+d -d +2 -é"), "d2");
        assert_eq!(typed("-´ +é -e"), "é");
    }
}
