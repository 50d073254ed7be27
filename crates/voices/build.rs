//! Packs each language's recordings into one file, with an index that is sorted by the checksum of their texts.

use std::{collections::BTreeMap, env, fmt::Write, fs, path::Path};

const VOICES: &str = "../../assets/voices";
const LANGUAGES: [&str; 3] = ["en", "fr", "zh-TW"];

/// A recording is named `ID.CHECKSUM.opus`.
fn checksum(path: &Path) -> Option<u32> {
    u32::from_str_radix(path.file_name()?.to_str()?.strip_suffix(".opus")?.rsplit('.').next()?, 16).ok()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (out, mut packs) = (env::var("OUT_DIR")?, String::new());
    for language in LANGUAGES {
        println!("cargo::rerun-if-changed={VOICES}/{language}");
        let paths = fs::read_dir(Path::new(VOICES).join(language))?.flatten().map(|entry| entry.path());
        let recordings: BTreeMap<_, _> = paths.filter_map(|path| Some((checksum(&path)?, path))).collect();
        let (mut bytes, mut index) = (Vec::new(), String::new());
        for (checksum, path) in recordings {
            let start = bytes.len();
            bytes.extend(fs::read(path)?);
            write!(index, "({checksum}, {start}..{}),", bytes.len())?;
        }
        let file = format!("{out}/{language}");
        fs::write(&file, bytes)?;
        writeln!(packs, "Pack {{ language: {language:?}, index: &[{index}], bytes: include_bytes!({file:?}) }},")?;
    }
    Ok(fs::write(format!("{out}/packs.rs"), format!("[{packs}]"))?)
}
