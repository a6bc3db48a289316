//! What holds in every game, under every set of rules.

use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use sternhalma::*;

prop_compose! {
    fn any_rules()(
        blocking in select(Blocking::ALL),
        lock in select(GoalLock::ALL),
        corners in select(Corners::ALL),
        hops in select(Hops::ALL),
        pegs in select(Pegs::ALL),
        finish in select(Finish::ALL),
        teams in select(&[Teams::None, Teams::None, Teams::Two, Teams::Three]),
    ) -> Rules {
        let rules = Rules::default().with_blocking(blocking).with_goal_lock(lock).with_corners(corners);
        match teams {
            Teams::None => rules.with_hops(hops).with_pegs(pegs).with_finish(finish),
            _ => rules.with_hops(hops).with_teams(teams),
        }
    }
}

prop_compose! {
    /// A game between players who mostly go forward, stopped at its end or after 2,000 moves.
    fn any_game()(
        rules in any_rules(),
        table: prop::sample::Index,
        first: u64,
        dice in prop::collection::vec(any::<u16>(), 2000).no_shrink(),
    ) -> Game {
        let players = *table.get(&rules.tables().collect::<Vec<_>>());
        let mut game = Game::new(players, rules, players.draw_first(first)).unwrap();
        for roll in dice.into_iter().map(usize::from) {
            let Some(player) = game.turn() else { break };
            let tip = player.opposite().tip();
            let mut moves: Vec<Move> = game.legal_moves().iter().collect();
            moves.sort_by_key(|m| m.ends().map(|(from, to)| 16 + to.distance(tip) - from.distance(tip)));
            let choices = if roll % 16 == 0 { moves.len() } else { moves.len().min(3) };
            game.play(moves[roll / 16 % choices]).unwrap();
        }
        game
    }
}

/// Positions from all through a game, and from just before its end.
fn samples(game: &Game) -> impl Iterator<Item = Position> {
    let last = game.turns().len();
    let is_sampled = move |&(ply, _): &(usize, Position)| ply % 23 == 0 || ply + 3 > last;
    game.positions()
        .enumerate()
        .filter(is_sampled)
        .map(|(_, position)| position)
}

fn plain_perft(game: &Game, depth: u32) -> u64 {
    let after = |chosen| {
        let mut game = game.clone();
        game.play(chosen).unwrap();
        game
    };
    match depth {
        1 => game.legal_moves().iter().count() as u64,
        _ => game
            .legal_moves()
            .iter()
            .map(|chosen| plain_perft(&after(chosen), depth - 1))
            .sum(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 80,
        rng_seed: RngSeed::Fixed(121),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_way_to_read_the_moves_agrees(game in any_game()) {
        for moves in samples(&game).map(|position| position.moves()) {
            let travels = moves.travels().map(|(from, to)| Move::Travel { from, to });
            prop_assert!(travels.chain(moves.others()).eq(moves.iter()));
            prop_assert!((0..).map_while(|n| moves.get(n)).eq(moves.iter()));
            for hole in Hole::ALL {
                let ends = moves.travels().filter(|&(from, _)| from == hole);
                prop_assert!(moves.destinations(hole).iter().eq(ends.map(|(_, to)| to)));
            }
        }
    }

    #[test]
    fn pegs_are_conserved(game in any_game()) {
        let each = game.rules().pegs().count();
        for position in game.positions() {
            prop_assert!(position.corners().all(|corner| position.pegs(corner).len() == each));
            prop_assert_eq!(position.occupied().len(), each * position.corners().count());
        }
        prop_assert_eq!(game.positions().last(), Some(*game.position()));
    }

    #[test]
    fn every_game_with_an_opponent_ends(game in any_game()) {
        prop_assert!(game.outcome().is_some() || game.start().players() == Players::One);
    }

    #[test]
    fn routes_and_detours_hold_every_hop_that_can_follow_a_chain(game in any_game()) {
        for game in samples(&game).map(Game::from_position) {
            let (routes, detours) = (game.legal_routes(), game.detours());
            for route in &routes {
                let holes: Vec<Hole> = route.holes().collect();
                let Move::Travel { from: peg, to: at } = route.to_move() else { continue };
                let ends = game.legal_moves().destinations(peg);
                for to in ends.iter().filter(|to| !holes.contains(to)) {
                    let longer: Route = format!("{route}-{to}").parse()?;
                    let is_given = routes.contains(&longer) || detours.contains(&[peg, at, to]);
                    prop_assert_eq!(game.clone().play_route(&longer).is_ok(), is_given, "{}", longer);
                }
            }
        }
    }

    #[test]
    fn every_route_replays_and_no_other_move_is_allowed(game in any_game()) {
        for position in samples(&game).filter(|position| position.winner().is_none()) {
            let legal: Vec<Move> = position.moves().iter().collect();
            let pairs = position.pegs(position.turn()).iter().flat_map(|from| Hole::ALL.map(|to| (from, to)));
            let tries = pairs.flat_map(|(from, to)| [Move::Travel { from, to }, Move::Swap { from, to }]);
            for tried in tries.chain([Move::Pass]) {
                let route = position.route(tried);
                prop_assert_eq!(route.is_ok(), legal.contains(&tried), "{} in {:?}", tried, position);
                if let Ok(route) = route {
                    let mut replay = Game::from_position(position);
                    replay.play_route(&route.to_string().parse()?)?;
                    prop_assert_eq!(replay.turns()[0].route.to_move(), tried);
                }
            }
        }
    }

    #[test]
    fn texts_round_trip(game in any_game(), name in ".{0,12}", comment in "(?s).{0,12}") {
        prop_assert_eq!(game.rules().to_string().parse::<Rules>()?, game.rules());
        for position in samples(&game) {
            let text = position.to_string();
            prop_assert_eq!(Position::parse(&text, game.rules())?.to_string(), text);
        }
        let mut record = Record::new(game);
        record.set_name(Corner::One, &name);
        record.set_comment(2, &comment);
        prop_assert_eq!(record.to_string().parse::<Record>()?, record);
    }

    #[test]
    fn turning_or_mirroring_the_board_changes_nothing(game in any_game(), sixths in 0..6usize, mirror: bool) {
        let moved = |hole: Hole| if mirror { hole.mirrored() } else { hole }.rotated(sixths);
        let seat = |corner: Corner| moved(corner.tip()).corner().unwrap();
        // Under finish=all, which teams cannot have, any two or more corners may hold pegs.
        let has_teams = game.rules().teams() != Teams::None;
        let rules = if has_teams { game.rules() } else { game.rules().with_finish(Finish::All) };
        for position in samples(&game).filter(|position| position.winner().is_none()) {
            let owner = |hole| position.peg_at(Hole::ALL.into_iter().find(|&h| moved(h) == hole)?).map(seat);
            let Ok(turned) = Position::from_fn(owner, seat(position.turn()), rules) else {
                prop_assert!(position.players() == Players::One || rules.pegs() == Pegs::Fifteen
                    || has_teams && position.players() == Players::Four);
                continue;
            };
            let ends = |position: &Position, map: &dyn Fn(Hole) -> Hole| {
                let mut ends: Vec<_> = position.moves().iter().map(|m| m.ends().map(|(a, b)| (map(a), map(b)))).collect();
                ends.sort();
                ends
            };
            prop_assert_eq!(ends(&turned, &|hole| hole), ends(&position, &moved));
            for player in position.corners() {
                prop_assert_eq!(turned.distance(seat(player)), position.distance(player));
                prop_assert_eq!(turned.available(seat(player)), position.available(player).iter().map(moved).collect());
            }
        }
    }

    #[test]
    fn perft_counts_what_playing_each_move_does(game in any_game()) {
        for position in samples(&game) {
            prop_assert_eq!(perft(&position, 2), plain_perft(&Game::from_position(position), 2), "{:?}", position);
        }
    }

    #[test]
    fn a_team_has_won_just_when_all_its_corners_have_finished(game in any_game()) {
        for position in game.positions() {
            let is_done = |corner| match game.rules().blocking() {
                Blocking::Fill => {
                    let (own, rules) = (position.pegs(corner), game.rules());
                    let arrived = (own & rules.goal(corner)).len();
                    let has_enough = arrived >= 5 || arrived >= 1 && (own & rules.start(corner)).is_empty();
                    has_enough && (position.available(corner) - own).is_empty()
                }
                _ => position.pegs(corner) == game.rules().goal(corner),
            };
            let done: Vec<Corner> = position.teams().filter(|team| team.corners().all(is_done)).map(Team::lowest).collect();
            prop_assert!(position.winner().map_or(done.is_empty(), |winner| done.contains(&winner)), "{:?}", position);
        }
        if let (Some(winner), Finish::First) = (game.outcome().and_then(|it| it.winner), game.rules().finish()) {
            prop_assert_eq!(game.places(), game.start().team(winner).corners().collect::<Vec<_>>());
        }
    }

    #[test]
    fn only_rivals_block_and_a_corner_that_is_home_passes(game in any_game()) {
        for position in game.positions().filter(|position| position.winner().is_none()) {
            let (mover, goal) = (position.turn(), game.rules().goal(position.turn()));
            let is_rivals = |&hole: &Hole| position.peg_at(hole).is_some_and(|owner| !position.are_partners(mover, owner));
            prop_assert_eq!(position.blockers(mover), goal.iter().filter(is_rivals).collect());
            prop_assert!(position.pegs(mover) != goal || position.moves().iter().eq([Move::Pass]));
        }
    }

    #[test]
    fn playing_on_equals_having_chosen_to_finish_all(game in any_game()) {
        let mut played_on = game.clone();
        if played_on.play_on().is_err() {
            prop_assert_eq!(played_on, game);
            return Ok(());
        }
        let start = game.start();
        let mut chosen = Game::new(start.players(), game.rules().with_finish(Finish::All), start.turn())?;
        for turn in game.turns() {
            chosen.play_route(&turn.route)?;
        }
        prop_assert_eq!(played_on.places().first(), game.places().first());
        prop_assert_eq!(Record::new(played_on.clone()).to_string().parse::<Record>()?.into_game(), chosen.clone());
        prop_assert_eq!(played_on, chosen);
    }

    #[test]
    fn taking_back_moves_equals_never_playing_them(game in any_game(), kept in 0..200usize) {
        let mut replay = Game::from_position(*game.start());
        for turn in game.turns().iter().take(kept) {
            replay.play_route(&turn.route)?;
        }
        let mut game = game;
        game.truncate(kept);
        prop_assert_eq!(game, replay);
    }
}
