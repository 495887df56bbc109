//! What the page can read of a round.

use sim::Named;
use world::{COMBO_TICKS, Cell, Goal, Move, Spot, Thing, Way, World};

/// A round ends before the depot holds more.
const MOST_OBJECTS: usize = 96;

sim::named! {
    /// What a lesson has the player press next. The ways are in the order of `Way`.
    pub enum Press { Up, Down, Left, Right, Jump, Use }
}

bridge::gauges! {
    /// `kind` indexes `KINDS`, and `colour` `COLOURS` or is -1.
    pub struct Object { x, y, z, kind, colour, falling }

    pub struct Gauges {
        layout,
        width,
        depth,
        height,
        /// It indexes `LESSONS`, or is -1.
        lesson,
        /// Its next step, which indexes `PRESSES` or is -1.
        advice,
        /// 1 while its tool lies untaken.
        tool_waits,
        /// A level asks for rows if this is 1, and else for crates of `goal_colour`, or of any if that is -1.
        goal_is_rows,
        goal_colour,
        /// For bronze, silver and gold.
        medals: [f64; 3],
        lives,
        cleared,
        rows,
        moves,
        /// The share of the depot's capacity.
        load,
        multiplier,
        best_combo,
        /// The share of the combo's time.
        combo_left,
        /// The last clear's multiplier for its falls.
        chain,
        facing_x,
        facing_z,
        /// The kind of the tool, counted from the heart, which is never held.
        held,
        /// 1 or 0, for hints: the tool can be used; something harmful is falling on the worker; a jump would climb; a
        /// push would clear.
        can_use,
        threatened,
        can_climb,
        can_clear,
        /// The worker's cell, and the tool in hand.
        worker: Object,
        /// What the crane carries, and the cell that it would land in.
        next: Object,
        object_count,
        objects: [Object; MOST_OBJECTS],
    }
}

fn number(colour: Option<impl Named>) -> f64 {
    colour.map_or(-1, |colour| colour.index() as i32).into()
}

impl Object {
    fn show(&mut self, world: &World, spot: Spot, thing: Thing, falling: bool) {
        let [x, y, z] = world.depot.place(spot);
        (self.x, self.y, self.z) = (x.into(), y.into(), z.into());
        (self.kind, self.colour, self.falling) = ((thing.kind as u8).into(), number(thing.colour), falling.into());
    }
}

impl Gauges {
    pub(crate) fn show(&mut self, world: &World) {
        let World { depot, worker, crane, score, setup, .. } = world;
        self.layout = (depot.layout as u8).into();
        (self.width, self.depth, self.height) = (depot.width.into(), depot.depth.into(), depot.height.into());
        self.lesson = number(setup.lesson);
        let advice = world.advice();
        self.advice = number(advice.map(|advice| match advice {
            Move::Step(way) | Move::Turn(way) => Press::ALL[way as usize],
            Move::Jump => Press::Jump,
            Move::Use => Press::Use,
        }));
        self.tool_waits = depot.spots().any(|spot| setup.waits && depot[spot].thing.is_tool()).into();
        self.goal_is_rows = (setup.goal == Goal::Rows).into();
        self.goal_colour = number(if let Goal::Colour(colour) = setup.goal { Some(colour) } else { None });
        self.medals = depot.layout.medals().map(f64::from);
        (self.lives, self.moves) = (worker.lives.into(), worker.moves.into());
        (self.cleared, self.rows) = (score.crates.into(), score.rows.into());
        self.load = f64::from(world.load.min(depot.capacity)) / f64::from(depot.capacity);
        (self.multiplier, self.best_combo) = (score.multiplier().into(), score.best_combo.into());
        self.combo_left = f64::from(score.combo_ends.saturating_sub(world.ticks)) / f64::from(COMBO_TICKS);
        self.chain = score.chain.into();

        let ([x, z], ahead) = (Way::along(worker.facing), world.beside(worker.facing));
        (self.facing_x, self.facing_z) = (x.into(), z.into());
        self.held = (worker.tool.kind as u8).saturating_sub(world::Kind::Heart as u8).into();
        self.can_use = if setup.waits { advice == Some(Move::Use) } else { world.refusal().is_none() }.into();
        self.threatened = world.is_dangerous(worker.at).into();
        self.can_climb =
            (depot[ahead].rests() && depot.is_empty(ahead + depot.up) && !world.would_push(worker.facing)).into();
        self.can_clear = Way::ALL.iter().any(|&way| world.clearing_push(way).is_some()).into();
        self.worker.show(world, worker.at, worker.tool, false);
        self.next.show(world, depot.surface(crane.column), crane.next, false);

        let mut count = 0;
        for (spot, object) in depot.spots().filter(|&spot| depot[spot].thing.is_object()).zip(&mut self.objects) {
            let Cell { thing, due, from, .. } = depot[spot];
            object.show(world, spot, thing, due != 0 && Spot::from(from) % depot.up == 0);
            count += 1;
        }
        self.object_count = count.into();
    }
}
