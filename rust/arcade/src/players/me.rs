//! `/api/me`: who is asking, and how they become a guest, change their name or get a token.

use super::guests::{self, Arrival, Key};
use super::player::Player;
use super::welcome::{self, Me, Welcome};
use super::{guest_tokens, identity, names, nicknames};
use crate::arcade::Shared;
use crate::http::Payload;
use crate::limits::{Address, Growth, no_guests};
use crate::refusal::{Answer, Reason};
use crate::{flags, naming};
use axum::Extension;
use axum::extract::State;
use axum::http::HeaderMap;
use serde::Deserialize;
use utoipa::ToSchema;

/// Who is asking. It sets or renews a guest's cookie
#[utoipa::path(get, path = "/me", operation_id = "me", security((), ("guest" = []), ("guestToken" = []), ("account" = [])),
    responses((status = 200, description = "The player, if there is one", body = Me)))]
pub async fn read(State(arcade): State<Shared>, headers: HeaderMap, player: Option<Player>) -> Welcome {
    welcome::answer(arcade, &headers, player, None)
}

#[derive(Default, Deserialize, ToSchema)]
pub struct Named {
    /// From 1 to 24 letters as a reader counts them, with no control or invisible character.
    #[schema(min_length = 1, pattern = r"^[^\x00-\x1f\x7f]+$")]
    name: Option<String>,
    /// Asks for a guest's token.
    #[serde(default)]
    token: bool,
    /// That of a made-up name: `en`, `zh`, `tr`, `de`, `es`, `it` or `ar`. Any other gives English.
    language: Option<String>,
}

/// Makes a guest and sets its cookie, or renames a player
///
/// With no name, a new guest gets a made-up one, and a player keeps theirs. No cookie is set for another origin's page
/// that sends a token or asks for one.
#[utoipa::path(put, path = "/me", operation_id = "take_name", request_body = Option<Named>,
    security((), ("guest" = []), ("guestToken" = []), ("account" = [])),
    params(("Idempotency-Key" = Option<String>, Header, nullable = false, min_length = 32, description = "Random \
        text. Asking again with it, and no player, gives the same guest until they sign out, so keep it secret")),
    responses((status = 200, description = "The player", body = Me)))]
pub async fn write(
    State(arcade): State<Shared>,
    Extension(address): Extension<Address>,
    headers: HeaderMap,
    player: Option<Player>,
    body: Option<Payload<Named>>,
) -> Answer<Welcome> {
    let mut wish = body.map_or_else(Named::default, |Payload(wish)| wish);
    wish.name = wish.name.as_deref().map(names::check).transpose().map_err(|why| Reason::BadRequest.because(why))?;
    // A form may send back the name that it was given, which changes nothing.
    wish.name
        .take_if(|name| player.as_ref().is_some_and(|player| player.has_nickname() && player.shown_name() == *name));
    wish.name.as_deref().map(naming::check_choice).transpose()?;
    let (player, token) = match player {
        Some(player) => change(arcade, address, &headers, player, wish).await?,
        None => arrive(arcade, address, &headers, wish).await?,
    };
    Ok(welcome::answer(arcade, &headers, Some(player), token))
}

async fn arrive(
    arcade: Shared,
    address: Address,
    headers: &HeaderMap,
    wish: Named,
) -> Answer<(Player, Option<String>)> {
    if arcade.settings.guests == 0 {
        return Err(no_guests());
    }
    let key = Key::read(headers)?;
    let name = wish.name.clone().unwrap_or_else(|| nicknames::make(wish.language.as_deref()));
    let mut transaction = arcade.database.write().await?;
    let Arrival { mut player, is_new, token } = guests::make(&mut transaction, &name, key).await?;
    if wish.name.is_some() && player.name != name {
        player = player.rename(&mut transaction, &name).await?;
    }
    if is_new {
        flags::note_newcomer(arcade, &mut transaction, &player.id, address).await?;
    }
    if wish.token {
        guest_tokens::keep(&mut transaction, &player.id, &token).await?;
    }
    let commit = async { Ok(transaction.commit().await?) };
    if is_new { arcade.limits.count_guest(address, commit).await } else { commit.await }?;
    Ok((player, wish.token.then_some(token)))
}

async fn change(
    arcade: Shared,
    address: Address,
    headers: &HeaderMap,
    mut player: Player,
    wish: Named,
) -> Answer<(Player, Option<String>)> {
    if let Some(name) = &wish.name {
        if !player.has_nickname() {
            return Err(Reason::BadRequest.because("An account's name is its token's, so change it on its own site."));
        }
        let mut transaction = arcade.database.write().await?;
        player = player.rename(&mut transaction, name).await?;
        transaction.commit().await?;
    }
    let token = match identity::token(headers) {
        _ if !(wish.token && player.is_guest()) => None,
        Some(held) => Some(held.to_owned()),
        None => Some(another_token(arcade, address, &player).await?),
    };
    Ok((player, token))
}

/// A cookie can ask for any number, so they count as storage.
async fn another_token(arcade: Shared, address: Address, player: &Player) -> Answer<String> {
    let growth = Growth { player: &player.id, from_bytes: 0, to_bytes: guest_tokens::STORED_BYTES, is_real: true };
    let (receipt, token) = (arcade.limits.storage.charge(address, growth)?, guest_tokens::fresh());
    let mut transaction = arcade.database.write().await?;
    let id = player.lock(&mut transaction).await?;
    guest_tokens::keep(&mut transaction, &id, &token).await?;
    transaction.commit().await?;
    receipt.keep();
    Ok(token)
}
