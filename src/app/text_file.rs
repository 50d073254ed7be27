//! Reads text files that people type, as any editor on any system saves them.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, bail, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use words::t;

/// Tips a close call, such as a file with one accent, towards Windows-1252.
const WESTERN_DOMAIN: &[u8] = b"fr";

/// What Notepad and TextEdit add to a name unasked, and what people add when they cannot see that it is there.
pub const HIDDEN_ENDINGS: [&str; 3] = ["txt", "rtf", "toml"];

/// A file that has been read.
#[derive(Debug)]
pub struct TextFile {
    pub text: String,
    /// Its encoding, unless that is UTF-8.
    pub odd_encoding: Option<&'static str>,
}

/// The text of the file at `path`, with `\n` line ends. Fails, naming the file, if it is over `limit_bytes`.
pub fn read(path: &Path, limit_bytes: u64) -> anyhow::Result<TextFile> {
    if let Some(twin) = misnamed_twin(path).filter(|_| !path.exists()) {
        bail!(t!("file-missing", path = path.display().to_string(), cause = misnamed_note(&twin)));
    }
    from_bytes(&bytes_of(File::open(path), path, limit_bytes)?, path)
}

/// All of a file that has been opened from `path`, unless it is over `limit_bytes`.
pub fn bytes_of(file: io::Result<impl Read>, path: &Path, limit_bytes: u64) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.and_then(|file| file.take(limit_bytes + 1).read_to_end(&mut bytes))
        .with_context(|| t!("file-unreadable", path = path.display().to_string()))?;
    ensure!(
        bytes.len() as u64 <= limit_bytes,
        t!("file-too-large", path = path.display().to_string(), bytes = limit_bytes)
    );
    Ok(bytes)
}

/// The text of bytes that have been read from `path`.
pub fn from_bytes(bytes: &[u8], path: &Path) -> anyhow::Result<TextFile> {
    let file = decode(bytes);
    let is_rich_text = file.text.starts_with("{\\rtf");
    ensure!(!is_rich_text && !file.text.contains('\0'), t!("file-not-text", path = path.display().to_string()));
    Ok(file)
}

/// A file that has the name of `path` and one more ending.
pub fn misnamed_twin(path: &Path) -> Option<PathBuf> {
    let endings = HIDDEN_ENDINGS.into_iter().flat_map(|ending| [ending.to_owned(), ending.to_uppercase()]);
    endings.map(|ending| path.with_added_extension(ending)).find(|twin| twin.is_file())
}

/// Why a file with a second ending is passed over.
pub fn misnamed_note(path: &Path) -> String {
    let [ending, meant] =
        [path.extension(), path.file_stem()].map(|part| part.unwrap_or_default().display().to_string());
    t!("file-misnamed", path = path.display().to_string(), ending = ending, meant = meant)
}

/// What `check` says of a file that is not UTF-8.
pub fn encoding_note(path: &Path, encoding: &str) -> String {
    format!("{} was read as {encoding}. If its letters come out wrong, save it as UTF-8.", path.display())
}

fn decode(bytes: &[u8]) -> TextFile {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A byte-order mark overrides the guess, which is how UTF-16 is read.
    let (text, encoding, _) = detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow).decode(bytes);
    let odd_encoding = (encoding != encoding_rs::UTF_8).then(|| encoding.name());
    TextFile { text: text.replace("\r\n", "\n").replace('\r', "\n"), odd_encoding }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{BIG5, WINDOWS_1252};

    use super::*;

    #[test]
    fn every_editor_s_encoding_gives_the_same_text_and_is_named() {
        let utf16 = |order: fn(u16) -> [u8; 2]| "\u{feff}café\r\nb".encode_utf16().flat_map(order).collect::<Vec<_>>();
        for (bytes, name) in [
            ("café\nb".as_bytes(), None),
            ("\u{feff}café\r\nb".as_bytes(), None),
            (b"caf\xe9\rb", Some("windows-1252")),
            (&utf16(u16::to_le_bytes), Some("UTF-16LE")),
            (&utf16(u16::to_be_bytes), Some("UTF-16BE")),
        ] {
            let file = decode(bytes);
            assert_eq!((&*file.text, file.odd_encoding), ("café\nb", name));
        }
        assert_eq!(decode(b"plain").odd_encoding, None);
    }

    #[test]
    fn a_windows_1252_file_with_a_single_accent_or_sign_is_read_as_written() {
        let words = "Zoë café Noël naïve Françoise garçon où à château île hôtel dû Müller Jörg Bär Straße niño Inés \
            María adiós Raúl ¿que ¡hola João põe città però così Åsa Søren Ægir Þor Óðin Élise Ángel Über cœur it’s \
            “so” so… 5€ £5 90° 640×480 a\u{a0}b –";
        let misread = |text: &String| decode(&WINDOWS_1252.encode(text).0).text != *text;
        let files = words.split(' ').flat_map(|word| [format!("title = \"{word}\"\n"), format!("# the {word} one")]);
        assert_eq!(files.filter(misread).collect::<Vec<_>>(), [""; 0]);
    }

    #[test]
    fn big5_is_not_taken_for_western_text() {
        let text = "title = \"山上的城堡\"\nlines = [\"ada: 我們一起去找回那隻羊吧！\"]";
        assert_eq!(decode(&BIG5.encode(text).0).text, text);
    }

    #[test]
    fn a_large_missing_or_binary_file_is_refused_by_name() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("notes.txt");
        let complaint = |limit| format!("{:#}", read(&path, limit).unwrap_err());
        assert!(complaint(9).contains("notes.txt: No such file"));
        std::fs::write(folder.path().join("notes.txt.txt"), "").unwrap();
        assert!(complaint(9).contains("notes.txt.txt is not read: its name ends in .txt"));
        std::fs::write(&path, "ab\0d").unwrap();
        assert!(complaint(3).contains("notes.txt is too large"));
        assert!(complaint(4).contains("notes.txt is not a text file"));
        std::fs::write(&path, "{\\rtf1 a = b}").unwrap();
        assert!(complaint(99).contains("save it as plain text"));
    }
}
