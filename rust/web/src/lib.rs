//! The wasm-bindgen surface, and nothing else. An element in play has a wasm instance to itself, so that one's trap can't
//! stop another; an instance therefore holds just one game, and the exports are plain functions. Only numbers come in.

#[cfg(target_arch = "wasm32")]
mod arena;
mod cues;
mod reading;

use core::cell::UnsafeCell;
use glam::Vec2;
use render::{Frame, Renderer};
use scene::{Scene, Shot, Viewport};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext};
use world::{Driver, Input, Kind, Setup, World, level};

/// A value that the exports share.
struct Shared<T>(UnsafeCell<T>);

// SAFETY: the module has no threads.
unsafe impl<T> Sync for Shared<T> {}

impl<T> Shared<T> {
    #[expect(clippy::mut_from_ref, reason = "it is the cell's whole purpose")]
    fn get(&self) -> &mut T {
        // SAFETY: each export takes a value once and drops it on return, and nothing that it calls re-enters the module.
        unsafe { &mut *self.0.get() }
    }
}

struct Game {
    world: World,
    driver: Driver,
    scene: Scene,
}

static GAME: Shared<Option<Game>> = Shared(UnsafeCell::new(None));
static RENDERER: Shared<Option<Renderer>> = Shared(UnsafeCell::new(None));
static FRAME: Shared<Frame> = Shared(UnsafeCell::new(Frame::EMPTY));
static VIEWPORT: Shared<Viewport> = Shared(UnsafeCell::new(Viewport::whole(Vec2::ONE)));

/// Traps if no round has been loaded.
fn game() -> &'static mut Game {
    GAME.get().as_mut().unwrap()
}

fn load(setup: Setup) {
    let (world, last) = (World::new(setup), GAME.get());
    let scene = Scene::new(&world, last.as_ref().map(|game| &game.scene));
    *last = Some(Game { world, driver: Driver::default(), scene });
}

#[wasm_bindgen(js_name = loadBlock)]
pub fn load_block(block: u32, monster: usize) {
    load(Setup::score_attack(block, Kind::ALL[monster]));
}

#[wasm_bindgen(js_name = loadLevel)]
pub fn load_level(seed: u32, level: u32, count: u32, monster: usize) {
    load(level::setup(seed, level, count, Kind::ALL[monster]));
}

/// The block that follows this one in a seeded run of New blocks.
#[wasm_bindgen(js_name = blockAfter)]
pub fn block_after(block: u32) -> u32 {
    world::city::block_after(block)
}

#[wasm_bindgen]
pub fn attach(gl: WebGl2RenderingContext, shadow_size: i32) {
    *RENDERER.get() = Some(Renderer::new(gl, shadow_size));
}

#[wasm_bindgen]
pub fn detach() {
    *RENDERER.get() = None;
}

#[wasm_bindgen(js_name = setAtlas)]
pub fn set_atlas(atlas: &HtmlCanvasElement) {
    if let Some(renderer) = RENDERER.get() {
        renderer.set_atlas(atlas);
    }
}

/// The element's size, then the part of it that is clear of panels, in CSS pixels.
#[wasm_bindgen(js_name = setViewport)]
pub fn set_viewport(width: f32, height: f32, left: f32, top: f32, clear_width: f32, clear_height: f32) {
    let size = Vec2::new(width, height);
    if VIEWPORT.get().size != size {
        game().scene.cut();
    }
    *VIEWPORT.get() =
        Viewport { size, clear_corner: Vec2::new(left, top), clear_size: Vec2::new(clear_width, clear_height) };
}

/// The way to walk on the screen; then `buttons`, whose bits are claw held and claw, grab and stomp pressed; then where
/// a pointer is held, as 0..=1 from the top left, or a negative x for nowhere.
#[wasm_bindgen]
pub fn control(right: f32, down: f32, buttons: u32, pointer_x: f32, pointer_y: f32) {
    let Game { world, driver, scene } = game();
    let input = &mut driver.input;
    input.walk = Input::from_screen(right, down);
    input.claw_held = buttons & 1 != 0;
    input.claw |= buttons & 2 != 0;
    input.grab |= buttons & 4 != 0;
    input.stomp |= buttons & 8 != 0;
    driver
        .point_at(if pointer_x < 0.0 { None } else { scene.pick(&world.city, Vec2::new(pointer_x, pointer_y)) }, world);
}

/// Plays a frame's time. `shot` is 0 for home, 1 for play and 2 for the result. Returns the frame's cues.
#[wasm_bindgen]
pub fn advance(ms: f64, shot: usize, reduced_motion: bool) -> u32 {
    let Game { world, driver, scene } = game();
    let mut cues = 0;
    let seconds = driver.add_frame(ms);
    while driver.tick(world) {
        scene.observe(world);
        cues |= cues::of(world.events());
    }
    let shot = [Shot::Home, Shot::Play, Shot::Result][shot];
    scene.advance(world, seconds, driver.between_ticks(), shot, VIEWPORT.get(), reduced_motion);
    cues
}

/// Draws into a canvas of this many pixels. `subject` is -1 for the game as the player sees it, -2 for the whole
/// platform, or a monster's number for its portrait.
#[wasm_bindgen]
pub fn draw(subject: i32, width: i32, height: i32) {
    let frame = FRAME.get();
    if let Some(&monster) = Kind::ALL.get(subject as usize) {
        scene::portrait(monster, frame);
    } else {
        let Game { world, scene, .. } = game();
        let whole = Viewport::whole(Vec2::new(width as f32, height as f32));
        scene.draw(world, (subject == -2).then_some(&whole), frame);
    }
    if let Some(renderer) = RENDERER.get() {
        renderer.draw(frame, width, height);
    }
}
