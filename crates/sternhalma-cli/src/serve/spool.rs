//! Output that never makes the server wait. If a terminal is paused, or nobody reads a pipe, what
//! does not fit in the queue is dropped.

use std::io::{self, Write};
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::Duration;

const QUEUE: usize = 4096;
const LAST_WAIT: Duration = Duration::from_secs(2);

enum Item {
    Text(Vec<u8>),
    /// Dropped, and so noticed, once all before it is written.
    Marker {
        _done: mpsc::Sender<()>,
    },
}

#[derive(Clone)]
pub struct Spool(SyncSender<Item>);

impl Spool {
    pub fn start(mut output: impl Write + Send + 'static) -> io::Result<Self> {
        let (sender, items) = mpsc::sync_channel(QUEUE);
        thread::Builder::new()
            .name("output".to_owned())
            .spawn(move || {
                for item in items {
                    if let Item::Text(text) = item {
                        // Games go on when whoever was reading has gone.
                        let _ = output.write_all(&text).and_then(|()| output.flush());
                    }
                }
            })?;
        Ok(Self(sender))
    }

    pub fn send(&self, text: impl Into<Vec<u8>>) {
        let _ = self.0.try_send(Item::Text(text.into()));
    }

    /// Waits, but not for long, until the queue is written.
    pub fn finish(&self) {
        let (_done, finished) = mpsc::channel();
        let _ = self.0.try_send(Item::Marker { _done });
        let _ = finished.recv_timeout(LAST_WAIT);
    }
}

impl Write for Spool {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        self.send(text);
        Ok(text.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
