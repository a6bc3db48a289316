//! The only route of the address given to `--metrics`.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;

use crate::app::App;

pub fn metrics_router(app: &Arc<App>) -> Router {
    let router = Router::new().route("/metrics", get(metrics));
    router.with_state(Arc::clone(app))
}

async fn metrics(State(app): State<Arc<App>>) -> impl IntoResponse {
    let metrics = &app.services.metrics;
    metrics
        .store_up
        .set(app.check_health().await.is_ok().into());
    metrics.games_in_memory.set(app.rooms.count() as i64);
    metrics.reviews.set(app.throttle.reviews_under_way() as i64);
    ([(CONTENT_TYPE, prometheus::TEXT_FORMAT)], metrics.to_text())
}
