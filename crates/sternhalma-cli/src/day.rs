//! The unit of the operator's options.

use std::time::Duration;

pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);
