use super::harness::*;

const RECORD: &str = r#"[Format "2"]
[Players "2"]
[First "1"]
[Event "Club night"]
[Name1 "Mei"]
[Colour1 "black"]
[Result "draw"]
[Termination "agreed"]

{Before it all}
1. d1-e5 n1-m5?! {Too slow.} ({Instead:} 1... n4-m9 2. b1-d1-f4 (2. d4-e8!))
(+ 2. d2-e6)
"#;

async fn read(site: &Site, query: &str, record: &str) -> Reply {
    (site.send(&format!("POST /api/trees{query}"), &[], record)).await
}

async fn write(site: &Site, tree: Value) -> Reply {
    site.post("/api/trees/record", "", tree).await
}

#[tokio::test]
async fn a_record_comes_back_whole_from_its_tree() {
    let site = Site::new().await;
    let mut tree = read(&site, "", RECORD).await.ok();
    let moves = json!([
        {"route": "d1-e5"},
        {"parent": 0, "route": "n1-m5", "mark": "?!", "comment": "Too slow."},
        {"parent": 0, "route": "n4-m9", "branches": true, "preface": "Instead:"},
        {"parent": 2, "route": "b1-d1-f4"},
        {"parent": 2, "route": "d4-e8", "branches": true, "mark": "!"},
        {"parent": 1, "route": "d2-e6", "branches": true},
    ]);
    assert_eq!((&tree["moves"], &tree["colours"]), (&moves, &json!([6, 4])));
    let whole: sternhalma::Record = RECORD.parse().unwrap();
    assert_eq!(write(&site, tree.clone()).await.text(), whole.to_string());

    // With other moves it is no longer the game that was drawn.
    tree["moves"][5]["branches"] = json!(false);
    tree["colours"] = json!([1, 6]);
    let changed = write(&site, tree).await.text();
    for part in [
        "Club night",
        "Mei",
        "[Result \"*\"]",
        "[Colour4 \"black\"]",
        "\n2. d2-e6",
    ] {
        assert!(changed.contains(part), "{part} in {changed}");
    }
}

#[tokio::test]
async fn a_tree_needs_only_its_moves_and_its_comments_stay_comments() {
    let site = Site::new().await;
    let moves = json!([{"route": "c1-e5", "comment": "a}\nd2-e6 {b"}, {"route": "d1-e5"}]);
    let text = write(&site, json!({"moves": moves})).await.text();
    assert!(
        text.ends_with("1. c1-e5 {a) d2-e6 (b} (1. d1-e5)\n"),
        "{text}"
    );
}

#[tokio::test]
async fn a_faulty_tree_or_record_is_refused_with_the_cause() {
    let site = Site::new().await;
    let illegal =
        json!({"moves": [{"route": "d1-e5"}, {"parent": 0, "route": "d2-e6", "branches": true}]});
    let reply = write(&site, illegal).await;
    reply.refused(422, "illegal_move");
    assert_eq!(reply.json()["error"]["args"]["move"], 1);
    for (tree, status, code) in [
        (
            json!({"moves": [{"route": "d1-e5", "parent": 0}]}),
            400,
            "malformed",
        ),
        (
            json!({"moves": [{"route": "d1-e5", "mark": "!!!"}]}),
            400,
            "malformed",
        ),
        (json!({"moves": [{"route": "z9"}]}), 422, "bad_move"),
        (json!({"moves": [], "colours": [2, 2]}), 422, "bad_setting"),
        (json!({"moves": [], "source": "d1-h5"}), 422, "bad_record"),
    ] {
        write(&site, tree).await.refused(status, code);
    }
    let two = "1. d1-e5 *\n1. d2-e6 *";
    read(&site, "", two).await.refused(422, "bad_record");
    let second = read(&site, "?game=2", two).await.ok();
    assert_eq!(second["moves"], json!([{"route": "d2-e6"}]));
}

#[tokio::test]
async fn a_tree_is_as_large_and_as_deep_as_its_limits() {
    let site = Site::new().await;
    let wide = |count| json!({"moves": vec![json!({"route": "d1-e5"}); count]});
    let text = write(&site, wide(10_000)).await.text();
    let tree = read(&site, "", &text).await.ok();
    assert_eq!(tree["moves"].as_array().unwrap().len(), 10_000);
    (write(&site, wide(10_001)).await).refused(422, "game_too_long");
    (read(&site, "", &(text + "(1. d1-e5)")).await).refused(422, "game_too_long");

    let nested = |depth: usize| {
        let route = |index: usize| ["d1-e5", "n1-m5", "e5-d1", "m5-n1"][index % 4];
        let node = |index: usize| json!({"parent": index.checked_sub(1), "route": route(index), "branches": true});
        json!({"moves": Vec::from_iter((0..depth).map(node))})
    };
    let deepest = write(&site, nested(100)).await.text();
    read(&site, "", &deepest).await.ok();
    write(&site, nested(101)).await.refused(400, "malformed");
}
