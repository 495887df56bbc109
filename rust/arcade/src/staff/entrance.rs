//! The routes by which staff come and go. The first four are open to anyone on the arcade's own origin.

use super::cookies::{DEVICE, SESSION};
use super::deeds::Deed;
use super::member::{Staff, check_header, no_staff};
use super::roster::{self, Member, login_of};
use super::{invitations, passwords, sessions};
use crate::arcade::Shared;
use crate::calendar::{now_ms, today};
use crate::database::{Parameter, Transaction};
use crate::http::{Done, Payload};
use crate::limits::Address;
use crate::refusal::{Answer, Reason, Refusal};
use crate::{players, random};
use axum::extract::State;
use axum::http::header::SET_COOKIE;
use axum::http::{HeaderMap, HeaderName};
use axum::response::AppendHeaders;
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
pub struct StaffName {
    id: String,
    name: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Session {
    /// Null for a program with the admin's token.
    #[schema(required)]
    staff: Option<StaffName>,
    today: i64,
    zone: String,
    /// Those of `ARCADE_ORIGINS`.
    origins: Vec<String>,
    /// A day's allowance, outside a contest.
    attempts: u16,
    has_accounts: bool,
    has_guests: bool,
}

impl Session {
    fn of(arcade: Shared, staff: Option<StaffName>) -> Json<Self> {
        let settings = &arcade.settings;
        Json(Self {
            staff,
            today: today(&settings.zone),
            zone: settings.zone.iana_name().unwrap_or("UTC").into(),
            origins: settings.origins().cloned().collect(),
            attempts: settings.attempts,
            has_accounts: settings.jwt_secret.is_some() || settings.oidc_issuer.is_some(),
            has_guests: settings.guests > 0,
        })
    }
}

type Welcome = (AppendHeaders<[(HeaderName, String); 2]>, Json<Session>);

/// It commits the transaction.
async fn welcome(arcade: Shared, mut transaction: Transaction, headers: &HeaderMap, who: StaffName) -> Answer<Welcome> {
    let secret = sessions::begin(&mut transaction, headers, &who.id).await?;
    transaction.commit().await?;
    let lines = [SESSION.line(arcade, headers, &secret), DEVICE.line(arcade, headers, &device_mark(arcade, &who.id))];
    Ok((AppendHeaders(lines.map(|line| (SET_COOKIE, line))), Session::of(arcade, Some(who))))
}

fn device_mark(arcade: Shared, id: &str) -> String {
    arcade.keys.hash("staff's device", id)
}

#[derive(Deserialize, ToSchema)]
pub struct InvitationSecret {
    secret: String,
}

#[derive(Serialize, ToSchema)]
pub struct Invited {
    /// That of the member to whom it gives a new password. Null if it is for someone new.
    #[schema(required)]
    name: Option<String>,
}

/// Looks at an invitation, without using it
#[utoipa::path(post, path = "/admin/invitation", operation_id = "look_at_invitation", security(()),
    request_body = InvitationSecret, responses((status = 200, description = "It still works", body = Invited)))]
pub async fn look(State(arcade): State<Shared>, Payload(body): Payload<InvitationSecret>) -> Answer<Json<Invited>> {
    let name = invitations::look_at(&mut arcade.database.read().await?, &body.secret).await?;
    Ok(Json(Invited { name }))
}

#[derive(Deserialize, ToSchema)]
pub struct Joining {
    secret: String,
    /// A member whom the link renews keeps their own.
    #[serde(default)]
    name: String,
    #[schema(min_length = 10)]
    password: String,
}

/// Uses an invitation, and signs in
///
/// A refusal leaves the invitation unused. A member whom it renews is signed out everywhere else.
#[utoipa::path(post, path = "/admin/join", operation_id = "join_staff", security(()), request_body = Joining,
    responses((status = 200, description = "Sets the session's cookie", body = Session)))]
pub async fn join(
    State(arcade): State<Shared>,
    headers: HeaderMap,
    Payload(body): Payload<Joining>,
) -> Answer<Welcome> {
    check_header(&headers)?;
    let name = match invitations::look_at(&mut arcade.database.read().await?, &body.secret).await? {
        Some(name) => name,
        None => players::check_name(&body.name).map_err(|why| Reason::BadRequest.because(why).about("name"))?,
    };
    let password = passwords::hash(&body.password).await?;

    let mut transaction = arcade.database.write().await?;
    roster::lock(&mut transaction, &Staff { id: None }).await?;
    let id = match invitations::use_up(&mut transaction, &body.secret).await? {
        Some(id) => set_password(&mut transaction, &id, &password, "").await.map(|()| id)?,
        None => add(&mut transaction, &name, &password).await?,
    };
    let deed = Deed { kind: "join", subject: Some(id.clone()), was: Some(name.clone()), ..Deed::default() };
    Staff { id: Some(id.clone()) }.record(&mut transaction, deed).await?;
    welcome(arcade, transaction, &headers, StaffName { id, name }).await
}

/// Gives the new member's id.
async fn add(transaction: &mut Transaction, name: &str, password: &str) -> Answer<String> {
    let insert = "INSERT INTO staff (id, name, login, password, joined_ms) VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT DO NOTHING RETURNING id";
    let values: [&dyn Parameter; 5] = [&random::text(20), &name, &login_of(name), &password, &now_ms()];
    let taken = || Reason::NameTaken.because("Another member of staff has that name.").about("name");
    transaction.first(insert, &values).await?.map(|(id,)| id).ok_or_else(taken)
}

/// Only the session whose hash is `kept` goes on.
async fn set_password(transaction: &mut Transaction, id: &str, password: &str, kept: &str) -> sqlx::Result<()> {
    transaction.run("UPDATE staff SET password = $2 WHERE id = $1", &[&id, &password]).await?;
    sessions::end_others(transaction, id, kept).await
}

/// Locks the roster, and says whether the password that was checked is still the member's.
async fn is_unchanged(transaction: &mut Transaction, member: &Member) -> Answer<bool> {
    let members = roster::lock(transaction, &Staff { id: None }).await?;
    Ok(members.iter().any(|now| now.id == member.id && now.password == member.password))
}

fn wrong_password() -> Refusal {
    Reason::WrongPassword.because("That name and password don't go together.")
}

#[derive(Deserialize, ToSchema)]
pub struct SigningIn {
    name: String,
    password: String,
}

/// Signs in, for thirty days
#[utoipa::path(post, path = "/admin/sign-in", operation_id = "staff_sign_in", security(()), request_body = SigningIn,
    responses((status = 200, description = "Sets the session's cookie", body = Session)))]
pub async fn sign_in(
    State(arcade): State<Shared>,
    Extension(address): Extension<Address>,
    headers: HeaderMap,
    Payload(SigningIn { name, password }): Payload<SigningIn>,
) -> Answer<Welcome> {
    check_header(&headers)?;
    let member = roster::named(&mut arcade.database.read().await?, &name).await?;
    let is_known = member.as_ref().is_some_and(|it| DEVICE.values(&headers).contains(&device_mark(arcade, &it.id)));
    let check = passwords::is_right(&password, member.as_ref().map(|member| &*member.password));
    let login = arcade.keys.hash("staff's name", &login_of(&name));
    let is_right = arcade.limits.passwords.count(address, login, is_known, check).await?;
    let member = member.filter(|_| is_right).ok_or_else(wrong_password)?;

    let mut transaction = arcade.database.write().await?;
    if !is_unchanged(&mut transaction, &member).await? {
        return Err(wrong_password());
    }
    welcome(arcade, transaction, &headers, StaffName { id: member.id, name: member.name }).await
}

/// Ends the session that it comes with, if any
#[utoipa::path(post, path = "/admin/sign-out", operation_id = "staff_sign_out", security(()),
    responses((status = 200, description = "Clears the cookie", body = Done)))]
pub async fn sign_out(
    State(arcade): State<Shared>,
    headers: HeaderMap,
) -> Answer<([(HeaderName, String); 1], Json<Done>)> {
    check_header(&headers)?;
    let held = sessions::find(&mut arcade.database.read().await?, &headers).await?;
    if let Some(held) = held {
        let mut transaction = arcade.database.write().await?;
        sessions::end(&mut transaction, &held.hash).await?;
        transaction.commit().await?;
    }
    Ok(([(SET_COOKIE, SESSION.line(arcade, &headers, ""))], Json(Done {})))
}

async fn find(arcade: Shared, id: &str) -> Answer<Member> {
    let members = roster::all(&mut arcade.database.read().await?).await?;
    members.into_iter().find(|member| member.id == id).ok_or_else(no_staff)
}

/// Who is signed in, and how the arcade is set up
#[utoipa::path(get, path = "/admin/session", operation_id = "staff_session",
    responses((status = 200, description = "The session", body = Session)))]
pub async fn session(staff: Staff, State(arcade): State<Shared>) -> Answer<Json<Session>> {
    let Some(id) = staff.id else { return Ok(Session::of(arcade, None)) };
    Ok(Session::of(arcade, Some(StaffName { name: find(arcade, &id).await?.name, id })))
}

#[derive(Deserialize, ToSchema)]
pub struct NewPassword {
    old: String,
    #[schema(min_length = 10)]
    password: String,
}

/// Changes the member's own password, and signs them out everywhere else
#[utoipa::path(put, path = "/admin/password", request_body = NewPassword,
    responses((status = 200, description = "It is changed", body = Done)))]
pub async fn change_password(
    staff: Staff,
    State(arcade): State<Shared>,
    Extension(address): Extension<Address>,
    headers: HeaderMap,
    Payload(NewPassword { old, password }): Payload<NewPassword>,
) -> Answer<Json<Done>> {
    let id = staff.id.ok_or_else(|| Reason::BadRequest.because("The admin's token has no password."))?;
    let member = find(arcade, &id).await?;
    let hash = passwords::hash(&password).await?;
    // If it is sent again, the new one is in place already.
    let current = Some(&*member.password);
    let check =
        async { Ok(passwords::is_right(&old, current).await? || passwords::is_right(&password, current).await?) };
    let is_right = arcade.limits.passwords.count(address, id.clone(), true, check).await?;

    let mut transaction = arcade.database.write().await?;
    if !is_right || !is_unchanged(&mut transaction, &member).await? {
        return Err(Reason::WrongPassword.because("That isn't your password.").about("old"));
    }
    let held = sessions::find(&mut transaction, &headers).await?.ok_or_else(no_staff)?;
    set_password(&mut transaction, &id, &hash, &held.hash).await?;
    transaction.commit().await?;
    Ok(Json(Done {}))
}
