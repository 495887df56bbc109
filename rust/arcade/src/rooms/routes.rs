//! The routes that open rooms, join them and give them orders.

use super::orders::{Authority, Order};
use super::summary::Summary;
use super::{socket, usher};
use crate::arcade::Shared;
use crate::http::{Payload, Segment};
use crate::limits::{Address, Berth};
use crate::players::Player;
use crate::refusal::{Answer, Reason};
use crate::staff::{Deed, Staff};
use axum::extract::State;
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::response::Response;
use axum::{Extension, Json};
use serde::Serialize;
use std::sync::Arc;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
pub struct OpenedRoom {
    /// Its id, which is all that anyone needs to join it.
    room: String,
}

/// Opens a room, or gives the one that the player owns
#[utoipa::path(post, path = "/rooms", operation_id = "open_room",
    responses((status = 200, description = "The room", body = OpenedRoom)))]
pub async fn open(
    State(arcade): State<Shared>,
    Extension(address): Extension<Address>,
    player: Player,
) -> Answer<Json<OpenedRoom>> {
    player.refuse_if_banned()?;
    Ok(Json(OpenedRoom { room: usher::open(arcade, Some(player), address)?.id }))
}

/// Keeps the player a seat in a match that starts within 15 seconds
///
/// It is with whoever else waits on this instance, and bots. Join the room at once, unless it is the one that the
/// player is in: asking again after a match is how to play again. It is safe to repeat.
#[utoipa::path(post, path = "/quick-match", responses((status = 200, description = "The room", body = OpenedRoom)))]
pub async fn quick_match(
    State(arcade): State<Shared>,
    Extension(address): Extension<Address>,
    player: Player,
) -> Answer<Json<OpenedRoom>> {
    player.refuse_if_banned()?;
    Ok(Json(OpenedRoom { room: usher::seat(arcade, player, address).await?.id }))
}

/// How a room stands
#[utoipa::path(get, path = "/rooms/{room}", operation_id = "room", params(("room" = String, Path)),
    security((), ("guest" = []), ("account" = [])), responses((status = 200, description = "The room", body = Summary)))]
pub async fn describe(
    State(arcade): State<Shared>,
    player: Option<Player>,
    Segment(id): Segment,
) -> Answer<Json<Summary>> {
    // A page isn't told why a socket was refused, so it asks here first.
    player.iter().try_for_each(Player::refuse_if_banned)?;
    arcade.rooms.find(&arcade.settings, &id)?.door.ask(None, player).await.map(Json)
}

/// Joins a room, by WebSocket
///
/// Binary messages are the element's, both ways. Each text message from the server is a Room, and between matches one
/// comes about every two seconds. An account offers the protocols `arcade` and its token. The server closes with 4000
/// `closed`, 4001 `replaced` (by the same player's newer socket), 4002 `full`, 4003 `too-large`, 4004 `too-many`, 4005
/// `malformed`, 4006 `silent`, 4007 `banned` or 4008 `erased`. A page that closes with the reason `left` says that its
/// player isn't coming back.
#[utoipa::path(get, path = "/rooms/{room}/socket", operation_id = "join_room", params(("room" = String, Path)),
    responses((status = 101, description = "The socket is open")))]
pub async fn join(
    State(arcade): State<Shared>,
    Extension(berth): Extension<Arc<Berth>>,
    player: Player,
    Segment(id): Segment,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Answer<Response> {
    player.refuse_if_banned()?;
    let door = arcade.rooms.find(&arcade.settings, &id)?.door;
    let upgrade = upgrade.map_err(|rejection| Reason::BadRequest.because(rejection.body_text()))?;
    Ok(socket::accept(upgrade, &arcade.tasks, berth, door, player))
}

/// An order from the room's owner
#[utoipa::path(post, path = "/rooms/{room}/orders", params(("room" = String, Path)), request_body = Order,
    responses((status = 200, description = "The room", body = Summary)))]
pub async fn owners_order(
    State(arcade): State<Shared>,
    player: Player,
    Segment(id): Segment,
    Payload(order): Payload<Order>,
) -> Answer<Json<Summary>> {
    player.refuse_if_banned()?;
    let door = arcade.rooms.find(&arcade.settings, &id)?.door;
    door.ask(Some((order, Authority::Owner)), Some(player)).await.map(Json)
}

/// An order from an admin
#[utoipa::path(post, path = "/admin/rooms/{room}/orders", security(("admin" = [])), params(("room" = String, Path)),
    request_body = Order, responses((status = 200, description = "The room", body = Summary)))]
pub async fn admins_order(
    State(arcade): State<Shared>,
    staff: Staff,
    Segment(id): Segment,
    Payload(order): Payload<Order>,
) -> Answer<Json<Summary>> {
    let deed = Deed { kind: "order", became: Some(order.name().into()), ..Deed::default() };
    let summary = arcade.rooms.find(&arcade.settings, &id)?.door.ask(Some((order, Authority::Admin)), None).await?;
    staff.record_apart(arcade, deed).await;
    Ok(Json(summary))
}

#[derive(Serialize, ToSchema)]
pub struct RoomList {
    rooms: Vec<Summary>,
}

/// This instance's rooms
#[utoipa::path(get, path = "/admin/rooms", operation_id = "rooms", security(("admin" = [])),
    responses((status = 200, description = "All of them", body = RoomList)))]
pub async fn list(State(arcade): State<Shared>, _: Staff) -> Json<RoomList> {
    let mut rooms = Vec::new();
    for room in arcade.rooms.all() {
        rooms.extend(room.door.ask(None, None).await);
    }
    Json(RoomList { rooms })
}
