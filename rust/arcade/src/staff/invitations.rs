//! Links that let someone join the staff, or choose a new password, once.

use super::deeds::Deed;
use super::member::Staff;
use super::{roster, sessions};
use crate::arcade::Shared;
use crate::calendar::{DAY_MS, moment, now_ms};
use crate::database::{Database, Parameter, Transaction};
use crate::http::{Done, Payload, Segment};
use crate::random;
use crate::refusal::{Answer, Reason, Refusal};
use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub const DAYS: i64 = 7;

#[derive(Default, Deserialize, ToSchema)]
pub struct InvitationWish {
    /// The id of a member who has forgotten their password.
    #[serde(rename = "for")]
    pub renews: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct NewInvitation {
    id: String,
    /// The link is `<base>/admin/#invite=<secret>`. It is given only this once.
    pub secret: String,
    #[schema(format = DateTime)]
    expires_at: String,
}

/// It takes the place of any with that id, and of any that renews the same member.
pub async fn issue(database: &Database, by: &Staff, id: String, renews: Option<String>) -> Answer<NewInvitation> {
    let mut transaction = database.write().await?;
    let members = roster::lock(&mut transaction, by).await?;
    let became = members.into_iter().find(|member| Some(&member.id) == renews.as_ref()).map(|member| member.name);
    if renews.is_some() && became.is_none() {
        return Err(Reason::NotFound.because("There is no such member of staff.").about("for"));
    }
    let (secret, now) = (sessions::secret(), now_ms());
    let delete = "DELETE FROM invitations WHERE expires_ms <= $1 OR id = $2 OR renews = $3";
    transaction.run(delete, &[&now, &id, &renews]).await?;
    let insert =
        "INSERT INTO invitations (id, hash, made_by, renews, made_ms, expires_ms) VALUES ($1, $2, $3, $4, $5, $6)";
    let expires_ms = now + DAYS * DAY_MS;
    let values: [&dyn Parameter; 6] = [&id, &sessions::hash(&secret), &by.id, &renews, &now, &expires_ms];
    transaction.run(insert, &values).await?;
    by.record(&mut transaction, Deed { kind: "invite", subject: renews, became, ..Deed::default() }).await?;
    transaction.commit().await?;
    Ok(NewInvitation { id, secret, expires_at: moment(expires_ms) })
}

fn spent() -> Refusal {
    Reason::BadInvitation.because("This link has been used, withdrawn or cut short, or is too old. Ask for another.")
}

/// Gives the name of the member whom it renews, if any.
pub(super) async fn look_at(transaction: &mut Transaction, secret: &str) -> Answer<Option<String>> {
    let statement =
        "SELECT name FROM invitations LEFT JOIN staff ON staff.id = renews WHERE hash = $1 AND expires_ms > $2";
    let row = transaction.first(statement, &[&sessions::hash(secret.trim()), &now_ms()]).await?;
    row.map(|(name,)| name).ok_or_else(spent)
}

/// Gives the id of the member whom it renews, if any.
pub(super) async fn use_up(transaction: &mut Transaction, secret: &str) -> Answer<Option<String>> {
    let delete = "DELETE FROM invitations WHERE hash = $1 AND expires_ms > $2 RETURNING renews";
    let row = transaction.first(delete, &[&sessions::hash(secret.trim()), &now_ms()]).await?;
    row.map(|(renews,)| renews).ok_or_else(spent)
}

/// Makes a link that works once, within seven days
#[utoipa::path(post, path = "/admin/invitations", operation_id = "invite", request_body = Option<InvitationWish>,
    responses((status = 200, description = "Its secret", body = NewInvitation)))]
pub async fn make(
    staff: Staff,
    State(arcade): State<Shared>,
    wish: Option<Payload<InvitationWish>>,
) -> Answer<Json<NewInvitation>> {
    let renews = wish.and_then(|Payload(wish)| wish.renews);
    issue(&arcade.database, &staff, random::text(20), renews).await.map(Json)
}

/// Withdraws a link that hasn't been used
#[utoipa::path(delete, path = "/admin/invitations/{id}", operation_id = "revoke_invitation",
    params(("id" = String, Path)), responses((status = 200, description = "It is gone", body = Done)))]
pub async fn revoke(staff: Staff, State(arcade): State<Shared>, Segment(id): Segment) -> Answer<Json<Done>> {
    let mut transaction = arcade.database.write().await?;
    roster::lock(&mut transaction, &staff).await?;
    let delete = "DELETE FROM invitations WHERE id = $1 RETURNING renews";
    if random::could_be(&id)
        && let Some((subject,)) = transaction.first(delete, &[&id]).await?
    {
        staff.record(&mut transaction, Deed { kind: "revoke", subject, ..Deed::default() }).await?;
    }
    transaction.commit().await?;
    Ok(Json(Done {}))
}
