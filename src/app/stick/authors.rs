//! Checks the campaigns, packs and languages on a stick, and makes their cards, for authors who have no Spellbox on their computer.
//!
//! The program runs its own `check` and `cards` as other processes, so that a language is never added to the running game.

use std::{
    env, io,
    path::Path,
    process::{Command, Output},
};

use crate::{
    app::{
        campaign_folder::{self, pack},
        languages,
        store::Disk,
    },
    terminal::escaped,
};

/// Writes `NAME.check.txt` beside each, and a PDF beside each that is ready to play. Returns which are.
pub fn check_and_print(disk: &dyn Disk, stick: &Path) -> io::Result<Vec<bool>> {
    let places = [stick.canonicalize()?];
    let campaigns =
        campaign_folder::find_campaigns(&places).into_iter().filter(|path| path.starts_with(&places[0])).map(|path| {
            // `check` trusts its author with paths that lead out of the folder, and a box must not.
            match campaign_folder::mistakes_of_a_stranger(&path) {
                Some(lines) => write_check(disk, &places[0], &path, &escaped_lines(&lines)).map(|()| false),
                None => examine(disk, &places[0], &path, &["--set", "heroes", "--from"]),
            }
        });
    let languages =
        languages::find(&places).map(|path| examine(disk, &places[0], &path, &["--set", "all", "--language"]));
    let packs = pack::find_packs(&places).into_iter().map(|path| {
        let mistakes = pack::load_a_stranger_s(&path).err();
        let text =
            mistakes.as_ref().map_or_else(|| "The pack is ready to play.".to_owned(), |lines| escaped_lines(lines));
        write_check(disk, &places[0], &path, &text).map(|()| mistakes.is_none())
    });
    campaigns.chain(packs).chain(languages).collect()
}

fn escaped_lines(lines: &[String]) -> String {
    lines.iter().map(escaped).collect::<Vec<_>>().join("\n")
}

/// `flags` make `spellbox cards` print what is at `path`.
fn examine(disk: &dyn Disk, stick: &Path, path: &Path, flags: &[&str]) -> io::Result<bool> {
    let checked = run(&["check"], path)?;
    let mut said = [checked.stdout, checked.stderr].concat();
    if checked.status.success() {
        let printed = run(&[&["cards", "--out", "/dev/stdout"], flags].concat(), path)?;
        if printed.status.success() {
            disk.write_synced(&path.with_added_extension("cards.pdf"), &printed.stdout)?;
        } else {
            said.extend(printed.stderr);
        }
    }
    write_check(disk, stick, path, &String::from_utf8_lossy(&said))?;
    Ok(checked.status.success())
}

fn run(words: &[&str], path: &Path) -> io::Result<Output> {
    Command::new(env::current_exe()?).args(words).arg(path).env_remove("NOTIFY_SOCKET").output()
}

/// Paths are given from the top of the stick, as its owner sees them.
fn write_check(disk: &dyn Disk, stick: &Path, path: &Path, text: &str) -> io::Result<()> {
    let file = path.with_added_extension("check.txt");
    disk.write_synced(&file, text.replace(&format!("{}/", stick.display()), "").as_bytes())?;
    disk.sync(file.parent().unwrap_or(stick))
}
