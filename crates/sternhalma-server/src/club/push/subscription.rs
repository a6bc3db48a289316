//! What a browser hands over so that it can be notified, and the message that is made for it.

use axum::http::Request;
use axum::http::header::AUTHORIZATION;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use serde::{Deserialize, Serialize};
use serde_json::json;
use sternhalma_table::protocol::to_json;
use sternhalma_table::{ErrorCode, Name, Refusal, Timestamp};
use utoipa::ToSchema;
use web_push_native::p256::PublicKey;
use web_push_native::{Auth, WebPushBuilder};

use super::endpoint::Endpoint;
use super::vapid::Vapid;
use crate::club::devices::Device;
use crate::push_host::PushHost;
use crate::store::Store;
use crate::store::push::Notification;

/// A browser's `PushSubscription` as JSON, and a title.
#[derive(Deserialize, ToSchema)]
pub struct NewSubscription {
    endpoint: String,
    keys: SubscriptionKeys,
    /// Each notification's, in the player's language. Left out, it is "Your turn".
    title: Option<String>,
}

/// In base64url.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct SubscriptionKeys {
    p256dh: String,
    auth: String,
}

#[derive(Serialize, Deserialize)]
pub struct Subscription {
    pub endpoint: String,
    keys: SubscriptionKeys,
    title: String,
    /// Where the device reached this site, which tells a push service who is sending.
    site: String,
}

impl SubscriptionKeys {
    fn read(&self) -> Option<(PublicKey, Auth)> {
        let decode = |text: &str| BASE64.decode(text.trim_end_matches('=')).ok();
        let key = PublicKey::from_sec1_bytes(&decode(&self.p256dh)?).ok()?;
        let auth: [u8; 16] = decode(&self.auth)?.try_into().ok()?;
        Some((key, auth.into()))
    }
}

impl NewSubscription {
    /// `host` is the request's.
    pub fn check(self, host: Option<&str>, added: &[PushHost]) -> Result<Subscription, Refusal> {
        Endpoint::check(&self.endpoint, added)?;
        let refused = |message| Refusal::new(ErrorCode::BadSubscription, message);
        (self.keys.read()).ok_or_else(|| {
            refused("`p256dh` must be a point on P-256 and `auth` 16 bytes, both in base64url")
        })?;
        let title = Name::parse(self.title.as_deref().unwrap_or_default());
        let title = title.map_err(|_| refused("a title is one line, no longer than a name"))?;
        let host = host.filter(|host| host.len() < 256);
        Ok(Subscription {
            endpoint: self.endpoint,
            keys: self.keys,
            title: title.map_or("Your turn".into(), |title| title.to_string()),
            site: format!("https://{}", host.unwrap_or("localhost")),
        })
    }
}

impl Subscription {
    pub async fn store(&self, store: &Store, device: &Device) -> Result<(), Refusal> {
        (store.subscribe(&device.hash, &self.endpoint, to_json(self))).await
    }

    /// Encrypted for the device (RFC 8291). It is `None` if the endpoint is no longer allowed.
    pub fn request(
        &self,
        about: &Notification,
        (vapid, added): (&Vapid, &[PushHost]),
        now: Timestamp,
    ) -> Option<Request<Vec<u8>>> {
        let Endpoint { address, origin } = Endpoint::check(&self.endpoint, added).ok()?;
        let (key, auth) = self.keys.read()?;
        let message = json!({"game": about.game, "title": self.title, "body": about.company});
        let builder = WebPushBuilder::new(address, key, auth);
        let builder = builder.with_valid_duration(about.expires.since(now));
        let mut request = builder.build(message.to_string()).ok()?;
        let (headers, signature) = (
            request.headers_mut(),
            vapid.authorization(&origin, &self.site, now),
        );
        headers.insert(AUTHORIZATION, signature.parse().ok()?);
        // For a device that is off, the service keeps only the latest message about each game.
        headers.insert("topic", about.game.digest().parse().ok()?);
        Some(request)
    }
}
