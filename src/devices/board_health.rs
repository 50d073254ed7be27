//! Whether a Pi has enough power and air. Either fault looks like a bad camera.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::numbered;

/// The firmware slows the processor from here, in thousandths of a degree.
const THROTTLING_TEMPERATURE: u32 = 80_000;

fn read(folder: &Path, file: &str) -> String {
    fs::read_to_string(folder.join(file)).unwrap_or_default().trim().to_owned()
}

/// The entry of a class in `/sys` whose `file` holds `name`.
fn find(class: &Path, stem: &str, file: &str, name: &str) -> Option<PathBuf> {
    numbered(class, stem).into_iter().map(|(_, path)| path).find(|path| read(path, file) == name)
}

/// `None` where the kernel cannot tell, as Debian's cannot.
pub fn is_voltage_low(root: &Path) -> Option<bool> {
    let monitor = find(&root.join("sys/class/hwmon"), "hwmon", "name", "rpi_volt")?;
    Some(read(&monitor, "in0_lcrit_alarm") == "1")
}

pub fn is_too_hot(root: &Path) -> bool {
    let zone = find(&root.join("sys/class/thermal"), "thermal_zone", "type", "cpu-thermal");
    zone.and_then(|zone| read(&zone, "temp").parse().ok()).is_some_and(|heat: u32| heat >= THROTTLING_TEMPERATURE)
}
