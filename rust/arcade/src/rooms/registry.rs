//! This instance's rooms, and the routes that open them and give them orders.

use super::lobby::Summary;
use super::orders::Order;
use super::room::{Event, Room};
use crate::arcade::Shared;
use crate::http::{Payload, Segment};
use crate::players::{Admin, Player};
use crate::random;
use crate::refusal::{Answer, Reason, Refusal};
use axum::Json;
use axum::extract::State;
use serde_json::{Value, json};
use std::collections::HashMap;
use std::sync::Mutex;
use tokio::sync::{mpsc, oneshot};

/// Whoever has more to tell a room than this waits.
const INBOX: usize = 256;

#[derive(Default)]
pub struct Rooms(Mutex<HashMap<String, Door>>);

#[derive(Clone)]
pub struct Door {
    owner: String,
    pub inbox: mpsc::Sender<Event>,
}

fn closed() -> Refusal {
    Reason::NoRoom.because("There is no such room. It may have closed.")
}

impl Door {
    pub fn of(arcade: Shared, id: &str) -> Answer<Self> {
        if id.split_once('-').is_some_and(|(instance, _)| instance != arcade.settings.instance) {
            return Err(Reason::OtherInstance.because("This room would be on the instance that its id begins with."));
        }
        arcade.rooms.0.lock().unwrap().get(id).cloned().ok_or_else(closed)
    }

    async fn ask(&self, order: Option<Order>, reader: Option<Player>) -> Answer<Json<Summary>> {
        let (reply, answer) = oneshot::channel();
        self.inbox.send(Event::Request { order, reader, reply }).await.map_err(|_| closed())?;
        answer.await.map_err(|_| closed())?.map(Json)
    }
}

/// A player has one room at a time, so opening another gives the same.
pub async fn open(State(arcade): State<Shared>, player: Player) -> Answer<Json<Value>> {
    let mut rooms = arcade.rooms.0.lock().unwrap();
    rooms.retain(|_, door| !door.inbox.is_closed());
    if let Some((id, _)) = rooms.iter().find(|(_, door)| door.owner == player.id) {
        return Ok(Json(json!({ "room": id })));
    }
    if rooms.len() >= arcade.settings.rooms {
        return Err(Reason::Busy.because("Every room is taken. Try again soon."));
    }
    let (id, (inbox, events)) = (format!("{}-{}", arcade.settings.instance, random::text(12)), mpsc::channel(INBOX));
    rooms.insert(id.clone(), Door { owner: player.id.clone(), inbox });
    arcade.tasks.spawn(Room::new(arcade, id.clone(), player).run(events));
    Ok(Json(json!({ "room": id })))
}

pub async fn describe(
    State(arcade): State<Shared>,
    player: Option<Player>,
    Segment(id): Segment,
) -> Answer<Json<Summary>> {
    Door::of(arcade, &id)?.ask(None, player).await
}

pub async fn owners_order(
    State(arcade): State<Shared>,
    player: Player,
    Segment(id): Segment,
    Payload(order): Payload<Order>,
) -> Answer<Json<Summary>> {
    let door = Door::of(arcade, &id)?;
    if door.owner != player.id {
        return Err(Reason::NotOwner.because("Only the room's owner can do that."));
    }
    door.ask(Some(order), Some(player)).await
}

pub async fn admins_order(
    State(arcade): State<Shared>,
    _: Admin,
    Segment(id): Segment,
    Payload(order): Payload<Order>,
) -> Answer<Json<Summary>> {
    Door::of(arcade, &id)?.ask(Some(order), None).await
}

pub async fn list(State(arcade): State<Shared>, _: Admin) -> Json<Value> {
    let doors: Vec<Door> = arcade.rooms.0.lock().unwrap().values().cloned().collect();
    let mut rooms = Vec::new();
    for door in doors {
        rooms.extend(door.ask(None, None).await.map(|Json(summary)| summary));
    }
    Json(json!({ "rooms": rooms }))
}
