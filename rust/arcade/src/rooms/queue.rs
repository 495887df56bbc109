//! Who waits for a quick room's next match, and when it starts. Such a room has no owner, so only this starts one.

use super::lobby::{GRACE, Lobby};
use crate::players::Player;
use std::time::Duration;
use tokio::time::Instant;
use world::SEATS;

/// From the first player's asking. With [`STRAGGLING`], it is under the fifteen seconds that are promised.
const COUNTDOWN: Duration = Duration::from_secs(12);
/// What is left of it once there is nobody more to wait for.
const LAST_CALL: Duration = Duration::from_secs(3);
/// How much longer the start waits for someone who has asked, but has no line yet.
const STRAGGLING: Duration = Duration::from_secs(2);

/// How well a room suits someone who wants a match, from the best down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fit {
    /// They wait in it already.
    Own,
    /// Others wait in it.
    Gathering,
    /// Nobody waits in it, and they are in it, as after a match.
    Idle,
    /// Whoever it was opened for has gone without playing.
    Unused,
}

#[derive(Default)]
pub struct Queue {
    /// Each with the time at which they are given up on, unless they have a line.
    waiting: Vec<(Player, Instant)>,
    pub starts_at: Option<Instant>,
    /// The room has had a match.
    is_used: bool,
}

impl Queue {
    pub fn len(&self) -> usize {
        self.waiting.len()
    }

    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.waiting.iter().map(|(waiter, _)| waiter)
    }

    pub fn has(&self, player: &Player) -> bool {
        self.waiting.iter().any(|(waiter, _)| waiter.is(player))
    }

    pub fn fit(&self, player: &Player, lobby: &Lobby, now: Instant) -> Option<Fit> {
        match self.starts_at {
            _ if self.has(player) => Some(Fit::Own),
            Some(start) => (now < start && self.len() < SEATS && lobby.has_space_for(player)).then_some(Fit::Gathering),
            None if lobby.has(player) => Some(Fit::Idle),
            None => (!self.is_used && lobby.present().next().is_none()).then_some(Fit::Unused),
        }
    }

    pub fn add(&mut self, player: Player, now: Instant) {
        self.waiting.retain(|(waiter, _)| !waiter.is(&player));
        self.waiting.push((player, now + GRACE));
        self.starts_at.get_or_insert(now + COUNTDOWN);
    }

    pub fn remove(&mut self, player: &Player) {
        self.waiting.retain(|(waiter, _)| !waiter.is(player));
        self.starts_at.take_if(|_| self.waiting.is_empty());
    }

    /// Call as a match starts.
    pub fn clear(&mut self) {
        *self = Self { is_used: true, ..Self::default() };
    }

    /// Says whether the match is to start now.
    pub fn review(&mut self, lobby: &mut Lobby, now: Instant) -> bool {
        let Some(start) = self.starts_at else { return false };
        self.waiting.iter_mut().filter(|(waiter, _)| lobby.has(waiter)).for_each(|(_, until)| *until = now + GRACE);
        self.waiting.retain(|(_, until)| now < *until);
        let here = self.waiting.iter().filter(|(waiter, _)| lobby.has(waiter)).count();
        let is_overdue = now >= start + STRAGGLING;
        let all_play_again = self.is_used && here > 1 && here == lobby.present().count();
        if self.waiting.is_empty() || is_overdue && here == 0 {
            self.waiting.clear();
            self.starts_at = None;
        } else if here == SEATS || all_play_again {
            self.starts_at = Some(start.min(now + LAST_CALL));
        }
        lobby.has_news |= self.starts_at != Some(start);
        here > 0 && (is_overdue || now >= start && here == self.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rooms::lobby::stage::Stage;

    /// Those who have asked for a match and come in.
    fn gathering(names: &[&str]) -> (Stage, Queue) {
        let (stage, mut queue) = (Stage::with(names), Queue::default());
        names.iter().for_each(|name| queue.add(Player::named(name), stage.now));
        (stage, queue)
    }

    /// In how many seconds the match starts, if it does within so many.
    fn start_within(seconds: u32, stage: &mut Stage, queue: &mut Queue) -> Option<f32> {
        let (from, mut start) = (stage.now, None);
        stage.pass(seconds, |lobby, now| start = start.or_else(|| queue.review(lobby, now).then_some(now)));
        start.map(|start| (start - from).as_secs_f32())
    }

    #[test]
    fn a_latecomer_does_not_put_the_start_off_and_one_who_never_comes_only_a_little() {
        for (comes, seconds) in [(true, 1.0), (false, 3.0)] {
            let (stage, queue) = &mut gathering(&["Ada"]);
            assert_eq!(start_within(11, stage, queue), None);
            assert_eq!(queue.fit(&Player::named("Bo"), &stage.lobby, stage.now), Some(Fit::Gathering));
            queue.add(Player::named("Bo"), stage.now);
            if comes {
                stage.enter("Bo");
            }
            assert_eq!(start_within(9, stage, queue), Some(seconds));
            assert_eq!(queue.fit(&Player::named("Cy"), &stage.lobby, stage.now), None);
        }
    }

    #[test]
    fn it_goes_on_without_the_first_and_is_called_off_without_anyone() {
        let (stage, queue) = &mut gathering(&["Ada", "Bo"]);
        stage.drop_line("Ada");
        assert_eq!(start_within(15, stage, queue), Some(12.0));

        for seconds in [1, 11] {
            let (stage, queue) = &mut gathering(&["Ada"]);
            start_within(seconds, stage, queue);
            stage.drop_line("Ada");
            assert_eq!(start_within(30, stage, queue), None);
            assert_eq!(queue.fit(&Player::named("Bo"), &stage.lobby, stage.now), Some(Fit::Unused));
        }
    }

    #[test]
    fn ten_fill_it_and_start_soon() {
        let (stage, queue) = &mut gathering(&["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"]);
        assert_eq!(queue.fit(&Player::named("Late"), &stage.lobby, stage.now), None);
        assert_eq!(queue.fit(&Player::named("3"), &stage.lobby, stage.now), Some(Fit::Own));
        assert_eq!(start_within(15, stage, queue), Some(3.25));
    }

    #[test]
    fn playing_again_waits_only_while_someone_is_undecided() {
        let (stage, queue) = &mut gathering(&["Ada", "Bo"]);
        queue.clear();
        assert_eq!(queue.fit(&Player::named("Stranger"), &stage.lobby, stage.now), None);
        assert_eq!(queue.fit(&Player::named("Bo"), &stage.lobby, stage.now), Some(Fit::Idle));
        queue.add(Player::named("Bo"), stage.now);
        assert_eq!(start_within(5, stage, queue), None);
        queue.add(Player::named("Ada"), stage.now);
        assert_eq!(start_within(15, stage, queue), Some(3.25));
    }
}
