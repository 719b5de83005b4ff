//! A sample of times, and its summary.

use std::fmt;
use std::time::Duration;

use crate::spread::spread;

#[derive(Default)]
pub struct Times {
    pub each: Vec<Duration>,
    pub undecided: usize,
}

impl Times {
    pub const HEADINGS: &str = "  total ms  median µs     p99 µs     max µs  undecided";

    pub fn add(&mut self, other: &Self) {
        self.each.extend(&other.each);
        self.undecided += other.undecided;
    }

    pub fn total(&self) -> Duration {
        self.each.iter().sum()
    }
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:10.2}", self.total().as_secs_f64() * 1e3)?;
        for micros in spread(self.each.iter().map(|time| time.as_secs_f64() * 1e6)) {
            write!(f, " {micros:10.1}")?;
        }
        write!(f, " {:10}", self.undecided)
    }
}
