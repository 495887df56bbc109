//! Sets up small depots from drawings, and shows them the same way.
#![allow(dead_code, reason = "each test file uses its own part")]

use crate_shift_world::{Cell, Colour, Cue, Kind, Layout, Move, Setup, Source, Thing, Way, World};
use sim::{Bits, Status};

pub const LEFT: Move = Move::Step(Way::Left);
pub const RIGHT: Move = Move::Step(Way::Right);
pub const AWAY: Move = Move::Step(Way::Up);
pub const TOWARD: Move = Move::Step(Way::Down);

const LETTERS: [(char, Thing); 11] = [
    ('.', Thing::NOTHING),
    ('g', Thing::coloured(Kind::Crate, Colour::Green)),
    ('b', Thing::coloured(Kind::Crate, Colour::Blue)),
    ('r', Thing::coloured(Kind::Crate, Colour::Red)),
    ('y', Thing::coloured(Kind::Crate, Colour::Yellow)),
    ('H', Thing::plain(Kind::Heart)),
    ('M', Thing::plain(Kind::Magnet)),
    ('F', Thing::plain(Kind::Feather)),
    ('D', Thing::plain(Kind::Dynamite)),
    ('G', Thing::coloured(Kind::Dynamite, Colour::Green)),
    ('R', Thing::coloured(Kind::Dynamite, Colour::Red)),
];

pub fn thing(letter: char) -> Thing {
    LETTERS.iter().find(|(each, _)| *each == letter).unwrap().1
}

/// Columns from the left, each from the ground up, with `.` for an empty one and `@` for the worker, who faces right.
/// With a `/` between rows, from the back, it is the floor. The crane is at rest.
pub fn depot(drawing: &str) -> World {
    let layout = if drawing.contains('/') { Layout::Floor } else { Layout::Lane };
    let mut world = World::from_setup(Setup { heap: 0, ..Setup::random(1, layout) });
    for (z, row) in drawing.split('/').enumerate() {
        for (x, column) in row.split_whitespace().enumerate() {
            for (y, letter) in column.chars().enumerate() {
                let spot = world.depot.spot(x as i32, y as i32, z as i32);
                match letter {
                    '@' => world.worker.at = spot,
                    _ => world.depot[spot] = Cell::resting(thing(letter)),
                }
            }
        }
    }
    (world.status, world.crane.due) = (Status::Playing, u32::MAX);
    world
}

pub fn holding(tool: char, drawing: &str) -> World {
    let mut world = depot(drawing);
    world.worker.tool = thing(tool);
    world
}

/// As [`depot`] takes it, less the empty columns at the end of each row, and the empty rows at the end.
pub fn drawing(World { depot, worker, .. }: &World) -> String {
    let letter = |spot| match LETTERS.iter().find(|(_, thing)| *thing == depot[spot].thing) {
        _ if spot == worker.at => '@',
        found => found.unwrap().0,
    };
    let column = |x, z| {
        let letters: String = (0..depot.height).map(|y| letter(depot.spot(x, y, z))).collect();
        format!("{:.<1}", letters.trim_end_matches('.'))
    };
    let row =
        |z| Vec::from_iter((0..depot.width).map(|x| column(x, z))).join(" ").trim_end_matches([' ', '.']).to_owned();
    Vec::from_iter((0..depot.depth).map(row)).join("/").trim_end_matches('/').to_owned()
}

/// Gives all the cues of so many ticks.
pub fn wait(world: &mut World, ticks: u32) -> Bits<Cue> {
    let mut cues = Bits::default();
    for _ in 0..ticks {
        world.step(None);
        cues.add_bits(world.cues.0);
    }
    cues
}

/// Makes each move, lets all come to rest, and gives the cues.
pub fn play(world: &mut World, moves: &[Move]) -> Bits<Cue> {
    let mut cues = Bits::default();
    for &wanted in moves {
        world.step(Some(wanted));
        cues.add_bits(world.cues.0 | wait(world, 120).0);
    }
    cues
}

pub fn after(start: &str, moves: &[Move]) -> String {
    let mut world = depot(start);
    play(&mut world, moves);
    drawing(&world)
}

/// Has the crane let this go over a column of the back row, and nothing after it.
pub fn drop_on(world: &mut World, x: i32, letter: char) {
    (world.crane.next, world.crane.column, world.crane.due) = (thing(letter), world.depot.spot(x, 0, 0), 0);
    world.step(None);
    assert!(world.cues.has(Cue::Dropped));
    assert!(world.depot.spots().all(|spot| world.depot[spot].source != Source::Help));
    world.crane.due = u32::MAX;
}
