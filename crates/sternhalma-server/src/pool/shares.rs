//! Whose turn it is. Clients take turns, however much each of them has waiting.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use super::queue::{Priority, Queue, Work};
use crate::throttle::Client;

/// What a game without people may think for while a game with people waits for its thread.
const COURTESY: Duration = Duration::from_millis(100);
/// What the searches queued ahead of a person's should take between them.
const LONGEST_WAIT: Duration = Duration::from_secs(3);

#[derive(Default)]
struct Share {
    queue: Queue,
    running: usize,
}

pub struct Shares {
    /// How much runs at once. Any further threads are only for clients that have nothing running.
    width: usize,
    running: usize,
    by_client: HashMap<Client, Share>,
    /// The clients that have work waiting, with the one that was served last at the back.
    turns: VecDeque<Client>,
}

impl Shares {
    pub fn new(width: usize) -> Self {
        Self {
            width,
            running: 0,
            by_client: HashMap::new(),
            turns: VecDeque::new(),
        }
    }

    pub fn push(&mut self, client: Client, work: Work) {
        let queue = &mut self.by_client.entry(client).or_default().queue;
        if queue.is_empty() {
            self.turns.push_back(client);
        }
        queue.push(work);
    }

    /// The next work for a free thread, which must then [`finish`](Self::finish) it.
    pub fn start(&mut self) -> Option<(Client, Work)> {
        let running = |&turn: &usize| self.by_client[&self.turns[turn]].running;
        let turn = (0..self.turns.len()).min_by_key(running)?;
        if running(&turn) > 0 && self.running >= self.width {
            return None;
        }
        let client = self.turns.remove(turn)?;
        let share = self.by_client.get_mut(&client)?;
        let work = share.queue.pop()?;
        if !share.queue.is_empty() {
            self.turns.push_back(client);
        }
        share.running += 1;
        self.running += 1;
        Some((client, work))
    }

    pub fn finish(&mut self, client: Client) {
        let share = self
            .by_client
            .get_mut(&client)
            .expect("it has work running");
        share.running -= 1;
        self.running -= 1;
        if share.running == 0 && share.queue.is_empty() {
            self.by_client.remove(&client);
        } else if let Some(turn) = self.turns.iter().position(|&other| other == client) {
            // Those who came while it had the thread go first.
            self.turns.remove(turn);
            self.turns.push_back(client);
        }
    }

    /// How long a search may keep its thread. An overloaded server plays less well, and does not
    /// keep people waiting. Another client counts as one person at most, so a client that asks for
    /// too much weakens only its own computers.
    pub fn allowance(&self, client: Client, priority: Priority) -> Option<Duration> {
        let people = |&other: &Client| {
            let share = &self.by_client[&other];
            match share.queue.waiting(Priority::Played) {
                own if other == client => own,
                theirs => usize::from(theirs > 0 && share.running == 0),
            }
        };
        let people: usize = self.turns.iter().map(people).sum();
        let time = LONGEST_WAIT.checked_div(people.div_ceil(self.width) as u32)?;
        Some(match priority {
            Priority::Played => time,
            _ => time.min(COURTESY),
        })
    }
}

#[cfg(test)]
mod tests {
    use std::iter;

    use super::Priority::*;
    use super::*;
    use crate::pool::queue::tests::{job, study};

    fn client(number: u8) -> Client {
        Client::at([192, 0, 2, number].into())
    }

    fn ask(shares: &mut Shares, number: u8, count: usize) -> impl Sized + use<> {
        let jobs = iter::repeat_with(|| job(Played)).take(count);
        Vec::from_iter(jobs.map(|(work, chosen)| (shares.push(client(number), work), chosen)))
    }

    fn next(shares: &mut Shares) -> Option<Client> {
        Some(shares.start()?.0)
    }

    #[test]
    fn a_greedy_client_never_has_the_spare_threads() {
        let mut shares = Shares::new(2);
        let _games = ask(&mut shares, 1, 120);
        (0..260).for_each(|_| shares.push(client(1), study()));
        assert_eq!(iter::from_fn(|| next(&mut shares)).count(), 2);
        for _ in 0..20 {
            shares.push(client(2), study());
            assert_eq!(
                [next(&mut shares), next(&mut shares)],
                [Some(client(2)), None]
            );
            shares.finish(client(2));
            shares.finish(client(1));
            assert_eq!(
                [next(&mut shares), next(&mut shares)],
                [Some(client(1)), None]
            );
        }
    }

    #[test]
    fn on_one_thread_a_newcomer_waits_for_one_turn_of_each_other_client() {
        let mut shares = Shares::new(1);
        let _games = [1, 2].map(|number| ask(&mut shares, number, 100));
        let mut served = vec![next(&mut shares).unwrap()];
        let _newcomer = ask(&mut shares, 3, 1);
        for last in 0..5 {
            shares.finish(served[last]);
            served.extend(next(&mut shares));
        }
        assert_eq!(served, [1, 2, 3, 1, 2, 1].map(client));
    }

    #[test]
    fn busy_clients_come_to_have_as_many_threads_as_each_other() {
        let mut shares = Shares::new(6);
        let _first = ask(&mut shares, 1, 100);
        assert_eq!(iter::from_fn(|| next(&mut shares)).count(), 6);
        let _second = ask(&mut shares, 2, 100);
        for _ in 0..10 {
            shares.finish(client(1));
            while next(&mut shares).is_some() {}
        }
        let running = [1, 2].map(|number| shares.by_client[&client(number)].running);
        assert_eq!(running, [3, 3]);
    }

    #[test]
    fn only_the_client_that_asks_for_too_much_gets_shorter_searches() {
        let mut shares = Shares::new(1);
        let _games = [ask(&mut shares, 1, 101), ask(&mut shares, 2, 1)];
        while next(&mut shares).is_some() {}
        assert_eq!(
            shares.allowance(client(1), Played),
            Some(Duration::from_millis(30))
        );
        assert_eq!(shares.allowance(client(2), Played), None);
    }

    #[test]
    fn searches_shorten_while_other_people_have_no_thread() {
        let mut shares = Shares::new(1);
        assert_eq!(shares.allowance(client(0), Unattended), None);
        let _games = Vec::from_iter((1..=6).map(|number| ask(&mut shares, number, 50)));
        assert_eq!(shares.allowance(client(0), Played), Some(LONGEST_WAIT / 6));
        assert_eq!(shares.allowance(client(0), Watched), Some(COURTESY));
    }

    #[test]
    fn a_client_with_nothing_to_do_is_forgotten() {
        let mut shares = Shares::new(1);
        shares.push(client(1), study());
        let served = next(&mut shares).unwrap();
        shares.finish(served);
        assert!(shares.by_client.is_empty() && shares.turns.is_empty());
    }
}
