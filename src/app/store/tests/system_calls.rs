//! Lets a test see, and refuse, each call by which SQLite or the store changes a disk.
//!
//! The linker prefers these functions to the C library's, for everything in the test program. On a thread with no
//! watcher they only pass the call on to the kernel.

#![expect(unsafe_code, reason = "this stands in for the C library")]

use std::{
    cell::Cell,
    ffi::{c_char, c_int, c_uint, c_void},
    path::PathBuf,
    ptr::NonNull,
};

use libc::{AT_FDCWD, syscall};
use nix::errno::Errno;

pub enum Call {
    /// The file would be at least this long afterwards.
    Write { file: PathBuf, end: u64 },
    /// Of a file or a folder.
    Sync(PathBuf),
    /// A file is renamed, shortened or deleted.
    Other,
}

type Watcher<'a> = dyn FnMut(Call) -> Result<(), Errno> + 'a;

thread_local! {
    static WATCHER: Cell<Option<NonNull<Watcher<'static>>>> = const { Cell::new(None) };
}

/// Runs `work`, and asks `watcher` before each of this thread's calls. Syncs then take no time.
pub fn watched<R>(mut watcher: impl FnMut(Call) -> Result<(), Errno>, work: impl FnOnce() -> R) -> R {
    struct Restore(Option<NonNull<Watcher<'static>>>);
    impl Drop for Restore {
        fn drop(&mut self) {
            WATCHER.set(self.0);
        }
    }
    // SAFETY: the pointer is withdrawn before `watcher` is dropped, even by a panic.
    let watcher =
        unsafe { std::mem::transmute::<NonNull<Watcher>, NonNull<Watcher<'static>>>(NonNull::from(&mut watcher)) };
    let _restore = Restore(WATCHER.replace(Some(watcher)));
    work()
}

/// Runs `work` with no wait for syncs.
pub fn quickly<R>(work: impl FnOnce() -> R) -> R {
    watched(|_| Ok(()), work)
}

fn path_of(descriptor: c_int) -> PathBuf {
    format!("/proc/self/fd/{descriptor}").into()
}

/// Makes the call with `pass_on`, unless the watcher refuses it.
fn ask(call: impl FnOnce() -> Call, pass_on: impl FnOnce() -> i64) -> i64 {
    // The watcher is out of its place while it runs, so its own calls go straight through.
    let Some(mut watcher) = WATCHER.take() else { return pass_on() };
    let call = call();
    let is_sync = matches!(call, Call::Sync(_));
    // SAFETY: see `watched`.
    let answer = unsafe { watcher.as_mut()(call) };
    WATCHER.set(Some(watcher));
    match answer {
        Ok(()) if is_sync => 0,
        Ok(()) => pass_on(),
        Err(error) => {
            error.set();
            -1
        }
    }
}

#[unsafe(no_mangle)]
extern "C" fn pwrite64(file: c_int, bytes: *const c_void, count: usize, offset: i64) -> isize {
    let call = || Call::Write { file: path_of(file), end: offset as u64 + count as u64 };
    ask(call, || unsafe { syscall(libc::SYS_pwrite64, file, bytes, count, offset) }) as isize
}

#[unsafe(no_mangle)]
extern "C" fn copy_file_range(
    from: c_int,
    at: *mut i64,
    to: c_int,
    to_at: *mut i64,
    count: usize,
    flags: c_uint,
) -> isize {
    let call = || Call::Write { file: path_of(to), end: path_of(from).metadata().map_or(0, |file| file.len()) };
    ask(call, || unsafe { syscall(libc::SYS_copy_file_range, from, at, to, to_at, count, flags) }) as isize
}

#[unsafe(no_mangle)]
extern "C" fn fsync(file: c_int) -> c_int {
    ask(|| Call::Sync(path_of(file)), || unsafe { syscall(libc::SYS_fsync, file) }) as c_int
}

#[unsafe(no_mangle)]
extern "C" fn fdatasync(file: c_int) -> c_int {
    fsync(file)
}

#[unsafe(no_mangle)]
extern "C" fn ftruncate64(file: c_int, length: i64) -> c_int {
    ask(|| Call::Other, || unsafe { syscall(libc::SYS_ftruncate, file, length) }) as c_int
}

#[unsafe(no_mangle)]
extern "C" fn unlink(path: *const c_char) -> c_int {
    ask(|| Call::Other, || unsafe { syscall(libc::SYS_unlinkat, AT_FDCWD, path, 0) }) as c_int
}

#[unsafe(no_mangle)]
extern "C" fn rename(from: *const c_char, to: *const c_char) -> c_int {
    ask(|| Call::Other, || unsafe { syscall(libc::SYS_renameat2, AT_FDCWD, from, AT_FDCWD, to, 0) }) as c_int
}
