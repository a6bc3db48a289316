//! The site's signature on what it sends to a push service (RFC 8292).

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use serde_json::json;
use sternhalma_table::{ErrorCode, Refusal, Timestamp};
use web_push_native::p256::ecdsa::signature::Signer;
use web_push_native::p256::ecdsa::{Signature, SigningKey};
use web_push_native::p256::elliptic_curve::rand_core::OsRng;

use crate::store::Store;

const HOUR: i64 = 3600;

#[derive(Clone)]
pub struct Vapid(SigningKey);

impl Vapid {
    /// The first server that needs a key makes it, for all of them and for good.
    pub async fn of(store: &Store) -> Result<Self, Refusal> {
        let mut secret = store.push_key().await?;
        if secret.is_none() {
            let new = SigningKey::random(&mut OsRng).to_bytes().to_vec();
            store.add_push_key(new).await?;
            secret = store.push_key().await?;
        }
        let key = secret.and_then(|secret| SigningKey::from_slice(&secret).ok());
        let damaged = || Refusal::new(ErrorCode::Damaged, "the key for Web Push is damaged");
        key.map(Self).ok_or_else(damaged)
    }

    pub fn public_key(&self) -> String {
        BASE64.encode(self.0.verifying_key().to_encoded_point(false))
    }

    /// Apple wants a token that lasts a day at most, and is not renewed more than hourly. Signing
    /// is deterministic, so every server makes the same one for six hours on end.
    pub fn authorization(&self, service: &str, site: &str, now: Timestamp) -> String {
        let seconds = now.millis() / 1000;
        let expires = seconds - seconds % (6 * HOUR) + 12 * HOUR;
        let parts = [
            json!({"typ": "JWT", "alg": "ES256"}),
            json!({"aud": service, "exp": expires, "sub": site}),
        ];
        let signed = parts.map(|part| BASE64.encode(part.to_string())).join(".");
        let signature: Signature = self.0.sign(signed.as_bytes());
        let signature = BASE64.encode(signature.to_bytes());
        format!("vapid t={signed}.{signature}, k={}", self.public_key())
    }
}
