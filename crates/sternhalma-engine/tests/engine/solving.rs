use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use sternhalma::{Corner, Players, Position};
use sternhalma_engine::{Host, Solution, Solver};

const HOUSE_RULES: [&str; 6] = [
    "",
    "goal-lock=off",
    "goal-lock=turn,corners=pass",
    "hops=long",
    "pegs=15",
    "pegs=15,hops=long,corners=pass,blocking=swap,finish=all",
];

/// Its clock moves a millisecond each time that it is read, so it measures work on any machine.
#[derive(Default)]
struct Counter {
    readings: AtomicU64,
    is_cancelled: AtomicBool,
}

impl Host for Counter {
    fn elapsed(&self) -> Duration {
        Duration::from_millis(self.readings.fetch_add(1, Relaxed))
    }

    fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed)
    }
}

fn start(rules: &str) -> Position {
    Position::new(Players::One, rules.parse().unwrap(), Corner::One).unwrap()
}

fn solve(position: &Position, readings: u64) -> Option<Solution> {
    let time = Duration::from_millis(readings);
    (Solver::new(position).unwrap()).shortest(time, &Counter::default(), |_| {})
}

/// Each position on the way, from the first to the one that must be finished.
fn replay(position: &Position, solution: &Solution) -> Vec<Position> {
    let mut positions = vec![*position];
    for &chosen in solution.moves() {
        let mut next = *positions.last().unwrap();
        next.play(chosen).unwrap();
        positions.push(next);
    }
    assert_eq!(positions.last().unwrap().winner(), Some(Corner::One));
    positions
}

fn successors(position: &Position) -> Vec<Position> {
    let play = |chosen| position.after_unchecked(chosen);
    position.moves().iter().map(play).collect()
}

/// Breadth first, knowing only that each peg outside the goal must move.
fn fewest_moves(position: &Position, most: usize) -> Option<usize> {
    let outside = |it: &Position| (it.occupied() - it.rules().goal(Corner::One)).len();
    let mut layer = HashSet::from([*position]);
    (0..=most).find(|moves| {
        let is_done = layer.iter().any(|it| it.winner().is_some());
        let next = layer.iter().flat_map(successors);
        layer = next.filter(|it| moves + outside(it) < most).collect();
        is_done
    })
}

#[test]
fn it_finds_par_from_the_start_and_does_not_call_it_proven() {
    let (position, host, mut heard) = (start(""), Counter::default(), Vec::new());
    let listen = |solution: &Solution| {
        heard.push((solution.moves().len(), solution.lower_bound()));
        host.is_cancelled
            .store(solution.moves().len() <= 27, Relaxed);
    };
    let mut solver = Solver::new(&position).unwrap();
    let solution = (solver.shortest(Duration::from_secs(20), &host, listen)).unwrap();
    assert_eq!(replay(&position, &solution).len(), 28);
    assert!(!solution.is_proven());
    assert!(heard.is_sorted_by(|a, b| a != b && a.0 >= b.0 && a.1 <= b.1));
}

#[test]
fn it_answers_under_any_rules_even_with_no_time() {
    for rules in HOUSE_RULES {
        let position = start(rules);
        let [hurried, considered] = [0, 50].map(|readings| solve(&position, readings).unwrap());
        assert!(replay(&position, &considered).len() < replay(&position, &hurried).len());
        assert!(!hurried.is_proven() && !considered.is_proven());
    }
}

#[test]
fn its_proofs_agree_with_a_plain_search() {
    for rules in HOUSE_RULES {
        let position = start(rules);
        let path = replay(&position, &solve(&position, 10).unwrap());
        let near_the_end = &path[path.len() - 3];
        let wayward = successors(near_the_end).into_iter().step_by(7).take(5);
        for position in path[path.len() - 5..].iter().copied().chain(wayward) {
            let solution = solve(&position, 10_000).unwrap();
            let length = replay(&position, &solution).len() - 1;
            assert!(solution.is_proven(), "{position:?}");
            assert_eq!(
                fewest_moves(&position, length),
                Some(length),
                "{position:?}"
            );
            let mut solver = Solver::new(&position).unwrap();
            assert!(length == 0 || solver.within(length - 1).is_none());
            assert_eq!(solver.within(length + 2).unwrap().len(), length);
        }
    }
}

#[test]
fn a_peg_shut_in_a_corner_has_no_solution() {
    let rows = "./../.../..../1............/............/.........../........../........./\
                ........../.........../............/............./.111/111/11/1 1";
    let under = |rules: &str| Position::parse(rows, rules.parse().unwrap()).unwrap();
    assert_eq!(solve(&under("corners=pass"), 10_000), None);
    let solution = solve(&under("corners=open"), 10_000).unwrap();
    assert_eq!((solution.moves().len(), solution.is_proven()), (9, true));
}

#[test]
fn it_refuses_a_game_of_two() {
    assert!(Solver::new(&Position::default()).is_err());
}
