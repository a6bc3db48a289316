//! Team games, and fifteen pegs for three, from their start to their result.

use sternhalma::{Corner, EndError, Game, IllegalMove, Players, Position, Record, Termination};

use crate::support::{case_text, game_at, new_game, numbers, play_all, shuffle_to_the_end};

/// Corner 1 is home, and its partner has a peg on i5 still to bring in.
const ONE_IS_HOME: &str = "./44/444/4444/2222........./222........./22........./2........./....4..../.........5/.........55/.........555/.........5555/1111/111/11/1 1";

#[test]
fn the_seats_are_dealt_in_turn_order() {
    for (players, rules, teams) in [
        (Players::Four, "teams=2", "1 4, 2 5"),
        (Players::Six, "teams=2", "1 3 5, 2 4 6"),
        (Players::Six, "teams=3", "1 4, 2 5, 3 6"),
        (Players::Three, "teams=none", "1, 3, 5"),
    ] {
        let start = *new_game(players, rules).start();
        let listed: Vec<String> = start.teams().map(|team| team.to_string()).collect();
        assert_eq!(listed.join(", "), teams);
        for corner in start.corners() {
            assert_eq!(start.rules().team(players, corner), start.team(corner));
            assert!(start.team(corner).contains(corner));
        }
    }
}

#[test]
fn whole_games_end_as_their_records_say() {
    for (name, places) in [
        ("three-a-side-swap", &[1, 3, 5][..]),
        ("three-pairs", &[3, 6]),
        ("three-with-fifteen", &[5]),
        ("two-pairs", &[1, 4]),
    ] {
        let text = case_text(&format!("teams/{name}.halma"));
        let is_result = |line: &&str| line.starts_with("[Result") || line.starts_with("[Term");
        let bare: Vec<&str> = text.lines().filter(|line| !is_result(line)).collect();
        let record: Record = bare.join("\n").parse().unwrap();
        let outcome = record.game().outcome().unwrap();
        assert_eq!(numbers(record.game().places()), places, "{name}");
        assert_eq!(outcome.winner.map(Corner::number), Some(places[0]));
        assert_eq!(outcome.reason, Termination::Filled);
        assert_eq!(text.parse::<Record>().unwrap(), record);
        let saved = record.to_string();
        assert!(
            saved
                .lines()
                .filter(is_result)
                .eq(text.lines().filter(is_result))
        );
    }
}

/// The record's fifteenth move has no route, since m7 is taken. All the others are legal.
#[test]
fn a_fortress_loses_the_stall() {
    let text = case_text("teams/stalled-fortress.halma");
    let refusal = text.parse::<Record>().unwrap_err();
    assert_eq!(
        (refusal.line(), refusal.subject()),
        (Some(10), Some("o3-m5"))
    );

    let moves: Vec<&str> = text
        .split_whitespace()
        .filter(|word| word.contains('-') || *word == "pass")
        .collect();
    let mut position =
        Position::new(Players::Six, "teams=2".parse().unwrap(), Corner::Two).unwrap();
    for chosen in &moves[..14] {
        position.play(chosen.parse().unwrap()).unwrap();
    }
    let mut game = Game::from_position(position.after_unchecked(moves[14].parse().unwrap()));
    play_all(&mut game, &moves[15..].join(" "));
    assert_eq!(game.outcome().unwrap().reason, Termination::Stalled);
    assert_eq!(numbers(game.places()), [1, 3, 5]);
}

#[test]
fn a_corner_that_is_home_is_told_to_pass() {
    let mut game = game_at(ONE_IS_HOME, "teams=2,goal-lock=off");
    let refusal = game.play("n1-m5".parse().unwrap());
    assert_eq!(refusal, Err(IllegalMove::AllHome));
    play_all(&mut game, "pass");
    assert_eq!(game.turn(), Some(Corner::Two));
}

#[test]
fn a_stall_goes_by_the_sum_of_a_teams_distances() {
    let ranking = |rules, distances: [u32; 6]| {
        let game = new_game(Players::Six, rules);
        numbers(&game.stall_ranking_at(|corner| distances[corner.index()]))
    };
    let uneven = [20, 60, 50, 90, 40, 55];
    assert_eq!(ranking("teams=3", uneven), [2, 5, 3, 6, 1, 4]);
    assert_eq!(ranking("teams=2", uneven), [1, 3, 5, 2, 4, 6]);
    assert_eq!(ranking("teams=3,blocking=allow", uneven), [0; 0]);
    assert_eq!(ranking("teams=3", [20, 60, 70, 80, 40, 70]), [0; 0]);

    let mut game = new_game(Players::Four, "teams=2");
    play_all(&mut game, "d1-e5 e10-e9 n1-m5 k1-k3");
    shuffle_to_the_end(&mut game);
    assert_eq!(game.outcome().unwrap().reason, Termination::Stalled);
    assert_eq!(numbers(game.places()), [2, 5]);
}

#[test]
fn one_of_two_teams_can_resign() {
    let mut game = new_game(Players::Six, "teams=2");
    game.resign(Corner::Five).unwrap();
    assert_eq!(numbers(game.places()), [2, 4, 6]);
    assert!(game.has_won(Corner::Six) && !game.has_won(Corner::One));
    let saved = Record::new(game.clone()).to_string();
    assert!(saved.contains("[Result \"2 4 6\"]\n[Termination \"resigned\"]"));
    assert_eq!(saved.parse::<Record>().unwrap().game(), &game);

    let refusal = new_game(Players::Six, "teams=3").resign(Corner::One);
    assert_eq!(refusal, Err(EndError::NotTwoPlayers));
}

#[test]
fn a_typed_result_may_name_any_of_the_winning_team() {
    let read = |result| format!("[Players 4] [Rules \"teams=2\"] [Result \"{result}\"]").parse();
    for result in ["2 5", "5, 2", "5"] {
        let record: Record = read(result).unwrap();
        assert_eq!(numbers(record.game().places()), [2, 5]);
    }
    for result in ["1 2", "3", "2 5 1 4"] {
        assert_eq!(read(result).unwrap_err().code(), "false_result");
    }
}

#[test]
fn a_record_needs_its_players_unless_the_rules_fit_one_table() {
    let game: Game = "[Rules \"teams=3\"] d1-e5"
        .parse::<Record>()
        .unwrap()
        .into_game();
    assert_eq!(game.start().players(), Players::Six);
    let refusal = "[Rules \"teams=2\"] d1-e5".parse::<Record>().unwrap_err();
    assert!(
        refusal
            .to_string()
            .contains("teams=2 is for 4 or 6 players")
    );
    assert_eq!(refusal.advice(), Some("players_tag"));
}
