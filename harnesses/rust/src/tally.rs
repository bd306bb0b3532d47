use std::collections::BTreeMap;
use std::time::Duration;

/// What one worker did.
#[derive(Default)]
pub struct Tally {
    pub operations: BTreeMap<&'static str, u64>,
    pub returned: u64,
    pub changed: u64,
    pub latencies: Vec<Duration>,
}

impl Tally {
    pub fn merge(&mut self, other: Tally) {
        for (name, count) in other.operations {
            *self.operations.entry(name).or_default() += count;
        }
        self.returned += other.returned;
        self.changed += other.changed;
        self.latencies.extend(other.latencies);
    }
}
