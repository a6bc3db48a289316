//! The storage of a hash table.

use bytemuck::Zeroable;

/// A slot is picked by this many of a key's lowest bits, which leaves the rest to check it by.
pub(super) const INDEX_BITS: u32 = 40;

/// They start as zeros.
pub(super) struct Slots<T>(Box<[T]>);

impl<T: Zeroable> Slots<T> {
    pub fn new() -> Self {
        Slots(Box::default())
    }

    /// Makes room for a search of that many nodes, within `bytes`. A short search is faster with a
    /// table that fits the processor's cache.
    pub fn prepare(&mut self, nodes: u64, bytes: usize) {
        let most = (bytes / size_of::<T>()).max(1);
        let mut wanted = usize::try_from(nodes).unwrap_or(most).clamp(1, most);
        if self.0.len() < wanted || self.0.len() > most {
            self.0 = Box::default();
            wanted = wanted.saturating_mul(2).min(most);
            // The system hands out zeroed pages as they are touched, so even a large table is instant.
            let mut sizes =
                std::iter::successors(Some(wanted), |size| (*size > 1).then_some(size / 2));
            let allocate = |size| bytemuck::try_zeroed_slice_box(size).ok();
            self.0 = sizes.find_map(allocate).unwrap_or_default();
        }
    }

    #[inline]
    pub fn of(&self, key: u64) -> Option<&T> {
        let fraction = u128::from(key << (64 - INDEX_BITS));
        self.0
            .get(((fraction * self.0.len() as u128) >> 64) as usize)
    }
}
