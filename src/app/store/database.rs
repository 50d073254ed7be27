//! One SQLite file of records.
//!
//! SQLite makes each transaction all or nothing, but does not notice a changed byte, so each row has its own checksum.
//! A connection lasts for one job, so a disk that has been freed or mounted again needs no special care.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::File,
    io::{self, Read},
    path::Path,
};

use game::{Key, Record, Records, Stored, Transaction};
use rusqlite::{Connection, ErrorCode, OpenFlags, Row, params};
use serde::{Deserialize, Serialize};

/// SQLite's `user_version`. It rises with any change to the table, or to the version of any kind of record.
pub const DATABASE_VERSION: u32 = 1;
const SCHEMA: &str = "CREATE TABLE records (
    save_set INTEGER NOT NULL,
    player INTEGER NOT NULL,
    kind TEXT NOT NULL,
    campaign INTEGER NOT NULL,
    erased INTEGER NOT NULL,
    version INTEGER NOT NULL,
    data TEXT NOT NULL,
    crc32 INTEGER NOT NULL,
    PRIMARY KEY (save_set, player, kind, campaign, erased)
) STRICT";
/// The `save_set` that is being played. Those that restores have replaced count up from 1.
pub const IN_PLAY: i64 = 0;
/// The `save_set` of the one row that holds the [`Bookkeeping`].
const BOOKKEEPING: i64 = -1;

/// What the store must remember for itself.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bookkeeping {
    /// The `save_set` of each set that a restore has replaced, latest first.
    pub replaced: Vec<i64>,
    /// The checksums of an earlier release's files that have been taken in.
    pub imported: BTreeSet<u32>,
    /// Somebody has been forgotten, and other files may still hold them.
    pub must_purge: bool,
}

impl Stored for Bookkeeping {
    const NAME: &'static str = "bookkeeping";
    const VERSION: u32 = 1;
}

/// All of a database but the replaced sets, which are read only when they are needed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Contents {
    pub records: Records,
    pub bookkeeping: Bookkeeping,
}

/// The state that a file is in.
pub enum Condition {
    /// There is no file, or an empty one.
    Missing,
    Whole(Contents),
    /// With the records in play that could still be read.
    Damaged(Records),
    Newer,
    Unreadable(io::Error),
}

/// The changes of one transaction.
#[derive(Default)]
pub struct Update {
    pub dropped_sets: Vec<i64>,
    pub sets: BTreeMap<i64, Transaction>,
    pub bookkeeping: Option<Bookkeeping>,
}

/// The fields of SQLite's header that matter here. See <https://www.sqlite.org/fileformat.html>.
pub struct Header([u8; 100]);

impl Header {
    pub fn of(path: &Path) -> io::Result<Header> {
        let mut header = Header([0; 100]);
        File::open(path)?.read_exact(&mut header.0).map(|()| header)
    }

    /// Every transaction changes it.
    pub fn change_counter(&self) -> &[u8] {
        &self.0[24..28]
    }

    /// SQLite obeys these two bytes and does not check them. One wrong bit would refuse every write from then on.
    fn asks_for_a_rollback_journal(&self) -> bool {
        self.0[18..20] == [1, 1]
    }
}

/// Checks every page and every row. With `may_write`, it first rolls back a transaction that a power cut interrupted.
pub fn inspect(path: &Path, may_write: bool) -> Condition {
    match File::open(path) {
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            return Condition::Missing;
        }
        Err(error) => return Condition::Unreadable(error),
        Ok(_) => {}
    }
    let mut contents = Contents::default();
    let mut check = || -> rusqlite::Result<Condition> {
        let mut connection = connect(path, may_write)?;
        let snapshot = connection.transaction()?;
        let version: i32 = snapshot.pragma_query_value(None, "user_version", |row| row.get(0))?;
        if version.cast_unsigned() > DATABASE_VERSION {
            return Ok(Condition::Newer);
        }
        if path.metadata().is_ok_and(|file| file.len() == 0) {
            return Ok(Condition::Missing);
        }
        let rows_are_whole = read_rows(&snapshot, &mut contents)?;
        let text = |sql| snapshot.query_row(sql, [], |row| row.get::<_, String>(0));
        let is_whole = rows_are_whole
            && version.cast_unsigned() == DATABASE_VERSION
            && text("SELECT sql FROM sqlite_schema WHERE name = 'records'")? == SCHEMA
            && text("PRAGMA integrity_check(1)")? == "ok"
            && Header::of(path).is_ok_and(|header| header.asks_for_a_rollback_journal());
        let contents = std::mem::take(&mut contents);
        Ok(if is_whole { Condition::Whole(contents) } else { Condition::Damaged(contents.records) })
    };
    check().unwrap_or_else(|error| match error.sqlite_error_code() {
        None | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown | ErrorCode::TooBig) => {
            Condition::Damaged(contents.records)
        }
        Some(_) => Condition::Unreadable(io_error(error)),
    })
}

/// Returns whether every row was whole.
fn read_rows(connection: &Connection, contents: &mut Contents) -> rusqlite::Result<bool> {
    let mut statement = connection.prepare("SELECT * FROM records")?;
    let (mut rows, mut all_whole) = (statement.query([])?, true);
    while let Some(row) = rows.next()? {
        match checked(row) {
            Some((IN_PLAY, key, record)) => drop(contents.records.insert(key, record)),
            Some((BOOKKEEPING, _, record)) => contents.bookkeeping = record.parse().unwrap_or_default(),
            Some(_) => {}
            None => all_whole = false,
        }
    }
    Ok(all_whole)
}

pub fn read_set(path: &Path, save_set: i64) -> io::Result<Records> {
    let read = || -> rusqlite::Result<Option<Records>> {
        let connection = connect(path, false)?;
        let mut statement = connection.prepare("SELECT * FROM records WHERE save_set = ?1")?;
        statement.query_map([save_set], |row| Ok(checked(row).map(|(_, key, record)| (key, record))))?.collect()
    };
    read().map_err(io_error)?.ok_or(io::ErrorKind::InvalidData.into())
}

/// Makes all the changes or none. A missing file is created in the same transaction.
pub fn commit(path: &Path, update: &Update) -> io::Result<()> {
    // SQLite would only say "unable to open", where this names the cause.
    File::options().append(true).create(true).open(path)?;
    write(path, update).map_err(io_error)
}

fn write(path: &Path, update: &Update) -> rusqlite::Result<()> {
    let mut connection = connect(path, true)?;
    // EXTRA also syncs the folder once the journal is deleted, without which a power cut could undo the commit.
    connection.execute_batch("PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON")?;
    let transaction = connection.transaction()?;
    if !transaction.table_exists(None, "records")? {
        transaction.execute(SCHEMA, [])?;
        transaction.pragma_update(None, "user_version", DATABASE_VERSION)?;
    }
    for save_set in &update.dropped_sets {
        transaction.execute("DELETE FROM records WHERE save_set = ?1", [save_set])?;
    }
    for (&save_set, set) in &update.sets {
        set.changes.iter().try_for_each(|(key, record)| put(&transaction, save_set, key, record.as_ref()))?;
    }
    if let Some(bookkeeping) = &update.bookkeeping {
        let key = Key { kind: Bookkeeping::NAME.to_owned(), ..Key::default() };
        put(&transaction, BOOKKEEPING, &key, Some(&Record::of(bookkeeping)))?;
    }
    transaction.commit()
}

fn put(connection: &Connection, save_set: i64, key: &Key, record: Option<&Record>) -> rusqlite::Result<()> {
    const DELETE: &str = "DELETE FROM records WHERE (save_set, player, kind, campaign, erased) = (?1, ?2, ?3, ?4, ?5)";
    const UPSERT: &str = "INSERT INTO records VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
        ON CONFLICT DO UPDATE SET version = ?6, data = ?7, crc32 = ?8";
    let Key { player, kind, campaign, erased } = key;
    match record {
        None => connection.execute(DELETE, params![save_set, player, kind, campaign, erased])?,
        Some(record @ Record { version, json }) => {
            let crc32 = checksum(save_set, key, record);
            connection.execute(UPSERT, params![save_set, player, kind, campaign, erased, version, json, crc32])?
        }
    };
    Ok(())
}

/// Writes what is in use of `path` to a new file, with none of the leftovers of deleted rows.
pub fn compact_into(path: &Path, new: &Path) -> io::Result<()> {
    let vacuum = || connect(path, true)?.execute("VACUUM INTO CAST(?1 AS TEXT)", [new.as_os_str().as_encoded_bytes()]);
    vacuum().map(drop).map_err(io_error)
}

fn connect(path: &Path, may_write: bool) -> rusqlite::Result<Connection> {
    let flags = if may_write { OpenFlags::SQLITE_OPEN_READ_WRITE } else { OpenFlags::SQLITE_OPEN_READ_ONLY };
    Connection::open_with_flags(path, flags)
}

/// A row's set, key and record, if it is whole.
fn checked(row: &Row) -> Option<(i64, Key, Record)> {
    let (save_set, player, kind, campaign, erased, version, json, crc32): (_, _, _, _, _, _, _, u32) =
        row.try_into().ok()?;
    let (key, record) = (Key { player, kind, campaign, erased }, Record { version, json });
    (checksum(save_set, &key, &record) == crc32).then_some((save_set, key, record))
}

/// It covers the key too, so that no changed byte can give a record to another player.
fn checksum(save_set: i64, Key { player, kind, campaign, erased }: &Key, Record { version, json }: &Record) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(format!("{save_set} {player} {kind} {campaign} {erased} {version} ").as_bytes());
    hasher.update(json.as_bytes());
    hasher.finalize()
}

fn io_error(error: rusqlite::Error) -> io::Error {
    match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => io::ErrorKind::StorageFull.into(),
        _ => io::Error::other(error),
    }
}
