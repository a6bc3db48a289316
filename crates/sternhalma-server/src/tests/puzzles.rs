use super::harness::*;

#[tokio::test]
async fn a_puzzle_is_listed_served_and_judged() {
    let site = Site::new().await;
    let list = site.get("/api/puzzles").await.ok();
    let entries = list["puzzles"].as_array().unwrap();
    let entry = entries.iter().rfind(|entry| entry["kind"] == "finish");
    let path = format!("/api/puzzles/{}", entry.unwrap()["number"]);
    let puzzle = site.get(&path).await.ok();
    let attempts = format!("{path}/attempts");
    let attempt = async |moves: &[Value]| site.post(&attempts, "", json!({"moves": moves})).await;

    let solution = puzzle["solution"].as_array().unwrap();
    assert_eq!(attempt(solution).await.ok()["result"], "solved");
    assert_eq!(attempt(&solution[..1]).await.ok()["result"], "unfinished");
    let (mut aimless, mut judged) = (Vec::new(), attempt(&[]).await.ok());
    assert_eq!(judged["line"]["position"], puzzle["position"]);
    while judged["result"] == "unfinished" {
        aimless.push(judged["line"]["legal"][0].clone());
        judged = attempt(&aimless).await.ok();
    }
    assert_eq!(
        (&judged["result"], aimless.len()),
        (&json!("failed"), solution.len())
    );

    let hints = format!("{path}/hints");
    let hint = site
        .post(&hints, "", json!({"moves": &solution[..1]}))
        .await;
    assert_eq!(hint.ok()["after"], 1);
    let hint = site.post(&hints, "", json!({"moves": aimless})).await;
    assert_eq!(hint.ok(), json!({"after": 0, "route": solution[0]}));

    attempt(&[json!("a1-q1")])
        .await
        .refused(422, "illegal_move");
    (attempt(&vec![json!("pass"); 101]).await).refused(422, "game_too_long");
    for number in ["0", "-1", "one", &(entries.len() + 1).to_string()] {
        (site.get(&format!("/api/puzzles/{number}")).await).refused(404, "not_found");
    }
}
