//! The description of the routes, completed with what they have in common.

use serde_json::Value;
use sternhalma_table::Refusal;
use sternhalma_table::protocol::{ClientMessage, ServerMessage};
use utoipa::OpenApi;
use utoipa::openapi::path::{Operation, Parameter, ParameterBuilder, ParameterIn};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{self, Content, Object, Ref, RefOr, Required, ResponseBuilder, Type};

use crate::club::events::protocol::EventMessage;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Sternhalma",
        description = "Chinese Checkers. Corners are 1 to 6, holes are `d1`, and moves are `d1-e5`."
    ),
    components(schemas(Refusal, ClientMessage, ServerMessage, EventMessage))
)]
struct Description;

pub fn describe(parts: [fn() -> openapi::OpenApi; 3]) -> String {
    let mut api = Description::openapi();
    parts.into_iter().for_each(|part| api.merge(part()));
    // Unlike our own `to_json`, this is not compiled again, optimised, in this crate.
    let json = complete(api).to_json();
    let json = json.and_then(|json| serde_json::from_str(&json));
    with_brief_states(json.expect("the description has only strings as keys")).to_string()
}

/// Where `brief=1` can be asked for, the state's type is one in which `played` is optional.
fn with_brief_states(mut api: Value) -> Value {
    const NESTED: [&str; 3] = ["State", "Situation", "GameState"];
    let brief = |schema: &Value| {
        let rename =
            |json: String, name| json.replace(&format!("/{name}\""), &format!("/Brief{name}\""));
        let json = NESTED.into_iter().fold(schema.to_string(), rename);
        serde_json::from_str::<Value>(&json).expect("only names have changed")
    };
    let schemas = &mut api["components"]["schemas"];
    for name in NESTED {
        schemas[format!("Brief{name}")] = brief(&schemas[name]);
    }
    if let Value::Array(required) = &mut schemas["BriefState"]["required"] {
        required.retain(|field| field != "played");
    }
    schemas["ServerMessage"] = brief(&schemas["ServerMessage"]);
    let play = &mut api["paths"]["/api/games/{id}/moves"];
    *play = brief(play);
    api
}

fn complete(mut api: openapi::OpenApi) -> openapi::OpenApi {
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    api.components
        .get_or_insert_default()
        .add_security_scheme("token", bearer);
    for (path, item) in &mut api.paths.paths {
        for operation in [&mut item.get, &mut item.post, &mut item.delete]
            .into_iter()
            .flatten()
        {
            let parameters = operation.parameters.get_or_insert_default();
            parameters.splice(..0, path_parameters(path).map(Into::into));
            describe_responses(operation);
            // These would be the names of our modules.
            operation.tags = None;
        }
    }
    api
}

fn path_parameters(path: &str) -> impl Iterator<Item = Parameter> {
    let names = path
        .split('/')
        .filter_map(|part| part.strip_prefix('{')?.strip_suffix('}'));
    names.map(|name| {
        let kind = match name {
            "corner" | "number" => Type::Integer,
            _ => Type::String,
        };
        let parameter = ParameterBuilder::new()
            .name(name)
            .parameter_in(ParameterIn::Path);
        parameter
            .required(Required::True)
            .schema(Some(Object::with_type(kind)))
            .build()
    })
}

fn describe_responses(operation: &mut Operation) {
    let responses = &mut operation.responses.responses;
    // OpenAPI 3.1 wants every response described.
    for response in responses.values_mut() {
        if let RefOr::T(response) = response {
            response.description = "Success".to_owned();
        }
    }
    let body = Content::new(Some(Ref::from_schema_name("Refusal")));
    let refusal = ResponseBuilder::new()
        .description("A refusal. Only `outcome_unknown` may have changed anything");
    responses.insert(
        "default".to_owned(),
        refusal.content("application/json", body).into(),
    );
}
