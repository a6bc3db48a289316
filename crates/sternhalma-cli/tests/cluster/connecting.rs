use std::net::TcpListener;

use serde_json::{Value, json};

use crate::fleet::{Server, call, connect};
use crate::postgres::{DEADLINE, PASSWORD, Postgres, until};

fn post(server: &Server, path: &str, token: &str, body: Value) -> (u16, Value) {
    let stream = connect(&server.host, DEADLINE).unwrap();
    call(stream, &format!("POST {path}"), token, &body).unwrap()
}

#[test]
#[ignore = "needs PostgreSQL"]
fn while_the_database_is_away_requests_get_503_and_then_work_again() {
    let mut postgres = Postgres::new();
    postgres.start(&[]);
    let server = Server::start(&postgres.url()).unwrap();
    let new = json!({"seats": ["human"]});
    let (_, game) = post(&server, "/api/games", "", new.clone());
    let path = format!("/api/games/{}/moves", game["id"].as_str().unwrap());
    let play = || {
        post(
            &server,
            &path,
            game["token"].as_str().unwrap(),
            json!({"move": "d1-e5", "ply": 0}),
        )
    };

    postgres.stop("INT");
    until(|| server.log().contains("the database failed"));
    for (status, reply) in [play(), post(&server, "/api/games", "", new)] {
        assert_eq!(
            (status, &reply["error"]["code"]),
            (503, &json!("storage_failed"))
        );
    }
    postgres.start(&[]);
    assert_eq!(play().1["played"], json!(["d1-e5"]));
    assert!(!server.log().contains(PASSWORD));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_commit_that_is_not_confirmed_is_not_called_a_failure() {
    let mut postgres = Postgres::new();
    postgres.start(&[]);
    let server = Server::start(&postgres.url()).unwrap();
    let (_, game) = post(&server, "/api/games", "", json!({"seats": ["human"]}));
    let path = format!("/api/games/{}/moves", game["id"].as_str().unwrap());
    let play = || {
        post(
            &server,
            &path,
            game["token"].as_str().unwrap(),
            json!({"move": "d1-e5", "ply": 0}),
        )
    };

    // A change to a game now waits, once it is committed, for a replica that does not exist.
    postgres.ask(
        "CREATE FUNCTION replicate() RETURNS trigger LANGUAGE plpgsql
             AS 'BEGIN SET LOCAL synchronous_commit = on; RETURN NEW; END';
         CREATE TRIGGER replicate BEFORE UPDATE ON games FOR EACH ROW EXECUTE FUNCTION replicate()",
    );
    postgres.stop("INT");
    postgres.start(&[
        "-c",
        "synchronous_commit=local",
        "-c",
        "synchronous_standby_names=absent",
    ]);
    let (status, reply) = play();
    assert_eq!(
        (status, &reply["error"]["code"]),
        (503, &json!("outcome_unknown"))
    );

    postgres.stop("INT");
    postgres.start(&[]);
    let (status, reply) = play();
    assert_eq!((status, &reply["error"]["args"]), (409, &json!({"ply": 1})));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn without_its_replica_the_database_counts_as_away_and_gets_no_more_commits() {
    let mut postgres = Postgres::new();
    postgres.start(&[]);
    let server = Server::start(&postgres.url()).unwrap();
    let require = |replica| {
        postgres.ask(&format!(
            "ALTER SYSTEM SET synchronous_standby_names = '{replica}'"
        ));
        postgres.ask("SELECT pg_reload_conf()");
    };
    let health = || {
        let stream = connect(&server.host, DEADLINE).unwrap();
        call(stream, "GET /healthz", "", &json!({})).unwrap().0
    };

    require("absent");
    until(|| health() == 503);
    until(|| {
        post(&server, "/api/games", "", json!({"seats": ["human"]}));
        server.log().contains("waiting for a synchronous replica")
    });
    require("");
    until(|| health() == 200);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_certificate_is_checked_as_the_address_asks_and_no_error_shows_the_password() {
    let mut postgres = Postgres::new();
    let key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2";
    for name in ["ca", "other"] {
        postgres.run(&format!(
            "openssl req -x509 {key} -subj /CN={name} -keyout {name}.key -out {name}.pem"
        ));
    }
    postgres.run(&format!(
        "openssl req -x509 {key} -subj /CN=db -CA ca.pem -CAkey ca.key -keyout data/server.key \
         -out data/server.crt -addext subjectAltName=DNS:db.example -addext basicConstraints=CA:FALSE"
    ));
    let free = TcpListener::bind("127.0.0.1:0").unwrap().local_addr();
    postgres.port = free.unwrap().port();
    let [ca, other] = ["ca.pem", "other.pem"].map(|name| postgres.file(name).display().to_string());
    // The name is checked and never looked up.
    let port = postgres.port;
    let at = |host: &str, query: &str| {
        format!("postgres://mei:{PASSWORD}@{host}:{port}/postgres?hostaddr=127.0.0.1&{query}")
    };
    let refused = |url: String, cause: &str| {
        let said = Server::start(&url).err().expect(cause);
        assert!(said.contains(cause) && !said.contains(PASSWORD), "{said}");
    };

    postgres.start(&["-h", "127.0.0.1"]);
    refused(
        at("db.example", &format!("sslrootcert={ca}")),
        "does not support TLS",
    );
    refused(
        at("localhost", "").replace("mei:", "mei:x"),
        "password authentication failed",
    );
    refused(at("localhost", "sslmode=perhaps"), "sslmode is");
    for url in [at("localhost", ""), at("db.example", "sslmode=disable")] {
        Server::start(&url).unwrap();
    }

    postgres.stop("INT");
    postgres.start(&["-h", "127.0.0.1", "-l"]);
    refused(at("db.example", ""), "sslrootcert=FILE");
    refused(
        at("db.example", &format!("sslrootcert={other}")),
        "UnknownIssuer",
    );
    refused(
        at(
            "db.example",
            &format!("sslmode=require&sslrootcert={other}"),
        ),
        "UnknownIssuer",
    );
    refused(
        at("web.example", &format!("sslrootcert={ca}")),
        "not valid for name",
    );
    refused(
        at("db.example", "sslrootcert=/no/such.pem"),
        "cannot read /no/such.pem",
    );
    for url in [
        at(
            "db.example",
            &format!("sslrootcert={ca}&channel_binding=require"),
        ),
        at(
            "web.example",
            &format!("sslmode=verify-ca&sslrootcert={ca}"),
        ),
        at("web.example", "sslmode=require"),
    ] {
        let server = Server::start(&url).unwrap();
        assert_eq!(
            post(&server, "/api/games", "", json!({"seats": ["human"]})).0,
            201
        );
        let encrypted = "SELECT bool_and(ssl) FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)
                         WHERE application_name = 'sternhalma'";
        until(|| postgres.ask(encrypted) == "t");
    }
}
