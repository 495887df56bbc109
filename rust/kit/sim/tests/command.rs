use glam::Vec2;
use sim::Command;
use sim::math::{direction, from_screen};

/// Slight changes wait on the first of these ticks, and are taken on the second.
const BETWEEN: usize = 3;
const SAMPLED: usize = 8;

#[test]
fn any_keys_follow_any_others_at_once_and_exactly() {
    let keys = (0..9).map(|keys| from_screen((keys % 3 - 1) as f32, (keys / 3 - 1) as f32));
    for first in keys.clone() {
        for next in keys.clone() {
            assert_eq!(Command::default().then(first, 0, BETWEEN).then(next, 0, BETWEEN).walk(), next);
        }
    }
}

#[test]
fn a_stick_is_followed_to_within_four_degrees_and_a_seventh_of_full_speed() {
    for step in 0..2000 {
        let wish = direction(step as f32 * 0.01) * (1 + step % 100) as f32 / 100.0;
        let walk = Command::default().then(wish, 0, BETWEEN).walk();
        assert!(walk.angle_to(wish).abs() < 4f32.to_radians(), "{wish} became {walk}");
        assert!((walk.length() - wish.length()).abs() < 1.0 / 7.0 + 1e-4, "{wish} became {walk}");
    }
}

#[test]
fn only_a_slight_change_waits_for_its_sample() {
    let walking = Command::default().then(direction(1.0), 0, BETWEEN);
    assert_eq!(walking.then(direction(1.3) * 0.5, 0, BETWEEN), walking);
    assert_ne!(walking.then(direction(1.3), 0, SAMPLED), walking);
    assert_ne!(walking.then(direction(2.0), 0, BETWEEN), walking);
    assert_eq!(walking.then(Vec2::ZERO, 0, BETWEEN).walk(), Vec2::ZERO);
    assert_eq!(walking.then(direction(1.3), 5, BETWEEN).buttons(), 5);
}

#[test]
fn every_command_is_a_walk_of_at_most_full_speed_and_any_wish_is_a_command() {
    assert!((0..1 << Command::WALK_BITS).chain([u32::MAX]).all(|bits| Command(bits).walk().length() < 1.000_001));
    for wish in [Vec2::NAN, Vec2::INFINITY, Vec2::MAX] {
        assert_eq!(Command::default().then(wish, 0, SAMPLED).buttons(), 0);
    }
}
