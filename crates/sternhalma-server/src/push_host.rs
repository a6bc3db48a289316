//! The push services to which a server sends.

use std::str::FromStr;

use axum::http::uri::Authority;

/// Those of Chrome, Firefox, Edge and Safari. One that begins with a dot stands for all below it.
const KNOWN_HOSTS: [&str; 6] = [
    "fcm.googleapis.com",
    "android.googleapis.com",
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
    ".notify.windows.com",
    ".push.apple.com",
];

/// A push service's host, with its port unless that is 443, such as `push.example.org`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PushHost(String);

/// The text is not a host's name.
#[derive(Debug, thiserror::Error)]
#[error("expected a host such as push.example.org or push.example.org:8443")]
#[non_exhaustive]
pub struct ParsePushHostError;

impl FromStr for PushHost {
    type Err = ParsePushHostError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b".-:".contains(&byte);
        if !text.bytes().all(is_plain) || text.parse::<Authority>().is_err() {
            return Err(ParsePushHostError);
        }
        let host = text.strip_suffix(":443").unwrap_or(text);
        Ok(Self(host.to_ascii_lowercase()))
    }
}

impl PushHost {
    pub(crate) fn origin(&self) -> String {
        format!("https://{}", self.0)
    }

    pub(crate) fn is_known(&self) -> bool {
        KNOWN_HOSTS
            .iter()
            .any(|known| match known.starts_with('.') {
                true => self.0.ends_with(known),
                false => self.0 == *known,
            })
    }
}
