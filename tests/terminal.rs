//! What every command owes the terminal: a quiet end on a closed pipe, and no control that came from a user's text.

use std::{fs, io, path::Path, process::Command};

/// Clears the screen, and starts a line of its own.
const WILD: &str = "\u{1b}[2J\u{9b}\nforged";

fn spellbox(folder: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_spellbox"));
    command.args(args).current_dir(folder).env("XDG_CONFIG_HOME", folder).env_remove("CLICOLOR_FORCE");
    // With no configuration ALSA knows no device, so the doctor plays on none.
    command.env("ALSA_CONFIG_PATH", "/dev/null");
    command
}

fn closed_pipe() -> io::PipeWriter {
    io::pipe().unwrap().1
}

#[test]
fn a_closed_pipe_ends_each_command_quietly() {
    let folder = tempfile::tempdir().unwrap();
    let [campaign, picture] =
        ["campaign", "docs/pictures/quest.png"].map(|path| format!("{}/{path}", env!("CARGO_MANIFEST_DIR")));
    fs::write(folder.path().join("empty.toml"), "").unwrap();
    fs::write(folder.path().join("script.txt"), "state").unwrap();
    for args in [
        &["check", &campaign][..],
        &["check", "empty.toml"],
        &["settings", "empty.toml"],
        &["simulate", "campaign", "--runs", "1"],
        &["simulate", "quest", "--runs", "1"],
        &["simulate", "duel", "--runs", "1", "--json"],
        &["play", "duel", "--script", "script.txt"],
        &["read", &picture],
        &["demo", "--seconds", "1"],
        &["doctor"],
        &["--help"],
        &["--version"],
    ] {
        let output = spellbox(folder.path(), args).stdout(closed_pipe()).output().unwrap();
        assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(0), ""), "{args:?}");
    }
    for (args, code) in [(&["check", "absent"][..], 1), (&["cards", "--set", "blanks", "--out", "deck.pdf"], 0)] {
        assert_eq!(spellbox(folder.path(), args).stderr(closed_pipe()).status().unwrap().code(), Some(code));
    }
}

#[test]
fn no_name_or_text_drives_the_terminal_or_forges_a_line() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, text)).unwrap();
    };
    let [broken, unused, settings] = ["broken", "unused", "settings"].map(|name| format!("{name}{WILD}"));
    write(&format!("{broken}/campaign.toml"), "version = 1");
    write(
        &format!("{unused}/campaign.toml"),
        "version = 1\ntitle = 'A'\ncompany = 'a'\nchapters = 'a'\ncast.a.class = 'lord'",
    );
    write(&format!("{unused}/a.toml"), "title = 'A'\nmap = '.C'\nstart = [[1, 1]]");
    write(&format!("{unused}/{WILD}.toml"), "");
    write(&settings, "nonsense = 1");
    write("chip.toml", "gpio.chip = \"/\\u001b[2J\\nforged\"");
    write("wild.txt", "jump\u{1b}[2Jforged");
    write("state.txt", "wait 0.1\nstate");
    for args in [
        &["check", WILD][..],
        &["check", &broken],
        &["check", &unused],
        &["check", &settings],
        &["check", "chip.toml"],
        &["settings", "chip.toml"],
        &["settings", &settings],
        &["doctor", "--config", &settings, "--data-dir", WILD],
        &["play", "campaign", "--from", &broken],
        &["play", "duel", "--script", "wild.txt"],
        &["play", "duel", "--script", "state.txt", "--config", &settings],
        &["play", WILD],
        &["read", WILD],
        &["read", "--json", WILD],
        &["demo", "--seconds", "1", "--out", WILD],
        &["cards", "--out", &format!("absent/{WILD}")],
    ] {
        let output = spellbox(folder.path(), args).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        let tame = |line: &str| !line.contains(char::is_control) && !line.starts_with("forged");
        assert!(said.contains("forged") && said.lines().all(tame), "{args:?}: {said:?}");
    }
}
