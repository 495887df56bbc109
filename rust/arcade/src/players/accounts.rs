//! Reads the token that a site with accounts has signed with `ARCADE_JWT_SECRET`.

use super::jwt::{self, Dates, refuse};
use super::player::{ACCOUNT, Player};
use super::{names, remains};
use crate::arcade::Shared;
use crate::refusal::Answer;
use jsonwebtoken::Algorithm;
use serde::Deserialize;
use serde_json::value::RawValue;

#[derive(Deserialize)]
struct Claims {
    sub: Box<RawValue>,
    name: Box<RawValue>,
}

pub async fn player(arcade: Shared, token: &str, dates: Dates) -> Answer<Player> {
    let (id, name) = read(arcade, token)?;
    if let Some(known) = remains::find(arcade, &id, dates).await?
        && (known.name == name || known.is_name_locked)
    {
        return Ok(known);
    }
    let mut transaction = arcade.database.write().await?;
    let upsert = "INSERT INTO players (id, name) VALUES ($1, $2)
        ON CONFLICT (id) DO UPDATE SET name = $2, name_given_ms = NULL WHERE players.name_locked_ms IS NULL";
    transaction.run(upsert, &[&id, &name]).await?;
    remains::take_up(arcade, &mut transaction, &id, dates).await?;
    let player = Player::get(&mut transaction, &id).await?;
    transaction.commit().await?;
    Ok(player)
}

/// Gives its player's id and name.
fn read(arcade: Shared, token: &str) -> Answer<(String, String)> {
    let (keys, audience) = (&arcade.keys.tokens, arcade.settings.jwt_audience.as_deref());
    if keys.is_empty() {
        return Err(refuse("it is signed by HS256, and this arcade has no ARCADE_JWT_SECRET"));
    }
    let verdict = jwt::verify(token, Algorithm::HS256, keys, audience);
    let Claims { sub, name } = verdict.ok_or_else(|| refuse("it isn't signed with ARCADE_JWT_SECRET"))??;
    let (sub, name) = (jwt::subject(&sub)?, names::tidy(&jwt::text_of(&name)));
    if name.is_empty() {
        return Err(refuse("it needs a name that can be seen"));
    }
    Ok((format!("{ACCOUNT}{sub}"), name))
}
