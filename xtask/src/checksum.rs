//! A hash that is the same on every machine and toolchain. It guards against slips, not attacks.

use std::hash::Hasher;

use fnv::FnvHasher;

pub fn checksum(text: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    format!("{:016x}", hasher.finish())
}
