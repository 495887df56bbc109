//! A logo and a mascot, as numbers.

use super::{ALLOCATIONS, DESKTOP, PHONE, Show};
use glam::{Vec2, Vec3, Vec3Swizzles, Vec4};
use props::{Shot, Viewport};
use render::Layer;
use render::figures::{Bone, LOGO_BONES, bone_at};
use world::{Input, Kind, Setup, World};

const DAYS: core::ops::Range<u32> = 20270101..20270129;

fn placed(bone: &Bone, point: Vec3) -> Vec3 {
    Vec3::from(bone.map(|row| row.dot(point.extend(1.0))))
}

fn with_logo(world: World, shot: Shot, viewport: Viewport, aspect: f32) -> Show {
    let mut show = Show::of(world, shot, viewport);
    show.frame.figures.logo_aspect = aspect;
    show.tick(&Input::default());
    show
}

fn cities() -> impl Iterator<Item = World> {
    DAYS.flat_map(|day| [World::grand(day, Kind::Munch), World::new(Setup::score_attack(day, Kind::Munch))])
}

/// The bones of the sculpture, and of each panel's picture.
fn pictures(show: &Show) -> impl Iterator<Item = &Bone> {
    let bones = &show.frame.figures.bones()[..LOGO_BONES];
    bones[..1].iter().chain(bones[3..].iter().step_by(2)).filter(|bone| bone[1] != Vec4::ZERO)
}

#[test]
fn every_city_has_the_sculpture_two_signs_the_shop_the_placard_and_three_cars_in_the_logos_shape() {
    for (world, aspect) in cities().zip([8.0, 1.0, 0.4].into_iter().cycle()) {
        let show = with_logo(world, Shot::Result, DESKTOP, aspect);
        assert_eq!(pictures(&show).count(), 1 + 2 + 1 + 1 + 3 * 2);
        for bone in pictures(&show) {
            let [width, height] = [Vec3::X, Vec3::Y].map(|axis| placed(bone, axis).distance(placed(bone, Vec3::ZERO)));
            let shape = width / height / aspect;
            assert!((shape - 1.0).abs() < 0.01, "block {}: {shape} of its shape", show.world.setup.block);
        }
    }
}

#[test]
fn a_whole_logo_faces_the_player_with_no_building_before_it_at_home_and_as_a_round_starts() {
    for (shot, viewport) in [Shot::Home, Shot::Play].into_iter().flat_map(|shot| [(shot, DESKTOP), (shot, PHONE)]) {
        for world in cities() {
            let show = with_logo(world, shot, viewport, 2.0);
            let eye = show.frame.view.eye.truncate();
            let is_seen = |point: Vec3| {
                let line = (1..200).map(|step| point.lerp(eye, step as f32 / 400.0 + 0.02));
                let is_built = |spot: Vec3| {
                    show.world.city.buildings.iter().any(|it| it.distance(spot.xz()) == 0.0 && spot.y < it.height())
                };
                point.distance(eye) > 5.0 && !line.into_iter().any(is_built) && show.is_in_the_clear(point)
            };
            let is_whole = |bone: &Bone| {
                let faces =
                    (placed(bone, Vec3::Z) - placed(bone, Vec3::ZERO)).dot(eye - placed(bone, Vec3::ZERO)) > 0.0;
                faces
                    && [Vec3::X, Vec3::NEG_X, Vec3::Y, Vec3::NEG_Y].into_iter().all(|side| is_seen(placed(bone, side)))
            };
            assert!(pictures(&show).any(is_whole), "block {}, {viewport:?}", show.world.setup.block);
        }
    }
}

/// A cylinder of radius 1 on one bone. Its strike, if it has clips, is twice as wide.
fn cylinder(height: f32, has_clips: bool) -> &'static [Vec4] {
    let seconds = f32::from(has_clips);
    let mut table = vec![Vec4::new(1.0, 1.0, height, 0.0)];
    table.extend([6.0, 6.0, 10.0, 6.0, 6.0].map(|start| Vec4::new(start, 1.0, seconds, 0.0)));
    for reach in [1.0, 2.0] {
        table.push(Vec4::new(reach, height, height, 0.0));
        table.extend(bone_at(&glam::Affine3A::from_scale(Vec3::new(reach, 1.0, reach))));
    }
    table.leak()
}

#[test]
fn a_mascot_of_any_shape_takes_munchs_place_and_no_wall_cuts_it_and_nothing_is_allocated() {
    for (height, has_clips) in [0.5, 2.4, 9.0].into_iter().flat_map(|height| [(height, false), (height, true)]) {
        let mut show = with_logo(World::grand(20_270_104, Kind::Munch), Shot::Play, DESKTOP, 3.0);
        show.frame.figures.motions = cylinder(height, has_clips);
        let (before, mut nearest, mut tallest) = (ALLOCATIONS.get(), f32::MAX, 0.0f32);
        show.play_round(|show| {
            assert!(show.frame.layer(Layer::HeroBalls).is_empty() && !show.frame.is_full());
            let bone = &show.frame.figures.bones()[show.frame.figures.mascot.unwrap().first_bone];
            tallest = tallest.max(placed(bone, Vec3::Y * height).distance(placed(bone, Vec3::ZERO)));
            for step in 0..48 {
                let rim = Vec2::from_angle(step as f32 * 0.131);
                let point = placed(bone, Vec3::new(rim.x, height * (step % 2) as f32, rim.y)).xz();
                for building in show.world.city.buildings.iter().filter(|building| building.stands()) {
                    nearest = nearest.min(building.distance(point));
                }
            }
        });
        assert_eq!(ALLOCATIONS.get(), before);
        assert!(nearest > 0.0, "a wall cuts the cylinder of {height}");
        let fitted = (2.25 * height).min(5.6);
        assert!((fitted..fitted * 1.3).contains(&tallest), "the cylinder of {height} is {tallest} tall");
    }
}

#[test]
fn a_mascot_plays_only_munch() {
    let mut show = Show::of(World::grand(20_270_104, Kind::Bolt), Shot::Play, DESKTOP);
    show.frame.figures.motions = cylinder(2.0, true);
    show.wait(1);
    assert!(show.frame.figures.mascot.is_none() && !show.frame.layer(Layer::HeroBalls).is_empty());
}
