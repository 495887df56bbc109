//! The cars, in each of their four states.

use crate::boards::draw_on_car;
use crate::decor::Springs;
use crate::models::street::{CAR, SPONSOR_MARK};
use crate::palette::{STEEL, TERRACOTTA, WALL_COLOURS, YELLOW};
use crate::puppet::Puppet;
use core::f32::consts::{FRAC_PI_2, PI};
use props::motion::{fade, ramp, wobble};
use props::place::{Place, above};
use props::{Pen, Style};
use sim::math::{mix, wrap};
use world::World;
use world::car::CarState;
use world::city::CARS;
use world::rules::{FLIGHT_TICKS, LIFT_TICKS};

const SPONSOR_CARS: usize = 3;

/// `between_ticks` is how far the picture is ahead of each car's count of ticks.
pub fn draw(pen: &mut Pen, world: &World, puppet: &Puppet, springs: &mut Springs, between_ticks: f32) {
    let mascot = puppet.mascot(pen, &world.city);
    let load = || mascot.as_ref().map_or_else(|| puppet.load(), |mascot| mascot.load());
    for (index, car) in world.city.cars.iter().enumerate() {
        let ticks = car.ticks as f32 + between_ticks;
        let flatness = springs.flatness(car.position, 0.3);
        let on_ground = Place::on_ground(car.position).yawed(car.heading).squashed(flatness * 0.7);
        let place = match car.state {
            CarState::Parked => on_ground,
            CarState::Held => {
                let lifted = ramp(4.0, LIFT_TICKS as f32, ticks);
                let crosswise = puppet.heading + FRAC_PI_2;
                let place = Place::at(above(car.from, 0.0).lerp(load(), 1.0 - fade(lifted, 1.0)));
                place.yawed(crosswise + wrap(car.heading - crosswise) * (1.0 - lifted)).scaled(0.9, 0.9, 0.9)
            }
            CarState::Flying => {
                let flown = ticks / FLIGHT_TICKS as f32;
                let path = above(car.from.lerp(car.to, flown), mix(6.5, 0.8, flown) + flown * (1.0 - flown) * 14.0);
                let place = Place::at(path.lerp(load(), fade(flown, 0.3)));
                place.turned(flown * PI * 4.0, car.heading, 0.0).yawed(FRAC_PI_2).moved(0.0, -0.5, 0.0)
            }
            CarState::Wrecked => {
                let bounce = wobble(ticks * 0.005, 0.4).abs();
                on_ground.moved(0.0, 0.2 + bounce * 0.9, 0.0).turned(0.12, 1.2, 0.3 + bounce).squashed(0.45)
            }
        };
        if car.state == CarState::Parked && !pen.sight.may_show(place.0.translation, 1.6, 1.5) {
            continue;
        }
        let paint = if index == CARS - 1 { YELLOW } else { TERRACOTTA + (index as u8 * 2) % WALL_COLOURS };
        let tint = if car.state == CarState::Wrecked { STEEL } else { paint };
        pen.style = Style { tint, hero: matches!(car.state, CarState::Held | CarState::Flying), ..Style::PLAIN };
        pen.model(&place, CAR);
        if index < SPONSOR_CARS {
            match pen.logo() {
                // In the monster's arms the board would count as scenery, and give it an x-ray.
                Some(_) if car.state == CarState::Held => {}
                Some(logo) => draw_on_car(pen, logo, &place),
                None => pen.model(&place, SPONSOR_MARK),
            }
        }
    }
    pen.style = Style::PLAIN;
}
