//! Where a notification may be sent. The address comes from a client, and so could be any machine's.

use axum::http::Uri;
use sternhalma_table::{ErrorCode, Refusal};

use crate::limits;
use crate::push_host::PushHost;

pub struct Endpoint {
    pub address: Uri,
    pub origin: String,
}

impl Endpoint {
    /// `added` are the hosts that the operator allows beside the known ones.
    pub fn check(text: &str, added: &[PushHost]) -> Result<Self, Refusal> {
        let refused = |message: &str| Refusal::new(ErrorCode::BadSubscription, message);
        if text.len() > limits::ENDPOINT_BYTES {
            let limit = limits::ENDPOINT_BYTES;
            return Err(refused(&format!("an endpoint has at most {limit} bytes")));
        }
        let is_printable = text.bytes().all(|byte| byte.is_ascii_graphic());
        let address = (text.parse::<Uri>().ok())
            .filter(|address| is_printable && address.scheme_str() == Some("https"))
            .ok_or_else(|| refused("an endpoint must be an https address"))?;
        let host = (address.authority())
            .and_then(|host| host.as_str().parse::<PushHost>().ok())
            .filter(|host| host.is_known() || added.contains(host))
            .ok_or_else(|| {
                refused("this server does not send to that push service; its operator can add it with --push-host")
            })?;
        let origin = host.origin();
        Ok(Self { address, origin })
    }
}

#[test]
fn only_the_push_services_are_endpoints() {
    let added = ["Push.example.org:8443".parse().unwrap()];
    let origin = |text: &str| Endpoint::check(text, &added).ok().map(|it| it.origin);
    for (endpoint, host) in [
        ("fcm.googleapis.com/fcm/send/a:b", "fcm.googleapis.com"),
        ("web.push.apple.com:443/x", "web.push.apple.com"),
        (
            "WNS2.notify.windows.com/w/?token=%2b",
            "wns2.notify.windows.com",
        ),
        ("push.example.org:8443/x", "push.example.org:8443"),
    ] {
        let allowed = origin(&format!("https://{endpoint}"));
        assert_eq!(allowed, Some(format!("https://{host}")));
    }
    for endpoint in [
        "",
        "/x",
        "http://fcm.googleapis.com/x",
        "https://fcm.googleapis.com:8443/x",
        "https://fcm.googleapis.com.example.org/x",
        "https://fcm.googleapis.com@example.org/x",
        "https://example.org@fcm.googleapis.com/x",
        "https://example.org/.push.apple.com",
        "https://example.org#.push.apple.com",
        "https://evilpush.apple.com/x",
        "https://push.example.org/x",
        "https://127.0.0.1/x",
        "https://[::1]/x",
        "https://fcm.googleapis.com/x#\0",
        &format!("https://fcm.googleapis.com/{}", "x".repeat(2048)),
    ] {
        assert_eq!(origin(endpoint), None, "{endpoint}");
    }
}
