//! The computer's thinking, on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use sternhalma::{Game, Move};
use sternhalma_engine::{Engine, Host, Level, Limits};

pub struct Computer {
    questions: Sender<Question>,
    thought: Option<Thought>,
}

struct Question {
    game: Game,
    level: Level,
    asked: Instant,
    is_cancelled: Arc<AtomicBool>,
    answer: Sender<Move>,
}

/// A search in progress. Dropping it cancels the search, and its answer then has nowhere to go.
struct Thought {
    is_cancelled: Arc<AtomicBool>,
    answer: Receiver<Move>,
}

impl Computer {
    pub fn new(seed: u64) -> Result<Self> {
        let (questions, inbox) = mpsc::channel::<Question>();
        let think = move || {
            let mut engine = Engine::new(seed);
            for question in inbox {
                let limits = Limits::new(question.level);
                if let Some(report) = engine.search(&question.game, &limits, &question) {
                    let _ = question.answer.send(report.best);
                }
            }
        };
        thread::Builder::new()
            .spawn(think)
            .context("cannot start the computer player")?;
        Ok(Self {
            questions,
            thought: None,
        })
    }

    /// The computer's move, if it comes within `patience`. If not, the search goes on: ask again
    /// about the same game, or [`cancel`](Self::cancel).
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        patience: Duration,
    ) -> Result<Option<Move>> {
        let thought = self.thought.take().unwrap_or_else(|| self.ask(game, level));
        match thought.answer.recv_timeout(patience) {
            Ok(chosen) => Ok(Some(chosen)),
            Err(RecvTimeoutError::Timeout) => {
                self.thought = Some(thought);
                Ok(None)
            }
            Err(RecvTimeoutError::Disconnected) => bail!("the computer found no move"),
        }
    }

    pub fn cancel(&mut self) {
        self.thought = None;
    }

    fn ask(&self, game: &Game, level: Level) -> Thought {
        let (sender, answer) = mpsc::channel();
        let is_cancelled = Arc::new(AtomicBool::new(false));
        // If the thread has gone, the question is dropped and the answer reports that.
        let _ = self.questions.send(Question {
            game: game.clone(),
            level,
            asked: Instant::now(),
            is_cancelled: Arc::clone(&is_cancelled),
            answer: sender,
        });
        Thought {
            is_cancelled,
            answer,
        }
    }
}

impl Drop for Thought {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}

impl Host for Question {
    fn elapsed(&self) -> Duration {
        self.asked.elapsed()
    }

    fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }
}
