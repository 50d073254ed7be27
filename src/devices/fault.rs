//! Why a device does not work, in words that say what to do about it.

use std::{
    cell::{Cell, RefCell},
    fmt, fs, io,
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
    sync::Once,
};

use anyhow::anyhow;
use nix::unistd::{Group, getegid, getgroups};
use words::t;

/// There is no such device, which on a desktop is no fault.
#[derive(Debug)]
pub struct Absent(pub String);

impl fmt::Display for Absent {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for Absent {}

/// Explains a system error from `device`, which members of `group` may use.
pub(super) fn explain(error: &io::Error, device: &str, group: &str) -> anyhow::Error {
    anyhow!(match error.raw_os_error() {
        // A new node belongs to root alone until udev has given it its group.
        Some(libc::EACCES) if is_member(group) => t!("fault-not-yet-allowed", device = device, group = group),
        Some(libc::EACCES | libc::EPERM) => t!("fault-not-allowed", device = device, group = group),
        Some(libc::EBUSY) => t!("fault-busy", device = device),
        Some(libc::ENOENT | libc::ENODEV | libc::ENXIO) => t!("fault-missing", device = device),
        _ => t!("fault-other", device = device, error = error.to_string()),
    })
}

fn is_member(group: &str) -> bool {
    let Ok(Some(group)) = Group::from_name(group) else { return false };
    group.gid == getegid() || getgroups().is_ok_and(|groups| groups.contains(&group.gid))
}

/// The entries of `folder` that are `stem` and a number, in the numbers' order. The numbers may have gaps.
pub fn numbered(folder: &Path, stem: &str) -> Vec<(u32, PathBuf)> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let number = |entry: &fs::DirEntry| entry.file_name().to_str()?.strip_prefix(stem)?.parse().ok();
    let mut found: Vec<_> = entries.filter_map(|entry| Some((number(&entry)?, entry.path()))).collect();
    found.sort();
    found
}

thread_local! {
    static SHIELDED: Cell<bool> = const { Cell::new(false) };
    static LAST_PANIC: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Runs `job`, turning a panic into an error. The usual report is held back, since it would repeat at every retry.
pub fn shielded<T>(name: &str, job: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<T> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !SHIELDED.get() {
                return usual(panic);
            }
            let place = panic.location().map(|at| (at.file().rsplit('/').next().unwrap_or_default(), at.line()));
            let (file, line) = place.unwrap_or_default();
            LAST_PANIC.set(format!("{} at {file}:{line}", panic.payload_as_str().unwrap_or("a panic")));
        }));
    });
    SHIELDED.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(job));
    SHIELDED.set(false);
    outcome.unwrap_or_else(|_| Err(anyhow!(t!("fault-crashed", part = name, error = LAST_PANIC.take()))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_usual_error_names_the_device_and_the_cure() {
        let told = |code| explain(&io::Error::from_raw_os_error(code), "the camera", "viewers").to_string();
        assert_eq!(told(libc::EACCES), "No permission to use the camera: add this user to the viewers group");
        assert_eq!(told(libc::EBUSY), "Another program is using the camera: close it");
        assert_eq!(told(libc::ENODEV), "Cannot find the camera: check its cable");
        assert!(told(libc::EIO).starts_with("Cannot use the camera: Input/output error"));
    }

    #[test]
    fn a_member_of_the_group_is_not_told_to_join_it() {
        // Some containers run as a group that has no name.
        let Ok(Some(own)) = Group::from_gid(getegid()) else { return };
        let told = explain(&io::Error::from_raw_os_error(libc::EACCES), "the camera", &own.name).to_string();
        assert_eq!(told, format!("Waiting for the system to let the {} group use the camera", own.name));
    }

    #[test]
    fn nodes_are_listed_by_number_across_gaps() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["gpiochip10", "gpiochip0", "gpiochip4", "gpiochip", "gpiomem"] {
            fs::write(folder.path().join(name), "").unwrap();
        }
        let numbers: Vec<u32> = numbered(folder.path(), "gpiochip").into_iter().map(|(number, _)| number).collect();
        assert_eq!(numbers, [0, 4, 10]);
    }
}
