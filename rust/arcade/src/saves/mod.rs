//! One save for each player and game. Between devices, merging is the page's, which has the game's own code.

mod save;

use crate::arcade::Shared;
use crate::database::Transaction;
use crate::http::{Payload, Segment};
use crate::limits::{Address, Growth};
use crate::players::Player;
use crate::refusal::{Answer, Reason, Refusal};
use axum::extract::State;
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::ToSchema;

const GAMES: [&str; 3] = ["monster-block", "crate-shift", "mallet-ring"];
const MOST_BYTES: usize = 1 << 20;
const UPSERT: &str = "INSERT INTO saves (player, game, version, state) VALUES ($1, $2, $3, $4)
    ON CONFLICT (player, game) DO UPDATE SET version = $3, state = $4";

#[derive(Serialize, ToSchema)]
pub struct StoredSave {
    /// With no save it is 0, and the state is null.
    version: i64,
    #[schema(value_type = Option<Object>, required)]
    state: Option<Box<RawValue>>,
}

#[derive(Deserialize, ToSchema)]
pub struct OfferedSave {
    /// The one that its writer last saw.
    version: u32,
    #[schema(value_type = save::Label)]
    state: Box<RawValue>,
}

#[derive(Serialize, ToSchema)]
pub struct WrittenSave {
    version: i64,
}

fn check_game(game: &str) -> Answer<()> {
    if GAMES.contains(&game) { Ok(()) } else { Err(Reason::NotFound.because("There is no such game.")) }
}

/// The player's save
#[utoipa::path(get, path = "/saves/{game}", operation_id = "read_save",
    params(("game" = String, Path, description = "`monster-block`, `crate-shift` or `mallet-ring`", example = "monster-block")),
    responses((status = 200, description = "The save and its version", body = StoredSave)))]
pub async fn read(State(arcade): State<Shared>, player: Player, Segment(game): Segment) -> Answer<Json<StoredSave>> {
    check_game(&game)?;
    let Some((version, state)) = find(&mut arcade.database.read().await?, &player.id, &game).await? else {
        return Ok(Json(StoredSave { version: 0, state: None }));
    };
    let state = RawValue::from_string(state).ok().filter(|state| save::is_labelled(state.get(), &game));
    let corrupt = || {
        Refusal::fault(format_args!(
            "The {game} save of the player whose handle is {} is corrupt. Delete its row",
            player.handle
        ))
    };
    Ok(Json(StoredSave { version, state: Some(state.ok_or_else(corrupt)?) }))
}

/// Writes over the version that was last seen
///
/// If another is stored, the refusal is `stale-save`. Read, merge with `mergeSaves`, and write again.
#[utoipa::path(put, path = "/saves/{game}", operation_id = "write_save", request_body = OfferedSave,
    params(("game" = String, Path, description = "`monster-block`, `crate-shift` or `mallet-ring`", example = "monster-block")),
    responses((status = 200, description = "The new version", body = WrittenSave)))]
pub async fn write(
    State(arcade): State<Shared>,
    Extension(address): Extension<Address>,
    player: Player,
    Segment(game): Segment,
    Payload(OfferedSave { version, state }): Payload<OfferedSave, MOST_BYTES>,
) -> Answer<Json<WrittenSave>> {
    check_game(&game)?;
    let state = state.get();
    if !save::is_labelled(state, &game) {
        return Err(Reason::BadRequest.because("state must be a save of this game, as og-state-change gives it."));
    }
    let is_real = save::looks_real(state);
    let mut transaction = arcade.database.write().await?;
    let id = player.lock(&mut transaction).await?;
    let measure = "SELECT version, CAST(octet_length(state) AS BIGINT) FROM saves WHERE player = $1 AND game = $2";
    let (stored, bytes): (i64, i64) = transaction.first(measure, &[&id, &game]).await?.unwrap_or_default();
    if stored != i64::from(version) {
        return Err(Reason::StaleSave.because("The save has changed. Read it, merge, and write again."));
    }
    let growth = Growth { player: &id, from_bytes: bytes as usize, to_bytes: state.len(), is_real };
    let (receipt, version) = (arcade.limits.storage.charge(address, growth)?, stored + 1);
    transaction.run(UPSERT, &[&id, &game, &version, &state]).await?;
    transaction.commit().await?;
    receipt.keep();
    Ok(Json(WrittenSave { version }))
}

async fn find(transaction: &mut Transaction, player: &str, game: &str) -> sqlx::Result<Option<(i64, String)>> {
    transaction.first("SELECT version, state FROM saves WHERE player = $1 AND game = $2", &[&player, &game]).await
}

/// Gives one guest the progress of another, as they are linked. No page can do it, since none can read both saves.
pub async fn join(transaction: &mut Transaction, going: &str, staying: &str) -> sqlx::Result<()> {
    for game in GAMES {
        let Some((version, state)) = find(transaction, going, game).await? else { continue };
        let (own_version, own) = find(transaction, staying, game).await?.unzip();
        // No device has seen this version, so none can write over it without merging.
        let version = version.max(own_version.unwrap_or(0)) + 1;
        let (kept, aside) = match own {
            Some(own) => save::union(own, state),
            None => (state, None),
        };
        transaction.run(UPSERT, &[&staying, &game, &version, &kept]).await?;
        if let Some(aside) = aside {
            tracing::warn!(
                "Two linked guests' {game} saves can't be merged, so one stays under the id that was given up"
            );
            transaction.run(UPSERT, &[&going, &game, &version, &aside]).await?;
        } else {
            transaction.run("DELETE FROM saves WHERE player = $1 AND game = $2", &[&going, &game]).await?;
        }
    }
    Ok(())
}
