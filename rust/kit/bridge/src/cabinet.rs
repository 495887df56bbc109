//! All that a wasm instance holds. An element in play has an instance to itself, so that one's trap can't stop another.

use crate::{CommonGauges, Deal, Game, Gauges, Run, Session, Subject};
use glam::Vec2;
use props::{Shot, Viewport};
use render::figures::HAS_BRAND;
use render::{Frame, Renderer};
use sim::replay::{Length, Text};
use sim::{Command, Named, Replay, Rules};
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext};

#[repr(C)]
struct Reading<Own> {
    common: CommonGauges,
    own: Own,
}

/// Its methods are the exports, which [`export!`](crate::export) describes. The largest come last, in a fixed order,
/// because low addresses take fewer bytes to write.
#[repr(C)]
pub struct Cabinet<G: Game> {
    viewport: Viewport,
    renderer: Option<Renderer>,
    reading: Reading<G::Gauges>,
    session: Option<Session<G>>,
    frame: Frame,
    /// A replay on its way to or from the page.
    text: Text<G::World>,
}

impl<G: Game> Cabinet<G> {
    pub const EMPTY: Self = Self {
        viewport: Viewport::whole(Vec2::ONE),
        renderer: None,
        reading: Reading { common: Gauges::ZERO, own: Gauges::ZERO },
        session: None,
        frame: Frame::new(G::CAPACITY),
        text: <G::World as Rules>::Length::NO_TEXT,
    };

    pub fn load(&mut self, deal: &Deal) -> &mut Session<G> {
        let session = Session::new(deal, self.session.as_ref());
        self.session.insert(session)
    }

    pub fn text(&mut self) -> &mut [u8] {
        self.text.as_mut()
    }

    pub fn replay(&mut self) -> usize {
        self.session.as_mut().unwrap().player.replay.write(&mut self.text)
    }

    /// Watches the replay that is the first `length` bytes of the text, or races it. Says whether it does.
    pub fn play_back(&mut self, length: usize, as_ghost: bool) -> bool {
        let replay = &mut Replay::new(&Deal::default());
        let sound = replay.read(&self.text.as_ref()[..length]);
        if as_ghost {
            let Some(session) = &mut self.session else { return false };
            if length == 0 {
                session.remove_ghost();
            }
            return sound && session.race(replay);
        }
        if sound {
            self.load(&replay.deal).watch(replay);
        }
        sound
    }

    pub fn seed_after(&self, seed: u32) -> f64 {
        sim::seed_after(seed).into()
    }

    pub fn attach(&mut self, gl: WebGl2RenderingContext, shadow_size: i32) {
        self.renderer = Some(Renderer::new(gl, shadow_size, &self.frame, G::PAINT));
        if HAS_BRAND {
            // The last element to have this engine may have had a brand.
            (self.frame.figures.logo_aspect, self.frame.figures.motions) = (0.0, &[]);
        }
    }

    pub fn detach(&mut self) {
        self.renderer = None;
    }

    pub fn set_atlas(&self, atlas: &HtmlCanvasElement) {
        if let Some(renderer) = &self.renderer {
            renderer.set_atlas(atlas);
        }
    }

    pub fn set_viewport(&mut self, width: f32, height: f32, left: f32, top: f32, clear_width: f32, clear_height: f32) {
        let size = Vec2::new(width, height);
        if let Some(session) = &mut self.session
            && self.viewport.size != size
        {
            session.player.game.cut();
        }
        self.viewport =
            Viewport { size, clear_corner: Vec2::new(left, top), clear_size: Vec2::new(clear_width, clear_height) };
    }

    pub fn control(&mut self, right: f32, down: f32, held: u32, pressed: u32, pointer_x: f32, pointer_y: f32) {
        let pointer = (pointer_x >= 0.0).then_some(Vec2::new(pointer_x, pointer_y));
        self.session.as_mut().unwrap().control(Vec2::new(right, down), held, pressed, pointer);
    }

    pub fn control_seat(&mut self, seat: usize, right: f32, down: f32, pressed: u32) {
        self.player().game.local_seats()[seat].control(right, down, pressed);
    }

    pub fn order(&mut self, order: u32) {
        self.player().order(Command(order));
    }

    pub fn player(&mut self) -> &mut Run<G> {
        &mut self.session.as_mut().unwrap().player
    }

    pub fn advance(&mut self, ms: f64, shot: usize, calm: bool) -> i32 {
        self.session.as_mut().unwrap().advance(ms, Shot::ALL[shot], &self.viewport, calm) as i32
    }

    pub fn draw(&mut self, subject: usize, variant: usize, width: i32, height: i32) {
        if subject == Subject::Portrait.index() {
            G::portrait(variant, &mut self.frame);
        } else {
            let whole = Viewport::whole(Vec2::new(width as f32, height as f32));
            let still = (subject == Subject::Platform.index()).then_some(&whole);
            self.session.as_mut().unwrap().draw(still, &mut self.frame);
        }
        if let Some(renderer) = &mut self.renderer {
            renderer.draw(&self.frame, width, height);
        }
    }

    /// Gives the gauges' address.
    pub fn read(&mut self) -> usize {
        self.session.as_ref().unwrap().read(&mut self.reading.common, &mut self.reading.own);
        core::ptr::from_ref(&self.reading).expose_provenance()
    }
}

#[cfg(feature = "brand")]
impl<G: Game> Cabinet<G> {
    pub fn skinned(&mut self) -> Option<&mut render::Skinned> {
        self.renderer.as_mut().map(|renderer| &mut renderer.skinned)
    }

    pub fn figures(&mut self) -> &mut render::figures::Figures {
        &mut self.frame.figures
    }
}
