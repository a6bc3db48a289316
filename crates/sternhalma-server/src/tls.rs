use std::sync::Arc;

use rustls::crypto::CryptoProvider;

pub fn provider() -> Arc<CryptoProvider> {
    #[expect(deprecated, reason = "the other provider takes minutes to build")]
    Arc::new(rustls::crypto::ring::default_provider())
}
