//! Checks the service, its permissions, the disk for saves and the power supply. `root` is `/`, except in tests.

use std::{fs, path::Path};

use nix::{
    sys::statvfs::statvfs,
    unistd::{AccessFlags, access},
};

use super::Finding;
use crate::devices::{board_health, host::Host};

/// Where the service keeps scores and saves.
pub const SERVICE_DATA: &str = "/var/lib/spellbox";
/// Room for a household's database, its copy and a journal.
const NEEDED_BYTES: u64 = 1 << 20;

/// `None` if the service is not installed.
pub fn service(root: &Path) -> Option<Vec<Finding>> {
    root.join("usr/lib/systemd/system/spellbox.service").exists().then_some(())?;
    let enabled = root.join("etc/systemd/system/multi-user.target.wants/spellbox.service").is_symlink();
    let mut findings = vec![match enabled {
        true => Finding::Good("It starts at boot".to_owned()),
        false => Finding::Fault("It does not start at boot: run sudo systemctl enable --now spellbox".to_owned()),
    }];
    findings.extend(barred_nodes(root));
    Some(findings)
}

/// The device nodes that the service could not open, whoever is running the doctor.
fn barred_nodes(root: &Path) -> Vec<Finding> {
    use std::os::unix::fs::MetadataExt;
    const GROUP_READ_WRITE: u32 = 0o060;
    let groups = fs::read_to_string(root.join("etc/group")).unwrap_or_default();
    let id = |name: &str| {
        groups.lines().find_map(|line| line.strip_prefix(&format!("{name}:"))?.split(':').nth(1)?.parse().ok())
    };
    let kinds = [
        ("dev", "fb", "video"),
        ("dev", "video", "video"),
        ("dev", "gpiochip", "gpio"),
        ("dev/input", "event", "input"),
        ("dev/snd", "controlC", "audio"),
    ];
    let barred = |(folder, stem, group): (&str, &str, &str)| {
        let is_barred =
            |node: &fs::Metadata| Some(node.gid()) != id(group) || node.mode() & GROUP_READ_WRITE != GROUP_READ_WRITE;
        let nodes = crate::devices::numbered(&root.join(folder), stem);
        let (number, _) = nodes.into_iter().find(|(_, path)| path.metadata().is_ok_and(|node| is_barred(&node)))?;
        let cure = "reinstall the package, and reboot";
        Some(Finding::Fault(format!(
            "/{folder}/{stem}{number} is not open to the {group} group, which it needs: {cure}"
        )))
    };
    kinds.into_iter().filter_map(barred).collect()
}

pub fn saves(folder: &Path) -> Finding {
    let name = folder.display();
    // The folder is made at the first save.
    let existing = folder.ancestors().find(|path| path.exists()).unwrap_or(Path::new("."));
    let full =
        statvfs(existing).is_ok_and(|disk| disk.blocks_available().saturating_mul(disk.fragment_size()) < NEEDED_BYTES);
    // The service's folder belongs to its own user, and the unit sees to that at each start.
    let barred =
        access(existing, AccessFlags::W_OK).err().filter(|&error| folder != SERVICE_DATA || error == nix::Error::EROFS);
    match barred {
        _ if !existing.is_dir() => {
            Finding::Fault(format!("{} is not a folder: move it, or give --data-dir", existing.display()))
        }
        Some(error) => {
            Finding::Fault(format!("Cannot write to {name} ({}): mend that, or give --data-dir", error.desc()))
        }
        None if full => Finding::Fault(format!("The disk that holds {name} is full: free some space")),
        None => Finding::Good(name.to_string()),
    }
}

/// What the firmware says of the supply, if it says anything.
pub fn power(root: &Path) -> Option<Finding> {
    Some(match board_health::is_voltage_low(root) {
        Some(true) => Finding::Fault(
            "The voltage is low, which upsets cameras and memory cards: use a stronger supply".to_owned(),
        ),
        Some(false) => Finding::Good("The voltage is high enough".to_owned()),
        None if Host::current() == Host::Ordinary => return None,
        None => Finding::Note(
            "This kernel cannot measure the voltage: if the camera fails, try a stronger supply".to_owned(),
        ),
    })
}
