//! The report: enough to mend a fault in a box that one has never seen.

use std::{io, path::Path, process::Command};

use game::SelfCheck;
use vision::Frame;

use crate::app::store::Disk;

const STEM: &str = "spellbox-report-";
/// Prints the system's versions, devices, boot files and logs. Only the card image has it.
const SYSTEM_REPORT: &str = "/usr/libexec/spellbox/system-report";

/// What only the running game knows, since it holds the devices.
#[derive(Default)]
pub struct Observations {
    /// What is wrong with them.
    pub troubles: Vec<String>,
    /// The camera's last frames, if they were asked for.
    pub frames: Vec<Frame>,
    /// What the box found when it last checked itself.
    pub self_check: Option<SelfCheck>,
}

/// Returns the name of the report's folder.
pub fn write(disk: &dyn Disk, stick: &Path, findings: &str, observed: &Observations) -> io::Result<String> {
    let mut files = vec![("report.txt".to_owned(), text(findings, observed).into_bytes())];
    for (number, frame) in (1..).zip(&observed.frames) {
        let mut png = io::Cursor::new(Vec::new());
        frame.to_image().write_to(&mut png, image::ImageFormat::Png).map_err(io::Error::other)?;
        files.push((format!("frame-{number:02}.png"), png.into_inner()));
    }
    disk.add_numbered(stick, STEM, files)
}

fn text(findings: &str, Observations { troubles, frames, self_check }: &Observations) -> String {
    let troubles = if troubles.is_empty() { "None".to_owned() } else { troubles.join("\n") };
    let pictures = frames.last().map_or("None".to_owned(), |frame| {
        let (width, height, format, levels) = (frame.width(), frame.height(), frame.format(), frame.levels());
        format!("{} of {width}x{height}, sent as {format:?} with {levels:?} levels", frames.len())
    });
    let system = match Command::new(SYSTEM_REPORT).env_remove("NOTIFY_SOCKET").output() {
        Ok(output) => String::from_utf8_lossy(&output.stdout).into_owned(),
        Err(error) => format!("\nCannot run {SYSTEM_REPORT}: {error}\n"),
    };
    let self_check =
        self_check.as_ref().and_then(|it| serde_json::to_string_pretty(it).ok()).unwrap_or("Not run".to_owned());
    let version = env!("CARGO_PKG_VERSION");
    format!(
        "Spellbox {version}\n\n===== Doctor\n{findings}\n===== Troubles with devices\n{troubles}\n\n===== Self-check\n{self_check}\n\n===== Pictures\n{pictures}\n{system}"
    )
}
