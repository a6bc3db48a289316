use super::harness::*;
use crate::limits::COOKIE_BYTES;

async fn keep(site: &Site, origin: &str, cookie: &str, games: Value) -> Reply {
    let headers = [("origin", origin), ("cookie", cookie)];
    let body = json!({ "games": games }).to_string();
    site.send("POST /api/seats", &headers, &body).await
}

fn seat(player: &Player) -> Value {
    json!({"id": player.game, "tokens": [player.token]})
}

/// As a browser would send it back.
fn cookie_of(reply: &Reply) -> &str {
    let set = reply.header("set-cookie").expect("a cookie");
    set.split_once(';').unwrap().0
}

#[tokio::test]
async fn over_https_the_cookie_gives_back_every_token_once() {
    let site = Site::new().await;
    let page = format!("https://{}", site.host());
    let ([ada, mei], [other, _]) = (site.people().await, site.people().await);
    let empty = keep(&site, &page, "", json!([])).await;
    assert_eq!(empty.header("set-cookie"), None);

    let first = keep(&site, &page, "", json!([seat(&other), seat(&ada)])).await;
    let set = first.header("set-cookie").unwrap();
    assert!(set.starts_with("__Host-"), "{set}");
    assert!(set.ends_with("; Path=/; Secure; HttpOnly; SameSite=Strict"));
    assert_eq!(first.header("cache-control"), Some("no-store"));

    let jar = format!("theirs=é; {}-damaged.x-; more=1", cookie_of(&first));
    let second = keep(&site, &page, &jar, json!([seat(&mei), seat(&mei)])).await;
    let third = keep(&site, &page, cookie_of(&second), json!([])).await;
    let both = json!({"id": ada.game, "tokens": [mei.token, ada.token]});
    assert_eq!(third.json(), json!({"games": [both, seat(&other)]}));
}

#[tokio::test]
async fn the_cookie_is_for_our_own_page_over_https_and_holds_no_seat_itself() {
    let site = Site::new().await;
    let page = format!("https://{}", site.host());
    let [ada, _] = site.people().await;
    let kept = keep(&site, &page, "", json!([seat(&ada)])).await;
    let cookie = cookie_of(&kept);

    let plain = format!("http://{}", site.host());
    let unnamed = [("cookie", cookie)];
    for reply in [
        keep(&site, &plain, cookie, json!([seat(&ada)])).await,
        (site.send("POST /api/seats", &unnamed, r#"{"games": []}"#)).await,
    ] {
        assert_eq!(reply.json(), json!({"games": []}));
        assert_eq!(reply.header("set-cookie"), None);
    }
    let foreign = keep(&site, "https://other.example", cookie, json!([])).await;
    assert_eq!(foreign.header("set-cookie"), None);
    foreign.refused(403, "foreign_origin");

    let you = format!("GET /api/games/{}/you", ada.game);
    let headers = [("origin", &*page), ("cookie", cookie)];
    let holdings = site.send(&you, &headers, "").await.json();
    assert_eq!(holdings, json!({"corners": [], "host": false}));
}

#[tokio::test]
async fn the_cookie_drops_its_oldest_games_and_takes_nothing_but_tokens() {
    let site = Site::new().await;
    let page = format!("https://{}", site.host());
    let game = |number: usize| {
        let id = format!("{number:012b}").replace('0', "a").replace('1', "b");
        json!({"id": id, "tokens": [format!("{number:032}")]})
    };
    let many = keep(&site, &page, "", (1..200).map(game).collect()).await;
    let reply = keep(&site, &page, cookie_of(&many), json!([game(0)])).await;
    assert!(cookie_of(&reply).split_once('=').unwrap().1.len() <= COOKIE_BYTES);
    assert_eq!(reply.json()["games"], Value::from_iter((0..44).map(game)));

    for faulty in [
        json!({"id": "a; Domain=x", "tokens": []}),
        json!({"id": game(0)["id"], "tokens": ["a; Domain=x"]}),
    ] {
        let reply = keep(&site, &page, "", json!([faulty])).await;
        reply.refused(400, "malformed");
    }
}
