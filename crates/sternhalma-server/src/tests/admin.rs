use std::time::Duration;

use super::databases::database_of;
use super::harness::*;
use crate::Admin;
use crate::store::sql;

pub async fn admin_of(site: &Site) -> Admin {
    match database_of(site.data.path()) {
        Some(url) => Admin::connect(&url).await.unwrap(),
        None => Admin::open(&site.data).unwrap(),
    }
}

#[tokio::test]
async fn a_ban_shuts_out_a_network_and_its_sockets_until_it_is_lifted_or_ends() {
    let site = Site::with(|settings| {
        settings.behind_proxy = true;
        settings.limits.heartbeat = Duration::from_millis(500);
    })
    .await;
    let admin = admin_of(&site).await;
    let ask = async |from| {
        site.send("GET /api/server", &[("x-forwarded-for", from)], "")
            .await
    };
    let game = site.create(json!({"seats": ["human"]})).await;
    let (banned, neighbour) = ("2001:db8:0:1::2", "2001:db8:0:2::2");
    let network = "2001:db8:0:1::1".parse().unwrap();

    let socket = site.try_watch(&game, &[("x-forwarded-for", banned)]).await;
    let (mut socket, ban) = (socket.unwrap(), admin.ban(network, None, "spam"));
    let (farewell, listed) = tokio::join!(socket.farewell(), ban);
    assert_eq!((farewell, &*listed.unwrap()), (1008, "2001:db8:0:1::/64"));
    until(async || ask(banned).await.status != 200).await;
    ask(banned).await.refused(403, "banned");
    ask(neighbour).await.ok();

    admin.unban(network).await.unwrap();
    until(async || ask(banned).await.status == 200).await;
    assert!(admin.unban(network).await.is_err());

    let hour = Duration::from_secs(3600);
    admin.ban(network, None, "spam").await.unwrap();
    admin
        .ban(network, Some(hour), "second thoughts")
        .await
        .unwrap();
    let [ban] = admin.bans().await.unwrap().try_into().unwrap();
    assert!(ban.reason == "second thoughts" && ban.time_left.is_some_and(|left| left <= hour));
    until(async || ask(banned).await.status == 403).await;
    site.tamper(sql!("UPDATE bans SET expires = expires - 3600000"))
        .await;
    until(async || ask(banned).await.status == 200).await;
    assert_eq!(admin.bans().await.unwrap(), []);
}

#[tokio::test]
async fn a_game_can_be_found_in_three_ways_read_and_deleted_while_it_is_played() {
    let site = Site::new().await;
    let ([kept, _], [host, _]) = (site.people().await, site.people().await);
    site.act(&host, "seats/1/name", json!({"name": "Mei"}))
        .await
        .ok();
    site.act(&host, "chat", json!({"text": "hello"})).await.ok();
    site.play_any(&host).await;
    site.tamper(sql!(
        "UPDATE games SET updated = updated - 7200000 WHERE id = $1",
        kept.id()
    ))
    .await;

    let admin = admin_of(&site).await;
    let overview = admin.overview().await.unwrap();
    assert_eq!(
        (
            overview.games,
            overview.games_this_day,
            overview.games_this_hour
        ),
        (2, 2, 1)
    );
    assert_eq!(admin.latest_games(1).await.unwrap(), [host.game.as_str()]);
    let link = format!("https://halma.example.org/g/{}?seat=4", host.game);
    for name in [&host.game, &link, &host.id().digest()] {
        let game = admin.game(name).await.unwrap();
        assert_eq!((&game.id, game.moves), (&host.game, 1));
        assert_eq!(game.players, ["Mei", "corner 4"]);
        assert_eq!(game.chat, [("Mei".to_owned(), "hello".to_owned())]);
    }

    let mut socket = site.attend(&host).await;
    assert_eq!(admin.delete_game(&link).await.unwrap(), host.game);
    socket.farewell().await;
    site.read(&host, "you").await.refused(404, "no_such_game");
    for name in [&*host.game, "", "00000000", "no\0thing"] {
        assert!(
            admin
                .delete_game(name)
                .await
                .unwrap_err()
                .to_string()
                .contains("no game")
        );
    }
    site.play_any(&kept).await;
}

#[test]
fn the_tools_neither_make_a_database_nor_upgrade_one_under_an_earlier_server() {
    let data = tempfile::tempdir().unwrap();
    let (file, sample) = (
        data.path().join("games.db"),
        include_bytes!("samples/format-2-evening.db"),
    );
    assert!(Admin::open(&data).is_err() && !file.exists());
    std::fs::write(&file, sample).unwrap();
    assert!(
        Admin::open(&data)
            .err()
            .unwrap()
            .to_string()
            .contains("earlier version")
    );
    assert!(std::fs::read(file).unwrap() == sample);
}
