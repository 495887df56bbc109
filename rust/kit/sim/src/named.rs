//! Enums that the page knows too. The build writes their names into TypeScript; none of them goes in the bundle.

/// An enum written with [`named!`](crate::named).
pub trait Named: Copy + 'static {
    const ALL: &'static [Self];
    const NAMES: &'static [&'static str];

    /// Its place in `ALL` and `NAMES`.
    fn index(self) -> usize;
}

/// Writes plain enums that are [`Named`].
#[macro_export]
macro_rules! named {
    ($($(#[$about:meta])* $visible:vis enum $name:ident { $($(#[$each:meta])* $member:ident),* $(,)? })+) => {$(
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        $visible enum $name {
            $($(#[$each])* $member),*
        }

        impl $crate::Named for $name {
            const ALL: &'static [Self] = &[$(Self::$member),*];
            const NAMES: &'static [&'static str] = &[$(stringify!($member)),*];

            fn index(self) -> usize {
                self as usize
            }
        }
    )+};
}
