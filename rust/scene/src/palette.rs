//! Swatch numbers. The colours are the page's to choose: `palette.ts` lists them in this order.

pub const TRIM: u8 = 0;
pub const GLASS: u8 = 1;
/// The first of the seven wall colours.
pub const TERRACOTTA: u8 = 2;
pub const TEAL: u8 = 4;
pub const ROSE: u8 = 5;
pub const SAND: u8 = 7;
pub const WALL_COLOURS: u8 = 7;
pub const ROAD: u8 = 9;
pub const PAVEMENT: u8 = 10;
pub const PLATFORM: u8 = 11;
pub const LEAF: u8 = 12;
pub const GRASS: u8 = 13;
pub const WOOD: u8 = 14;
pub const ORANGE: u8 = 15;
pub const YELLOW: u8 = 16;
pub const MUNCH: u8 = 17;
pub const BONGO: u8 = 18;
pub const BOLT: u8 = 19;
pub const PLUM: u8 = 20;
pub const INK: u8 = 21;
pub const WHITE: u8 = 22;
pub const MOUTH: u8 = 23;
pub const ICE: u8 = 24;
pub const STEEL: u8 = 25;
pub const GLOW: u8 = 26;

/// In a model, stands for the colour of the thing that is being drawn. It comes after the last swatch.
pub const TINT: u8 = 27;
