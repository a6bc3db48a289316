use sternhalma::{Corner, Record};

use super::harness::*;

const RECORD: &str = "[Event \"Christmas\"]\n[Name1 \"Mei\"]\n\n1. d1-e5 n1-m5 {the usual reply}\n2. b1-f4 {a ladder}\n";

async fn open(site: &Site, query: &str, record: impl AsRef<[u8]>) -> Reply {
    site.send(&format!("POST /api/records{query}"), &[], record)
        .await
}

#[tokio::test]
async fn a_download_reads_back_with_its_names_as_text() {
    let site = Site::new().await;
    let name = r#"a"] [Result "4"] \ {"#;
    let host = site
        .create(json!({"seats": ["human", "computer:1"], "names": [name, null], "first": 1}))
        .await;
    site.play(&host, "d1-e5").await.ok();
    let state = site.state_when(&host, |state| ply(state) == 2).await;
    let download = site.read(&host, "record").await;
    assert_eq!(
        download.header("content-disposition").unwrap(),
        format!("attachment; filename=\"sternhalma-{}.halma\"", host.game)
    );
    assert_eq!(
        download.header("content-type").unwrap(),
        "application/x-halma; charset=utf-8"
    );
    let record = Record::from_bytes(&download.body).unwrap();
    assert_eq!(
        (record.name(Corner::One), record.name(Corner::Four)),
        (Some(name), Some("Computer, level 1"))
    );
    assert_eq!(state["position"], record.game().position().to_string());
}

#[tokio::test]
async fn a_saved_game_opens_with_its_computers_and_colours() {
    let site = Site::new().await;
    let seats = ["human", "computer:1", "computer:4"];
    let new =
        json!({"seats": seats, "names": ["Mei", null, "Hal"], "colours": [4, 1, 6], "first": 1});
    let host = site.create(new).await;
    let saved = site.read(&host, "record").await.body;
    let opened = Player::from(open(&site, "", saved).await);
    assert_eq!(
        site.state_when(&opened, |_| true).await["seats"],
        site.state_when(&host, |_| true).await["seats"]
    );

    let typed = "[Name4 \"Computer, level 3\"] [Colour1 \"blue\"] [Colour4 \"Blue\"] d1-e5";
    let opened = Player::from(open(&site, "", typed).await);
    let state = site.state_when(&opened, |state| ply(state) == 2).await;
    assert_eq!(column(&state["seats"], "level"), json!([null, 3]));
    assert_eq!(column(&state["seats"], "colour"), json!([1, 4]));

    let opened = Player::from(open(&site, "?seats=human,human", typed).await);
    let record = Record::from_bytes(&site.read(&opened, "record").await.body).unwrap();
    assert_eq!(
        (record.name(Corner::Four), record.tag("Seat4")),
        (Some(""), Some("human"))
    );
}

#[tokio::test]
async fn an_opened_record_can_be_stepped_through() {
    let site = Site::new().await;
    let host = Player::from(open(&site, "", RECORD).await);
    let positions = RECORD
        .parse::<Record>()
        .unwrap()
        .game()
        .positions()
        .map(|at| at.to_string())
        .collect::<Vec<_>>();
    let history = site.read(&host, "history").await.ok();
    assert_eq!(history["start"], positions[0]);
    assert_eq!(column(&history["moves"], "position"), json!(positions[1..]));
    assert_eq!(
        column(&history["moves"], "comment"),
        json!([null, "the usual reply", "a ladder"])
    );

    let tail = site.read(&host, "history?from=2").await.ok();
    assert_eq!(tail["start"], positions[2]);
    assert_eq!(
        tail["moves"],
        json!([{"ply": 2, "corner": 1, "route": "b1-d1-f4", "position": positions[3], "comment": "a ladder"}])
    );
    assert_eq!(
        site.read(&host, "history?from=99").await.ok()["start"],
        positions[3]
    );
    site.read(&host, "history?from=-1")
        .await
        .refused(400, "malformed");
}

#[tokio::test]
async fn playing_on_keeps_the_tags_and_the_comments_that_still_apply() {
    let site = Site::new().await;
    let host = Player::from(open(&site, "", RECORD).await);
    site.act(&host, "offers", json!({"kind": "takeback"}))
        .await
        .ok();
    site.play(&host, "d4-e9").await.ok();
    let site = site.restart().await;
    let record = Record::from_bytes(&site.read(&host, "record").await.body).unwrap();
    assert_eq!(
        (record.tag("Event"), record.name(Corner::One)),
        (Some("Christmas"), Some("Mei"))
    );
    assert_eq!(
        (record.comment(2), record.comment(3)),
        (Some("the usual reply"), None)
    );

    let host = Player::from(open(&site, "?seats=human,computer:1", RECORD).await);
    site.state_when(&host, |state| ply(state) == 4).await;
}

#[tokio::test]
async fn a_bad_record_is_refused_with_its_line() {
    let site = Site::new().await;
    assert_eq!(
        open(&site, "", "d1-e5 n1-m5\nd1-e6")
            .await
            .refused(422, "bad_record")["args"]["line"],
        2
    );
    open(&site, "", "[Format \"3\"]")
        .await
        .refused(422, "bad_record");
    open(&site, "?seats=human", RECORD)
        .await
        .refused(422, "bad_seats");
    open(&site, "", vec![b' '; Record::MAX_BYTES + 1])
        .await
        .refused(413, "too_large");
}

#[tokio::test]
async fn a_bad_record_says_why_in_codes() {
    let site = Site::new().await;
    let cases = json!({
        "{only a comment}": {"reason": "empty"},
        "[Format \"3\"]": {"line": 1, "reason": "later_format"},
        "d1-e5\n{oh": {"line": 2, "reason": "open_comment"},
        "[]": {"line": 1, "reason": "not_a_tag"},
        "d1-e5 [Event \"x\"]": {"line": 1, "reason": "late_tag"},
        "[Players \"5\"]": {"line": 1, "reason": "bad_tag", "subject": "Players"},
        "[First \"1\"]\n[First \"4\"]": {"line": 2, "reason": "conflicting_tag", "subject": "First"},
        "[Termination \"filled\"]": {"line": 1, "reason": "false_result", "subject": "Termination"},
        "d1-e5 z9-z8": {"line": 1, "reason": "not_a_move", "subject": "z9-z8"},
        "d1-e5 i5-i6":
            {"line": 1, "reason": "illegal_move", "subject": "i5-i6", "cause": "no_peg", "from": "i5"},
        "[Position \"1/11 1\"]": {"line": 1, "reason": "bad_position", "cause": "row_count", "found": 2},
        "[Rules \"swap\"]": {
            "line": 1, "reason": "bad_rules", "cause": "unknown", "subject": "swap", "suggestion": "blocking=swap"
        },
        "[Rules \"hops=long,hops=short\"]": {"line": 1, "reason": "bad_rules", "cause": "twice", "subject": "hops"},
    });
    for (record, args) in cases.as_object().unwrap() {
        let refusal = open(&site, "", record).await.refused(422, "bad_record");
        assert_eq!(&refusal["args"], args, "{record}");
    }
}

#[tokio::test]
async fn solitaire_cannot_grow_for_ever() {
    let site = Site::new().await;
    let longest = format!(
        "[Players \"1\"]\n{}",
        "d1-e5 e5-d1 ".repeat(sternhalma_table::limits::MOVES / 2)
    );
    open(&site, "", format!("{longest} d1-e5"))
        .await
        .refused(422, "game_too_long");
    let host = Player::from(open(&site, "", longest).await);
    site.play(&host, "d1-e5")
        .await
        .refused(422, "game_too_long");
}
