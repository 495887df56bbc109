//! The wasm exports, which the build makes into a package's `verify`.

/// Exports a world's `fn(&str) -> Verdict<Summary>`. The text gives the fields of its `Summary` in TypeScript.
#[macro_export]
macro_rules! export {
    ($world:ty, $verify:ident, $summary:literal) => {
        #[cfg(target_arch = "wasm32")]
        const _: () = {
            use $crate::wasm::wasm_bindgen::{self, prelude::*};

            #[wasm_bindgen(typescript_custom_section)]
            const SUMMARY: &str = concat!("export interface Summary { ", $summary, " }");

            #[wasm_bindgen(skip_typescript)]
            pub fn longest() -> usize {
                $crate::longest::<$world>()
            }

            #[wasm_bindgen(js_name = judge, skip_typescript)]
            pub fn judge(replay: &str) -> JsValue {
                $crate::wasm::to_js(&$verify(replay))
            }
        };
    };
}

#[cfg(target_arch = "wasm32")]
pub mod wasm {
    use crate::Verdict;
    use serde::Serialize;
    use serde_wasm_bindgen::Serializer;
    pub use wasm_bindgen;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(typescript_custom_section)]
    const VERDICT: &str = include_str!("verdict.d.ts");

    #[derive(Serialize)]
    struct Marked<'a, Fields> {
        ok: bool,
        #[serde(flatten)]
        fields: &'a Fields,
    }

    pub fn to_js(verdict: &Verdict<impl Serialize>) -> JsValue {
        let plain = &Serializer::json_compatible();
        match verdict {
            Ok(fields) => Marked { ok: true, fields }.serialize(plain),
            Err(fields) => Marked { ok: false, fields }.serialize(plain),
        }
        .expect("a verdict has only strings and small numbers")
    }
}
