//! Reads which member of staff a request is from.

use super::cookies::SESSION;
use super::sessions;
use crate::arcade::Shared;
use crate::http::{is_surely_own, not_the_admin_page};
use crate::players;
use crate::refusal::{Answer, Reason, Refusal};
use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use sha2::{Digest, Sha256};

/// Every handler under `/api/admin` takes this first.
#[derive(Clone)]
pub struct Staff {
    /// None for a command, or a program with the admin's token.
    pub id: Option<String>,
}

pub fn no_staff() -> Refusal {
    Reason::NoStaff.because("Sign in at /admin, or send the admin's token.")
}

pub fn check_token(arcade: Shared, headers: &HeaderMap) -> Answer<()> {
    let Some(expected) = &arcade.settings.admin_token else {
        return Err(Reason::NotFound.because("This arcade takes no admin's token, since it has no ARCADE_ADMIN_TOKEN."));
    };
    // How long it takes to compare two hashes tells nothing of the token.
    if players::token(headers).is_none_or(|given| Sha256::digest(given) != Sha256::digest(expected)) {
        return Err(Reason::BadToken.because("This route needs the admin's token."));
    }
    is_surely_own(headers).then_some(()).ok_or_else(not_the_admin_page)
}

/// No form can send this header, and no script of another origin is let.
pub fn check_header(headers: &HeaderMap) -> Answer<()> {
    let refusal = || Reason::BadOrigin.because("This request needs the header X-Requested-With: arcade.");
    headers.contains_key("x-requested-with").then_some(()).ok_or_else(refusal)
}

fn has_token(headers: &HeaderMap) -> bool {
    let is_empty_bearer = headers.get(AUTHORIZATION).is_some_and(|it| it.as_bytes().eq_ignore_ascii_case(b"bearer"));
    is_empty_bearer || players::token(headers).is_some()
}

impl FromRequestParts<Shared> for Staff {
    type Rejection = Refusal;

    /// A proxy that guards the site may add a token of its own, so a wrong one doesn't outrank a session.
    async fn from_request_parts(Parts { headers, method, .. }: &mut Parts, arcade: &Shared) -> Answer<Self> {
        let Err(wrong_token) = check_token(arcade, headers) else { return Ok(Self { id: None }) };
        if !SESSION.values(headers).is_empty()
            && let Some(held) = sessions::find(&mut arcade.database.read().await?, headers).await?
        {
            if !method.is_safe() {
                check_header(headers)?;
            }
            return Ok(Self { id: Some(held.staff) });
        }
        Err(if has_token(headers) { wrong_token } else { no_staff() })
    }
}
