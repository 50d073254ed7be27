//! Reads a campaign's files straight from a zip file, which is never unpacked.
//!
//! The list of its files is read one name at a time, so that a zip file with too many is refused at no cost.

use std::{
    collections::BTreeMap,
    fs::File,
    io::Read,
    path::{Component, Path, PathBuf},
};

use anyhow::{Context, bail, ensure};
use flate2::read::DeflateDecoder;
use oem_cp::{code_table::DECODING_TABLE_CP437, decode_string_complete_table};
use rawzip::{
    CompressionMethod, FileReader, MAX_CENTRAL_DIRECTORY_RECORD_SIZE, ZipArchive, ZipArchiveEntryWayfinder,
    ZipFileHeaderRecord, extra_fields::ExtraFieldId,
};

use crate::app::text_file;

/// The most files in a zip file or a folder.
pub const MAX_ENTRIES: usize = 2000;
const MAX_BYTES: u64 = 32 << 20;
/// No campaign's file has a longer path. Those that do are passed over.
const MAX_PATH_BYTES: usize = 1024;

pub struct ZipFile {
    archive: ZipArchive<FileReader>,
    /// The campaign's own folder, as it is shown.
    pub top: PathBuf,
    /// The campaign's files, by the paths under which they are shown.
    entries: BTreeMap<PathBuf, Entry>,
}

struct Entry {
    place: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    is_encrypted: bool,
}

impl ZipFile {
    /// People zip either the files or their folder, so the campaign is wherever its main file is nearest the top.
    pub fn open(path: &Path) -> anyhow::Result<ZipFile> {
        let file = File::open(path)?;
        ensure!(file.metadata()?.len() <= MAX_BYTES, "a zip file may have {MAX_BYTES} bytes");
        let mut buffer = vec![0; MAX_CENTRAL_DIRECTORY_RECORD_SIZE];
        let archive = ZipArchive::from_file(file, &mut buffer).context("it is not a whole zip file")?;
        let (mut records, mut all, mut count) = (archive.entries(&mut buffer), Vec::new(), 0);
        while let Some(record) = records.next_entry().context("its list of files is damaged")? {
            count += 1;
            ensure!(count <= MAX_ENTRIES, "a zip file may hold {MAX_ENTRIES} files");
            let (method, is_encrypted) = (record.compression_method(), record.flags().is_encrypted());
            all.extend(
                inner_path(&record).map(|name| (name, Entry { place: record.wayfinder(), method, is_encrypted })),
            );
        }

        let is_main = |name: &&PathBuf| {
            name.file_name().is_some_and(|name| name.to_string_lossy().to_lowercase().starts_with("campaign.toml"))
        };
        let main = all.iter().map(|(name, _)| name).filter(is_main).min_by_key(|name| name.iter().count());
        let folder = main.and_then(|main| main.parent()).unwrap_or(Path::new("")).to_owned();
        let own = all.into_iter().filter(|(name, _)| name.starts_with(&folder) && *name != folder);
        let entries = own.map(|(name, entry)| (path.join(name), entry)).collect();
        Ok(ZipFile { archive, top: path.join(folder), entries })
    }

    pub fn files(&self) -> Vec<PathBuf> {
        self.entries.keys().cloned().collect()
    }

    /// One of the [`ZipFile::files`], unless it unpacks to more than `limit_bytes`.
    pub fn read(&self, file: &Path, limit_bytes: u64) -> anyhow::Result<Vec<u8>> {
        let Entry { place, method, is_encrypted } = self.entries[file];
        ensure!(!is_encrypted, "this file has a password: zip the campaign again without one");
        let entry = self.archive.get_entry(place).context("this file is damaged")?;
        // Packed data can be made to go on and on without giving a byte.
        let packed = entry.reader().take(2 * limit_bytes);
        let unpacked: Box<dyn Read> = match method {
            CompressionMethod::STORE => Box::new(packed),
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(packed)),
            _ => bail!("this file is packed in an unusual way: zip the campaign again with Deflate"),
        };
        text_file::bytes_of(Ok(entry.verifying_reader(unpacked)), file, limit_bytes)
    }
}

/// A file's path within the zip file, unless it is too long or leads out of it.
fn inner_path(record: &ZipFileHeaderRecord) -> Option<PathBuf> {
    // This field has a version and a checksum, and then the name in UTF-8.
    let unicode = record.extra_fields().find(|(id, _)| *id == ExtraFieldId::INFO_ZIP_UNICODE_PATH);
    let bytes = unicode.and_then(|(_, field)| field.get(5..)).unwrap_or(record.file_path().as_bytes());
    // Windows writes names in the format's original encoding.
    let name = str::from_utf8(bytes)
        .map_or_else(|_| decode_string_complete_table(bytes, &DECODING_TABLE_CP437), str::to_owned);
    // Some Windows programs separate folders in their own way.
    let path = PathBuf::from(name.replace('\\', "/"));
    let stays_inside = path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    (stays_inside && bytes.len() <= MAX_PATH_BYTES).then_some(path)
}
