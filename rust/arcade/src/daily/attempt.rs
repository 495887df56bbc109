//! One attempt, and the rules that its replay must keep. However long a round took, it counts while its board is open:
//! a pause, a cut line or a slow device looks just like a cheat who waits, and the cheat can wait less.

use super::game::{Claim, Played};
use super::places::Board;
use crate::calendar;
use crate::refusal::{Answer, Reason};
use jiff::tz::TimeZone;
use verifier::Outcome;

pub struct Attempt {
    pub ticket: String,
    pub board: Board,
    pub seed: i64,
    pub issued_ms: i64,
}

impl Attempt {
    pub fn check_open(&self, arrived_ms: i64, zone: &TimeZone) -> Answer<()> {
        let is_open = arrived_ms < calendar::closing_ms(zone, self.board.day);
        is_open.then_some(()).ok_or_else(|| Reason::Closed.because("This ticket's board closed an hour after its day."))
    }

    pub fn check_setup(&self, Claim { deal, edition }: Claim) -> Answer<()> {
        let is_ours = (i64::from(deal.seed), deal.level, edition) == (self.seed, 0, self.board.game.edition);
        is_ours
            .then_some(())
            .ok_or_else(|| Reason::OtherSetup.because("The replay's seed, mode or edition isn't the ticket's."))
    }

    /// `early` is how many seconds sooner than its length a round may come.
    pub fn judge(&self, played: &Played, arrived_ms: i64, early: u32) -> Answer<()> {
        let (took_ms, play_ms) = (arrived_ms - self.issued_ms, i64::from(played.play_ms));
        if played.outcome != Outcome::Complete {
            Err(Reason::NotComplete.because("The round was left, or it was failed."))
        } else if took_ms < play_ms - i64::from(early) * 1000 {
            let [holds, took] = [play_ms, took_ms].map(|ms| ms / 1000);
            Err(Reason::TooFast.because(format!("It holds {holds} s of play, and took {took} s. Send it again later.")))
        } else {
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::game::DailyGame;
    use super::*;
    use sim::Deal;

    /// At 23:59 on its day.
    const ISSUED_MS: i64 = 1_798_761_540_000;

    fn attempt() -> Attempt {
        let board = Board { game: DailyGame::of("monster-block").unwrap(), day: 20261231 };
        Attempt { ticket: String::new(), board, seed: 7, issued_ms: ISSUED_MS }
    }

    fn reason(answer: Answer<()>) -> Option<Reason> {
        answer.err().map(|refusal| refusal.reason)
    }

    #[test]
    fn a_whole_round_may_take_any_time_but_less_than_it_holds() {
        for (outcome, took_ms, expected) in [
            (Outcome::Complete, -10_000, Some(Reason::TooFast)),
            (Outcome::Complete, 42_999, Some(Reason::TooFast)),
            (Outcome::Complete, 43_000, None),
            (Outcome::Complete, 86_400_000, None),
            (Outcome::Failed, 45_000, Some(Reason::NotComplete)),
            (Outcome::Abandoned, 0, Some(Reason::NotComplete)),
        ] {
            let played = Played { score: 1, play_ms: 45_000, outcome, fingerprint: String::new() };
            assert_eq!(reason(attempt().judge(&played, ISSUED_MS + took_ms, 2)), expected, "{outcome:?} {took_ms}");
        }
    }

    #[test]
    fn its_board_is_open_until_an_hour_after_midnight() {
        let after = |ms| reason(attempt().check_open(ISSUED_MS + ms, &TimeZone::UTC));
        assert_eq!([after(0), after(3_659_999), after(3_660_000)], [None, None, Some(Reason::Closed)]);
    }

    #[test]
    fn only_the_character_and_the_level_count_are_the_players_own() {
        let ours = Deal { seed: 7, ..Deal::default() };
        let check = |deal, edition| reason(attempt().check_setup(Claim { deal, edition }));
        assert_eq!(check(Deal { variant: 2, level_count: 5, ..ours }, "grand"), None);
        let others = [
            check(Deal { seed: 8, ..ours }, "grand"),
            check(Deal { level: 1, ..ours }, "grand"),
            check(ours, "classic"),
        ];
        assert_eq!(others, [Some(Reason::OtherSetup); 3]);
    }
}
