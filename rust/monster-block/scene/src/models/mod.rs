//! Every model, as data. A part is `part(shape, colour, centre, size)`. It is cheaper to draw a part before one
//! that it hides.

mod bolt;
mod bongo;
pub mod buildings;
pub mod landmarks;
mod munch;
pub mod street;
mod toy;

pub use toy::Toy;
use world::Kind;

pub fn toy(kind: Kind) -> &'static Toy {
    [&munch::MUNCH_TOY, &bongo::BONGO_TOY, &bolt::BOLT_TOY][kind as usize]
}
