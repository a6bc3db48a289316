use super::Priority::*;
use super::*;

fn job(priority: Priority) -> (Job, oneshot::Receiver<Move>) {
    let (reply, chosen) = oneshot::channel();
    (
        Job {
            game: Game::default(),
            level: Level::MAX,
            priority,
            reply,
        },
        chosen,
    )
}

fn enqueue(queue: &mut Queue, priority: Priority, count: usize) -> Vec<oneshot::Receiver<Move>> {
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
        assert_ne!(queue.pop().unwrap().priority, Played);
        let _person = enqueue(&mut queue, Played, 1);
        assert_eq!(queue.pop().unwrap().priority, Played);
    }
}

#[test]
fn nobody_starves() {
    let mut queue = Queue::default();
    let _waiting = [Played, Watched, Unattended].map(|priority| enqueue(&mut queue, priority, 20));
    let served: Vec<_> = ROTA.iter().map(|_| queue.pop().unwrap().priority).collect();
    assert!(served.contains(&Watched) && served.contains(&Unattended));
}

#[test]
fn games_with_people_think_less_only_when_many_are_waiting() {
    assert_eq!(allowance(Played, 0), None);
    assert_eq!(allowance(Played, 3), Some(Duration::from_secs(1)));
    assert_eq!(allowance(Played, 100), Some(Duration::from_millis(30)));
    assert_eq!(allowance(Watched, 100), Some(Duration::from_millis(30)));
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
fn a_search_stops_when_abandoned_or_when_it_keeps_people_waiting() {
    let pool = Shared::new(1);
    let is_cancelled = |job: &Job| {
        Search {
            started: Instant::now() - COURTESY,
            job,
            pool: &pool,
        }
        .is_cancelled()
    };
    let ((played, chosen), (unattended, _chosen)) = (job(Played), job(Unattended));
    assert!(!is_cancelled(&played) && !is_cancelled(&unattended));

    let _person = enqueue(&mut pool.queue.lock(), Played, 1);
    pool.take_stock(&pool.queue.lock());
    assert!(!is_cancelled(&played) && is_cancelled(&unattended));

    drop(chosen);
    assert!(is_cancelled(&played));
}

#[test]
fn a_study_waits_for_people_but_not_for_ever() {
    let moves_ahead = |priority, count| {
        let mut queue = Queue::default();
        let _waiting = enqueue(&mut queue, priority, count);
        queue.push_study(Box::new(|| {})).unwrap();
        let next_move = || queue.pop_study().is_none().then(|| queue.pop().unwrap());
        std::iter::from_fn(next_move).count()
    };
    assert_eq!(moves_ahead(Played, 3), 3);
    assert_eq!(moves_ahead(Watched, 3), 3);
    assert_eq!(moves_ahead(Played, 100), ROTA.len());
    assert_eq!(moves_ahead(Unattended, 100), 1);
}

#[test]
fn studies_do_not_pile_up() {
    let mut queue = Queue::default();
    let accepted = (0..10_000).take_while(|_| queue.push_study(Box::new(|| {})).is_ok());
    assert_eq!(accepted.count(), crate::limits::STUDIES);
}
