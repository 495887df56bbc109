//! Leaves a browser to the next person.

use super::cookie::GuestCookie;
use super::player::Player;
use super::welcome::Me;
use super::{guest_tokens, guests, identity};
use crate::arcade::Shared;
use crate::refusal::Answer;
use axum::Json;
use axum::extract::State;
use axum::http::header::SET_COOKIE;
use axum::http::{HeaderMap, HeaderName};

/// Ends the guest's token that it comes with, and clears their cookie
///
/// With a token, a cookie is cleared only if it is the same guest's. Their other devices stay signed in, and nothing of
/// theirs is deleted. An account's token is its own site's to end. It is safe to repeat, even with the ended token.
#[utoipa::path(post, path = "/me/sign-out", security((), ("guest" = []), ("guestToken" = [])),
    responses((status = 200, description = "No player", body = Me)))]
pub async fn sign_out(
    State(arcade): State<Shared>,
    headers: HeaderMap,
) -> Answer<(Option<[(HeaderName, String); 1]>, Json<Me>)> {
    let (token, cookie) = (identity::token(&headers), GuestCookie::read(arcade, &headers));
    let mut transaction = arcade.database.read().await?;
    let by_cookie = match &cookie {
        Some(cookie) => Player::find(&mut transaction, &cookie.id).await?.map(|player| player.id),
        None => None,
    };
    let leaving = match token {
        Some(token) => guest_tokens::holder(&mut transaction, token).await?,
        None => by_cookie.clone(),
    };
    drop(transaction);
    if let Some(id) = &leaving {
        leave(arcade, id, token).await?;
    }
    let removal = cookie.filter(|_| leaving == by_cookie).map(|cookie| [(SET_COOKIE, cookie.removal(arcade))]);
    Ok((removal, Json(Me::default())))
}

async fn leave(arcade: Shared, id: &str, token: Option<&str>) -> sqlx::Result<()> {
    let mut transaction = arcade.database.write().await?;
    if let Some(id) = Player::try_lock(&mut transaction, id).await? {
        guests::forget_keys(&mut transaction, &id).await?;
    }
    if let Some(token) = token {
        guest_tokens::end(&mut transaction, token).await?;
    }
    transaction.commit().await
}
