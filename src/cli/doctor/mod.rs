//! `spellbox doctor`: tries each device, permission and boot option, and says what is wrong and how to mend it.

mod boot;
mod devices;
mod system;
#[cfg(test)]
mod tests;

use std::{
    fmt, io,
    path::{Path, PathBuf},
};

use words::Language;

use crate::{
    app::{
        languages,
        settings::{self, Settings},
    },
    devices::{gpio, host::Host},
};

/// The service keeps this folder while it runs.
const SERVICE_RUNNING: &str = "/run/spellbox";

#[derive(clap::Args)]
pub struct Args {
    /// The settings file [default: the one that the game would use]
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// The folder for scores and saves [default: the service's if it is installed, or else this user's]
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

/// What one check found.
#[derive(Debug, PartialEq)]
enum Finding {
    Good(String),
    /// The game plays, but this is worth knowing.
    Note(String),
    /// What is wrong, and how to mend it.
    Fault(String),
}

impl Finding {
    fn of(outcome: anyhow::Result<String>) -> Finding {
        outcome.map_or_else(|error| Finding::Fault(format!("{error:#}")), Finding::Good)
    }
}

/// A finding, under the name of what was checked.
struct FindingLine<'a>(&'a str, &'a Finding);

impl fmt::Display for FindingLine<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (mark, text) = match self.1 {
            Finding::Good(text) => ("ok", text),
            Finding::Note(text) => ("note", text),
            Finding::Fault(text) => ("FAULT", text),
        };
        write!(out, "{mark:<6}{:<10}{text}", self.0)
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut faults = 0;
    // Each line is printed as soon as it is known, since a camera can take seconds.
    let mut report = |topic: &str, findings: Vec<Finding>| {
        faults += findings.iter().filter(|finding| matches!(finding, Finding::Fault(_))).count();
        findings.iter().try_for_each(|finding| crate::terminal::print(FindingLine(topic, finding)))
    };
    let data_dir = args.data_dir.clone().or_else(crate::app::store::default_folder);
    let problems = languages::add_found(args.config.as_deref(), data_dir.as_deref());
    report("languages", problems.iter().map(|problem| Finding::Fault(problem.worded())).collect())?;
    examine(&args, true, &mut report)?;
    let running = Path::new(SERVICE_RUNNING).exists() && Host::current() == Host::Ordinary;
    let advice = if running {
        ". The service holds the devices: to try them, first run sudo systemctl stop spellbox"
    } else {
        ""
    };
    anyhow::ensure!(faults == 0, "{faults} {} to mend{advice}", if faults == 1 { "fault" } else { "faults" });
    Ok(())
}

/// The findings as text, for the running game, which holds the devices.
pub fn without_devices(args: &Args) -> String {
    let mut text = String::new();
    let mut report = |topic: &str, findings: Vec<Finding>| {
        text.extend(findings.iter().map(|finding| format!("{}\n", FindingLine(topic, finding))));
        Ok(())
    };
    words::speaking(Language::ENGLISH, || examine(args, false, &mut report)).ok();
    text
}

fn examine(
    args: &Args,
    with_devices: bool,
    mut report: impl FnMut(&str, Vec<Finding>) -> io::Result<()>,
) -> io::Result<()> {
    let (root, board) = (Path::new("/"), gpio::board());
    let (settings, findings) = read_settings(args.config.as_deref());
    report("settings", findings)?;
    let other = || Finding::Note("Not a Raspberry Pi, so there are no boot options to check".to_owned());
    report("board", vec![board.clone().map_or_else(other, Finding::Good)])?;

    if with_devices {
        let (screen, window) = devices::screen(&settings.screen);
        report("screen", vec![screen])?;
        report("camera", devices::camera(&settings.camera, window))?;
        report("button", vec![devices::button(&settings.wiring)])?;
        report("buzzer", vec![devices::buzzer(&settings)])?;
        report("speaker", vec![devices::speaker(&settings, window)])?;
        report("keys", devices::keys())?;
    }

    let service = system::service(root);
    let data_dir = args.data_dir.clone().or_else(|| service.as_ref().map(|_| system::SERVICE_DATA.into()));
    report(
        "saves",
        data_dir.or_else(crate::app::store::default_folder).iter().map(|folder| system::saves(folder)).collect(),
    )?;
    report("service", service.unwrap_or_default())?;
    if board.is_some() {
        report("power", system::power(root).into_iter().collect())?;
        report("boot", boot::check(root, &settings.wiring, Host::current()))?;
    }
    Ok(())
}

fn read_settings(config: Option<&Path>) -> (Settings, Vec<Finding>) {
    let Some(path) = settings::locate(config) else {
        return (Settings::default(), vec![Finding::Good("No file, so the defaults".to_owned())]);
    };
    let parsed = settings::read(&path);
    let good = parsed.problems.is_empty().then(|| Finding::Good(path.display().to_string()));
    (parsed.settings, parsed.problems.into_iter().map(Finding::Fault).chain(good).collect())
}
