//! The letters of the names in a zip file.
//!
//! Windows writes a name in its own country's code page, and does not say which. A name is too short to guess that from,
//! but the TOML files beside it name the files that they use. So the right code page is the one that gives their words.

use std::collections::BTreeSet;

use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, WINDOWS_1252};
use oem_cp::{
    code_table::{
        DECODING_TABLE_CP437, DECODING_TABLE_CP737, DECODING_TABLE_CP775, DECODING_TABLE_CP850, DECODING_TABLE_CP852,
        DECODING_TABLE_CP866,
    },
    decode_string_complete_table,
};

use super::compared;

/// This many names are enough to judge by.
const MOST_JUDGED: usize = 200;

#[derive(Clone, Copy)]
pub enum CodePage {
    /// UTF-8, as `zip` and macOS write it, or else the format's original code page.
    Standard,
    Dos(&'static [char; 128]),
    Windows(&'static Encoding),
}

/// Of two that fit equally well, the earlier is taken.
static CODE_PAGES: [CodePage; 12] = [
    CodePage::Standard,
    CodePage::Dos(&DECODING_TABLE_CP437),
    CodePage::Dos(&DECODING_TABLE_CP850),
    CodePage::Dos(&DECODING_TABLE_CP852),
    CodePage::Dos(&DECODING_TABLE_CP775),
    CodePage::Dos(&DECODING_TABLE_CP737),
    CodePage::Dos(&DECODING_TABLE_CP866),
    CodePage::Windows(BIG5),
    CodePage::Windows(GBK),
    CodePage::Windows(SHIFT_JIS),
    CodePage::Windows(EUC_KR),
    CodePage::Windows(WINDOWS_1252),
];

impl CodePage {
    /// The one in which `names` share the most words with `texts`. No text is asked for if all are in ASCII.
    pub fn of<'a>(names: impl Iterator<Item = &'a [u8]>, texts: impl Iterator<Item = String>) -> CodePage {
        let names: Vec<&[u8]> = names.filter(|name| !name.is_ascii()).take(MOST_JUDGED).collect();
        if names.is_empty() {
            return CodePage::Standard;
        }
        let known: BTreeSet<u32> = texts.flat_map(|text| words(&text)).map(|(checksum, _)| checksum).collect();
        let letters_known = |page: &CodePage| -> usize {
            let words = names.iter().flat_map(|name| words(&page.decode(name)));
            words.filter(|(checksum, _)| known.contains(checksum)).map(|(_, length)| length).sum()
        };
        CODE_PAGES.into_iter().rev().max_by_key(letters_known).unwrap_or(CodePage::Standard)
    }

    pub fn decode(self, name: &[u8]) -> String {
        match self {
            CodePage::Standard => str::from_utf8(name)
                .map_or_else(|_| decode_string_complete_table(name, &DECODING_TABLE_CP437), str::to_owned),
            CodePage::Dos(table) => decode_string_complete_table(name, table),
            CodePage::Windows(encoding) => encoding.decode_without_bom_handling(name).0.into_owned(),
        }
    }
}

/// The checksum and length of each word that is not plain ASCII. The words themselves would take too much memory.
fn words(text: &str) -> Vec<(u32, usize)> {
    // Signs such as those of box drawing stay in a word, or a wrong reading would fall into short words that exist.
    let is_gap = |letter: char| letter.is_ascii() && !letter.is_ascii_alphanumeric() || "‘’“”".contains(letter);
    let text = compared(text);
    let words = text.split(is_gap).filter(|word| !word.is_ascii());
    words.map(|word| (crc32fast::hash(word.as_bytes()), word.len())).collect()
}
