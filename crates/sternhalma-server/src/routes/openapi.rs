use axum::Json;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{self, Content, Ref, RefOr, ResponseBuilder};
use utoipa::{Modify, OpenApi};

use super::{about, coach, games, lines, live, play, puzzles, seats};
use crate::protocol::{ClientMessage, ServerMessage};
use crate::refusal::Refusal;

#[derive(OpenApi)]
#[openapi(
    info(title = "Sternhalma", description = "Chinese Checkers. Corners are 1 to 6, holes are `d1`, and moves are `d1-e5`."),
    paths(
        games::create, games::open_record, games::state, games::history, games::record, games::summaries,
        live::live, play::play, play::resign, play::offer, play::answer, play::chat,
        seats::join, seats::you, seats::rename, seats::substitute, seats::link, seats::claim,
        lines::play,
        coach::hint, coach::analysis, coach::judgement, coach::review, coach::start_review, coach::stop_review,
        about::server, about::qr, about::health,
        puzzles::list, puzzles::puzzle, puzzles::attempt,
    ),
    components(schemas(Refusal, ClientMessage, ServerMessage)),
    modifiers(&Common),
)]
struct Description;

/// Adds what the routes have in common.
struct Common;

impl Modify for Common {
    fn modify(&self, api: &mut openapi::OpenApi) {
        let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
        api.components
            .get_or_insert_default()
            .add_security_scheme("token", bearer);
        let refusal = ResponseBuilder::new()
            .description("A refusal, which changes nothing")
            .content(
                "application/json",
                Content::new(Some(Ref::from_schema_name("Refusal"))),
            )
            .build();
        let operations = api
            .paths
            .paths
            .values_mut()
            .flat_map(|path| [&mut path.get, &mut path.post]);
        for operation in operations.flatten() {
            // OpenAPI 3.1 wants every response described.
            for response in operation.responses.responses.values_mut() {
                if let RefOr::T(response) = response {
                    response.description = "Success".to_owned();
                }
            }
            operation
                .responses
                .responses
                .insert("default".to_owned(), refusal.clone().into());
        }
    }
}

pub async fn description() -> Json<openapi::OpenApi> {
    Json(Description::openapi())
}
