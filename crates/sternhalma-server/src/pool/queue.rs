//! Which of one client's searches comes next.

use std::collections::VecDeque;

use sternhalma::{Game, Move};
use sternhalma_engine::Limits;
use tokio::sync::oneshot;

use crate::metrics::Waiting;

/// A game has one search queued at a time, so within a priority the games take turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    Played,
    Watched,
    Unattended,
}

/// Whose turn it is when all have searches waiting. People come first, and nobody starves.
const ROTA: [Priority; 9] = {
    use Priority::*;
    [
        Played, Played, Watched, Played, Played, Watched, Played, Played, Unattended,
    ]
};

/// A hint, an analysis or a piece of a review.
pub type Study = Box<dyn FnOnce() + Send>;

pub struct Job {
    pub game: Game,
    pub limits: Limits,
    pub priority: Priority,
    pub reply: oneshot::Sender<Move>,
    /// Until a thread takes it.
    pub waiting: Option<Waiting>,
}

pub enum Work {
    Search(Box<Job>),
    Study(Study),
}

#[derive(Default)]
pub struct Queue {
    jobs: [VecDeque<Box<Job>>; 3],
    next_in_rota: usize,
    studies: VecDeque<Study>,
    /// The moves that have gone ahead of the first of those.
    passed_over: usize,
}

impl Queue {
    pub fn is_empty(&self) -> bool {
        self.studies.is_empty() && self.jobs.iter().all(VecDeque::is_empty)
    }

    pub fn push(&mut self, work: Work) {
        let job = match work {
            Work::Search(job) => job,
            Work::Study(study) => return self.studies.push_back(study),
        };
        let jobs = &mut self.jobs[job.priority as usize];
        // Take-backs abandon searches; without this they could lengthen the queue without bound.
        if jobs.len() == jobs.capacity() {
            jobs.retain(|job| !job.reply.is_closed());
        }
        jobs.push_back(job);
    }

    pub fn pop(&mut self) -> Option<Work> {
        let study = self.pop_study().map(Work::Study);
        study.or_else(|| self.pop_search().map(Work::Search))
    }

    fn pop_search(&mut self) -> Option<Box<Job>> {
        (0..ROTA.len()).find_map(|_| {
            let priority = ROTA[self.next_in_rota];
            self.next_in_rota = (self.next_in_rota + 1) % ROTA.len();
            self.jobs[priority as usize].pop_front()
        })
    }

    pub fn waiting(&self, priority: Priority) -> usize {
        self.jobs[priority as usize].len()
    }

    /// A study waits for every move that someone is waiting to see, but for one rota at most.
    /// With games that nobody watches it takes turns.
    fn pop_study(&mut self) -> Option<Study> {
        let is_waiting = |priority: Priority| self.waiting(priority) > 0;
        let patience = if is_waiting(Priority::Played) || is_waiting(Priority::Watched) {
            ROTA.len()
        } else {
            usize::from(is_waiting(Priority::Unattended))
        };
        if self.passed_over < patience {
            self.passed_over += usize::from(!self.studies.is_empty());
            return None;
        }
        self.passed_over = 0;
        self.studies.pop_front()
    }
}

#[cfg(test)]
pub mod tests {
    use super::Priority::*;
    use super::*;

    pub fn job(priority: Priority) -> (Work, oneshot::Receiver<Move>) {
        let (reply, chosen) = oneshot::channel();
        let job = Job {
            game: Game::default(),
            limits: Limits::new(sternhalma::Level::MAX),
            priority,
            reply,
            waiting: None,
        };
        (Work::Search(Box::new(job)), chosen)
    }

    pub fn study() -> Work {
        Work::Study(Box::new(|| {}))
    }

    fn enqueue(
        queue: &mut Queue,
        priority: Priority,
        count: usize,
    ) -> Vec<oneshot::Receiver<Move>> {
        let jobs = (0..count).map(|_| job(priority));
        jobs.map(|(job, chosen)| (queue.push(job), chosen).1)
            .collect()
    }

    #[test]
    fn a_person_goes_ahead_of_a_hundred_computer_games() {
        let mut queue = Queue::default();
        let _waiting = [
            enqueue(&mut queue, Unattended, 100),
            enqueue(&mut queue, Watched, 100),
        ];
        for _ in 0..20 {
            assert_ne!(queue.pop_search().unwrap().priority, Played);
            let _person = enqueue(&mut queue, Played, 1);
            assert_eq!(queue.pop_search().unwrap().priority, Played);
        }
    }

    #[test]
    fn nobody_starves() {
        let mut queue = Queue::default();
        let _waiting =
            [Played, Watched, Unattended].map(|priority| enqueue(&mut queue, priority, 20));
        let served: Vec<_> = ROTA
            .iter()
            .map(|_| queue.pop_search().unwrap().priority)
            .collect();
        assert!(served.contains(&Watched) && served.contains(&Unattended));
    }

    #[test]
    fn abandoned_searches_do_not_pile_up() {
        let mut queue = Queue::default();
        for _ in 0..1000 {
            enqueue(&mut queue, Played, 1);
        }
        assert!(queue.jobs[Played as usize].len() < 20);
    }

    #[test]
    fn a_study_waits_for_people_but_not_for_ever() {
        let moves_ahead = |priority, count| {
            let mut queue = Queue::default();
            let _waiting = enqueue(&mut queue, priority, count);
            queue.push(study());
            let order = std::iter::from_fn(|| queue.pop());
            order
                .take_while(|work| matches!(work, Work::Search(_)))
                .count()
        };
        assert_eq!(moves_ahead(Played, 3), 3);
        assert_eq!(moves_ahead(Watched, 3), 3);
        assert_eq!(moves_ahead(Played, 100), ROTA.len());
        assert_eq!(moves_ahead(Unattended, 100), 1);
    }
}
