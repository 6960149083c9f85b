//! The time that a program computes or sleeps. Waiting for a core does not count.

use std::time::{Duration, Instant};

use crate::platform::Usage;

/// Even on a busy machine, a program that wants a core gets some within this time.
const MIN_SLEEP: Duration = Duration::from_millis(300);

pub struct Clock {
    started: Instant,
    cpu: Duration,
    last_awake: Instant,
    asleep: Duration,
}

impl Clock {
    pub fn start() -> Self {
        let now = Instant::now();
        Self { started: now, cpu: Duration::ZERO, last_awake: now, asleep: Duration::ZERO }
    }

    /// By the wall clock.
    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn read(&mut self, usage: Usage) -> Duration {
        if usage.wants_a_core || usage.cpu > self.cpu {
            self.cpu = usage.cpu.max(self.cpu);
            self.last_awake = Instant::now();
        } else if self.last_awake.elapsed() >= MIN_SLEEP {
            self.asleep += self.last_awake.elapsed();
            self.last_awake = Instant::now();
        }
        self.total(self.cpu)
    }

    /// Threads side by side count once. However a program idles, its time does run out.
    pub fn total(&self, cpu: Duration) -> Duration {
        let elapsed = self.elapsed();
        let at_least = elapsed.saturating_sub(Duration::from_secs(10)) / 20;
        (cpu.max(self.cpu) + self.asleep).clamp(at_least, elapsed)
    }
}
