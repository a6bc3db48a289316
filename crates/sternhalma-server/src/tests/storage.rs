use std::fs;
use std::path::Path;
use std::time::Duration;

use super::harness::*;
use crate::launch::Server;
use crate::store::sql;
use crate::{Error, Settings, backup};

fn tamper(data: &Path, sql: &str) {
    rusqlite::Connection::open(data.join("games.db"))
        .unwrap()
        .execute_batch(sql)
        .unwrap();
}

async fn refusal_to_start(settings: Settings) -> Error {
    Server::start(settings, drop).await.err().unwrap()
}

#[tokio::test]
async fn a_restart_keeps_moves_seats_offers_and_endings() {
    let site = Site::new().await;
    let games = [
        site.people::<2>().await,
        site.people().await,
        site.people().await,
    ];
    let [[offered, accepter], [_, resigner], drawn] = &games;
    site.play_any(offered).await;
    let offer = site
        .act(offered, "offers", json!({"kind": "takeback"}))
        .await
        .ok()["offer"]["id"]
        .take();
    site.act(resigner, "resign", json!({})).await.ok();
    for player in drawn {
        site.act(player, "offers", json!({"kind": "draw"}))
            .await
            .ok();
    }
    let states = async |site: &Site| {
        [
            site.state(offered).await,
            site.state(resigner).await,
            site.state(&drawn[0]).await,
        ]
    };
    let before = states(&site).await;

    let site = site.restart().await;
    assert_eq!(states(&site).await, before);
    assert_eq!(
        ply(&site
            .act(
                accepter,
                "offers/answer",
                json!({"offer": offer, "accept": true})
            )
            .await
            .ok()),
        0
    );
}

#[tokio::test]
async fn a_full_disk_refuses_moves_until_there_is_room() {
    let site = Site::on_sqlite().await;
    let host = site.create(json!({"seats": ["human"]})).await;
    site.tamper(sql!("PRAGMA max_page_count = 1")).await;
    let shuffle = async |ply: usize| {
        let chosen = ["d1-e5", "e5-d1"][ply % 2];
        site.act(&host, "moves", json!({"move": chosen, "ply": ply}))
            .await
    };
    let mut saved = 0;
    while shuffle(saved).await.status == 200 {
        saved += 1;
    }
    let error = shuffle(saved).await.refused(507, "disk_full");
    assert!(error["message"].as_str().unwrap().contains("disk is full"));
    assert_eq!(ply(&site.state(&host).await), saved);

    site.tamper(sql!("PRAGMA max_page_count = 1000000")).await;
    shuffle(saved).await.ok();
    assert_eq!(ply(&site.restart().await.state(&host).await), saved + 1);
}

#[tokio::test]
async fn a_computer_tries_again_when_its_move_cannot_be_saved() {
    let site = Site::on_sqlite().await;
    let fail = "CREATE TRIGGER fault BEFORE UPDATE ON games WHEN new.setup LIKE '%\"level\":1%' BEGIN SELECT raise(ABORT, 'fault'); END";
    tamper(site.data.path(), fail);
    let host = site
        .create(json!({"seats": ["human", "computer:1"], "first": 4}))
        .await;
    site.act(&host, "chat", json!({"text": "hi"}))
        .await
        .refused(503, "storage_failed");
    // This computer thinks after the first, and is not held up by its fault.
    let other = site
        .create(json!({"seats": ["human", "computer:2"], "first": 4}))
        .await;
    site.state_when(&other, |state| ply(state) == 1).await;
    assert_eq!(ply(&site.state(&host).await), 0);
    tamper(site.data.path(), "DROP TRIGGER fault");
    site.state_when(&host, |state| ply(state) == 1).await;
}

#[tokio::test]
async fn a_database_that_cannot_be_used_is_named_and_left_alone() {
    type Harm = fn(&Path);
    let harms: [(Harm, &str); 4] = [
        (
            |data| fs::write(data.join("games.db"), "not a database ".repeat(100)).unwrap(),
            "is damaged",
        ),
        (
            |data| {
                fs::File::options()
                    .write(true)
                    .open(data.join("games.db"))
                    .unwrap()
                    .set_len(5000)
                    .unwrap()
            },
            "is damaged",
        ),
        (
            |data| tamper(data, "PRAGMA application_id = 7"),
            "not a Sternhalma database",
        ),
        (
            |data| tamper(data, "PRAGMA user_version = 99"),
            "format 99, from a later version",
        ),
    ];
    for (harm, cause) in harms {
        let data = Site::on_sqlite().await.stop().await;
        harm(data.path());
        let before = fs::read(data.path().join("games.db")).unwrap();
        let copy = data.path().join("copy.db");
        for error in [
            refusal_to_start(Settings::new(data.path()).with_port(0)).await,
            backup(data.path(), &copy).unwrap_err(),
        ] {
            assert!(
                error.to_string().contains(cause) && error.to_string().contains("games.db"),
                "{error}"
            );
        }
        assert!(fs::read(data.path().join("games.db")).unwrap() == before && !copy.exists());
    }
}

#[tokio::test]
async fn a_damaged_game_is_refused_and_the_others_go_on() {
    for harm in [
        "moves = 'd1-q1'",
        "setup = '{'",
        "setup = json_set(setup, '$.seats', json('[]'))",
        "version = -1",
    ] {
        let site = Site::on_sqlite().await;
        let ([damaged, _], [sound, _]) = (site.people().await, site.people().await);
        let data = site.stop().await;
        tamper(
            data.path(),
            &format!(
                "UPDATE games SET wake_at = 0, {harm} WHERE id = '{}'",
                damaged.game
            ),
        );
        let site = Site::start(data, |_| {}).await;
        site.read(&damaged, "history").await.refused(500, "damaged");
        site.play_any(&sound).await;
    }
}

#[tokio::test]
async fn a_folder_that_cannot_be_made_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let data = file.path().join("games");
    assert!(
        matches!(refusal_to_start(Settings::new(&data).with_port(0)).await, Error::Folder(path, _) if path == data)
    );
}

#[tokio::test]
async fn a_second_server_is_told_where_the_first_is() {
    let site = Site::on_sqlite().await;
    let error = refusal_to_start(Settings::new(site.data.path()).with_port(0)).await;
    assert!(
        matches!(error, Error::AlreadyRunning { address, lan: false } if address == format!("http://{}", site.host()))
    );
    site.people::<2>().await;
}

#[tokio::test]
async fn a_busy_port_is_an_error_if_named_and_is_otherwise_tried_again_next_time() {
    let other = Site::on_sqlite().await;
    let busy = other.app.port;
    let data = tempfile::tempdir().unwrap();
    let error = refusal_to_start(Settings::new(data.path()).with_port(busy)).await;
    assert!(matches!(error, Error::PortInUse(port) if port == busy));

    fs::write(data.path().join("port"), busy.to_string()).unwrap();
    let site = Site::start(data, |settings| settings.port = None).await;
    assert!(site.app.port > busy);
    assert_eq!(
        fs::read_to_string(site.data.path().join("port")).unwrap(),
        busy.to_string()
    );
}

#[tokio::test]
async fn only_the_port_of_a_first_launch_is_remembered() {
    let remembered = |data: &Path| fs::read_to_string(data.join("port")).ok();
    let first = Site::start(tempfile::tempdir().unwrap(), |settings| {
        settings.port = None
    })
    .await;
    assert_eq!(
        remembered(first.data.path()),
        Some(format!("{}\n", first.app.port))
    );

    let used = Site::on_sqlite().await.stop().await;
    let displaced = Site::start(used, |settings| settings.port = None).await;
    assert_eq!(remembered(displaced.data.path()), None);
}

#[cfg(unix)]
#[tokio::test]
async fn the_folder_and_its_files_are_private_even_if_they_were_not() {
    use std::os::unix::fs::PermissionsExt;

    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    let files = |data: &Path| {
        fs::read_dir(data)
            .unwrap()
            .map(|entry| entry.unwrap().path())
    };
    let mut outer = tempfile::tempdir().unwrap();
    let data = outer.path().join("games");
    for _ in ["new", "old"] {
        let site = Site::start(outer, |settings| *settings = Settings::new(&data)).await;
        site.people::<2>().await;
        assert_eq!(mode(&data), 0o700);
        assert_eq!(
            Vec::from_iter(files(&data).map(|file| mode(&file))),
            [0o600; 6]
        );
        outer = site.stop().await;
        files(&data)
            .for_each(|file| fs::set_permissions(file, fs::Permissions::from_mode(0o644)).unwrap());
    }
}

#[tokio::test]
async fn retention_deletes_old_games_whole_and_no_others() {
    let site = Site::new().await;
    let ([old, _], [recent, _]) = (site.people().await, site.people().await);
    let age = "UPDATE games SET updated = updated - 7200000 WHERE id = $1";
    site.tamper(sql!(age, old.id())).await;
    let site = Site::start(site.stop().await, |settings| {
        settings.retention = Some(Duration::from_secs(3600))
    })
    .await;
    let left =
        "SELECT (SELECT count(*) FROM games WHERE id = $1), count(*) FROM chat WHERE game = $1";
    let store = &site.app.services.store;
    until(async || {
        store
            .read::<(i64, i64)>(sql!(left, old.id()))
            .await
            .unwrap()
            == [(0, 0)]
    })
    .await;
    site.play_any(&recent).await;
}

#[tokio::test]
async fn a_backup_of_a_live_server_can_be_served() {
    let site = Site::on_sqlite().await;
    let [host, guest] = site.people().await;
    let state = site.play_any(&host).await;
    let restored = tempfile::tempdir().unwrap();
    let file = restored.path().join("games.db");
    assert!(matches!(
        backup(restored.path(), &file),
        Err(Error::NoDatabase(_))
    ));
    assert_eq!(backup(site.data.path(), &file).unwrap(), 1);
    site.play_any(&guest).await;
    assert!(matches!(
        backup(site.data.path(), &file),
        Err(Error::Backup(..))
    ));
    assert_eq!(fs::read_dir(&restored).unwrap().count(), 1);

    let site = Site::start(restored, |_| {}).await;
    assert_eq!(site.state(&host).await, state);
    site.play_any(&guest).await;
}
