//! Staff make a contest's draw, once.

use super::contest::Contest;
use super::managing::deed;
use super::winners::Draw;
use super::{lots, recount, upkeep};
use crate::arcade::Shared;
use crate::http::Segment;
use crate::refusal::{Answer, Reason};
use crate::staff::Staff;
use axum::Json;
use axum::extract::State;
use tokio::time::Instant;

/// Makes a contest's draw
///
/// It can't be undone, and asking again gives the same. The answer waits for any recount, and for every entry to be
/// read. A draw that has begun is finished even if the caller hangs up or the server is restarted.
#[utoipa::path(post, path = "/admin/contests/{id}/draw", operation_id = "make_draw", security(("admin" = [])),
    params(("id" = String, Path)), responses((status = 200, description = "The draw", body = Draw)))]
pub async fn draw(State(arcade): State<Shared>, staff: Staff, Segment(id): Segment) -> Answer<Json<Draw>> {
    let (zone, mut has_begun) = (&arcade.settings.zone, false);
    let nobody = || Reason::NoMedallists.because("No entrant has won a medal, so there is nobody to draw.");
    while !arcade.closing.is_cancelled() {
        let (began, mut transaction) = (Instant::now(), arcade.database.write().await?);
        Contest::take_turn(&mut transaction).await?;
        let contest = Contest::find(&mut transaction, &id).await?.unless_deleted()?;
        if let Some(draw) = Draw::find(&mut transaction, &contest).await? {
            return Ok(Json(draw));
        }
        if !contest.is_final(zone) {
            let cure = "Rounds can still count. Wait until an hour after its last day, or close it first.";
            return Err(Reason::NotFinal.because(cure));
        }
        if contest.is_settled() {
            lots::step(&mut transaction, &contest, zone).await?;
            has_begun = true;
        } else if has_begun {
            return Err(nobody());
        } else if contest.is_stale {
            recount::step(&mut transaction, &id).await?;
        } else {
            lots::step(&mut transaction, &contest, zone).await?;
            if !Contest::find(&mut transaction, &id).await?.is_settled() {
                return Err(nobody());
            }
            staff.record(&mut transaction, deed(&contest, "draw")).await?;
            has_begun = true;
        }
        transaction.commit().await?;
        upkeep::rest(began).await;
    }
    Err(Reason::Busy.because("The arcade is stopping. Ask again once it is back."))
}
