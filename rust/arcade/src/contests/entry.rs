//! A player enters a contest, or withdraws. No answer depends on whether anyone else has given the same address.

use super::contest::{Contest, Stage};
use super::standings::Standings;
use super::wording;
use crate::arcade::Shared;
use crate::calendar::now_ms;
use crate::database::Parameter;
use crate::http::{Payload, Segment};
use crate::limits::{Address, Growth};
use crate::players::{Player, addresses};
use crate::refusal::{Answer, Reason};
use crate::{random, tally};
use axum::extract::State;
use axum::{Extension, Json};
use serde::Deserialize;
use utoipa::ToSchema;

const LOT_LENGTH: usize = 16;
/// About what an entry and its total take up with their indexes, apart from the three copies of its address.
const ENTRY_BYTES: usize = 768;

#[derive(Deserialize, ToSchema)]
pub struct Entering {
    /// An email address, which only staff see.
    address: String,
    /// The wording that the player was shown, and consents to.
    terms: String,
}

/// Enters a contest, or changes the entry's address
///
/// The player's rounds of all its days count, those before this included. An entry keeps its lot when it is changed.
#[utoipa::path(put, path = "/contests/{id}/entry", operation_id = "enter_contest", params(("id" = String, Path)),
    request_body = Entering, responses((status = 200, description = "The contest, with the entry", body = Standings)))]
pub async fn enter(
    State(arcade): State<Shared>,
    Extension(visitor): Extension<Address>,
    player: Player,
    Segment(id): Segment,
    Payload(entering): Payload<Entering, { wording::MOST_BYTES }>,
) -> Answer<Json<Standings>> {
    let (address, terms) = (addresses::check(&entering.address)?, wording::tidy(&entering.terms));
    let wording = wording::hash(&terms);
    let mut transaction = arcade.database.write().await?;
    let locked = player.lock_unless_banned(&mut transaction).await?;
    let contest = Contest::find(&mut transaction, &id).await?.unless_deleted()?;
    if contest.plan.is_accounts_only && player.is_guest() {
        return Err(Reason::AccountsOnly.because("This contest is for accounts alone. Sign in first."));
    }
    let same = "SELECT lot FROM entries WHERE player = $1 AND contest || '' = $2 AND address = $3 AND wording = $4";
    if transaction.first::<(String,)>(same, &[&locked, &id, &address, &wording]).await?.is_none() {
        match contest.stage(&arcade.settings.zone) {
            Stage::Open if terms == contest.plan.terms => {}
            Stage::Open => {
                return Err(Reason::OtherTerms.because("The terms have changed. Read them again.").about("terms"));
            }
            Stage::Before => return Err(Reason::ContestClosed.because("This contest hasn't begun.")),
            Stage::Ended | Stage::Drawn => return Err(Reason::ContestClosed.because("This contest has ended.")),
        }
        let growth =
            Growth { player: &locked, from_bytes: 0, to_bytes: ENTRY_BYTES + 3 * address.len(), is_real: true };
        let receipt = arcade.limits.storage.charge(visitor, growth)?;
        let upsert = "INSERT INTO entries (player, contest, address, mailbox, lot, entered_ms, wording, consented_ms)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $6)
            ON CONFLICT (player, contest) DO UPDATE SET address = $3, mailbox = $4, wording = $7, consented_ms = $6";
        let (mailbox, lot) = (addresses::mailbox(&address), random::text(LOT_LENGTH));
        let values: [&dyn Parameter; 7] = [&locked, &id, &address, &mailbox, &lot, &now_ms(), &wording];
        transaction.run(upsert, &values).await?;
        tally::totals::recount(&mut transaction, &[&locked]).await?;
        transaction.commit().await?;
        receipt.keep();
    } else {
        drop(transaction);
    }
    shown_to(arcade, &id, &locked).await
}

/// Withdraws from a contest, at any time
///
/// The address and the consent are deleted. After the draw the lot stays in its list, and stands for nobody.
#[utoipa::path(delete, path = "/contests/{id}/entry", operation_id = "withdraw", params(("id" = String, Path)),
    responses((status = 200, description = "The contest, also for a player who hadn't entered", body = Standings)))]
pub async fn withdraw(State(arcade): State<Shared>, player: Player, Segment(id): Segment) -> Answer<Json<Standings>> {
    let mut transaction = arcade.database.write().await?;
    let player = player.lock(&mut transaction).await?;
    Contest::find(&mut transaction, &id).await?;
    for table in ["entries", "holders"] {
        transaction
            .run(&format!("DELETE FROM {table} WHERE player = $1 AND contest || '' = $2"), &[&player, &id])
            .await?;
    }
    transaction.commit().await?;
    shown_to(arcade, &id, &player).await
}

async fn shown_to(arcade: Shared, contest: &str, player: &str) -> Answer<Json<Standings>> {
    let mut transaction = arcade.database.read().await?;
    let reader = Player::find(&mut transaction, player).await?;
    Standings::find(arcade, &mut transaction, contest, reader.as_ref()).await.map(Json)
}
