//! Where the pen puts solids, and what that costs a frame.

use props::model::Shape;
use props::{Pen, Place};
use render::{Capacity, Frame, Layer};

fn draw(pen: &mut Pen, shape: Shape, count: usize) {
    (0..count).for_each(|_| pen.solid(shape, 0, &Place::ORIGIN, 1.0, 1.0, 1.0));
}

#[test]
fn a_see_through_solid_has_no_shadow_or_x_ray_and_is_uploaded_only_when_there_is_one() {
    let mut frame = Box::new(Frame::EMPTY);
    assert_eq!(frame.all_layers().len(), 2304);
    let pen = &mut Pen::new(&mut frame);
    (pen.style.clearness, pen.style.hero, pen.hero_is_hidden) = (0.5, true, true);
    draw(pen, Shape::Ball, 1);
    draw(pen, Shape::Tray, 1);
    let layers = [Layer::SeeThrough, Layer::BallShadows, Layer::BoxShadows, Layer::XRay, Layer::Painted];
    assert_eq!(layers.map(|layer| frame.layer(layer).len()), [2, 0, 0, 0, 0]);
    assert!(frame.all_layers().as_ptr_range().end == frame.layer(Layer::SeeThrough).as_ptr_range().end);
}

#[test]
fn ten_hidden_heroes_fit_the_room_for_them_and_no_less() {
    let is_full = |mut frame: Box<Frame>| {
        let pen = &mut Pen::new(&mut frame);
        (pen.style.hero, pen.hero_is_hidden) = (true, true);
        for (shape, each) in [(Shape::Ball, 45), (Shape::Cone, 40), (Shape::Soft, 35)] {
            draw(pen, shape, each * 10);
        }
        frame.is_full()
    };
    assert!(is_full(Box::new(Frame::EMPTY)));
    assert!(!is_full(Box::new(const { Frame::new(Capacity::TEN_HEROES) })));
}

#[test]
fn a_platform_casts_no_shadow_and_covers_its_ground_just_once() {
    let mut frame = Box::new(Frame::EMPTY);
    let pen = &mut Pen::new(&mut frame);
    draw(pen, Shape::Box, 1);
    pen.oblong_platform(12.0, 8.0, [0, 1, 2]);
    draw(pen, Shape::Box, 1);
    assert_eq!(frame.layer(Layer::BoxShadows).len(), 2);
    let is_over_the_middle = |[x, _, z, origin]: [glam::Vec3; 4]| {
        origin.dot(x).abs() < x.length_squared() && origin.dot(z).abs() < z.length_squared()
    };
    assert_eq!(frame.layer(Layer::Round).iter().filter(|solid| is_over_the_middle(solid.columns())).count(), 1);
}
