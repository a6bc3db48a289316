//! Partners, and one player with several colours.

use serde_json::json;
use sternhalma::Corner::{Five, Four, One, Six, Three, Two};
use sternhalma::{Move, Players, Position};
use sternhalma_table::{Command, ErrorCode, Options, Setup, Work};

use crate::common::near_end;
use crate::scene::{HOST, Scene, UNDO, claim_by, computer_at, keys};

fn teams(rules: &str, seats: &[&str]) -> Scene {
    let players = Players::try_from(seats.len()).unwrap();
    let start = Position::new(players, rules.parse().unwrap(), One).unwrap();
    Scene::at(start, seats, Options::default())
}

#[test]
fn a_team_resigns_with_its_last_person() {
    let mut scene = teams("teams=2", &[HOST, "Ana", "Bo", "Cy"]);
    scene.does(HOST, Command::resign(None));
    assert!(!scene.table.is_over() && scene.plays(HOST).is_empty());
    scene.does("Bo", Command::resign(None));
    assert_eq!(scene.table.game().places(), [Two, Five]);
    assert_eq!(scene.saved(None).game(), scene.table.game());
    assert_eq!(scene.plays(HOST), [One], "and so is asked about a rematch");
}

#[test]
fn lending_a_seat_agrees_to_no_resignation_and_to_no_hints() {
    let mut scene = teams("teams=2", &[HOST, "Ana", "Bo", "Cy"]);
    scene.does("Bo", computer_at(Four));
    let refusal = scene.refusal("Ana", Command::allow_hints(Two));
    assert_eq!(refusal, ErrorCode::CannotAllowHints);
    assert!(!scene.does(HOST, Command::concede(One)).table.is_over());
}

#[test]
fn a_record_says_whether_a_team_is_one_player() {
    for whole_teams in [true, false] {
        let game =
            json!({"seats": vec!["human"; 6], "rules": "teams=2", "whole_teams": whole_teams});
        let record = Scene::asked(game).unwrap().saved(None);
        assert_eq!(Setup::of_record(&record).options.whole_teams, whole_teams);
    }
}

#[test]
fn partners_at_one_screen_resign_together_or_alone() {
    let mut scene = teams("teams=2", &[HOST; 4]);
    assert!(!scene.does(HOST, Command::resign(Some(Two))).table.is_over());
    scene.does(HOST, UNDO);
    assert_eq!(
        scene
            .does(HOST, Command::concede(Two))
            .table
            .game()
            .places(),
        [One, Four]
    );
}

#[test]
fn nobody_gives_up_the_game_of_a_partner_who_is_away() {
    let mut scene = teams("teams=2", &[HOST, "Ana", "Bo", "Cy"]);
    scene.does(HOST, computer_at(Four));
    assert!(!scene.does(HOST, Command::concede(One)).table.is_over());
}

#[test]
fn one_of_three_teams_leaves_its_seats_to_computers() {
    let mut scene = teams("teams=3", &[HOST, "Ana", "Bo", "computer:1", "Cy", "Di"]);
    assert!(!scene.does(HOST, Command::concede(One)).table.is_over());
}

#[test]
fn a_corner_that_is_home_passes_by_itself_and_undo_goes_back_past_that() {
    let start = near_end(Players::Four, "teams=2".parse().unwrap(), 1);
    let mut scene = Scene::at(
        start,
        &[HOST, "computer:1", HOST, "computer:1"],
        Options::default(),
    );
    scene.moves(HOST);
    scene.computer_moves();
    let away = scene
        .table
        .game()
        .legal_moves()
        .iter()
        .find(|it| *it != scene.best_move());
    let (route, version) = (away.unwrap().into(), None);
    scene.does(
        HOST,
        Command::Move {
            route,
            ply: 2,
            version,
        },
    );
    let turn = scene.table.next_task(scene.context.uptime).unwrap().turn;
    let chosen = scene
        .table
        .game()
        .legal_moves()
        .iter()
        .find(|it| *it != scene.best_move())
        .unwrap();
    scene.does("", Command::ComputerMove { turn, chosen });

    assert_eq!(
        scene.table.next_task(scene.context.uptime).unwrap().work,
        Work::Pass
    );
    scene.computer_moves();
    assert_eq!(scene.table.game().turns()[4].route.to_move(), Move::Pass);
    assert_eq!(scene.does(HOST, UNDO).table.ply(), 2);
}

#[test]
fn a_computer_has_won_for_a_team_only_if_none_of_its_people_played_to_the_end() {
    for (leavers, is_computers) in [(&[One][..], false), (&[One, Four], true)] {
        let start = near_end(Players::Four, "teams=2".parse().unwrap(), 1);
        let seats = [HOST, "computer:1", HOST, "computer:1"];
        let mut scene = Scene::at(start, &seats, Options::default());
        leavers
            .iter()
            .for_each(|&it| _ = scene.does(HOST, computer_at(it)));
        while !scene.table.is_over() {
            if !scene.computer_moves() {
                scene.moves(HOST);
            }
        }
        assert_eq!(scene.table.game().places(), [One, Four]);
        assert_eq!(scene.table.stand_in_won(), is_computers);
    }
}

#[test]
fn a_player_of_three_colours_joins_moves_device_and_comes_back_once_for_all() {
    let seats = ["human", "open"].repeat(3);
    let mut scene =
        Scene::asked(json!({"seats": seats, "rules": "teams=2", "whole_teams": true})).unwrap();
    scene.joins("Ana");
    assert!(scene.table.has_started());
    scene.links(Four);
    scene.does("link", claim_by("phone"));
    assert_eq!(
        [scene.plays("Ana"), scene.plays("phone")],
        [vec![], vec![Two, Four, Six]]
    );

    scene.does(HOST, computer_at(Three));
    assert_eq!(scene.plays(HOST), []);
    scene.does(HOST, Command::Reclaim { corner: Five });
    assert_eq!(scene.plays(HOST), [One, Three, Five]);
}

#[test]
fn people_who_are_all_on_one_side_may_have_hints() {
    let with_partner = teams("teams=2", &[HOST, "computer:1", "Ana", "computer:1"]);
    assert!(with_partner.table.may_hint(&keys(HOST)).is_ok());
    let with_rival = teams("teams=2", &[HOST, "Ana", "computer:1", "computer:1"]);
    assert_eq!(
        with_rival.table.may_hint(&keys(HOST)).unwrap_err().code(),
        ErrorCode::HelpNotAllowed
    );
}

#[test]
fn a_table_that_the_rules_do_not_fit_is_refused_with_those_that_they_do() {
    for (seats, rules, reason, advice) in [
        (3, "teams=2", "wrong_table", "4 or 6 players"),
        (4, "teams=3", "wrong_table", "6 players"),
        (4, "pegs=15", "too_crowded", "1, 2 or 3 players"),
        (4, "teams=2,finish=all", "not_in_teams", "finish=all"),
    ] {
        let asked = Scene::asked(json!({"seats": vec!["human"; seats], "rules": rules}));
        let refusal = json!(asked.err().unwrap())["error"].take();
        assert_eq!(
            json!([refusal["code"], refusal["args"]["reason"]]),
            json!(["bad_rules", reason])
        );
        assert!(
            refusal["message"].as_str().unwrap().contains(advice),
            "{refusal}"
        );
    }
    for rules in ["", "teams=2"] {
        let seats = ["human", "open", "open", "open"];
        let asked = Scene::asked(json!({"seats": seats, "rules": rules, "whole_teams": true}));
        assert_eq!(asked.err().unwrap().code(), ErrorCode::BadSetting);
    }
}
