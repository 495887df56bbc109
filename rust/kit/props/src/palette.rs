//! Colours are swatch numbers. What each looks like is the page's to choose.

/// The first swatch of every palette is pale: it colours dust, and the trim of painted patterns.
pub const PALE: u8 = 0;
/// In a model, stands for the colour of the thing that is being drawn.
pub const TINT: u8 = u8::MAX;
/// Added to a sign's swatch, it gives the lettering a colour that can be read on that one, whatever the page makes it.
pub const AGAINST: u8 = 128;

/// Numbers a game's swatches, and lists in `SWATCHES` the CSS name and the default colour of each. The first is
/// [`PALE`], and the second is dark: it colours the borders of lettering.
#[macro_export]
macro_rules! swatches {
    ($($(#[$about:meta])* $name:ident = $css:literal $colour:literal),+ $(,)?) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms, reason = "it only numbers the constants")]
        enum Swatch {
            $($name),+
        }

        $(
            $(#[$about])*
            #[allow(dead_code, reason = "a swatch may be reached by counting on from another")]
            pub const $name: u8 = Swatch::$name as u8;
        )+
        pub const SWATCHES: &[(&str, &str)] = &[$(($css, $colour)),+];
    };
}
