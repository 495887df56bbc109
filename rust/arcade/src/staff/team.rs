//! The routes that list the staff, and remove one of them.

use super::deeds::Deed;
use super::member::Staff;
use super::{roster, sessions};
use crate::arcade::Shared;
use crate::calendar::{moment, now_ms};
use crate::http::{Done, Segment};
use crate::refusal::{Answer, Reason};
use axum::Json;
use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct StaffMember {
    id: String,
    name: String,
    #[schema(format = DateTime)]
    joined_at: String,
    is_you: bool,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Invitation {
    id: String,
    #[schema(format = DateTime)]
    made_at: String,
    #[schema(format = DateTime)]
    expires_at: String,
    /// A member's name, or null for a command or a program.
    #[schema(required)]
    by: Option<String>,
    /// The name of the member to whom it gives a new password.
    #[serde(rename = "for")]
    #[schema(required)]
    renews: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Team {
    staff: Vec<StaffMember>,
    invitations: Vec<Invitation>,
}

/// The staff, and the links that would still let someone in
#[utoipa::path(get, path = "/admin/staff", operation_id = "staff",
    responses((status = 200, description = "The oldest first", body = Team)))]
pub async fn list(you: Staff, State(arcade): State<Shared>) -> Answer<Json<Team>> {
    let mut transaction = arcade.database.read().await?;
    let staff = roster::all(&mut transaction).await?.into_iter().map(|member| StaffMember {
        is_you: you.id.as_ref() == Some(&member.id),
        id: member.id,
        name: member.name,
        joined_at: moment(member.joined_ms),
    });
    let statement = "SELECT id, made_ms, expires_ms,
          (SELECT name FROM staff WHERE staff.id = made_by), (SELECT name FROM staff WHERE staff.id = renews)
        FROM invitations WHERE expires_ms > $1 ORDER BY made_ms, id";
    let rows = transaction.all(statement, &[&now_ms()]).await?.into_iter();
    let invitations = rows.map(|(id, made_ms, expires_ms, by, renews)| Invitation {
        id,
        made_at: moment(made_ms),
        expires_at: moment(expires_ms),
        by,
        renews,
    });
    Ok(Json(Team { staff: staff.collect(), invitations: invitations.collect() }))
}

/// Removes a member, with their sessions and their unused invitations
///
/// Nobody can remove themselves, or the last member.
#[utoipa::path(delete, path = "/admin/staff/{id}", operation_id = "remove_staff", params(("id" = String, Path)),
    responses((status = 200, description = "They are no member", body = Done)))]
pub async fn remove(staff: Staff, State(arcade): State<Shared>, Segment(id): Segment) -> Answer<Json<Done>> {
    let mut transaction = arcade.database.write().await?;
    let members = roster::lock(&mut transaction, &staff).await?;
    let Some(member) = members.iter().find(|member| member.id == id) else { return Ok(Json(Done {})) };
    if members.len() == 1 || staff.id.as_ref() == Some(&id) {
        return Err(Reason::LastStaff.because("Only another member of staff can remove this one."));
    }
    let update = "UPDATE staff SET removed_ms = $2, login = NULL, password = NULL WHERE id = $1";
    transaction.run(update, &[&id, &now_ms()]).await?;
    sessions::end_others(&mut transaction, &id, "").await?;
    transaction.run("DELETE FROM invitations WHERE made_by = $1", &[&id]).await?;
    let deed = Deed { kind: "remove", subject: Some(id), was: Some(member.name.clone()), ..Deed::default() };
    staff.record(&mut transaction, deed).await?;
    transaction.commit().await?;
    Ok(Json(Done {}))
}
