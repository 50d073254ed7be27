//! What the game was installed as. That decides what an owner can do about a fault: the card image has no shell.

use std::{env, fs, path::PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Host {
    /// A desktop, or a Pi with the package.
    Ordinary,
    /// The image with Debian's kernel, which has no camera modules and no PWM on the header.
    DebianImage,
    PiImage,
}

impl Host {
    pub fn current() -> Host {
        let is_debian = || fs::read_to_string("/etc/os-release").is_ok_and(|text| text.contains("spellbox-debian"));
        match system_folder() {
            None => Host::Ordinary,
            Some(_) if is_debian() => Host::DebianImage,
            Some(_) => Host::PiImage,
        }
    }
}

/// Where the system leaves word for the game. Only the card image names one.
pub fn system_folder() -> Option<PathBuf> {
    env::var_os("SPELLBOX_SYSTEM_DIR").filter(|path| !path.is_empty()).map(PathBuf::from)
}
