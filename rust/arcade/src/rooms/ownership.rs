//! Whose a room is. When its owner has left, it passes to whoever has been there longest.

use super::lobby::{GRACE, Lobby};
use crate::players::Player;
use tokio::time::Instant;

pub struct Ownership {
    pub owner: Player,
    /// An owner who has never come in, such as a program that only gives orders, can't leave.
    has_come: bool,
    /// Set while the owner is away and someone waits for them.
    passes_at: Option<Instant>,
}

impl Ownership {
    pub fn new(owner: Player) -> Self {
        Self { owner, has_come: false, passes_at: None }
    }

    /// The owner may have a new name by now.
    pub fn greet(&mut self, player: &Player) {
        if player.is(&self.owner) {
            *self = Self { owner: player.clone(), has_come: true, passes_at: None };
        }
    }

    /// An owner who says that they are leaving isn't waited for.
    pub fn see_off(&mut self, player: &Player, now: Instant) {
        if player.is(&self.owner) {
            self.passes_at = Some(now);
        }
    }

    /// For an owner who has been put out. Says whether anyone is left to have the room.
    pub fn pass_on(&mut self, lobby: &Lobby, now: Instant) -> bool {
        let heir = lobby.eldest(now).map(|heir| heir.player.clone());
        let has_heir = heir.is_some();
        *self = Self { owner: heir.unwrap_or_else(Player::nameless), has_come: true, passes_at: None };
        has_heir
    }

    /// Says whether the room has passed on.
    pub fn review(&mut self, lobby: &Lobby, now: Instant) -> bool {
        if !self.has_come || lobby.has(&self.owner) || lobby.present().next().is_none() {
            self.passes_at = None;
            return false;
        }
        let is_due = now >= *self.passes_at.get_or_insert(now + GRACE);
        let Some(heir) = lobby.eldest(now).filter(|heir| is_due && heir.line.is_some()) else { return false };
        (self.owner, self.passes_at) = (heir.player.clone(), None);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rooms::lobby::stage::Stage;

    fn adas_room() -> (Stage, Ownership) {
        let mut ownership = Ownership::new(Player::named("Ada"));
        ownership.greet(&Player::named("Ada"));
        (Stage::with(&["Ada", "Bo", "Cy"]), ownership)
    }

    fn owner_after(seconds: u32, stage: &mut Stage, ownership: &mut Ownership) -> String {
        stage.pass(seconds, |lobby, now| _ = ownership.review(lobby, now));
        ownership.owner.name.clone()
    }

    #[test]
    fn a_reload_costs_neither_the_room_nor_a_place_in_line_for_it() {
        let (stage, ownership) = &mut adas_room();
        for name in ["Ada", "Bo"] {
            stage.drop_line(name);
            assert_eq!(owner_after(7, stage, ownership), "Ada");
            stage.enter(name);
        }
        stage.drop_line("Ada");
        assert_eq!(owner_after(7, stage, ownership), "Ada");
        stage.drop_line("Bo");
        assert_eq!(owner_after(3, stage, ownership), "Ada");
        stage.enter("Bo");
        assert_eq!(owner_after(1, stage, ownership), "Bo");
    }

    #[test]
    fn whoever_left_and_came_back_is_the_newest_though_they_kept_a_seat() {
        let (stage, ownership) = &mut adas_room();
        stage.lobby.take_seats(|_| true, stage.now);
        stage.drop_line("Bo");
        assert_eq!(owner_after(9, stage, ownership), "Ada");
        stage.enter("Bo");
        ownership.see_off(&stage.leave("Ada"), stage.now);
        assert_eq!(owner_after(1, stage, ownership), "Cy");
        stage.enter("Ada");
        assert_eq!(owner_after(20, stage, ownership), "Cy");
    }

    #[test]
    fn an_owner_who_is_off_sending_the_link_is_waited_for() {
        let (stage, ownership) = &mut adas_room();
        ["Ada", "Bo", "Cy"].iter().for_each(|name| stage.drop_line(name));
        assert_eq!(owner_after(60, stage, ownership), "Ada");
        stage.enter("Di");
        assert_eq!(owner_after(7, stage, ownership), "Ada");
        assert_eq!(owner_after(2, stage, ownership), "Di");
    }

    #[test]
    fn an_owner_who_never_came_in_keeps_the_room() {
        assert_eq!(owner_after(60, &mut Stage::with(&["Bo"]), &mut Ownership::new(Player::named("Ada"))), "Ada");
    }
}
