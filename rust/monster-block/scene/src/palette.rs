//! The swatches. A page sets each with the custom property `--og-monster-block-<name>`.

pub use props::palette::{AGAINST, TINT};

props::swatches! {
    TRIM = "trim" "#fbf0d8",
    GLASS = "window" "#234a4e",
    TERRACOTTA = "wall-1" "#e0714f",
    MUSTARD = "wall-2" "#eab345",
    TEAL = "wall-3" "#62a69d",
    ROSE = "wall-4" "#e09490",
    SLATE = "wall-5" "#8ba2bf",
    SAND = "wall-6" "#f0d5a4",
    OLIVE = "wall-7" "#a3b979",
    ROAD = "road" "#8c9f8e",
    PAVEMENT = "pavement" "#eadab8",
    PLATFORM = "platform" "#d3a468",
    LEAF = "leaf" "#549a58",
    GRASS = "grass" "#9cc46c",
    WOOD = "wood" "#94643e",
    ORANGE = "highlight" "#fb7a2c",
    YELLOW = "sponsor" "#ffcb2b",
    MUNCH = "munch" "#5dba4a",
    BONGO = "bongo" "#f5832e",
    BOLT = "bolt" "#4b9fe6",
    PLUM = "skin" "#7d5a7c",
    INK = "ink" "#1f2729",
    WHITE = "white" "#fffef8",
    MOUTH = "red" "#b9433c",
    ICE = "ice" "#b5dcec",
    STEEL = "steel" "#4d6078",
    GLOW = "glow" "#a8ffe0",
    WATER = "water" "#56b4d3",
}

/// How many wall colours there are, from `TERRACOTTA` on.
pub const WALL_COLOURS: u8 = OLIVE - TERRACOTTA + 1;
