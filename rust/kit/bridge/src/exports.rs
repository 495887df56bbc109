//! The exports. The build turns their signatures and comments into the page's `Wasm` interface, and hands them to the
//! page with no wrapper, so only what wasm itself can pass may cross: numbers, booleans inward, and references.
//! The exception is a replay. Its characters lie at `text`, so only its length crosses, and the glue makes the string.

/// Makes the wasm exports of a [`Game`](crate::Game). Call it once, in the game's `cdylib`. A world that has lanes adds
/// `with lanes`, for the two exports that `game-mallet-ring/src/seats.ts` describes, and one that is
/// [`Online`](crate::Online) too adds `with lanes online`.
#[macro_export]
macro_rules! export {
    ($game:ty, with lanes online) => {
        $crate::export! {
            $game, with lanes

            #[wasm_bindgen(skip_typescript)]
            pub fn hear_word(word: u32) {
                $crate::Online::hear(&mut cabinet().player().game, word)
            }

            #[wasm_bindgen(skip_typescript)]
            pub fn end_message() -> u32 {
                let player = cabinet().player();
                $crate::Online::receive(&mut player.game, &mut player.world)
            }

            #[wasm_bindgen(skip_typescript)]
            pub fn next_word() -> u32 {
                $crate::Online::say(&mut cabinet().player().game)
            }
        }
    };
    ($game:ty, with lanes $($more:item)*) => {
        $crate::export! {
            $game,
            $($more)*

            #[wasm_bindgen(skip_typescript)]
            pub fn control_seat(seat: usize, right: f32, down: f32, pressed: u32) {
                cabinet().control_seat(seat, right, down, pressed)
            }

            #[wasm_bindgen(skip_typescript)]
            pub fn order(order: u32) {
                cabinet().order(order)
            }
        }
    };
    ($game:ty $(, $($more:item)+)?) => {
        const _: () = {
            use $crate::wasm_bindgen::{self, prelude::wasm_bindgen};
            use $crate::web_sys::{HtmlCanvasElement, WebGl2RenderingContext};
            use $crate::{Cabinet, Deal, Shared, names};

            const LENGTH: usize = names::length::<$game>();
            #[cfg_attr(target_arch = "wasm32", unsafe(link_section = "boundary"))]
            #[allow(dead_code, reason = "the build reads it")]
            static NAMES: [u8; LENGTH] = names::text::<$game, LENGTH>();

            fn cabinet() -> &'static mut Cabinet<$game> {
                static CABINET: Shared<Cabinet<$game>> = Shared::new(Cabinet::EMPTY);
                // SAFETY: the module has no threads. Each export takes the cabinet once and drops it on return, and
                // nothing that it calls re-enters the module.
                unsafe { CABINET.get() }
            }

            /// Deals a round. Level 0 is a random-mode round whose block is `seed`, and `variant` is the character.
            /// Until then `control`, `advance`, `read` and `replay` trap, and so does drawing anything but a portrait.
            #[wasm_bindgen]
            pub fn load(seed: u32, level: u32, level_count: u32, variant: usize, edition: u32) {
                cabinet().load(&Deal { seed, level, level_count, variant, edition });
            }

            #[wasm_bindgen(skip_typescript)]
            pub fn text() -> usize {
                cabinet().text().as_mut_ptr().expose_provenance()
            }

            /// The round so far, as a replay. It is empty if the round has outgrown `Rules::Length`.
            #[wasm_bindgen(unchecked_return_type = "string")]
            pub fn replay() -> usize {
                cabinet().replay()
            }

            /// Deals a replay's round, which `advance` then plays in place of `control`. If it isn't a sound replay of
            /// this game, changes nothing and gives false.
            #[wasm_bindgen(unchecked_return_type = "boolean")]
            pub fn watch(#[wasm_bindgen(unchecked_param_type = "string")] replay: usize) -> u32 {
                cabinet().play_back(replay, false).into()
            }

            /// Makes a replay the ghost, if it is a sound one of the round that is dealt, with any character, and that
            /// round hasn't begun. Otherwise gives false. The empty string removes the ghost, at any time.
            #[wasm_bindgen(unchecked_return_type = "boolean")]
            pub fn race(#[wasm_bindgen(unchecked_param_type = "string")] replay: usize) -> u32 {
                cabinet().play_back(replay, true).into()
            }

            /// The seed that follows this one in a seeded run of rounds.
            #[wasm_bindgen]
            pub fn seed_after(seed: u32) -> f64 {
                cabinet().seed_after(seed)
            }

            /// Takes a new context that has a stencil. `shadowSize` is the sun map's width, or 0 for no shadows.
            #[wasm_bindgen]
            pub fn attach(gl: WebGl2RenderingContext, shadow_size: i32) {
                cabinet().attach(gl, shadow_size)
            }

            #[wasm_bindgen]
            pub fn detach() {
                cabinet().detach()
            }

            /// Takes the palette and the lettering, after each `attach` and whenever they change.
            #[wasm_bindgen]
            pub fn set_atlas(atlas: &HtmlCanvasElement) {
                cabinet().set_atlas(atlas)
            }

            /// The element's size, then the part of it that is clear of panels, in CSS pixels.
            #[wasm_bindgen]
            pub fn set_viewport(width: f32, height: f32, left: f32, top: f32, clear_width: f32, clear_height: f32) {
                cabinet().set_viewport(width, height, left, top, clear_width, clear_height)
            }

            /// The way to go on the screen; the bits of the game's `Action` that are held, and that were pressed; and
            /// where a pointer is held, as 0 to 1 from the top left, or a negative x for nowhere.
            #[wasm_bindgen]
            pub fn control(right: f32, down: f32, held: u32, pressed: u32, pointer_x: f32, pointer_y: f32) {
                cabinet().control(right, down, held, pressed, pointer_x, pointer_y)
            }

            /// Plays a frame's time, and returns its cues. `calm` is the wish for reduced motion.
            #[wasm_bindgen]
            pub fn advance(ms: f64, #[wasm_bindgen(unchecked_param_type = "Shot")] shot: usize, calm: bool) -> i32 {
                cabinet().advance(ms, shot, calm)
            }

            /// Draws into a canvas of this many pixels. `variant` is whose portrait it is.
            #[wasm_bindgen]
            pub fn draw(
                #[wasm_bindgen(unchecked_param_type = "Subject")] subject: usize,
                variant: usize,
                width: i32,
                height: i32,
            ) {
                cabinet().draw(subject, variant, width, height)
            }

            /// Fills in the gauges, and gives a view of them. The next call overwrites them, so copy what must last.
            #[wasm_bindgen(unchecked_return_type = "Float64Array")]
            pub fn read() -> usize {
                cabinet().read()
            }

            $crate::export_brand!($game);

            $($($more)+)?
        };
    };
}
