//! State that outlives a call from the page.

use core::cell::UnsafeCell;

/// A value that the exports share.
pub struct Shared<T>(UnsafeCell<T>);

// SAFETY: the value is reached only through `get`, whose caller answers for it.
unsafe impl<T> Sync for Shared<T> {}

impl<T> Shared<T> {
    pub const fn new(value: T) -> Self {
        Self(UnsafeCell::new(value))
    }

    /// # Safety
    ///
    /// Only one thread may call this, and only once it is done with what the last call gave.
    #[expect(clippy::mut_from_ref, reason = "it is the cell's whole purpose")]
    pub unsafe fn get(&self) -> &mut T {
        unsafe { &mut *self.0.get() }
    }
}
