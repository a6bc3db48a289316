//! A database that has been harmed, and backups of one.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::harness::*;
use crate::launch::Server;
use crate::{DamagedGames, Error, Settings, backup, restore};

const PAGE: usize = 4096;

/// A folder whose server has stopped, and its two games.
async fn used_folder() -> (TempDir, [Player; 2]) {
    let site = Site::on_sqlite().await;
    let ([first, _], [second, _]) = (site.people().await, site.people().await);
    site.play_any(&first).await;
    (site.stop().await, [first, second])
}

fn database(data: &TempDir) -> PathBuf {
    data.path().join("games.db")
}

fn harm(file: &Path, change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = fs::read(file).unwrap();
    change(&mut bytes);
    fs::write(file, &bytes).unwrap();
    bytes
}

fn run_sql(file: &Path, sql: &str) {
    rusqlite::Connection::open(file)
        .unwrap()
        .execute_batch(sql)
        .unwrap();
}

#[tokio::test]
async fn an_emptied_database_is_refused_and_left_as_it_is_with_its_log() {
    for (length, log) in [(0, ""), (1, ""), (100, ""), (0, "the only copy")] {
        let (data, _) = used_folder().await;
        let bytes = harm(&database(&data), |bytes| bytes.truncate(length));
        let log_file = data.path().join("games.db-wal");
        fs::write(&log_file, log).unwrap();
        for error in [
            Server::start(Settings::new(data.path()).with_port(0), drop)
                .await
                .err(),
            backup(&data, data.path().join("copy.db")).err(),
        ] {
            assert!(
                matches!(error, Some(Error::Damaged(..))),
                "{length}: {error:?}"
            );
        }
        assert_eq!(fs::read(database(&data)).unwrap(), bytes);
        assert_eq!(fs::read_to_string(log_file).unwrap(), log);
    }
    let unused = tempfile::tempdir().unwrap();
    fs::write(database(&unused), "").unwrap();
    Site::start(unused, |_| {}).await.people::<2>().await;
}

#[tokio::test]
async fn a_damaged_database_is_unhealthy_and_is_never_written_to() {
    type Harm = fn(&mut Vec<u8>);
    let harms: [Harm; 4] = [
        |bytes| bytes[PAGE..2 * PAGE].fill(0),
        |bytes| bytes[2 * PAGE..3 * PAGE].fill(0),
        |bytes| bytes[3 * PAGE..4 * PAGE].fill(0),
        |bytes| bytes.truncate(bytes.len() - 100),
    ];
    for change in harms {
        let (data, _) = used_folder().await;
        let bytes = harm(&database(&data), change);
        let site = Site::start(data, |_| {}).await;
        let new = json!({"seats": ["human"]});
        site.post("/api/games", "", new)
            .await
            .refused(500, "damaged");
        site.get("/healthz").await.refused(503, "damaged");
        let data = site.stop().await;
        assert!(fs::read(database(&data)).unwrap() == bytes);
        assert!(backup(&data, data.path().join("copy.db")).is_err());
    }
}

#[tokio::test]
async fn damage_in_a_large_database_is_found_in_the_background_and_the_rest_can_be_read() {
    let (data, [game, _]) = used_folder().await;
    run_sql(
        &database(&data),
        "CREATE TABLE padding AS SELECT zeroblob(11000000)",
    );
    harm(&database(&data), |bytes| {
        bytes[2000 * PAGE..][..PAGE].fill(0)
    });
    let site = Site::start(data, |_| {}).await;
    until(async || site.get("/healthz").await.status == 503).await;
    assert_eq!(ply(&site.state(&game).await), 1);
    site.act(&game, "resign", json!({}))
        .await
        .refused(500, "damaged");
}

#[tokio::test]
async fn a_locked_database_is_unhealthy_for_the_time_and_is_not_called_full() {
    let site = Site::on_sqlite().await;
    let shell = rusqlite::Connection::open(database(&site.data)).unwrap();
    shell.execute_batch("BEGIN IMMEDIATE").unwrap();
    let (refused, health) = tokio::join!(
        site.post("/api/games", "", json!({"seats": ["human"]})),
        site.get("/healthz")
    );
    let message = refused.refused(503, "storage_failed")["message"].to_string();
    assert!(
        message.contains("locked") && !message.contains("full"),
        "{message}"
    );
    assert_eq!(health.status, 503);
    drop(shell);
    assert_eq!(site.get("/healthz").await.status, 200);
}

#[tokio::test]
async fn a_backup_names_damaged_games_and_the_others_can_be_restored() {
    for change in [
        "UPDATE games SET moves = 'd1-q1' WHERE id = 'GAME'",
        "UPDATE games SET setup = substr(setup, 1, 100) WHERE id = 'GAME'",
        "INSERT INTO chat VALUES ('GAME', 9, '{')",
        "INSERT INTO sources (game, record) VALUES ('GAME', x'ff')",
    ] {
        let (data, [sound, damaged]) = used_folder().await;
        run_sql(&database(&data), &change.replace("GAME", &damaged.game));
        let (file, restored) = (data.path().join("copy.db"), tempfile::tempdir().unwrap());
        for result in [
            backup(&data, &file),
            restore(&file, &restored, DamagedGames::Refuse),
        ] {
            let Err(Error::FlawedBackup(_, flaws)) = result else {
                panic!("{change}: {result:?}");
            };
            assert_eq!(flaws.games, [damaged.game.as_str()]);
        }
        assert!(!database(&restored).exists());

        assert_eq!(
            restore(&file, &restored, DamagedGames::LeaveOut).unwrap(),
            1
        );
        assert_eq!(backup(&restored, data.path().join("clean.db")).unwrap(), 1);
        assert_eq!(
            ply(&Site::start(restored, |_| {}).await.state(&sound).await),
            1
        );
    }
}

#[tokio::test]
async fn a_folder_can_be_backed_up_when_sqlite_cannot_make_its_shared_memory() {
    let (data, _) = used_folder().await;
    fs::create_dir(data.path().join("games.db-shm")).unwrap();
    assert_eq!(backup(&data, data.path().join("copy.db")).unwrap(), 2);
}

#[tokio::test]
async fn a_backup_keeps_the_format_of_the_version_that_wrote_the_games() {
    let [old, restored] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    fs::write(
        database(&old),
        include_bytes!("samples/format-2-evening.db"),
    )
    .unwrap();
    let file = old.path().join("copy.db");
    let games = backup(&old, &file).unwrap();
    assert_eq!(
        restore(&file, &restored, DamagedGames::Refuse).unwrap(),
        games
    );
    for file in [database(&old), file] {
        // The header's `user_version`.
        assert_eq!(fs::read(file).unwrap()[60..64], [0, 0, 0, 2]);
    }
    let site = Site::start(restored, |_| {}).await;
    assert!(
        games > 0
            && site
                .app
                .services
                .store
                .latest_games(1000)
                .await
                .unwrap()
                .len() as u64
                == games
    );
}

#[tokio::test]
async fn restoring_needs_a_sound_backup_and_a_folder_without_games_or_a_server() {
    let (data, [game, _]) = used_folder().await;
    let file = data.path().join("copy.db");
    backup(&data, &file).unwrap();
    let attempt = |file: &Path, data: &TempDir| restore(file, data, DamagedGames::Refuse);

    let before = fs::read(database(&data)).unwrap();
    assert!(matches!(
        attempt(&file, &data),
        Err(Error::FolderHasGames(_))
    ));
    assert!(fs::read(database(&data)).unwrap() == before);
    let only_a_log = tempfile::tempdir().unwrap();
    fs::write(only_a_log.path().join("games.db-wal"), "games").unwrap();
    assert!(matches!(
        attempt(&file, &only_a_log),
        Err(Error::FolderHasGames(_))
    ));

    let unused = Site::on_sqlite().await;
    assert!(matches!(
        attempt(&file, &unused.data),
        Err(Error::FolderInUse(_))
    ));
    let unused = unused.stop().await;
    let (bytes, bad) = (fs::read(&file).unwrap(), data.path().join("bad.db"));
    for content in [
        &b""[..],
        b"d1-e5",
        &bytes[..3 * PAGE],
        &bytes[..bytes.len() - 100],
        &bytes[1..],
    ] {
        fs::write(&bad, content).unwrap();
        let result = attempt(&bad, &unused);
        assert!(
            matches!(
                result,
                Err(Error::UnsoundBackup(..) | Error::FlawedBackup(..))
            ),
            "{result:?}"
        );
    }
    assert_eq!(attempt(&file, &unused).unwrap(), 2);
    let site = Site::start(unused, |_| {}).await;
    site.act(&game, "resign", json!({})).await.ok();
}
