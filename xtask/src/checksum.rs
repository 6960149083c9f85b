//! Hashes that are the same on every machine and toolchain. They guard against slips, not attacks.

use std::hash::Hasher;

use fnv::FnvHasher;

/// For what users keep, such as the header of a submission. It must never change.
pub fn checksum(text: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    format!("{:016x}", hasher.finish())
}

/// For caches, and quick enough for whole executables.
pub fn fingerprint(bytes: &[u8]) -> String {
    format!("{:016x}", xxhash_rust::xxh64::xxh64(bytes, 0))
}
