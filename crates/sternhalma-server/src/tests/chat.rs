use sternhalma_table::limits::CHAT_ENTRIES;

use super::harness::*;

async fn say(site: &Site, player: &Player, text: &str) -> Reply {
    site.act(player, "chat", json!({"text": text})).await
}

/// The kinds of entry that reach a socket, up to the next renaming.
async fn heard(socket: &mut Socket) -> Vec<Value> {
    let mut kinds = Vec::new();
    while !kinds.contains(&json!("renamed")) {
        let entries = socket.next_of("chat").await["entries"].take();
        kinds.extend(
            entries
                .as_array()
                .unwrap()
                .iter()
                .map(|entry| entry["kind"].clone()),
        );
    }
    kinds
}

#[tokio::test]
async fn only_players_chat_and_what_they_say_stays_text() {
    let site = Site::new().await;
    let [host, guest] = site.people().await;
    let version = site.state(&host).await["version"].take();
    let mut socket = site.attend(&host).await;
    say(&site, &host.with_token(&json!("guess")), "hi")
        .await
        .refused(403, "not_your_seat");
    let as_other = json!({"text": "I resign", "corner": 4});
    site.act(&host, "chat", as_other)
        .await
        .refused(403, "not_your_seat");
    for text in [" ", "a\nb", &"é".repeat(501)] {
        say(&site, &guest, text).await.refused(422, "bad_chat");
    }
    let entry = say(&site, &guest, "<script>');\t--").await.ok();
    assert_eq!(
        json!([entry["n"], entry["corner"], entry["text"]]),
        json!([2, 4, "<script>'); --"])
    );
    assert_eq!(socket.next_of("chat").await["entries"], json!([entry]));
    assert_eq!(site.state(&host).await["version"], version);
}

#[tokio::test]
async fn a_watcher_gets_the_notices_and_nothing_that_was_said() {
    let site = Site::new().await;
    let [host, guest] = site.people().await;
    say(&site, &guest, "before").await.ok();
    let (mut silent, mut guesser) = (site.watch(&host).await, site.watch(&host).await);
    guesser
        .send(json!({"type": "hello", "tokens": ["guess"]}))
        .await;
    let mut player = site.attend(&host).await;
    say(&site, &guest, "after").await.ok();
    site.act(&guest, "seats/4/name", json!({"name": "Mei"}))
        .await
        .ok();

    assert_eq!(heard(&mut silent).await, ["joined", "renamed"]);
    assert_eq!(heard(&mut guesser).await, ["joined", "renamed"]);
    assert_eq!(
        heard(&mut player).await,
        ["joined", "said", "said", "renamed"]
    );
}

#[tokio::test]
async fn a_socket_reads_the_chat_for_just_as_long_as_it_holds_a_seat() {
    let site = Site::new().await;
    let host = site.create(json!({"seats": ["human", "open"]})).await;
    say(&site, &host, "welcome").await.ok();
    let guest = host.with_token(&json!("0123456789abcdefABCDEF0123456789"));
    let mut socket = site.attend(&guest).await;
    site.act(&guest, "join", json!({"token": guest.token}))
        .await
        .ok();
    assert_eq!(
        column(&socket.next_of("chat").await["entries"], "kind"),
        json!(["said", "joined"])
    );

    let link = guest.with_token(&site.act(&guest, "seats/4/link", json!({})).await.ok()["token"]);
    site.act(&link, "claim", json!({})).await.ok();
    say(&site, &host, "secret").await.ok();
    site.act(&host, "seats/1/name", json!({"name": "Mei"}))
        .await
        .ok();
    assert_eq!(
        heard(&mut socket).await,
        ["link_issued", "seat_moved", "renamed"]
    );
}

#[tokio::test]
async fn the_latest_messages_are_kept_however_many_notices_follow() {
    let site = Site::new().await;
    let [host, _] = site.people().await;
    for _ in 0..=CHAT_ENTRIES {
        say(&site, &host, "again").await.ok();
    }
    for number in 0..=CHAT_ENTRIES {
        site.act(&host, "seats/1/name", json!({"name": number.to_string()}))
            .await
            .ok();
    }
    let kept = site.attend(&host).await.next_of("chat").await;
    assert_eq!(
        column(&kept["entries"], "n"),
        json!(Vec::from_iter((3..=102).chain(104..=203)))
    );
    assert_eq!(
        site.restart()
            .await
            .attend(&host)
            .await
            .next_of("chat")
            .await,
        kept
    );
}
