//! Seeded mutation of the files that other people can hand to the box.
//!
//! A test gives [`fuzz`] some valid files and a loader. No damaged copy of them may make the loader panic or take more
//! than [`MOST_BYTES`] of memory. `make test` tries a few hundred copies, and `FUZZ_SECONDS=600 cargo test --lib fuzz`
//! goes on for ten minutes with each loader. `FUZZ_SEED` chooses other copies.

use std::{
    env, fs,
    panic::{self, AssertUnwindSafe},
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

use crate::devices::cores::thread_time;

/// What a loader may have allocated at one time. The rest of the game's 64 MB is the program itself.
pub const MOST_BYTES: u64 = 32 << 20;
/// The processor time that a long run allows for one file. A quick run is never timed.
const LONGEST_LOAD: Duration = Duration::from_secs(2);
/// No copy grows past this, which is over every limit on a text file.
const LARGEST_COPY_BYTES: usize = 600 << 10;

/// Numbers at which sizes, counts and places tend to go wrong.
const NUMBERS: [&str; 12] =
    ["0", "1", "-1", "2", "99", "100", "255", "65535", "100000000", "2147483647", "4294967295", "1e308"];
/// Letters that mean something to a parser, or that take more than one byte.
const MARKS: [&str; 20] =
    ["\"", "'", "{", "}", "[", "]", "(", ")", "<", ">", ",", ".", "=", " ", "\n", "\\", "\0", "é", "“", "羊"];

/// Hands `load` damaged copies of the `originals`, each with the place of its original among them.
///
/// `load` says whether it accepted the copy. Some must be accepted and some refused, or the test would prove little.
pub fn fuzz(name: &str, originals: &[Vec<u8>], quick_cases: u64, mut load: impl FnMut(usize, &[u8]) -> bool) {
    let setting = |name| env::var(name).ok().map(|value| value.parse::<u64>().expect("a whole number"));
    let deadline = setting("FUZZ_SECONDS").map(|seconds| Instant::now() + Duration::from_secs(seconds));
    let seed = setting("FUZZ_SEED").unwrap_or(1);
    let (mut cases, mut accepted, mut most_bytes, mut longest) = (0, 0, 0, Duration::ZERO);
    while deadline.map_or(cases < quick_cases, |deadline| Instant::now() < deadline) {
        let mut random = Pcg32::new(seed, cases);
        let original = random.random_range(0..originals.len());
        let copy = mutated(&originals[original], random.random());
        let started = thread_time();
        let (outcome, bytes) = peak_bytes(|| panic::catch_unwind(AssertUnwindSafe(|| load(original, &copy))));
        most_bytes = most_bytes.max(bytes);
        longest = longest.max(thread_time() - started);
        let is_slow = deadline.is_some() && longest > LONGEST_LOAD;
        if outcome.is_err() || bytes > MOST_BYTES || is_slow {
            let path = env::temp_dir().join(format!("spellbox-fuzz-{name}-{seed}-{cases}"));
            fs::write(&path, &copy).unwrap();
            panic!("{} (from original {original}) failed, with {bytes} bytes and {longest:?}", path.display());
        }
        accepted += u64::from(matches!(outcome, Ok(true)));
        cases += 1;
    }
    println!("{name}: {accepted} of {cases} accepted, in at most {most_bytes} bytes and {longest:?}");
    assert!(0 < accepted && accepted < cases, "{accepted} of {cases} were accepted");
}

/// What `work` gives, and the most that this thread had allocated for it at one time.
pub fn peak_bytes<T>(work: impl FnOnce() -> T) -> (T, u64) {
    let mut result = None;
    let allocations = allocation_counter::measure(|| result = Some(work()));
    (result.expect("the work has been done"), allocations.bytes_max)
}

/// A copy with a few changes, and most often with one.
fn mutated(original: &[u8], seed: u64) -> Vec<u8> {
    let (mut bytes, mut random) = (original.to_vec(), Pcg32::seed_from_u64(seed));
    change(&mut bytes, &mut random);
    while random.random_bool(0.4) {
        change(&mut bytes, &mut random);
    }
    bytes.truncate(LARGEST_COPY_BYTES.max(original.len()));
    bytes
}

fn change(bytes: &mut Vec<u8>, random: &mut Pcg32) {
    if bytes.is_empty() {
        return;
    }
    let at = random.random_range(0..bytes.len());
    let piece = at..bytes.len().min(at + (1 << random.random_range(0..7)));
    let line = run_around(bytes, at, |byte| byte != b'\n');
    let line = line.start..bytes.len().min(line.end + 1);
    let is_letter = |byte: u8| byte.is_ascii_alphabetic() || byte == b'_';
    let (place, replacement) = match random.random_range(0..12) {
        0 => (at..at + 1, vec![bytes[at] ^ (1 << random.random_range(0..8))]),
        1 => (piece.clone(), vec![*[0, 0x7F, 0xFF].choose(random).unwrap(); piece.len().min(8)]),
        2 => (piece, Vec::new()),
        3 => (line, Vec::new()),
        4 => (at..bytes.len(), Vec::new()),
        5 => (at..at, MARKS.choose(random).unwrap().as_bytes().to_vec()),
        6 => (at..at, repeated(&bytes[piece], random)),
        7 => (line.start..line.start, repeated(&bytes[line], random)),
        8 => {
            let other = run_around(bytes, random.random_range(0..bytes.len()), is_letter);
            (run_around(bytes, at, is_letter), bytes[other].to_vec())
        }
        _ => {
            let digit = bytes[at..].iter().position(u8::is_ascii_digit).map_or(at, |further| at + further);
            (
                run_around(bytes, digit, |byte| byte.is_ascii_digit()),
                NUMBERS.choose(random).unwrap().as_bytes().to_vec(),
            )
        }
    };
    bytes.splice(place, replacement);
}

/// Anything from one copy of `piece` to thousands, which is how nesting and long lists come about.
fn repeated(piece: &[u8], random: &mut Pcg32) -> Vec<u8> {
    let times = if random.random_bool(0.8) { 1 } else { 1 << random.random_range(1..16) };
    piece.repeat(times.min(LARGEST_COPY_BYTES / piece.len().max(1)))
}

/// The bytes on either side of `at` that all `belong`.
fn run_around(bytes: &[u8], at: usize, belong: impl Fn(u8) -> bool) -> std::ops::Range<usize> {
    let before = bytes[..at].iter().rev().take_while(|&&byte| belong(byte)).count();
    at - before..at + bytes[at..].iter().take_while(|&&byte| belong(byte)).count()
}
