//! The exports for a sponsor's logo and mascot, which a game has only with the `brand` feature. `figure.ts` describes them.

#[cfg(not(feature = "brand"))]
#[doc(hidden)]
#[macro_export]
macro_rules! export_brand {
    ($game:ty) => {};
}

#[cfg(feature = "brand")]
#[doc(hidden)]
#[macro_export]
macro_rules! export_brand {
    ($game:ty) => {
        use $crate::Vec4;
        use $crate::wasm_bindgen::JsValue;

        #[wasm_bindgen(skip_typescript)]
        pub fn expect_figure() {
            if let Some(skinned) = cabinet().skinned() {
                skinned.prepare();
            }
        }

        #[wasm_bindgen(skip_typescript)]
        #[allow(clippy::too_many_arguments, reason = "only numbers and references can cross")]
        pub fn set_mesh(
            figure: usize,
            vertices: &JsValue,
            indices: &JsValue,
            index_count: i32,
            shadow_index_count: i32,
            is_two_sided: bool,
            skin_width: i32,
            skin_height: i32,
            skin_count: i32,
        ) {
            let skins = [skin_width, skin_height, skin_count];
            let upload =
                $crate::render::Upload { vertices, indices, index_count, shadow_index_count, is_two_sided, skins };
            if let Some(skinned) = cabinet().skinned() {
                skinned.set_mesh(figure, &upload);
            }
        }

        #[wasm_bindgen(skip_typescript)]
        pub fn set_skin(figure: usize, number: i32, image: &JsValue) {
            if let Some(skinned) = cabinet().skinned() {
                skinned.set_skin(figure, number, image);
            }
        }

        #[wasm_bindgen(skip_typescript)]
        pub fn show_logo(aspect: f32) {
            cabinet().figures().logo_aspect = aspect;
        }

        /// Takes the mascot off show, and gives room for so many floats of its motions.
        fn take_motions(floats: usize) -> &'static mut [Vec4] {
            const ROOM: usize = <$game as $crate::Game>::MOTION_ROOM;
            static MOTIONS: Shared<[Vec4; ROOM]> = Shared::new([Vec4::ZERO; ROOM]);
            cabinet().figures().motions = &[];
            // SAFETY: the module has no threads, and the frame has just let go of them.
            unsafe { &mut MOTIONS.get()[..floats / 4] }
        }

        #[wasm_bindgen(skip_typescript)]
        pub fn motions(floats: usize) -> usize {
            take_motions(floats).as_mut_ptr().expose_provenance()
        }

        #[wasm_bindgen(skip_typescript)]
        pub fn show_mascot(floats: usize) {
            cabinet().figures().motions = take_motions(floats);
        }
    };
}
