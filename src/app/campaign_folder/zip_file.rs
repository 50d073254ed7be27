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
use rawzip::{
    CompressionMethod, FileReader, MAX_CENTRAL_DIRECTORY_RECORD_SIZE, ZipArchive, ZipArchiveEntryWayfinder,
    ZipFileHeaderRecord, extra_fields::ExtraFieldId,
};
use rules::campaign::MAX_FILE_BYTES;

use super::zip_names::CodePage;
use crate::app::text_file;

/// The most files in a zip file or a folder.
pub const MAX_ENTRIES: usize = 2000;
const MAX_BYTES: u64 = 32 << 20;
/// No campaign's file has a longer path. Those that do are passed over.
const MAX_PATH_BYTES: usize = 1024;
/// How much of the TOML files is read to tell the code page of the names.
const MAX_SAMPLE_BYTES: u64 = 1 << 20;

pub struct ZipFile {
    archive: ZipArchive<FileReader>,
    /// The campaign's own folder, as it is shown.
    pub top: PathBuf,
    /// The campaign's files, by the paths under which they are shown.
    entries: BTreeMap<PathBuf, Entry>,
}

/// A file's name as it is stored.
struct Name {
    bytes: Vec<u8>,
    /// The zip file says that it is in UTF-8.
    is_unicode: bool,
}

#[derive(Clone, Copy)]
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
            all.extend(Name::of(&record).map(|name| (name, Entry { place: record.wayfinder(), method, is_encrypted })));
        }
        let code_page = code_page(&archive, &all, path);
        let all: Vec<_> = all.into_iter().filter_map(|(name, entry)| Some((name.path(code_page)?, entry))).collect();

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
        self.entries[file].read(&self.archive, file, limit_bytes)
    }
}

impl Entry {
    /// Errors name it as `file`.
    fn read(self, archive: &ZipArchive<FileReader>, file: &Path, limit_bytes: u64) -> anyhow::Result<Vec<u8>> {
        let Entry { place, method, is_encrypted } = self;
        ensure!(!is_encrypted, "this file has a password: zip the campaign again without one");
        let entry = archive.get_entry(place).context("this file is damaged")?;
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

/// The code page of the names that are not said to be in UTF-8.
fn code_page(archive: &ZipArchive<FileReader>, all: &[(Name, Entry)], path: &Path) -> CodePage {
    let mut samples: Vec<_> =
        all.iter().filter(|(name, _)| name.bytes.to_ascii_lowercase().ends_with(b".toml")).collect();
    // The main file names the chapters, so it must be among those that are read.
    samples.sort_by_key(|(name, _)| !name.bytes.to_ascii_lowercase().ends_with(b"campaign.toml"));
    let texts = samples.into_iter().scan(0, |spent, (_, entry)| {
        let bytes = (*spent < MAX_SAMPLE_BYTES).then(|| entry.read(archive, path, MAX_FILE_BYTES))?;
        // What is packed may be far longer than what it gives.
        let given = bytes.as_ref().map_or(MAX_FILE_BYTES, |bytes| bytes.len() as u64);
        *spent += given.max(entry.place.compressed_size_hint());
        Some(bytes.and_then(|bytes| text_file::from_bytes(&bytes, path)).map(|file| file.text).unwrap_or_default())
    });
    // A zipped folder is usually named as the zip file is.
    let own_name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    CodePage::of(all.iter().filter(|(name, _)| !name.is_unicode).map(|(name, _)| &*name.bytes), texts.chain([own_name]))
}

impl Name {
    /// `None` if it is too long.
    fn of(record: &ZipFileHeaderRecord) -> Option<Name> {
        // This field has a version and a checksum, and then the name in UTF-8.
        let field = record.extra_fields().find(|(id, _)| *id == ExtraFieldId::INFO_ZIP_UNICODE_PATH);
        let unicode = field.and_then(|(_, field)| field.get(5..));
        let bytes = unicode.unwrap_or(record.file_path().as_bytes());
        let is_unicode = unicode.is_some() || record.flags().is_utf8();
        (bytes.len() <= MAX_PATH_BYTES).then(|| Name { bytes: bytes.to_vec(), is_unicode })
    }

    /// Its path within the zip file, unless it leads out of it.
    fn path(&self, code_page: CodePage) -> Option<PathBuf> {
        let name = if self.is_unicode { CodePage::Standard } else { code_page }.decode(&self.bytes);
        // Some Windows programs separate folders in their own way.
        let path = PathBuf::from(name.replace('\\', "/"));
        path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)).then_some(path)
    }
}
