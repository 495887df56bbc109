//! Measures what the scene draws against what the world allows. Native only: none of it is in the bundle.

pub mod footprints;
pub mod outline;
pub mod reach;
pub mod sweep;

use props::Pen;
use render::{Frame, Instance, Layer};
use scene::puppet::{Member, Puppet};
use world::city::City;

/// Every solid of a monster as it would be drawn now, with the member that it belongs to.
fn solids(puppet: &Puppet, city: &City, frame: &mut Frame) -> Vec<(Member, Instance)> {
    puppet.draw(&mut Pen::new(frame), city);
    let (members, instances) = (puppet.anatomy(), [frame.layer(Layer::Hero), frame.layer(Layer::HeroBalls)].concat());
    assert_eq!(members.len(), instances.len(), "Puppet::anatomy is out of step with Puppet::draw");
    members.into_iter().zip(instances).collect()
}
