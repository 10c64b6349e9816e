//! The parts of the OpenAPI document that no one route owns: its head, and the shared errors.

use utoipa::OpenApi as _;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{
    ContentBuilder, HeaderBuilder, OpenApi, Ref, RefOr, Response, ResponseBuilder,
};

use super::problem::PROBLEM_JSON;
use super::{Problem, ProblemCode};
use crate::notation::{Choice, Demands, read_board};

#[derive(utoipa::OpenApi)]
#[openapi(
    info(description = "The fewest dice rolls across a snakes and ladders board, and hints for \
        learners whose solution is wrong.\n\nEvery error is `application/problem+json` with a \
        stable `code`. Any path may answer 404 `not_found` or 405 `method_not_allowed`. Every \
        response carries `X-Request-Id`. Later releases may add fields and codes."),
    // Relative, so that the docs page works behind a path prefix.
    servers((url = ".")),
    security((), ("token" = [])),
    tags(
        (name = "Solve", description = "The fewest rolls, and a route that takes them"),
        (name = "Teach", description = "A board worked out, checked or drawn"),
        (name = "Hint", description = "Why a learner's program is wrong"),
        (name = "Operate", description = "Health and metrics"),
    ),
    components(schemas(Problem)),
)]
struct Outline;

/// Who can get an error.
#[derive(PartialEq)]
enum Scope {
    AnyPath,
    EveryRoute,
    GuardedRoutes,
    RoutesWithBody,
}

const ERRORS: &[(ProblemCode, Scope, &str)] = &[
    (ProblemCode::EmptyBody, Scope::RoutesWithBody, "the body is empty or blank"),
    (
        ProblemCode::BadEncoding,
        Scope::RoutesWithBody,
        "the body is neither UTF-8 nor UTF-16 with a byte order mark",
    ),
    (ProblemCode::MalformedJson, Scope::RoutesWithBody, "the body is not valid JSON"),
    (
        ProblemCode::MalformedText,
        Scope::RoutesWithBody,
        "judge text has a word that is no number, or counts that do not add up",
    ),
    (
        ProblemCode::InvalidQuery,
        Scope::RoutesWithBody,
        "a query parameter is unknown, repeated or wrong",
    ),
    (ProblemCode::BodyInterrupted, Scope::RoutesWithBody, "the body ended early"),
    (
        ProblemCode::Unauthorized,
        Scope::GuardedRoutes,
        "the server has a token, and the request has none or another",
    ),
    (ProblemCode::NotFound, Scope::AnyPath, "there is no such route"),
    (ProblemCode::MethodNotAllowed, Scope::AnyPath, "the route takes another method"),
    (ProblemCode::BodyTimeout, Scope::RoutesWithBody, "the body did not arrive in time"),
    (ProblemCode::BodyTooLarge, Scope::RoutesWithBody, "the body is over 16 MiB"),
    (ProblemCode::CompressedBody, Scope::RoutesWithBody, "the body is compressed"),
    (ProblemCode::InvalidBoard, Scope::RoutesWithBody, "a board breaks a rule or a limit"),
    (ProblemCode::InvalidRequest, Scope::RoutesWithBody, "a field other than a board is wrong"),
    (ProblemCode::PathTooLong, Scope::RoutesWithBody, "the path has over 200,000 steps"),
    (ProblemCode::Internal, Scope::EveryRoute, "the request hit a bug"),
    (
        ProblemCode::Overloaded,
        Scope::RoutesWithBody,
        "the server has no memory or time for the request",
    ),
];

pub fn outline() -> OpenApi {
    let mut document = Outline::openapi();
    (document.info.license, document.info.contact) = (None, None);
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("token", bearer);
    document
}

/// Adds to each route the errors that it can send, and gives the YAML.
pub fn finish(mut document: OpenApi) -> String {
    for errors in ERRORS.chunk_by(|a, b| a.0.status() == b.0.status()) {
        let (code, scope, _) = &errors[0];
        let name = code.title().replace(' ', "");
        document
            .components
            .get_or_insert_default()
            .responses
            .insert(name.clone(), RefOr::T(describe(errors)));
        let paths = document.paths.paths.values_mut();
        for route in paths.flat_map(|path| path.get.iter_mut().chain(&mut path.post)) {
            let applies = match scope {
                Scope::AnyPath => false,
                Scope::EveryRoute => true,
                Scope::GuardedRoutes => route.security.is_none(),
                Scope::RoutesWithBody => route.request_body.is_some(),
            };
            if applies {
                route.responses.responses.insert(
                    code.status().as_str().to_owned(),
                    Ref::from_response_name(&name).into(),
                );
            }
        }
    }
    document.to_yaml().expect("the document is plain data")
}

/// The response for errors that share a status.
fn describe(errors: &[(ProblemCode, Scope, &str)]) -> Response {
    let lines: Vec<String> =
        errors.iter().map(|(code, _, meaning)| format!("- `{}`: {meaning}", code.name())).collect();
    let (code, _, meaning) = errors[0];
    let example = match read_board(r#"{"snakes": [[140, 20]]}"#, Demands::NONE) {
        Err(rejection) if code == ProblemCode::InvalidBoard => rejection.into(),
        _ => Problem::new(code, meaning),
    };
    let content = ContentBuilder::new()
        .schema(Some(Ref::from_schema_name("Problem")))
        .example(Some(serde_json::json!(example)));
    let mut response =
        ResponseBuilder::new().description(lines.join("\n")).content(PROBLEM_JSON, content.build());
    if code == ProblemCode::Overloaded {
        response = response.header(
            "Retry-After",
            HeaderBuilder::new().description(Some("Seconds to wait")).build(),
        );
    }
    response.build()
}
