//! A guest picks a name, and may carry it to another device with a code.

use super::player::GUEST;
use super::{GuestCookie, Player, linking, names};
use crate::arcade::Shared;
use crate::calendar::now_ms;
use crate::http::Payload;
use crate::limits::Address;
use crate::random;
use crate::refusal::{Answer, Reason};
use axum::extract::State;
use axum::http::HeaderMap;
use axum::{Extension, Json};
use axum_extra::extract::cookie::SignedCookieJar;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

const CODE_SECONDS: i64 = 600;

#[derive(Serialize, ToSchema)]
pub struct Me {
    #[schema(required)]
    player: Option<Known>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schema(as = Player)]
struct Known {
    /// Show it as text.
    name: String,
    is_guest: bool,
}

type Welcome = (SignedCookieJar, Json<Me>);

fn welcome(arcade: Shared, headers: &HeaderMap, player: Option<Player>) -> Welcome {
    let jar = GuestCookie::jar_for(arcade, headers, player.as_ref());
    (jar, Json(Me { player: player.map(|player| Known { is_guest: player.is_guest(), name: player.name }) }))
}

/// Who is asking. It renews a guest's cookie
#[utoipa::path(get, path = "/me", security((), ("guest" = []), ("account" = [])),
    responses((status = 200, description = "The player, if there is one", body = Me)))]
pub async fn me(State(arcade): State<Shared>, headers: HeaderMap, player: Option<Player>) -> Welcome {
    welcome(arcade, &headers, player)
}

#[derive(Deserialize, ToSchema)]
pub struct Named {
    /// From 1 to 24 letters as a reader counts them, with no control or invisible character.
    #[schema(min_length = 1, pattern = r"^[^\x00-\x1f\x7f]+$")]
    name: String,
}

/// Makes a guest and sets its cookie, or renames one
#[utoipa::path(put, path = "/me", security((), ("guest" = [])), request_body = Named,
    responses((status = 200, description = "The guest", body = Me)))]
pub async fn take_name(
    State(arcade): State<Shared>,
    Extension(address): Extension<Address>,
    headers: HeaderMap,
    player: Option<Player>,
    Payload(Named { name }): Payload<Named>,
) -> Answer<Welcome> {
    let name = names::check(&name).map_err(|why| Reason::BadRequest.because(why))?;
    let store = async |id| {
        let (player, mut transaction) = (Player::new(id, name), arcade.database.write().await?);
        player.store(&mut transaction).await?;
        transaction.commit().await?;
        Ok(player)
    };
    let player = match player {
        Some(player) => store(guest(player)?.id).await,
        None => arcade.limits.count_guest(address, store(format!("{GUEST}{}", random::text(26)))).await,
    };
    Ok(welcome(arcade, &headers, Some(player?)))
}

fn guest(player: Player) -> Answer<Player> {
    let refusal = || Reason::BadRequest.because("An account's name and devices are its own site's affair.");
    player.is_guest().then_some(player).ok_or_else(refusal)
}

#[derive(Serialize, ToSchema)]
pub struct Pass {
    code: String,
    /// How long it lasts.
    seconds: i64,
}

/// Makes a code that lets another device be this guest, once
#[utoipa::path(post, path = "/me/codes", security(("guest" = [])),
    responses((status = 200, description = "The code. It replaces any earlier one", body = Pass)))]
pub async fn make_code(State(arcade): State<Shared>, player: Player) -> Answer<Json<Pass>> {
    let (player, code) = (guest(player)?, random::text(10));
    let mut transaction = arcade.database.write().await?;
    let id = player.lock(&mut transaction).await?;
    let upsert = "INSERT INTO passes (player, code, expires_ms) VALUES ($1, $2, $3)
        ON CONFLICT (player) DO UPDATE SET code = $2, expires_ms = $3";
    transaction.run(upsert, &[&id, &code, &(now_ms() + CODE_SECONDS * 1000)]).await?;
    transaction.commit().await?;
    Ok(Json(Pass { code, seconds: CODE_SECONDS }))
}

#[derive(Deserialize, ToSchema)]
pub struct Coded {
    code: String,
}

/// Takes a code, and sets its guest's cookie
///
/// If this device is a guest already, the two become one, under the name of the one who made the code. They keep each
/// day's better run, the sum of their attempts and their counts, and the progress of both saves. Every cookie of
/// either goes on working.
#[utoipa::path(post, path = "/me/devices", security((), ("guest" = [])), request_body = Coded,
    responses((status = 200, description = "The guest", body = Me)))]
pub async fn use_code(
    State(arcade): State<Shared>,
    Extension(address): Extension<Address>,
    headers: HeaderMap,
    Payload(Coded { code }): Payload<Coded>,
) -> Answer<Welcome> {
    // It is typed by hand.
    let code =
        code.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "").replace('o', "0").replace(['i', 'l'], "1");
    let here = GuestCookie::read(arcade, &headers).map(|cookie| cookie.id);
    let player = arcade.limits.count_guest(address, redeem(arcade, code, here)).await?;
    Ok(welcome(arcade, &headers, Some(player)))
}

async fn redeem(arcade: Shared, code: String, here: Option<String>) -> Answer<Player> {
    let wrong = || Reason::BadCode.because("That code is wrong, used or out of date.");
    let mut transaction = arcade.database.write().await?;
    let find = "SELECT player FROM passes WHERE code = $1 AND expires_ms > $2";
    let (owner,): (String,) = transaction.first(find, &[&code, &now_ms()]).await?.ok_or_else(wrong)?;
    // Whoever locks several players takes them in this order, so no two can wait for each other.
    let mut ids = Vec::from_iter(here.iter().chain([&owner]));
    ids.sort();
    for id in ids {
        Player::try_lock(&mut transaction, id).await?;
    }
    let spend = "DELETE FROM passes WHERE code = $1 RETURNING player";
    let (owner,): (String,) = transaction.first(spend, &[&code]).await?.ok_or_else(wrong)?;
    if let Some(here) = here
        && let Some(here) = Player::try_lock(&mut transaction, &here).await?
        && here != owner
    {
        linking::merge(&mut transaction, &here, &owner).await?;
    }
    let player = Player::find(&mut transaction, &owner).await?.ok_or_else(wrong)?;
    transaction.commit().await?;
    Ok(player)
}
