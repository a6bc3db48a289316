//! Where a PostgreSQL database is, and how far its connection must be trusted.

use std::fmt;
use std::net::IpAddr;
use std::path::PathBuf;
use std::str::FromStr;

use percent_encoding::percent_decode_str;
use tokio_postgres::Config;
use tokio_postgres::config::{Host, SslMode};

/// The address of a PostgreSQL database. Printing it never shows the password.
///
/// The connection must use TLS, with a certificate for that host, unless the database is on this
/// machine or `sslmode` says otherwise. `sslrootcert` names a file of certificates to trust in place
/// of the system's.
///
/// ```
/// let url: sternhalma_server::DatabaseUrl = "postgres://mei:secret@db.example/games".parse()?;
/// assert_eq!(url.to_string(), "db.example:5432/games");
/// # Ok::<(), sternhalma_server::ParseDatabaseUrlError>(())
/// ```
#[derive(Clone)]
pub struct DatabaseUrl {
    pub(super) config: Box<Config>,
    pub(super) check: Check,
    pub(super) roots: Option<PathBuf>,
}

/// What is asked of the database's certificate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Check {
    Nothing,
    Issuer,
    IssuerAndName,
}

/// The text is not a database's address. The message does not repeat it.
#[derive(Debug, thiserror::Error)]
#[error("the database's address is not like postgres://user:password@host/database: {0}")]
pub struct ParseDatabaseUrlError(String);

impl FromStr for DatabaseUrl {
    type Err = ParseDatabaseUrlError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let refuse = |cause: &str| ParseDatabaseUrlError(cause.to_owned());
        let text = text.trim();
        let (credentials, place) = text.split_at(text.find('@').unwrap_or(0));
        if !text.starts_with("postgres://") && !text.starts_with("postgresql://") {
            return Err(refuse("it does not begin with postgres://"));
        } else if text.matches('@').count() > 1 || credentials.contains("password=") {
            // Part of the password would be taken for the host, and printed.
            return Err(refuse("write any @ in a password or a name as %40"));
        }

        let (place, query) = place.split_once('?').unwrap_or((place, ""));
        let is_password = |pair: &&str| pair.starts_with("password=");
        let mut shown = query
            .split('&')
            .filter(|pair| !is_password(pair))
            .chain([place]);
        if shown.any(|part| part.contains("password=")) {
            return Err(refuse("its options begin with ? and are joined by &"));
        }

        // The driver knows neither these modes nor this file.
        let (mut mode, mut roots, mut others) = (None, None, Vec::new());
        for pair in query.split('&') {
            match pair.split_once('=') {
                Some(("sslmode", value)) => mode = Some(value),
                Some(("sslrootcert", value)) => {
                    roots = Some(percent_decode_str(value).decode_utf8_lossy())
                }
                _ => others.push(pair),
            }
        }
        let config = format!("{credentials}{place}?{}", others.join("&")).parse();
        let mut config: Config = config.map_err(|error: tokio_postgres::Error| {
            refuse(
                &std::error::Error::source(&error)
                    .unwrap_or(&error)
                    .to_string(),
            )
        })?;
        if config.get_hosts().is_empty() {
            return Err(refuse("it names no host"));
        }

        let (mode, check) = match mode {
            None if roots.is_none() && is_local(&config) => (SslMode::Disable, Check::Nothing),
            None | Some("verify-full") => (SslMode::Require, Check::IssuerAndName),
            Some("verify-ca") => (SslMode::Require, Check::Issuer),
            Some("require") if roots.is_some() => (SslMode::Require, Check::Issuer),
            Some("require") => (SslMode::Require, Check::Nothing),
            Some("prefer" | "allow") => (SslMode::Prefer, Check::Nothing),
            Some("disable") => (SslMode::Disable, Check::Nothing),
            Some(_) => {
                return Err(refuse(
                    "sslmode is verify-full, verify-ca, require, prefer or disable",
                ));
            }
        };
        config.ssl_mode(mode);
        let roots = roots.filter(|roots| roots != "system");
        Ok(Self {
            config: Box::new(config),
            // Anyone can get a certificate for some name from the issuers that the system trusts.
            check: match check {
                Check::Issuer if roots.is_none() => Check::IssuerAndName,
                check => check,
            },
            roots: roots.map(|roots| roots.into_owned().into()),
        })
    }
}

fn is_local(config: &Config) -> bool {
    let is_local = |host: &Host| match host {
        Host::Tcp(name) => {
            name == "localhost" || name.parse().is_ok_and(|it: IpAddr| it.is_loopback())
        }
        #[cfg(unix)]
        Host::Unix(_) => true,
    };
    config.get_hosts().iter().all(is_local)
        && config.get_hostaddrs().iter().all(IpAddr::is_loopback)
}

impl fmt::Display for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.config.get_hosts()[0] {
            Host::Tcp(name) => write!(f, "{name}")?,
            #[cfg(unix)]
            Host::Unix(path) => write!(f, "{}", path.display())?,
        }
        let port = self.config.get_ports().first().unwrap_or(&5432);
        let name = self.config.get_dbname().or(self.config.get_user());
        write!(f, ":{port}/{}", name.unwrap_or_default())
    }
}

impl fmt::Debug for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tls_is_verified_unless_the_database_is_local_or_the_address_says_otherwise() {
        let (verified, plain) = (
            (SslMode::Require, Check::IssuerAndName),
            (SslMode::Disable, Check::Nothing),
        );
        for (place, expected) in [
            ("db.example/games", verified),
            ("10.0.0.5", verified),
            ("localhost.example", verified),
            ("localhost,db.example", verified),
            ("localhost?hostaddr=192.0.2.1", verified),
            ("localhost?sslrootcert=ca.pem", verified),
            ("localhost?sslmode=verify-full", verified),
            ("db?sslmode=verify-ca", verified),
            ("db?sslmode=require&sslrootcert=system", verified),
            (
                "db?sslmode=require&sslrootcert=ca.pem",
                (SslMode::Require, Check::Issuer),
            ),
            (
                "db?sslmode=require&connect_timeout=3",
                (SslMode::Require, Check::Nothing),
            ),
            ("db?sslmode=disable", plain),
            ("localhost/games", plain),
            ("[::1]:5433", plain),
        ] {
            let url: DatabaseUrl = format!("postgres://mei:a?b@{place}").parse().unwrap();
            assert_eq!((url.config.get_ssl_mode(), url.check), expected, "{place}");
            assert_eq!(url.config.get_password(), Some(&b"a?b"[..]));
        }
    }

    #[test]
    fn no_way_of_writing_an_address_shows_its_password() {
        for text in [
            "postgres://mei:secret@db/games",
            "postgres://db/games?user=mei&password=secret",
            "postgres://mei:top@secret@db/games",
            "postgres://mei:top@secret/word@db",
            "postgres://db/games?password=top@secret",
            "postgres://mei@db/games&password=secret",
            "postgres://db?user=mei;password=secret",
            "postgres://db/games?user=mei?password=secret",
            "postgres://mei:secret",
            "postgres://mei:secret@db:port",
            "postgres://mei:secret@db?sslmode=yes",
            "postgres://mei:secret@",
            "mysql://mei:secret@db",
            "host=db password=secret",
        ] {
            let shown = format!("{:?}", text.parse::<DatabaseUrl>());
            assert!(!shown.contains("secret"), "{shown}");
        }
    }
}
