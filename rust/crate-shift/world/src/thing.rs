//! What a cell or a hand can hold.

sim::named! {
    pub enum Kind { Empty, Wall, Crate, Heart, Magnet, Dynamite, Feather }
    pub enum Colour { Green, Blue, Red, Yellow }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thing {
    pub kind: Kind,
    /// A crate has one, and so has any dynamite but the black.
    pub colour: Option<Colour>,
}

impl Thing {
    pub const NOTHING: Self = Self::plain(Kind::Empty);

    pub const fn plain(kind: Kind) -> Self {
        Self { kind, colour: None }
    }

    pub const fn coloured(kind: Kind, colour: Colour) -> Self {
        Self { kind, colour: Some(colour) }
    }

    pub fn is_nothing(self) -> bool {
        self.kind == Kind::Empty
    }

    /// A crate or a tool.
    pub fn is_object(self) -> bool {
        self.kind as u8 >= Kind::Crate as u8
    }

    pub fn is_tool(self) -> bool {
        self.kind as u8 > Kind::Crate as u8
    }
}

impl Colour {
    /// Counts round the four.
    pub fn nth(number: u32) -> Self {
        <Self as sim::Named>::ALL[number as usize % 4]
    }
}
