//! The wasm's allocator, which never frees. A round allocates nothing, so it is in a bundle only if a game calls it.

use crate::Shared;
use core::alloc::{GlobalAlloc, Layout};

/// For a little setting up. A game that asks for more traps.
const WORDS: usize = 1024;

struct Arena {
    words: [u64; WORDS],
    used: usize,
}

#[global_allocator]
static ARENA: Shared<Arena> = Shared::new(Arena { words: [0; WORDS], used: 0 });

// SAFETY: each word is handed out once, and a request that doesn't fit is refused.
unsafe impl GlobalAlloc for Shared<Arena> {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the module has no threads, and nothing here allocates.
        let arena = unsafe { self.get() };
        let start = arena.used;
        arena.used += layout.size().div_ceil(size_of::<u64>());
        match arena.words.get_mut(start..arena.used) {
            Some(words) if layout.align() <= align_of::<u64>() => words.as_mut_ptr().cast(),
            _ => core::ptr::null_mut(),
        }
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}
