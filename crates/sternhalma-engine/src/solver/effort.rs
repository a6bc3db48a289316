//! One turn of an exhaustive search, which can be taken up again later.

use crate::search::Meter;

/// The search ran out of nodes or time, and has shown nothing about the length in hand.
pub(super) struct Interrupted;

pub(super) struct Effort<'a, 'b> {
    pub meter: &'a mut Meter<'b>,
    /// The turn ends once the meter has counted this many nodes.
    pub until: u64,
}

impl Effort<'_, '_> {
    #[inline]
    pub fn count_node(&mut self) -> Result<(), Interrupted> {
        self.meter.count(1);
        match self.meter.is_stopped() || self.meter.spent() > self.until {
            true => Err(Interrupted),
            false => Ok(()),
        }
    }
}
