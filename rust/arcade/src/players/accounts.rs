//! Reads the token that a site with accounts has signed.

use super::names;
use super::player::{ACCOUNT, Player};
use crate::arcade::Shared;
use crate::refusal::{Answer, Reason, Refusal};
use jsonwebtoken::errors::{Error, ErrorKind};
use jsonwebtoken::{Algorithm, Validation};
use serde::Deserialize;
use serde_json::value::RawValue;

const LONGEST_SUBJECT: usize = 200;

#[derive(Deserialize)]
struct Claims {
    sub: Box<RawValue>,
    name: Box<RawValue>,
}

/// Text, or a whole number digit for digit, since an account's id may be too long for a float.
fn text_of(claim: &RawValue) -> String {
    let is_whole = claim.get().trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
    if is_whole { claim.get().to_owned() } else { serde_json::from_str(claim.get()).unwrap_or_default() }
}

fn refuse(why: &str) -> Refusal {
    Reason::BadToken.because(format!("The token is refused: {why}."))
}

pub async fn player(arcade: Shared, token: &str) -> Answer<Player> {
    let (id, name) = read(arcade, token)?;
    if let Some(known) = Player::find(&mut arcade.database.read().await?, &id).await?
        && known.name == name
    {
        return Ok(known);
    }
    let mut transaction = arcade.database.write().await?;
    let upsert = "INSERT INTO players (id, name) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET name = $2";
    transaction.run(upsert, &[&id, &name]).await?;
    let player = Player::get(&mut transaction, &id).await?;
    transaction.commit().await?;
    Ok(player)
}

/// Gives its player's id and name.
fn read(arcade: Shared, token: &str) -> Answer<(String, String)> {
    let mut validation = Validation::new(Algorithm::HS256);
    validation.validate_nbf = true;
    if let Some(audience) = &arcade.settings.jwt_audience {
        validation.set_audience(&[audience]);
        validation.required_spec_claims.insert("aud".into());
    }
    let tries = arcade.keys.tokens.iter().map(|key| jsonwebtoken::decode::<Claims>(token, key, &validation));
    let is_wrong_key =
        |tried: &Result<_, Error>| matches!(tried.as_ref().map_err(Error::kind), Err(ErrorKind::InvalidSignature));
    let mut decoded = Err(refuse("this arcade has no ARCADE_JWT_SECRET"));
    for tried in tries {
        let is_settled = !is_wrong_key(&tried);
        decoded = tried.map_err(|error| refuse(&explain(&error, validation.aud.is_some())));
        if is_settled {
            break;
        }
    }
    let Claims { sub, name } = decoded?.claims;
    let (sub, name) = (text_of(&sub), names::tidy(&text_of(&name)));
    if sub.is_empty() || sub.len() > LONGEST_SUBJECT || sub.contains('\0') || name.is_empty() {
        return Err(refuse("it needs a sub of 1 to 200 bytes, and a name that can be seen"));
    }
    Ok((format!("{ACCOUNT}{sub}"), name))
}

fn explain(error: &Error, has_audience: bool) -> String {
    match error.kind() {
        ErrorKind::InvalidAudience if !has_audience => {
            "it has an aud, so ARCADE_JWT_AUDIENCE must be set to that".into()
        }
        ErrorKind::InvalidAudience => "its aud doesn't hold ARCADE_JWT_AUDIENCE".into(),
        ErrorKind::MissingRequiredClaim(name) if name == "aud" => {
            "it has no aud, and ARCADE_JWT_AUDIENCE asks for one".into()
        }
        ErrorKind::InvalidSignature => "it isn't signed with ARCADE_JWT_SECRET".into(),
        ErrorKind::InvalidAlgorithm => "it isn't signed by HS256".into(),
        ErrorKind::ExpiredSignature => "it has expired".into(),
        ErrorKind::ImmatureSignature => "its nbf is still to come".into(),
        _ => error.to_string(),
    }
}
