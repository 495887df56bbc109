//! Whole matches between a leader and its followers, over lines that delay, jitter and drop.

use mallet_ring_online::wire::{self, ASK};
use mallet_ring_online::{BEAT_TICKS, Follower, Leader};
use sim::{Command, Rng, Status};
use std::collections::VecDeque;
use world::{Bot, Cue, Effect, SEATS, Settings, Stage, World, fixed_turn};

/// One direction of a socket: in order, and 50 to 100 ms late.
#[derive(Default)]
struct Line(VecDeque<(u32, Vec<u32>)>);

impl Line {
    fn send(&mut self, now: u32, rng: &mut Rng, words: Vec<u32>) {
        self.0.push_back((now + 5 + rng.below(6), words));
    }

    fn take(&mut self, now: u32) -> Option<Vec<u32>> {
        self.0.front().filter(|(due, _)| *due <= now)?;
        self.0.pop_front().map(|(_, words)| words)
    }
}

struct Client {
    seat: Option<usize>,
    follower: Follower,
    shown: World,
    /// It plays by what is shown, as a person does.
    hands: Bot,
    is_connected: bool,
    is_steered: bool,
    wants_snapshot: bool,
    snapshots: u32,
    up: Line,
    down: Line,
}

struct Party {
    now: u32,
    rng: Rng,
    leader: Leader,
    clients: Vec<Client>,
    bytes: usize,
}

fn snapshot_words(leader: &Leader, seat: Option<usize>) -> Vec<u32> {
    let mut words = wire::from_bytes(&leader.snapshot(seat)).unwrap();
    words.truncate(words[0] as usize % 4096);
    words
}

fn give(follower: &mut Follower, shown: &mut World, words: &[u32]) -> bool {
    words.iter().for_each(|&word| follower.hear(word));
    follower.receive(shown)
}

impl Party {
    /// Four people, and one who watches.
    fn new(seed: u32) -> Self {
        let client = |place: usize| Client {
            seat: (place < 4).then_some(place),
            follower: Follower::default(),
            shown: World::with(0, &Settings::DEFAULT),
            hands: Bot::new(1, Rng::new(seed, place as u32)),
            is_connected: true,
            is_steered: true,
            wants_snapshot: true,
            snapshots: 0,
            up: Line::default(),
            down: Line::default(),
        };
        let leader = Leader::start(1, seed, Settings::DEFAULT, &["a", "b", "c", "d"], None);
        Self { now: 0, rng: Rng::new(seed, 99), leader, clients: (0..5).map(client).collect(), bytes: 0 }
    }

    fn tick(&mut self) {
        let Self { now, rng, leader, .. } = self;
        *now += 1;
        let beat = (now.is_multiple_of(BEAT_TICKS) && !leader.is_over()).then(|| leader.beat());
        self.bytes += beat.as_ref().map_or(0, |words| words.len() * 4);
        for client in &mut self.clients {
            if let Some(mut words) = beat.clone() {
                words.extend(client.seat.and_then(|seat| leader.nudge(seat)));
                client.down.send(*now, rng, words);
            }
            if client.wants_snapshot && (*now % 50 == 1 || client.snapshots == 0) {
                (client.wants_snapshot, client.snapshots) = (false, client.snapshots + 1);
                client.down.send(*now, rng, snapshot_words(leader, client.seat));
            }
            while let Some(words) = client.down.take(*now) {
                assert!(!client.is_connected || give(&mut client.follower, &mut client.shown, &words));
            }
            client.follower.is_steered = client.is_steered;
            let command = client.hands.command(&client.shown, client.seat.unwrap_or(0));
            client.follower.tick(&mut client.shown, command);
            let said = std::iter::from_fn(|| Some(client.follower.say()).filter(|&word| word != 0));
            client.up.send(*now, rng, said.collect());
            while let Some(words) = client.up.take(*now) {
                for word in words.into_iter().filter(|_| client.is_connected) {
                    match word {
                        ASK => client.wants_snapshot = true,
                        input => leader.hear(client.seat.unwrap_or(SEATS), input),
                    }
                }
            }
        }
    }

    fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick());
    }

    fn finish(&mut self) {
        while !self.leader.is_over() {
            self.tick();
        }
        self.run(200);
    }

    fn assert_agreement(&mut self) {
        let truth = self.leader.world();
        for client in &mut self.clients {
            assert_eq!(client.follower.confirmed().unwrap().0.checksum(), truth.checksum());
            assert_eq!(client.shown.status, Status::Over);
            assert_eq!(
                client.shown.fighters.map(|it| (it.is_in(), it.tally)),
                truth.fighters.map(|it| (it.is_in(), it.tally))
            );
        }
    }
}

#[test]
fn all_agree_and_nobody_is_shown_out_who_is_not() {
    for seed in 0..6 {
        let (mut party, mut outs) = (Party::new(seed), 0);
        party.run(30);
        while party.clients[0].shown.status != Status::Over {
            party.tick();
            let (shown, truth) = (&party.clients[0].shown, party.leader.world());
            assert!((0..SEATS).all(|seat| shown.fighters[seat].is_in() || !truth.fighters[seat].is_in()));
            outs += shown.fighters.iter().filter(|fighter| fighter.cues.has(Cue::Out)).count();
        }
        let ticks = party.now as usize;
        party.finish();
        party.assert_agreement();
        assert_eq!(outs, 6 - party.leader.world().left());
        assert!(party.clients.iter().all(|client| client.snapshots == 1), "nothing drifted");
        assert!(party.bytes * 100 / ticks < 1000, "{} bytes in {ticks} ticks", party.bytes);
    }
}

#[test]
fn a_move_shows_in_its_own_tick_and_lands_on_that_tick() {
    let mut party = Party::new(1);
    party.run(300);
    let client = &mut party.clients[0];
    assert_eq!(client.shown.stage, Stage::Hunt);
    assert_eq!(client.shown.fighters[0].y, 0.0);
    client.follower.tick(&mut client.shown, Command::keyed(8, 1));
    assert!(client.shown.fighters[0].y > 0.0);
    let sent = client.follower.say();
    client.up.send(party.now, &mut party.rng, vec![sent]);

    let leapt = wire::word(0, wire::command_of(sent).0);
    let mut told = Vec::new();
    while !told.contains(&leapt) {
        party.tick();
        told = party.clients[4].down.0.back().unwrap().1.clone();
    }
    let next_tick = told.iter().skip_while(|&&word| word != leapt).find(|&&word| Command(word).lane() == wire::TICK);
    assert_eq!(next_tick, Some(&wire::word(wire::TICK, wire::tick_of(sent))));
}

#[test]
fn corrections_are_smooth() {
    let mut party = Party::new(2);
    party.run(300);
    let mut longest = 0.0_f32;
    for _ in 0..1500 {
        let before = party.clients[0].shown.fighters;
        party.tick();
        let steps = before.iter().zip(&party.clients[0].shown.fighters).map(|(was, is)| was.at.distance(is.at));
        longest = steps.fold(longest, f32::max);
    }
    // A dash goes 0.29 in a tick, and one that is heard of late is 4 units behind.
    assert!(longest > 0.05 && longest < 1.0, "{longest}");
}

#[test]
fn a_drift_is_caught_and_mended() {
    let mut party = Party::new(3);
    party.run(400);
    party.clients[1].follower.confirmed().unwrap().0.fighters[5].at.x += 1e-3;
    party.run(150);
    assert_eq!(party.clients.iter().map(|client| client.snapshots.min(2)).collect::<Vec<_>>(), [1, 2, 1, 1, 1]);
    party.finish();
    party.assert_agreement();
}

#[test]
fn a_bot_stands_in_for_whoever_drops_or_pauses_and_earns_them_nothing() {
    let mut party = Party::new(14);
    let people = |party: &Party| [0, 1, 2].map(|seat| party.leader.world().fighters[seat].is_person);
    party.run(50);
    (party.clients[1].is_connected, party.clients[2].is_steered) = (false, false);
    party.run(200);
    assert_eq!(people(&party), [true, false, false]);
    party.clients[1].is_connected = true;
    party.run(100);
    assert_eq!(people(&party), [true, true, false]);
    party.finish();
    party.assert_agreement();
    assert!(party.leader.world().fighters[2].tally.turns_survived > 0);
    assert_eq!(party.leader.records()[2].turns_survived, 0);
    assert_eq!(party.leader.records()[0].turns_survived, party.leader.world().fighters[0].tally.turns_survived);
}

#[test]
fn whoever_misses_the_end_asks_for_it() {
    let mut party = Party::new(5);
    party.run(100);
    party.clients[3].is_connected = false;
    party.finish();
    party.clients[3].is_connected = true;
    party.run(200);
    party.assert_agreement();
}

#[test]
fn the_host_fixes_a_turn_and_stops_the_match() {
    let mut party = Party::new(6);
    party.leader.fix_turn(fixed_turn(&[], Some(&[Effect::Ice, Effect::Golden])));
    while party.clients[4].shown.turn < 2 {
        party.tick();
    }
    assert!(party.clients[4].shown.has(Effect::Ice) && party.clients[4].shown.has(Effect::Golden));
    party.leader.stop();
    party.finish();
    party.assert_agreement();
    assert!(party.leader.world().left() > 1 && party.clients[0].follower.is_stopped());
}

#[test]
fn a_damaged_snapshot_is_refused_and_no_words_harm_either_end() {
    let mut party = Party::new(7);
    party.run(300);
    let sound = snapshot_words(&party.leader, Some(0));
    let Client { follower, shown, .. } = &mut party.clients[0];
    let (mut flipped, mut later) = (sound.clone(), sound.clone());
    flipped[500] ^= 1;
    later[0] += 1 << 24;
    for bad in [&flipped[..], &later, &sound[..100], &[0; 5000]] {
        assert!(!give(follower, shown, bad));
    }
    let rng = &mut Rng::new(7, 0);
    for _ in 0..5000 {
        let words: Vec<u32> = (0..=rng.below(4)).map(|_| rng.bits() >> (rng.below(3) * 8)).collect();
        give(follower, shown, &words);
        follower.tick(shown, Command(0));
        party.leader.hear(rng.below(12) as usize, words[0]);
    }
    party.clients[0] = Party::new(7).clients.remove(0);
    party.finish();
    party.assert_agreement();
}
