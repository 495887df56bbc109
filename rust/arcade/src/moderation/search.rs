//! Finds players for staff.

use super::cursor::{self, After, PAGE};
use super::name_keys;
use super::player::{self, AdminPlayer};
use crate::arcade::Shared;
use crate::database::Transaction;
use crate::http::Params;
use crate::players::{self, Player};
use crate::refusal::Answer;
use crate::staff::Staff;
use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Search {
    /// The start of any word of a name, whatever its case or accents; or an id, an account's `sub`, or an entrant's
    /// whole address. Without it, everyone is listed by name.
    #[serde(default)]
    #[param(required = false)]
    q: String,
    /// Lists only the banned. Without `q`, the last to be banned comes first.
    #[serde(default)]
    #[param(required = false)]
    banned: bool,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct FoundPlayers {
    players: Vec<AdminPlayer>,
    #[schema(required)]
    next: Option<String>,
    /// Some names can't be found yet, as just after an upgrade or while the database takes no writes.
    is_indexing: bool,
}

/// Some [`Player::id`]s, and `next`.
type Page = (Vec<String>, Option<String>);

/// Finds players
#[utoipa::path(get, path = "/admin/players", operation_id = "find_players", security(("admin" = [])),
    params(Search, After), responses((status = 200, description = "Those who match", body = FoundPlayers)))]
pub async fn search(
    State(arcade): State<Shared>,
    _: Staff,
    Params(Search { q, banned }): Params<Search>,
    Params(after): Params<After>,
) -> Answer<Json<FoundPlayers>> {
    let query = q.replace('\0', "").trim().to_owned();
    let is_indexing = name_keys::catch_up(&arcade.database).await.unwrap_or(true);
    let transaction = &mut arcade.database.read().await?;
    let (ids, next) = match banned && query.is_empty() {
        true => all_banned(transaction, after.read()?).await?,
        false => matching(arcade, transaction, &query, after.read()?).await?,
    };
    let mut found = AdminPlayer::all(transaction, &ids).await?;
    let players = ids.iter().filter_map(|id| found.remove(id)).filter(|player| player.is_banned || !banned).collect();
    Ok(Json(FoundPlayers { players, next, is_indexing }))
}

async fn all_banned(transaction: &mut Transaction, after: Option<(i64, String)>) -> sqlx::Result<Page> {
    let (banned_ms, handle) = after.unwrap_or((i64::MAX, String::new()));
    let statement = format!(
        "SELECT banned_ms, handle, id FROM players WHERE banned_ms IS NOT NULL AND (banned_ms, handle) < ($1, $2)
        ORDER BY banned_ms DESC, handle DESC LIMIT {PAGE} + 1"
    );
    let mut rows: Vec<(i64, String, String)> = transaction.all(&statement, &[&banned_ms, &handle]).await?;
    let next = cursor::cut(&mut rows, |(banned_ms, handle, _)| (*banned_ms, handle.clone()));
    Ok((rows.into_iter().map(|(.., id)| id).collect(), next))
}

/// Those whom the query names outright come first, and then the names in order.
async fn matching(
    arcade: Shared,
    transaction: &mut Transaction,
    query: &str,
    after: Option<(String, String)>,
) -> sqlx::Result<Page> {
    let (start, outright) = (name_keys::start_for(query), outright(arcade, transaction, query).await?);
    let mut ids = if after.is_none() { outright.clone() } else { Vec::new() };
    let (key, handle) = after.filter(|(key, _)| key.starts_with(&start)).unwrap_or((start.clone(), String::new()));
    let last = player::id_of(transaction, &handle).await?;
    let statement = format!(
        "SELECT key, handle, id, name FROM (
          SELECT key, player FROM name_keys WHERE (key, player) > ($1, $2) AND key < $3
          ORDER BY key, player LIMIT {PAGE} + 1
        ) AS page JOIN players ON id = player ORDER BY key, player"
    );
    let mut rows: Vec<(String, String, String, String)> =
        transaction.all(&statement, &[&key, &last, &format!("{start}{}", char::MAX)]).await?;
    let next = cursor::cut(&mut rows, |(key, handle, ..)| (key.clone(), handle.clone()));
    // A name that has several such words is listed at the first.
    rows.retain(|(key, _, id, name)| {
        name_keys::keys_of(name).iter().find(|key| key.starts_with(&start)) == Some(key) && !outright.contains(id)
    });
    ids.extend(rows.into_iter().map(|(_, _, id, _)| id));
    Ok((ids, next))
}

async fn outright(arcade: Shared, transaction: &mut Transaction, query: &str) -> sqlx::Result<Vec<String>> {
    let mut found = Vec::from_iter(Player::by_handle(transaction, &query.to_lowercase()).await?);
    for id in players::ids_of_subject(arcade, query) {
        found.extend(Player::find(transaction, &id).await?);
    }
    let mut ids = Vec::from_iter(found.into_iter().map(|player| player.id));
    let entrants = format!("SELECT player FROM entries WHERE mailbox = $1 LIMIT {PAGE}");
    for (id,) in transaction.all(&entrants, &[&players::addresses::mailbox(query)]).await? {
        if !ids.contains(&id) {
            ids.push(id);
        }
    }
    Ok(ids)
}
