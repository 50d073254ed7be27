//! One stored file and its previous copy: `{"version":1,"crc32":…,"data":…}`.

use std::{
    fmt,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde::Deserialize;
use serde_json::value::RawValue;

/// A file's data, as JSON text, and the version of its format.
pub struct Record {
    pub version: u32,
    pub json: String,
}

/// What was found in a slot.
#[derive(Default)]
pub struct Opened {
    pub json: Option<String>,
    pub writable: bool,
    pub notices: Vec<String>,
}

/// The place of one stored thing.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    folder: PathBuf,
    name: String,
}

impl fmt::Display for Slot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.path("").display().fmt(out)
    }
}

impl Slot {
    pub fn new(folder: &Path, name: &str) -> Slot {
        Slot { folder: folder.to_owned(), name: name.to_owned() }
    }

    fn path(&self, suffix: &str) -> PathBuf {
        self.folder.join(format!("{}.json{suffix}", self.name))
    }

    /// Reads the newest whole copy that `understand` accepts, and moves damaged ones aside.
    pub fn open(&self, newest_version: u32, understand: impl Fn(&Record) -> Option<String>) -> Opened {
        let mut opened = Opened { writable: true, ..Opened::default() };
        for path in [self.path(""), self.path(".previous")] {
            let bytes = match fs::read(&path) {
                Ok(bytes) => bytes,
                Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                    continue;
                }
                Err(error) => {
                    opened.notices.push(format!("Cannot read {}: {error}. It is left as it is.", path.display()));
                    opened.writable = false;
                    continue;
                }
            };
            if version_of(&bytes).is_some_and(|version| version > newest_version.into()) {
                opened
                    .notices
                    .push(format!("{self} is from a newer Spellbox. It is left as it is; play is not saved."));
                opened.writable = false;
                break;
            }
            opened.json = parse(&bytes).as_ref().and_then(&understand);
            if opened.json.is_some() {
                break;
            }
            opened.notices.push(match self.keep_aside(&path) {
                Ok(aside) => format!("A damaged save was set aside as {}.", aside.display()),
                Err(error) => {
                    opened.writable = false;
                    format!("{} is damaged and cannot be set aside: {error}.", path.display())
                }
            });
        }
        opened
    }

    fn keep_aside(&self, damaged: &Path) -> io::Result<PathBuf> {
        let mut names = (1..).map(|number| self.path(&format!(".damaged-{number}")));
        let aside = names.find(|path| !path.exists()).expect("there is no end of numbers");
        fs::rename(damaged, &aside).map(|()| aside)
    }

    /// Replaces the file. At every moment it, or its previous copy, is whole.
    pub fn write(&self, Record { version, json }: &Record) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let (new, current) = (self.path(".new"), self.path(""));
        let text =
            format!("{{\"version\":{version},\"crc32\":{},\"data\":{json}}}\n", crc32fast::hash(json.as_bytes()));
        let written =
            File::create(&new).and_then(|mut file| file.write_all(text.as_bytes()).and_then(|()| file.sync_all()));
        written.inspect_err(|_| drop(fs::remove_file(&new)))?;
        if current.exists() {
            fs::rename(&current, self.path(".previous"))?;
        }
        fs::rename(&new, &current)?;
        File::open(&self.folder)?.sync_all()
    }
}

/// Only the version, since a later release may change everything else.
fn version_of(bytes: &[u8]) -> Option<u64> {
    serde_json::from_slice::<serde_json::Value>(bytes).ok()?.get("version")?.as_u64()
}

fn parse(bytes: &[u8]) -> Option<Record> {
    #[derive(Deserialize)]
    struct Envelope {
        version: u32,
        crc32: u32,
        data: Box<RawValue>,
    }
    let Envelope { version, crc32, data } = serde_json::from_slice(bytes).ok()?;
    (crc32fast::hash(data.get().as_bytes()) == crc32).then(|| Record { version, json: data.get().to_owned() })
}
