//! Sets of actions and of cues, which cross to the page as the bits of one number.

use crate::Named;
use core::marker::PhantomData;

/// A set of a [`Named`] enum's members.
#[derive(Clone, Copy)]
pub struct Bits<T>(pub u32, PhantomData<T>);

impl<T> Default for Bits<T> {
    fn default() -> Self {
        Self(0, PhantomData)
    }
}

impl<T: Named> Bits<T> {
    pub const NONE: Self = Self(0, PhantomData);

    pub fn has(self, member: T) -> bool {
        self.0 & 1 << member.index() != 0
    }

    pub fn add(&mut self, member: T) {
        self.add_if(member, true);
    }

    pub fn add_if(&mut self, member: T, wanted: bool) {
        self.0 |= u32::from(wanted) << member.index();
    }

    /// Adds the members that have these bits. Other bits are ignored.
    pub fn add_bits(&mut self, bits: u32) {
        self.0 |= bits & ((1 << T::ALL.len()) - 1);
    }
}
