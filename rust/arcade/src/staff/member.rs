//! Reads which member of staff a request is from.

use crate::arcade::Shared;
use crate::players;
use crate::refusal::{Answer, Reason, Refusal};
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use sha2::{Digest, Sha256};

/// Every handler under `/api/admin` takes this first.
#[derive(Clone)]
pub struct Staff {
    /// None for a program with the admin's token.
    pub id: Option<String>,
}

impl FromRequestParts<Shared> for Staff {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, arcade: &Shared) -> Answer<Self> {
        let Some(expected) = &arcade.settings.admin_token else {
            return Err(Reason::NotFound.because("The admin routes are off."));
        };
        // How long it takes to compare two hashes tells nothing of the token.
        let is_right =
            players::token(&parts.headers).is_some_and(|given| Sha256::digest(given) == Sha256::digest(expected));
        is_right
            .then_some(Self { id: None })
            .ok_or_else(|| Reason::BadToken.because("This route needs the admin's token."))
    }
}
