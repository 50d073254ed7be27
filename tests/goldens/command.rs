//! How a golden script is run, for the test and for the benchmark that counts its instructions.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/goldens");

pub fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|own| own == extension)).collect()
}

/// The scripts whose names begin with `only`.
pub fn scripts(only: &str) -> Vec<PathBuf> {
    let mut scripts = files(Path::new(FOLDER), "script");
    scripts.retain(|script| script.file_name().unwrap().to_str().unwrap().starts_with(only));
    assert!(!scripts.is_empty(), "no script's name begins with {only}");
    scripts
}

fn copy_all(from: &Path, to: &Path) {
    if from.is_file() {
        fs::copy(from, to).unwrap();
        return;
    }
    fs::create_dir_all(to).unwrap();
    fs::read_dir(from)
        .unwrap()
        .map(Result::unwrap)
        .for_each(|entry| copy_all(&entry.path(), &to.join(entry.file_name())));
}

/// Has `command`, which starts the program, play a script in an empty folder.
pub fn prepare(mut command: Command, script: &Path, folder: &Path) -> Command {
    fs::create_dir_all(folder).unwrap();
    let text = fs::read_to_string(script).unwrap();
    let mut words = text.lines().next().unwrap().strip_prefix("# spellbox").unwrap().split_whitespace();
    while let Some(word) = words.next() {
        command.arg(word);
        if word == "--data-dir" {
            copy_all(&Path::new(FOLDER).join(words.next().unwrap()), &folder.join("data"));
            command.arg("data");
        } else if word == "--config" {
            // Its path shows in notices, so it must not depend on where the project is.
            fs::copy(Path::new(FOLDER).join(words.next().unwrap()), folder.join("settings.toml")).unwrap();
            command.arg("settings.toml");
        } else if word == "--from" {
            command.arg(Path::new(FOLDER).join(words.next().unwrap()));
        }
    }
    command.args(["--screen", "480x270", "--script"]).arg(script);
    command.current_dir(folder).env("XDG_CONFIG_HOME", folder);
    command
}
