//! Plays a day's round of each game: by its planners, and by the kit's model of untidy hands.

use arcade_signs::Steering;
use bridge::Game;
use crate_shift_planner::{DECENT, PLANNER, Player};
use monster_block_planner::{Style, play_out, search::best_round};
use monster_block_world::{Input, World as City};
use rehearsal::{Device, Round};
use sim::{Command, Deal, Replay, Rules};

/// Who played, and what.
pub type Played = (String, Vec<Command>);

pub struct Subject {
    pub slug: &'static str,
    pub steering: Steering,
    pub planners: fn(u32) -> Vec<Played>,
    /// Takes the seed, the device, the frame rate and the person.
    pub by_hand: fn(u32, Device, u32, u32) -> Vec<Command>,
    pub read: fn(&str) -> Vec<Command>,
}

pub const SUBJECTS: [Subject; 2] = [
    Subject {
        slug: City::GAME,
        steering: Steering::Walk,
        planners: monster_block_planners,
        by_hand: by_hand::<monster_block_web::MonsterBlock, 1>,
        read: read::<City>,
    },
    Subject {
        slug: crate_shift_world::World::GAME,
        steering: Steering::Steps,
        planners: crate_shift_planners,
        by_hand: by_hand::<crate_shift_web::CrateShift, 0>,
        read: read::<crate_shift_world::World>,
    },
];

fn deal(seed: u32, edition: u32) -> Deal {
    Deal { seed, edition, ..Deal::default() }
}

fn read<World: Rules>(text: &str) -> Vec<Command> {
    let mut replay = Replay::<World>::new(&Deal::default());
    assert!(replay.read(text.as_bytes()), "That is no replay of {}", World::GAME);
    replay.commands().to_vec()
}

/// Every frame is just as long as the last, which looks more like a clock than a real device's do.
fn by_hand<G: Game, const EDITION: u32>(seed: u32, device: Device, rate: u32, person: u32) -> Vec<Command> {
    let mut round = Round::<G>::new(&deal(seed, EDITION), device, person);
    while !round.is_over() {
        round.frame(1000.0 / f64::from(rate));
    }
    round.session.player.replay.commands().to_vec()
}

fn monster_block_planners(seed: u32) -> Vec<Played> {
    let start = <City as Rules>::new(&deal(seed, 1));
    // As the page would record them.
    let record = |inputs: Vec<Input>| {
        let (mut world, mut command) = (start.clone(), Command::default());
        let commands = inputs.iter().enumerate().map(|(tick, input)| {
            command = command.then(input.walk, world.buttons(input, command), tick);
            world.play(command);
            command
        });
        commands.collect()
    };
    vec![
        ("planner".into(), record(play_out(start.clone(), Style::default()).1)),
        ("planner that searches".into(), record(best_round(&start, 2, seed).1)),
    ]
}

fn crate_shift_planners(seed: u32) -> Vec<Played> {
    let play = |player: Player| player.play(crate_shift_world::Setup::of(&deal(seed, 0))).commands;
    vec![("planner".into(), play(DECENT)), ("planner that searches".into(), play(PLANNER))]
}
