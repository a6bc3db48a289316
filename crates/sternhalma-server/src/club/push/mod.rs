//! Web Push: telling a player's devices that it is their turn in a daily game.

mod endpoint;
mod sender;
mod subscription;
mod vapid;

use serde::Serialize;
use sternhalma_table::Refusal;
use utoipa::ToSchema;

pub use self::sender::Sender;
pub use self::subscription::NewSubscription;
use self::vapid::Vapid;
use super::devices::Device;
use crate::store::Store;

#[derive(Serialize, ToSchema)]
pub struct PushState {
    /// The `applicationServerKey` to subscribe with, in base64url.
    key: String,
    /// Null unless this device is notified.
    #[schema(required)]
    endpoint: Option<String>,
}

pub async fn state(store: &Store, device: &Device) -> Result<PushState, Refusal> {
    Ok(PushState {
        key: Vapid::of(store).await?.public_key(),
        endpoint: store.subscription(&device.hash).await?,
    })
}
