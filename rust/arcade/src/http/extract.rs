//! Reads a request's parts, and refuses a bad one in the same form as all else.

use crate::log;
use crate::refusal::{Answer, Reason, Refusal};
use axum::body::{HttpBody, to_bytes};
use axum::extract::{FromRequest, FromRequestParts, OptionalFromRequest, Path, Query, Request};
use axum::http::request::Parts;
use serde::de::DeserializeOwned;
use std::time::Duration;

const BODY_TIME: Duration = Duration::from_secs(15);

/// A JSON body of at most so many bytes.
pub struct Payload<T, const MOST: usize = 8192>(pub T);

impl<S: Sync, T: DeserializeOwned, const MOST: usize> FromRequest<S> for Payload<T, MOST> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Answer<Self> {
        <Self as OptionalFromRequest<S>>::from_request(request, state).await?.ok_or_else(no_object)
    }
}

fn no_object() -> Refusal {
    Reason::BadRequest.because("The body must be a JSON object, in UTF-8.")
}

/// An empty body is none.
impl<S: Sync, T: DeserializeOwned, const MOST: usize> OptionalFromRequest<S> for Payload<T, MOST> {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Answer<Option<Self>> {
        let too_large = || {
            log::note_sparingly("A request's body was longer than its route allows");
            Reason::TooLarge.because(format!("This request's body has at most {MOST} bytes."))
        };
        if request.body().size_hint().lower() > MOST as u64 {
            return Err(too_large());
        }
        let bytes = tokio::time::timeout(BODY_TIME, to_bytes(request.into_body(), MOST))
            .await
            .map_err(|_| Reason::TimedOut.because("The body took too long to arrive."))?
            .map_err(|_| too_large())?;
        if bytes.is_empty() {
            return Ok(None);
        }
        // Some editors begin a file with a byte-order mark.
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        // Serde would take an array for a struct's fields in order.
        if !json.trim_ascii_start().starts_with(b"{") {
            return Err(no_object());
        }
        let parsed = serde_json::from_slice(json).map(Self);
        parsed.map(Some).map_err(|error| Reason::BadRequest.because(format!("The body can't be read: {error}.")))
    }
}

/// The variable part of a path, or a tuple of several.
pub struct Segment<T = String>(pub T);

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for Segment<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Answer<Self> {
        let path = Path::from_request_parts(parts, state).await;
        path.map(|Path(text)| Self(text)).map_err(|error| Reason::BadRequest.because(error.body_text()))
    }
}

/// The query.
pub struct Params<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Params<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Answer<Self> {
        let query = Query::try_from_uri(&parts.uri);
        query.map(|Query(params)| Self(params)).map_err(|error| Reason::BadRequest.because(error.body_text()))
    }
}
