//! Gives the reader a processor core of its own.
//!
//! Threads and child processes inherit their maker's cores, so [`reserve`] comes before any is started, and the pinned
//! thread starts none.

use std::{fs, path::Path};

use nix::{
    sched::{CpuSet, sched_getaffinity, sched_setaffinity},
    unistd::Pid,
};

use super::fault::numbered;

const THIS_THREAD: Pid = Pid::from_raw(0);

/// Moves every thread off one core, and returns that core. `None` if there is only one.
pub fn reserve() -> nix::Result<Option<usize>> {
    let allowed = sched_getaffinity(THIS_THREAD)?;
    let allowed: Vec<usize> = (0..CpuSet::count()).filter(|&core| allowed.is_set(core) == Ok(true)).collect();
    // An isolated core is left out of the default set, yet can be asked for unless a control group forbids it.
    let reachable: Vec<usize> = isolated().into_iter().filter(|&core| pin(core).is_ok()).collect();
    let (reserved, others) = share(&allowed, &reachable);
    confine(THIS_THREAD, &others)?;
    for (thread, _) in numbered(Path::new("/proc/self/task"), "") {
        // It may have ended since it was listed.
        confine(Pid::from_raw(thread as i32), &others).ok();
    }
    Ok(reserved)
}

/// Keeps the calling thread on `core`.
pub fn pin(core: usize) -> nix::Result<()> {
    confine(THIS_THREAD, &[core])
}

/// The cores that the kernel was told to keep free.
pub fn isolated() -> Vec<usize> {
    parse_list(&fs::read_to_string("/sys/devices/system/cpu/isolated").unwrap_or_default())
}

fn confine(thread: Pid, cores: &[usize]) -> nix::Result<()> {
    let mut set = CpuSet::new();
    cores.iter().try_for_each(|&core| set.set(core))?;
    sched_setaffinity(thread, &set)
}

/// The reader's core, and the cores for everything else.
fn share(allowed: &[usize], isolated: &[usize]) -> (Option<usize>, Vec<usize>) {
    let reserved = isolated.last().or(allowed.last()).copied();
    let others: Vec<usize> = allowed.iter().copied().filter(|&core| Some(core) != reserved).collect();
    if others.is_empty() { (None, allowed.to_vec()) } else { (reserved, others) }
}

/// Reads a list such as `1,3-5`.
fn parse_list(list: &str) -> Vec<usize> {
    let range = |part: &str| {
        let (first, last) = part.split_once('-').unwrap_or((part, part));
        Some(first.parse().ok()?..=last.parse().ok()?)
    };
    list.trim().split(',').filter_map(range).flatten().collect()
}

/// The processor time that the calling thread has had.
pub fn thread_time() -> std::time::Duration {
    nix::time::ClockId::CLOCK_THREAD_CPUTIME_ID.now().expect("Linux has this clock").into()
}

/// Lets each thread use the memory that another has freed, such as a large campaign's. Call it before any thread starts.
#[allow(unsafe_code)]
pub fn share_one_memory_arena() {
    // SAFETY: it takes two integers, and only sets one of the allocator's limits.
    unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_reader_gets_an_isolated_core_or_else_the_last() {
        assert_eq!(share(&[0, 1, 2, 3], &[]), (Some(3), vec![0, 1, 2]));
        assert_eq!(share(&[0, 2, 3], &[1]), (Some(1), vec![0, 2, 3]));
        assert_eq!(share(&[0], &[1]), (Some(1), vec![0]));
        assert_eq!(share(&[2], &[]), (None, vec![2]));
        assert_eq!(share(&[3], &[3]), (None, vec![3]));
    }

    #[test]
    fn the_kernel_s_lists_are_read() {
        assert_eq!(parse_list("1,3-5\n"), [1, 3, 4, 5]);
        assert_eq!(parse_list("\n"), [0; 0]);
    }
}
