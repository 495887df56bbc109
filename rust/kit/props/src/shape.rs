//! The shapes that a solid can have.

#[derive(Clone, Copy)]
pub enum Shape {
    Box,
    /// A box that casts no shadow.
    Slab,
    /// Boxes with rounder and rounder corners.
    Soft,
    Plump,
    Ball,
    Tube,
    /// A tube with round ends.
    Pill,
    Cone,
    /// A soft box that narrows toward the top.
    Cabin,
    Pyramid,
    /// A roof with its ridge along x.
    Gable,
    Striped,
    Tray,
    /// A box with the pen's pattern, which is one of the game's own.
    Patterned,
}
