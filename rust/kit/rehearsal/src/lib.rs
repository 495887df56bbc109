//! Plays any game as an untidy person would, to test and measure its replays. A game's `verify` crate calls
//! [`replay_tests!`] in a test and [`main`] in an example. None of it is shipped.

pub mod allocations;
mod fixtures;
mod fuzz;
mod measure;
mod person;
mod round;
pub mod suite;
mod texts;

pub use fixtures::check_fixtures;
pub use measure::main;
pub use person::Device;
pub use round::{Round, deal_for};

/// Makes each check of [`suite`] a test of this `Game`.
#[macro_export]
macro_rules! replay_tests {
    ($game:ty) => {
        #[global_allocator]
        static ALLOCATOR: $crate::allocations::Counting = $crate::allocations::Counting;

        $crate::replay_tests! {
            $game:
            a_round_at_any_frame_rate_verifies_to_its_live_score
            any_commands_come_back_as_they_were_written
            a_replay_with_too_many_commands_is_empty
            every_cut_off_or_mistyped_copy_is_refused_as_malformed
            white_space_changes_nothing
            each_other_refusal_has_its_reason
            no_text_panics_or_is_taken_by_only_one_decoder
            a_trivial_edit_keeps_the_fingerprint_and_other_play_does_not
            watching_gives_the_round_and_its_cues_again
            a_ghost_changes_nothing_but_the_lead_and_what_is_see_through
            a_ghost_must_be_of_the_round_and_come_before_its_start
            recording_with_a_ghost_allocates_nothing
        }
    };
    ($game:ty: $($check:ident)+) => {$(
        #[test]
        fn $check() {
            $crate::suite::$check::<$game>();
        }
    )+};
}
