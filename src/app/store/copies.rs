//! The database and its copy, which stands in when the database is damaged.
//!
//! The copy is made from a database that has just passed every check. It is then given each transaction after the
//! database, so it is at most one behind, and in between the two files are the same byte for byte.

use std::{
    fs::{self, File},
    io::{self, BufReader, Read},
    path::{Path, PathBuf},
};

use game::Records;

use super::{
    database::{self, Condition, Contents, Header, Update},
    disk::{Disk, RealDisk, number},
    notice::Notice,
};

pub const DATABASE: &str = "saves.db";
pub const COPY: &str = "saves-copy.db";
/// A file that will replace one of those two once it is whole.
const DRAFT: &str = "saves-draft.db";
/// A damaged file is set aside as this, a number and `.db`.
const DAMAGED: &str = "saves-damaged-";
const MOST_DAMAGED: usize = 3;

/// What the two files hold, and what is wrong with them.
pub struct Survey {
    /// The best that could be read.
    pub contents: Contents,
    state: State,
}

enum State {
    Whole,
    /// The database is missing or damaged. The files that are `damaged` are to be set aside.
    Lost {
        copy_is_whole: bool,
        damaged: Vec<&'static str>,
    },
    /// Writing could destroy saves that have not been read.
    Untouchable(Notice),
}

impl Survey {
    /// Why nothing may be written, if that is so.
    pub fn obstacle(&self) -> Option<&Notice> {
        if let State::Untouchable(notice) = &self.state { Some(notice) } else { None }
    }

    pub fn needs_repair(&self) -> bool {
        matches!(&self.state, State::Lost { copy_is_whole, damaged } if *copy_is_whole || !damaged.is_empty())
    }

    pub fn is_whole(&self) -> bool {
        matches!(self.state, State::Whole)
    }
}

pub struct Copies {
    pub folder: PathBuf,
    copy_is_current: bool,
}

impl Copies {
    pub fn new(folder: PathBuf) -> Copies {
        Copies { folder, copy_is_current: false }
    }

    pub fn database(&self) -> PathBuf {
        self.folder.join(DATABASE)
    }

    pub fn survey(&self, may_write: bool) -> Survey {
        let (database_path, copy_path) = (self.database(), self.folder.join(COPY));
        let mut database = match database::inspect(&database_path, may_write) {
            Condition::Whole(contents) => return Survey { contents, state: State::Whole },
            other => other,
        };
        let copy = database::inspect(&copy_path, may_write);
        let copy_is_whole = matches!(copy, Condition::Whole(_));
        if matches!(database, Condition::Newer) && copy_is_whole && self.have_had_the_same_transactions() {
            // No release has written the higher version, so it is a damaged byte.
            database = Condition::Damaged(Records::new());
        }

        let (mut contents, mut damaged, mut obstacle) = (Contents::default(), Vec::new(), None);
        for (name, path, condition) in [(COPY, copy_path, copy), (DATABASE, database_path, database)] {
            match condition {
                Condition::Missing => {}
                Condition::Whole(whole) => contents = whole,
                Condition::Damaged(readable) => {
                    damaged.push(name);
                    contents.records.extend(readable.into_iter().filter(|_| !copy_is_whole));
                }
                Condition::Newer => obstacle = Some(Notice::Newer(path)),
                Condition::Unreadable(error) => obstacle = Some(Notice::Unreadable(path, error.to_string())),
            }
        }
        Survey { contents, state: obstacle.map_or(State::Lost { copy_is_whole, damaged }, State::Untouchable) }
    }

    fn have_had_the_same_transactions(&self) -> bool {
        let [database, copy] = [DATABASE, COPY].map(|name| Header::of(&self.folder.join(name)).ok());
        database.zip(copy).is_some_and(|(database, copy)| database.change_counter() == copy.change_counter())
    }

    /// Sets damaged files aside, and puts the copy in a lost database's place. Returns what the database then holds.
    pub fn repair(&mut self, survey: Survey, mut tell: impl FnMut(Notice)) -> io::Result<Contents> {
        self.copy_is_current = false;
        match survey.state {
            State::Untouchable(notice) => return Err(io::Error::other(notice.worded())),
            State::Whole => {}
            State::Lost { copy_is_whole, damaged } => {
                for name in &damaged {
                    tell(Notice::SetAside(self.set_aside(name)?));
                }
                if !copy_is_whole {
                    return Ok(Contents::default());
                }
                self.replace(DATABASE, |draft| fs::copy(self.folder.join(COPY), draft).map(drop))?;
                tell(Notice::Recovered);
            }
        }
        self.copy_is_current = self.are_identical();
        self.renew_copy_if_behind();
        Ok(survey.contents)
    }

    /// Only the database decides the result. A copy that cannot be written is renewed at a later commit.
    pub fn commit(&mut self, update: &Update) -> io::Result<()> {
        database::commit(&self.database(), update)?;
        self.copy_is_current = self.copy_is_current && database::commit(&self.folder.join(COPY), update).is_ok();
        if !self.copy_is_current && matches!(database::inspect(&self.database(), true), Condition::Whole(_)) {
            self.renew_copy_if_behind();
        }
        Ok(())
    }

    /// Leaves no trace of deleted rows in any of the files.
    pub fn purge(&mut self) -> io::Result<()> {
        for (_, damaged) in self.damaged_files()? {
            fs::remove_file(damaged)?;
        }
        if !self.copy_is_current {
            self.remove(COPY)?;
        }
        self.replace(DATABASE, |draft| database::compact_into(&self.database(), draft))?;
        self.copy_is_current = false;
        self.renew_copy()
    }

    fn renew_copy_if_behind(&mut self) {
        if !self.copy_is_current
            && let Err(error) = self.renew_copy()
        {
            log::warn!("cannot renew {}: {error}", self.folder.join(COPY).display());
        }
    }

    fn renew_copy(&mut self) -> io::Result<()> {
        self.replace(COPY, |draft| fs::copy(self.database(), draft).map(drop))?;
        self.copy_is_current = true;
        Ok(())
    }

    fn are_identical(&self) -> bool {
        let bytes = |name| File::open(self.folder.join(name)).map(|file| BufReader::new(file).bytes().map(Result::ok));
        let same = bytes(DATABASE).and_then(|database| Ok(database.eq(bytes(COPY)?)));
        same.unwrap_or(false) && !self.journal(COPY).exists()
    }

    /// Puts the file that `write` makes in place of `name`, once it is whole.
    fn replace(&self, name: &str, write: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
        let draft = self.folder.join(DRAFT);
        self.remove(DRAFT)?;
        if let Err(error) = write(&draft).and_then(|()| RealDisk.sync(&draft)) {
            // On a full disk, it would take the room that the next save needs.
            self.remove(DRAFT).ok();
            return Err(error);
        }
        // SQLite would play the old file's journal into the new file.
        remove_if_there(&self.journal(name))?;
        fs::rename(draft, self.folder.join(name))?;
        RealDisk.sync(&self.folder)
    }

    fn set_aside(&self, name: &str) -> io::Result<PathBuf> {
        let earlier = self.damaged_files()?;
        let number = earlier.last().map_or(1, |(last, _)| last.saturating_add(1));
        let aside = self.folder.join(format!("{DAMAGED}{number}.db"));
        remove_if_there(&self.journal(name))?;
        fs::rename(self.folder.join(name), &aside)?;
        earlier.iter().rev().skip(MOST_DAMAGED - 1).try_for_each(|(_, oldest)| fs::remove_file(oldest))?;
        RealDisk.sync(&self.folder).map(|()| aside)
    }

    /// Each with its number, oldest first.
    fn damaged_files(&self) -> io::Result<Vec<(u32, PathBuf)>> {
        let numbered = |name: String| Some((number(name.strip_suffix(".db")?, DAMAGED)?, self.folder.join(&name)));
        let mut files: Vec<_> = RealDisk.list(&self.folder)?.into_iter().filter_map(numbered).collect();
        files.sort();
        Ok(files)
    }

    fn journal(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}-journal"))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        remove_if_there(&self.folder.join(name)).and_then(|()| remove_if_there(&self.journal(name)))
    }
}

fn remove_if_there(path: &Path) -> io::Result<()> {
    if path.exists() { fs::remove_file(path) } else { Ok(()) }
}
