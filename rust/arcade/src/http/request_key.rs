//! Tells a request that is sent again from a new one.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use sha2::{Digest, Sha256};
use std::convert::Infallible;

/// A hash of the `Idempotency-Key`, if there is one.
pub struct RequestKey(pub Option<String>);

impl<S: Sync> FromRequestParts<S> for RequestKey {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let key = parts.headers.get("idempotency-key").filter(|key| !key.is_empty());
        Ok(Self(key.map(|key| format!("{:.24x}", Sha256::digest(key.as_bytes())))))
    }
}
