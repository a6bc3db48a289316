//! Databases from every released format still open. Never remake a sample: add the next one.

use super::harness::*;

#[tokio::test]
async fn format_2() {
    let data = tempfile::tempdir().unwrap();
    let sample = include_bytes!("samples/format-2.db");
    std::fs::write(data.path().join("games.db"), sample).unwrap();
    let site = Site::start(data, |_| {}).await;
    let review = site.get("/api/games/8jb2xty22fs3/review").await.ok();
    assert_eq!(review["status"], "complete");
    assert_eq!(review["moves"][2]["remark"]["code"], "backward");
}
