use glam::Vec2;
use proptest::prelude::*;
use sim::math;

proptest! {
    #[test]
    fn the_polynomials_match_real_trigonometry(angle in -50.0..50.0f32) {
        prop_assert!((math::sin(angle) - angle.sin()).abs() < 2e-5 && (math::cos(angle) - angle.cos()).abs() < 2e-5);
        prop_assert!(math::wrap(math::heading(Vec2::new(angle.sin(), angle.cos()) * 3.0) - angle).abs() < 1e-3);
    }
}
