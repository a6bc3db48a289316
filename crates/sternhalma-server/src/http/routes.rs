//! A handler names its own method and path. This turns a list of handlers into a router, and into
//! a description that is put together only when someone asks for it.

use std::sync::Arc;

use axum::Router;
use axum::routing::MethodFilter;
use utoipa::Path;
use utoipa::openapi::{HttpMethod, OpenApi};

use crate::app::App;

pub struct Routes {
    pub router: Router<Arc<App>>,
    pub describe: fn() -> OpenApi,
}

macro_rules! routes {
    ($($module:ident::$handler:ident),+ $(,)?) => {pastey::paste! {{
        #[derive(utoipa::OpenApi)]
        #[openapi(paths($($module::$handler),+))]
        struct Description;

        let router = axum::Router::new()$(.route(
            &<$module::[<__path_ $handler>] as utoipa::Path>::path(),
            axum::routing::on(routes::method::<$module::[<__path_ $handler>]>(), $module::$handler),
        ))+;
        Routes { router, describe: <Description as utoipa::OpenApi>::openapi }
    }}};
}
pub(super) use routes;

pub fn method<Handler: Path>() -> MethodFilter {
    match Handler::methods()[..] {
        [HttpMethod::Get] => MethodFilter::GET,
        [HttpMethod::Post] => MethodFilter::POST,
        [HttpMethod::Delete] => MethodFilter::DELETE,
        _ => unreachable!("a route takes GET, POST or DELETE"),
    }
}
