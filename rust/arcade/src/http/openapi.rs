//! What the description of the routes says of them all.

use crate::refusal::Refusal;
use crate::version::VERSION;
use utoipa::OpenApi;
use utoipa::openapi::security::{
    ApiKey, ApiKeyValue, HttpAuthScheme, HttpBuilder, SecurityRequirement, SecurityScheme,
};
use utoipa::openapi::{Content, Ref, ResponseBuilder};

const STAFF: &str = "From signing in. Any request but a GET needs the header `X-Requested-With: arcade` too";

#[derive(OpenApi)]
#[openapi(
    info(
        title = "The arcade",
        description = "Saves, daily boards and Mallet Ring rooms. Any route may answer with a Refusal, whose `reason` \
            is for programs and whose `message` is for people. After a 408, 429 or 503, or with no answer, any request \
            but a room's order and a device's code is safe to send again; an attempt needs its `Idempotency-Key` for that."
    ),
    servers((url = "..")),
    security(("guest" = []), ("guestToken" = []), ("account" = [])),
    components(schemas(Refusal))
)]
struct Frame;

/// Gives it as YAML.
pub fn complete(routes: utoipa::openapi::OpenApi) -> String {
    let mut api = Frame::openapi().merge_from(routes);
    api.info.version = VERSION.into();
    let components = api.components.get_or_insert_default();
    let bearer = || HttpBuilder::new().scheme(HttpAuthScheme::Bearer);
    let signers = "HS256 with `sub`, `name` and `exp`, or an OpenID provider's RS256 or ES256";
    let account = bearer().bearer_format("JWT").description(Some(signers));
    components.add_security_schemes_from_iter([
        ("guest", SecurityScheme::ApiKey(ApiKey::Cookie(ApiKeyValue::new("arcade")))),
        ("guestToken", SecurityScheme::Http(bearer().description(Some("From `PUT /api/me`")).build())),
        ("account", SecurityScheme::Http(account.build())),
        ("staff", SecurityScheme::ApiKey(ApiKey::Cookie(ApiKeyValue::with_description("arcade-staff", STAFF)))),
        ("admin", SecurityScheme::Http(bearer().build())),
    ]);
    let refusal = Content::new(Some(Ref::from_schema_name("Refusal")));
    let refusal = ResponseBuilder::new().description("Why not").content("application/json", refusal);
    components.responses.insert("Refusal".into(), refusal.into());

    let staff = ["staff", "admin"].map(|scheme| SecurityRequirement::new(scheme, [""; 0]));
    for (path, item) in &mut api.paths.paths {
        for operation in [&mut item.get, &mut item.put, &mut item.post, &mut item.delete].into_iter().flatten() {
            operation.responses.responses.insert("default".into(), Ref::from_response_name("Refusal").into());
            // They would be the names of our modules.
            operation.tags = None;
            if path.starts_with("/api/admin/") && operation.security != Some(vec![SecurityRequirement::default()]) {
                operation.security = Some(staff.to_vec());
            }
        }
    }
    api.to_yaml().expect("A description has nothing that YAML can't hold")
}
