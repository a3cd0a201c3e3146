//! Keeps small freed blocks for the next request of their size. A request makes thousands of short strings, and the
//! standard allocator takes longer over each.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr::null_mut;

/// Sizes are rounded up to a multiple of this, which is also the alignment of every kept block.
const STEP: usize = 8;
const CLASSES: usize = 32;
/// What one list may hold. The rest goes back to the standard allocator, which can merge it.
const LIST_BYTES: usize = 512 << 10;

#[global_allocator]
static ALLOCATOR: Recycler = Recycler([const { List { first: Cell::new(null_mut()), bytes: Cell::new(0) } }; CLASSES]);

struct Recycler([List; CLASSES]);

/// Free blocks of one size, each of which starts with the address of the next.
struct List {
    first: Cell<*mut u8>,
    bytes: Cell<usize>,
}

// SAFETY: this target has one thread.
unsafe impl Sync for Recycler {}

impl Recycler {
    /// The list that serves a layout, and the layout of its blocks.
    #[inline]
    fn list(&self, layout: Layout) -> Option<(&List, Layout)> {
        let class = layout.size().wrapping_sub(1) / STEP;
        let list = self.0.get(class).filter(|_| layout.align() <= STEP)?;
        Some((list, Layout::from_size_align((class + 1) * STEP, STEP).ok()?))
    }
}

// SAFETY: every block comes from `System` and returns to it with the same layout. One on a list is owned by that list
// alone, and is large and aligned enough for an address.
unsafe impl GlobalAlloc for Recycler {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let Some((list, block)) = self.list(layout) else { return unsafe { System.alloc(layout) } };
        let first = list.first.get();
        if first.is_null() {
            return unsafe { System.alloc(block) };
        }
        list.first.set(unsafe { first.cast::<*mut u8>().read() });
        list.bytes.set(list.bytes.get() - block.size());
        first
    }

    #[inline]
    unsafe fn dealloc(&self, address: *mut u8, layout: Layout) {
        match self.list(layout) {
            Some((list, block)) if list.bytes.get() < LIST_BYTES => {
                unsafe { address.cast::<*mut u8>().write(list.first.replace(address)) };
                list.bytes.set(list.bytes.get() + block.size());
            }
            kept => unsafe { System.dealloc(address, kept.map_or(layout, |(_, block)| block)) },
        }
    }

    unsafe fn realloc(&self, address: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let wanted = unsafe { Layout::from_size_align_unchecked(size, layout.align()) };
        match [layout, wanted].map(|layout| self.list(layout).map(|(_, block)| block)) {
            [None, None] => unsafe { System.realloc(address, layout, size) },
            [old, new] if old == new => address,
            _ => unsafe {
                let moved = self.alloc(wanted);
                if !moved.is_null() {
                    address.copy_to_nonoverlapping(moved, layout.size().min(size));
                    self.dealloc(address, layout);
                }
                moved
            },
        }
    }
}
