//! Every reply and socket message that any test gets is checked against `/api/openapi.json`.

use std::collections::HashMap;
use std::sync::OnceLock;

use boon::{Compiler, SchemaIndex, Schemas};
use serde_json::Value;

const BASE: &str = "file:///openapi.json";
const REFUSAL: &str = "/components/schemas/Refusal";
const MESSAGE: &str = "/components/schemas/ServerMessage";
const EVENT_MESSAGE: &str = "/components/schemas/EventMessage";

pub static CONTRACT: OnceLock<Contract> = OnceLock::new();

pub struct Contract {
    api: Value,
    schemas: Schemas,
    /// By their JSON pointers.
    compiled: HashMap<String, SchemaIndex>,
}

fn keys(object: &Value) -> impl Iterator<Item = &String> {
    object.as_object().into_iter().flat_map(|it| it.keys())
}

impl Contract {
    pub fn new(api: Value) -> Self {
        let mut pointers = Vec::from([REFUSAL, MESSAGE, EVENT_MESSAGE].map(String::from));
        for path in keys(&api["paths"]) {
            for method in keys(&api["paths"][path]) {
                let responses = &api["paths"][path][method]["responses"];
                for status in keys(responses) {
                    let schema = &responses[status]["content"]["application/json"]["schema"];
                    if !schema.is_null() {
                        let name = schema["$ref"].as_str().expect("a reply's type has a name");
                        pointers.push(name[1..].to_owned());
                    }
                }
            }
        }
        let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
        compiler.add_resource(BASE, api.clone()).unwrap();
        let compile = |pointer: String| {
            let index = compiler.compile(&format!("{BASE}#{pointer}"), &mut schemas);
            (pointer, index.unwrap_or_else(|error| panic!("{error:#}")))
        };
        let compiled = pointers.into_iter().map(compile).collect();
        Self {
            api,
            schemas,
            compiled,
        }
    }

    fn validate(&self, pointer: &str, value: &Value) -> Result<(), String> {
        let checked = self.schemas.validate(value, self.compiled[pointer]);
        checked.map_err(|error| format!("{error:#}"))
    }

    /// `route` is a method and a path.
    fn responses(&self, route: &str) -> Option<&Value> {
        let (method, target) = route.split_once(' ')?;
        let parts = Vec::from_iter(target.split('?').next()?.split('/'));
        let fits = |pattern: &&String| {
            let pattern = Vec::from_iter(pattern.split('/'));
            let is_alike =
                |(wanted, part): (&&str, &&str)| wanted == part || wanted.starts_with('{');
            pattern.len() == parts.len() && pattern.iter().zip(&parts).all(is_alike)
        };
        let pattern = keys(&self.api["paths"]).find(fits)?;
        self.api["paths"][pattern][method.to_lowercase()].get("responses")
    }

    pub fn check_reply(
        &self,
        route: &str,
        status: u16,
        content_type: &str,
        body: &[u8],
    ) -> Result<(), String> {
        let json = || serde_json::from_slice(body).map_err(|error| error.to_string());
        let described = self.responses(route).map(|all| &all[status.to_string()]);
        let response = match (status, described) {
            // The head was not read, so there is no route.
            (431, _) => return Ok(()),
            (400.., _) => return self.validate(REFUSAL, &json()?),
            (_, None) if route.contains(" /api/") && !route.ends_with("/openapi.json") => {
                return Err("the route is not described".to_owned());
            }
            (_, None) => return Ok(()),
            (_, Some(response)) => response,
        };
        let media_type = content_type.split(';').next().unwrap_or_default();
        match &response["content"][media_type]["schema"] {
            Value::Null => Err(format!("{status} with {media_type} is not described")),
            schema => match schema["$ref"].as_str() {
                Some(pointer) => self.validate(&pointer[1..], &json()?),
                None => Ok(()),
            },
        }
    }

    pub fn check_message(&self, message: &Value) -> Result<(), String> {
        match message["type"].as_str() {
            Some("event" | "boards" | "entry") => self.validate(EVENT_MESSAGE, message),
            _ => self.validate(MESSAGE, message),
        }
    }
}
