//! `/api/admin/names`: staff read the rules, change them, and try a name against them.

use super::rules::Rules;
use super::{current, stored};
use crate::arcade::Shared;
use crate::http::Payload;
use crate::players::check_name;
use crate::refusal::{Answer, Reason, Refusal};
use crate::staff::{Deed, Staff};
use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

const MOST_BYTES: usize = 256 * 1024;

/// The rules for names
#[utoipa::path(get, path = "/admin/names", operation_id = "name_rules", security(("admin" = [])),
    responses((status = 200, description = "The rules", body = Rules)))]
pub async fn read(_: Staff, State(arcade): State<Shared>) -> Answer<Json<Rules>> {
    Ok(Json(stored::read(&mut arcade.database.read().await?, "").await?.1))
}

/// Changes the rules for names
///
/// No stored name changes. One that the rules refuse is shown as a made-up one, for as long as they do.
#[utoipa::path(put, path = "/admin/names", operation_id = "set_name_rules", security(("admin" = [])),
    request_body = Rules, responses((status = 200, description = "The rules, with their lists tidied", body = Rules)))]
pub async fn write(
    staff: Staff,
    State(arcade): State<Shared>,
    Payload(rules): Payload<Rules, MOST_BYTES>,
) -> Answer<Json<Rules>> {
    let rules = tokio::task::spawn_blocking(|| rules.tidied()).await??;
    let mut transaction = arcade.database.write().await?;
    let lock = transaction.locking_clause();
    let (_, before) = stored::read(&mut transaction, lock).await?;
    if before != rules {
        let json = |rules| serde_json::to_string(rules).map(Some).map_err(Refusal::fault);
        let (was, became) = (json(&before)?, json(&rules)?);
        transaction.run("UPDATE name_rules SET version = version + 1, rules = $1 WHERE id = 1", &[&became]).await?;
        staff.record(&mut transaction, Deed { kind: "names", was, became, ..Deed::default() }).await?;
    }
    transaction.commit().await?;
    stored::refresh(arcade).await?;
    Ok(Json(rules))
}

#[derive(Deserialize, ToSchema)]
pub struct NameToTry {
    #[schema(min_length = 1)]
    name: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct NameVerdict {
    is_allowed: bool,
}

/// Whether the saved rules would show a name
#[utoipa::path(post, path = "/admin/names/try", security(("admin" = [])), request_body = NameToTry,
    responses((status = 200, description = "Nothing is stored", body = NameVerdict)))]
pub async fn try_name(
    _: Staff,
    State(arcade): State<Shared>,
    Payload(NameToTry { name }): Payload<NameToTry>,
) -> Answer<Json<NameVerdict>> {
    let name = check_name(&name).map_err(|why| Reason::BadRequest.because(why).about("name"))?;
    stored::refresh(arcade).await?;
    Ok(Json(NameVerdict { is_allowed: current::judge().lets_show(&name) }))
}
