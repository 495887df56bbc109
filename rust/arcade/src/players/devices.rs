//! A code carries a guest to another device.

use super::player::Player;
use super::welcome::{self, Me, Welcome};
use super::{guest_tokens, identity, linking};
use crate::arcade::Shared;
use crate::calendar::now_ms;
use crate::database::Transaction;
use crate::http::Payload;
use crate::limits::Address;
use crate::random;
use crate::refusal::{Answer, Reason};
use axum::extract::State;
use axum::http::HeaderMap;
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

const CODE_SECONDS: i64 = 600;

fn guest(player: Player) -> Answer<Player> {
    let refusal = || Reason::BadRequest.because("Codes are for guests. An account signs in on each of its devices.");
    player.is_guest().then_some(player).ok_or_else(refusal)
}

#[derive(Serialize, ToSchema)]
pub struct Pass {
    code: String,
    /// How long it lasts.
    seconds: i64,
}

/// Makes a code that lets another device be this guest, once
#[utoipa::path(post, path = "/me/codes", security(("guest" = []), ("guestToken" = [])),
    responses((status = 200, description = "The code. It replaces any earlier one", body = Pass)))]
pub async fn make_code(State(arcade): State<Shared>, player: Player) -> Answer<Json<Pass>> {
    let (player, code) = (guest(player)?, random::text(10));
    let mut transaction = arcade.database.write().await?;
    let id = player.lock_unless_banned(&mut transaction).await?;
    let upsert = "INSERT INTO passes (player, code, expires_ms) VALUES ($1, $2, $3)
        ON CONFLICT (player) DO UPDATE SET code = $2, expires_ms = $3";
    transaction.run(upsert, &[&id, &code, &(now_ms() + CODE_SECONDS * 1000)]).await?;
    transaction.commit().await?;
    Ok(Json(Pass { code, seconds: CODE_SECONDS }))
}

#[derive(Deserialize, ToSchema)]
pub struct Coded {
    code: String,
    /// Asks for the guest's token.
    #[serde(default)]
    token: bool,
}

/// Takes a code, and sets its guest's cookie
///
/// If this device is a guest already, the two become one, under the name of the one who made the code. They keep each
/// day's better run, the sum of their attempts and their counts, and the progress of both saves. Every cookie and
/// token of either goes on working.
#[utoipa::path(post, path = "/me/devices", security((), ("guest" = []), ("guestToken" = [])), request_body = Coded,
    responses((status = 200, description = "The guest", body = Me)))]
pub async fn use_code(
    State(arcade): State<Shared>,
    Extension(address): Extension<Address>,
    headers: HeaderMap,
    here: Option<Player>,
    Payload(Coded { code, token: wants_token }): Payload<Coded>,
) -> Answer<Welcome> {
    // It is typed by hand.
    let code =
        code.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "").replace('o', "0").replace(['i', 'l'], "1");
    let here = here.map(guest).transpose()?.map(|here| here.id);
    let held = identity::token(&headers).map(str::to_owned);
    let token = wants_token.then(|| held.unwrap_or_else(guest_tokens::fresh));
    let work = async {
        let mut transaction = arcade.database.write().await?;
        let player = redeem(&mut transaction, code, here).await?;
        if let Some(token) = &token {
            guest_tokens::keep(&mut transaction, &player.id, token).await?;
        }
        transaction.commit().await?;
        Ok(player)
    };
    let player = arcade.limits.count_guest(address, work).await?;
    Ok(welcome::answer(arcade, &headers, Some(player), token))
}

async fn redeem(transaction: &mut Transaction, code: String, here: Option<String>) -> Answer<Player> {
    let wrong = || Reason::BadCode.because("That code is wrong, used or out of date.");
    let find = "SELECT player FROM passes WHERE code = $1 AND expires_ms > $2";
    let (owner,): (String,) = transaction.first(find, &[&code, &now_ms()]).await?.ok_or_else(wrong)?;
    // Whoever locks several players takes them in this order, so no two can wait for each other.
    let mut ids = Vec::from_iter(here.iter().chain([&owner]));
    ids.sort();
    for id in ids {
        // Linking would lift a ban, or pass it on.
        if let Some(id) = Player::try_lock(transaction, id).await? {
            Player::get(transaction, &id).await?.refuse_if_banned()?;
        }
    }
    let spend = "DELETE FROM passes WHERE code = $1 RETURNING player";
    let (owner,): (String,) = transaction.first(spend, &[&code]).await?.ok_or_else(wrong)?;
    if let Some(here) = here
        && let Some(here) = Player::try_lock(transaction, &here).await?
        && here != owner
    {
        linking::merge(transaction, &here, &owner).await?;
    }
    Player::find(transaction, &owner).await?.ok_or_else(wrong)
}
