//! The colours. The crates' four are in the order of `Colour`.

use world::{Kind, Thing};

props::swatches! {
    TRIM = "trim" "#fdf4e0", INK = "ink" "#22262e",
    GREEN = "green" "#4fb35a", BLUE = "blue" "#3d8ee8", RED = "red" "#ea4f45", YELLOW = "yellow" "#ffcf33",
    FLOOR = "floor" "#cfc8bb", TILE = "tile" "#dcd6c8", YARD = "yard" "#8d9a99", WOOD = "platform" "#d3a468",
    WALL = "wall" "#e9b68d", ROOF = "roof" "#4f8b8b", GLASS = "glass" "#bfe6ee", PANEL = "panel" "#d6f0f2", STEEL = "steel" "#7b8794",
    LEAF = "leaf" "#6aa85e", ORANGE = "highlight" "#fb7a2c", PINK = "heart" "#f5588f",
    FUR = "fur" "#a5653a", MUZZLE = "muzzle" "#efcd9f", TAIL = "tail" "#5f3b28", CLOTH = "overalls" "#7b52d1",
}

/// What a thing's debris and marks are coloured.
pub fn swatch_of(thing: Thing) -> u8 {
    match (thing.colour, thing.kind) {
        (Some(colour), _) => GREEN + colour as u8,
        (_, Kind::Dynamite) => INK,
        (_, Kind::Heart) => PINK,
        _ => CLOTH,
    }
}
