//! Makes, joins and leaves leagues. The database's own triggers delete one that its last member has left.

use super::league::{League, missing};
use crate::arcade::Shared;
use crate::calendar::now_ms;
use crate::database::Transaction;
use crate::http::{Payload, RequestKey, Segment};
use crate::limits::{Address, Growth};
use crate::naming;
use crate::players::{self, Player};
use crate::refusal::{Answer, Reason};
use axum::extract::State;
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

const MOST_MEMBERS: i64 = 200;
const MOST_LEAGUES: i64 = 20;
/// About what a row takes up with its indexes, apart from a name.
const ROW_BYTES: usize = 256;

#[derive(Serialize, ToSchema)]
pub struct Leagues {
    leagues: Vec<League>,
}

#[derive(Deserialize, ToSchema)]
pub struct NewLeague {
    /// It keeps the rules of a player's name.
    #[schema(min_length = 1)]
    name: String,
}

/// The player's own leagues
#[utoipa::path(get, path = "/leagues", operation_id = "list_leagues",
    responses((status = 200, description = "In the order that they were joined", body = Leagues)))]
pub async fn list(State(arcade): State<Shared>, player: Player) -> Answer<Json<Leagues>> {
    Ok(Json(Leagues { leagues: League::all_of(&mut arcade.database.read().await?, &player.id).await? }))
}

/// Makes a league, and joins it
#[utoipa::path(post, path = "/leagues", operation_id = "make_league", request_body = NewLeague,
    params(("Idempotency-Key" = Option<String>, Header, nullable = false, description = "Any text that is new for \
        each league. Asking again with it gives the same league, for as long as the player is in it")),
    responses((status = 200, description = "The league", body = League)))]
pub async fn make(
    State(arcade): State<Shared>,
    Extension(address): Extension<Address>,
    player: Player,
    RequestKey(request): RequestKey,
    Payload(NewLeague { name }): Payload<NewLeague>,
) -> Answer<Json<League>> {
    let name = players::check_name(&name).map_err(|why| Reason::BadRequest.because(why))?;
    naming::check_manners(&name)?;
    let mut transaction = arcade.database.write().await?;
    let player = player.lock_unless_banned(&mut transaction).await?;
    let made = "SELECT league FROM members WHERE player = $1 AND request = $2";
    if let Some((id,)) = transaction.first::<(String,)>(made, &[&player, &request]).await? {
        return League::find(&mut transaction, &id, Some(&player)).await?.map(Json).ok_or_else(missing);
    }
    let mut league = League::new(name);
    let insert = "INSERT INTO leagues (id, name, named_by) VALUES ($1, $2, $3)";
    transaction.run(insert, &[&league.id, &league.name, &player]).await?;
    league.name = naming::shown(&league.id, &league.name);
    Joining { league, player, address, request }.commit(arcade, transaction).await.map(Json)
}

/// A league, for anyone who has its link
#[utoipa::path(get, path = "/leagues/{id}", operation_id = "read_league", params(("id" = String, Path)),
    security((), ("guest" = []), ("guestToken" = []), ("account" = [])),
    responses((status = 200, description = "The league", body = League)))]
pub async fn read(State(arcade): State<Shared>, player: Option<Player>, Segment(id): Segment) -> Answer<Json<League>> {
    let reader = player.as_ref().map(|player| player.id.as_str());
    League::find(&mut arcade.database.read().await?, &id, reader).await?.map(Json).ok_or_else(missing)
}

/// Joins a league
#[utoipa::path(put, path = "/leagues/{id}/me", operation_id = "join_league", params(("id" = String, Path)),
    responses((status = 200, description = "The league, also for a player who was in it already", body = League)))]
pub async fn join(
    State(arcade): State<Shared>,
    Extension(address): Extension<Address>,
    player: Player,
    Segment(id): Segment,
) -> Answer<Json<League>> {
    let mut transaction = arcade.database.write().await?;
    let player = player.lock_unless_banned(&mut transaction).await?;
    let league = League::lock(&mut transaction, &id, &player).await?.ok_or_else(missing)?;
    if league.is_member {
        return Ok(Json(league));
    }
    Joining { league, player, address, request: None }.commit(arcade, transaction).await.map(Json)
}

/// Leaves a league
///
/// A league goes with its last member. Leaving one that has gone gives it with no members and an empty name.
#[utoipa::path(delete, path = "/leagues/{id}/me", operation_id = "leave_league", params(("id" = String, Path)),
    responses((status = 200, description = "The league, also for a player who wasn't in it", body = League)))]
pub async fn leave(State(arcade): State<Shared>, player: Player, Segment(id): Segment) -> Answer<Json<League>> {
    let mut transaction = arcade.database.write().await?;
    let player = player.lock(&mut transaction).await?;
    let Some(league) = League::lock(&mut transaction, &id, &player).await? else {
        return Ok(Json(League { id, name: String::new(), members: 0, is_member: false }));
    };
    transaction.run("DELETE FROM members WHERE league = $1 AND player = $2", &[&id, &player]).await?;
    transaction.commit().await?;
    Ok(Json(League { members: league.members - i64::from(league.is_member), is_member: false, ..league }))
}

/// A player who isn't yet in a league. The transaction must have both to itself.
struct Joining {
    league: League,
    player: String,
    address: Address,
    request: Option<String>,
}

impl Joining {
    async fn commit(self, arcade: Shared, mut transaction: Transaction) -> Answer<League> {
        let Self { league, player, address, request } = self;
        if league.members >= MOST_MEMBERS {
            return Err(
                Reason::LeagueFull.because(format!("A league has at most {MOST_MEMBERS} members. Make another."))
            );
        }
        let (joined,): (i64,) = transaction.one("SELECT COUNT(*) FROM members WHERE player = $1", &[&player]).await?;
        if joined >= MOST_LEAGUES {
            let message = format!("A player is in at most {MOST_LEAGUES} leagues. Leave one first.");
            return Err(Reason::TooManyLeagues.because(message));
        }
        let to_bytes = ROW_BYTES + if league.members == 0 { ROW_BYTES + league.name.len() } else { 0 };
        let receipt = arcade
            .limits
            .storage
            .charge(address, Growth { player: &player, from_bytes: 0, to_bytes, is_real: true })?;
        let insert = "INSERT INTO members (league, player, joined_ms, request) VALUES ($1, $2, $3, $4)";
        transaction.run(insert, &[&league.id, &player, &now_ms(), &request]).await?;
        transaction.commit().await?;
        receipt.keep();
        Ok(League { members: league.members + 1, is_member: true, ..league })
    }
}
