//! The swatches. A page sets each with the custom property `--og-mallet-ring-<name>`.

pub use props::palette::TINT;

props::swatches! {
    CREAM = "trim" "#fbf0d8",
    INK = "ink" "#1f2729",
    // Each theme has its own defaults for these four.
    FLOOR = "floor" "#8fc4a4",
    RIM = "rim" "#4f9a8b",
    TABLE = "table" "#a9c977",
    DECOR = "decor" "#549a58",
    WOOD = "wood" "#d3a468",
    RED = "hunter" "#ee3424",
    ICE = "ice" "#b5e4f7",
    NIGHT = "night" "#2b3157",
    // The toys, in the order of their seats.
    BLUE = "blue" "#2f86f0",
    GREEN = "green" "#5dba3a",
    ORANGE = "orange" "#fb922c",
    BROWN = "brown" "#a06a3f",
    GOLD = "gold" "#ffcb2b",
    PINK = "pink" "#f59ab5",
    STEEL = "steel" "#8497ad",
    VIOLET = "violet" "#9a6be0",
    TEAL = "teal" "#1d7580",
    WHITE = "white" "#fffef8",
}
