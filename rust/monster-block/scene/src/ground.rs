//! The platform and what is painted on it.

use crate::palette::*;
use core::f32::consts::FRAC_PI_2;
use props::decal::Outline;
use props::model::Shape;
use props::place::Place;
use props::{Pen, Style};
use sim::Rng;
use world::city::{EDGE, STRETCHES};
use world::{Twists, World};

/// Half the width of the streets, out to the verge.
const ROAD_HALF: f32 = 23.3;
pub const PAVEMENT_HALF: f32 = 3.15;

/// In the order of `Cover`.
const COVERS: [(Shape, u8); 4] =
    [(Shape::Tray, GRASS), (Shape::Tray, PAVEMENT), (Shape::Tray, WATER), (Shape::Tray, WOOD)];

pub fn draw(pen: &mut Pen, world: &World) {
    let (city, twists) = (&world.city, world.setup.twists);
    let road = if twists.has(Twists::ICE) { ICE } else { ROAD };
    let mut rng = Rng::new(0, 0);

    for number in 0..STRETCHES {
        let (middle, along) = city.stretch(number);
        if city.cover(middle).is_some() {
            continue;
        }
        let street = Place::on_ground(middle).yawed(along);
        for dash in [-1.9, 0.0, 1.9] {
            // The dash next to the central crossing makes way for its stripes.
            let place = street.moved(0.0, 0.0, dash);
            if place.0.translation.length() > 4.0 {
                pen.solid(Shape::Slab, TRIM, &place, 0.08, 0.025, 0.45);
            } else {
                pen.style.variation = 0.8;
                pen.solid(Shape::Striped, road, &place, 1.8, 0.025, 0.7);
            }
        }
        if twists.has(Twists::QUAKE) {
            let mut crack = street.moved(rng.between(-1.5, 1.5), 0.0, -3.0);
            for bend in [0.4, -1.0, 1.1] {
                crack = crack.yawed(bend * rng.between(0.5, 1.0)).moved(0.0, 0.0, 0.7);
                pen.solid(Shape::Slab, GLASS, &crack, 0.09, 0.04, 0.75);
                crack = crack.moved(0.0, 0.0, 0.7);
            }
        }
    }
    // The highest first, so that what it covers is never shaded.
    let mut top = 0.115;
    for patch in city.patches.iter().rev() {
        top -= 0.02;
        let (shape, swatch) = COVERS[patch.cover as usize];
        if patch.half.x > 0.0 {
            pen.shadowless(|pen| {
                pen.solid(shape, swatch, &Place::on_ground(patch.centre), patch.half.x, top, patch.half.y)
            });
        }
    }
    pen.style = Style::PLAIN;

    for building in &city.buildings {
        pen.solid(Shape::Slab, PAVEMENT, &Place::on_ground(building.centre), PAVEMENT_HALF, 0.1, PAVEMENT_HALF);
    }
    // The road goes round the pavements, not under them: the streets along z, and the stretches between those.
    // They have next to no thickness, or their sides would show as seams.
    for number in (0..STRETCHES).filter(|number| number % city.side() == 0 || *number >= STRETCHES / 2) {
        let (middle, along) = city.stretch(number);
        let (z, length) = if along == 0.0 { (0.0, ROAD_HALF) } else { (middle.y, 2.8) };
        pen.solid(Shape::Slab, road, &Place::ORIGIN.moved(middle.x, 0.0, z).yawed(along), 2.5, 0.0002, length);
    }

    // The rim is built side by side, like the blades of a windmill, and the platform is hollow: a hidden surface can
    // cost as much to draw as a visible one.
    for number in 0..4 {
        let side = Place::ORIGIN.yawed(number as f32 * FRAC_PI_2);
        let verge = if twists.has(Twists::ICE) { WHITE } else { GRASS };
        for (swatch, inner, outer, top) in
            [(PAVEMENT, ROAD_HALF, 24.0, 0.08), (verge, 24.0, 25.8, 0.14), (PAVEMENT, 25.8, EDGE, 0.08)]
        {
            let (middle, half) = ((inner + outer) / 2.0, (outer - inner) / 2.0);
            pen.solid(Shape::Slab, swatch, &side.moved(half, top - 0.3, middle), middle, 0.3, half);
        }
        if number < 2 {
            pen.solid(Shape::Slab, PLATFORM, &side.moved(0.0, -1.4, EDGE - 0.3), EDGE - 0.2, 1.0, 0.1);
            let shadow = Outline { feather: 3.4, ..Outline::new(3.4, 9.0) };
            pen.outline(&side.moved(0.0, -2.4, EDGE - 0.6).scaled(EDGE + 2.6, 1.0, 3.4), INK, 0.22, shadow);
        }
    }
}
