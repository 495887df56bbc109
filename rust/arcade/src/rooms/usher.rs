//! Finds a player a room: one of their own, or a quick one.

use super::queue::Fit;
use super::registry::Listing;
use super::room::Room;
use crate::arcade::Shared;
use crate::limits::Address;
use crate::players::Player;
use crate::refusal::{Answer, Reason};

/// With no owner, it is a quick room.
pub fn open(arcade: Shared, owner: Option<Player>, address: Address) -> Answer<Listing> {
    let start = |id, inside| _ = arcade.tasks.spawn(Room::new(arcade, id, inside).run());
    arcade.rooms.open(&arcade.settings, &arcade.closing, owner, address, start)
}

/// Keeps a seat for the player in the quick room that suits them best, or else in a new one.
pub async fn seat(arcade: Shared, player: Player, address: Address) -> Answer<Listing> {
    let _turn = arcade.rooms.seating.lock().await;
    let mut rooms = arcade.rooms.all();
    rooms.retain(|room| room.door.is_quick() && !room.door.activity.borrow().is_playing);
    for fit in [Fit::Own, Fit::Gathering, Fit::Idle, Fit::Unused] {
        for room in &rooms {
            if room.door.seek(&player, fit).await {
                return Ok(room.clone());
            }
        }
    }
    let room = open(arcade, None, address)?;
    let refusal = || Reason::Busy.because("The room closed as it opened. Try again.");
    room.door.seek(&player, Fit::Unused).await.then_some(room).ok_or_else(refusal)
}
