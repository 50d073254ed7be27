//! Cuts a Fluent file into its entries, so that the parser is only ever given a little at a time.
//!
//! The parser takes stack for each bracket that is within another, and a hundred bytes of memory for as few as two of
//! the file's. These limits bound both, for one entry and for the catalogue that is made of them all.

/// The longest entry in English has under 3,000.
const MOST_ENTRY_BYTES: usize = 32 << 10;
/// In one entry.
const MOST_ENTRY_BRACKETS: usize = 100;
/// In the whole file. English has under 400.
const MOST_BRACKETS: usize = 2000;
/// Those that are neither blank nor a comment. English has under 1,500.
const MOST_LINES: usize = 4000;

/// Why the parser must not be given an entry or a file, and the byte at which that begins.
pub struct Unparsable {
    pub at: usize,
    pub cause: String,
}

/// One message or term, with all that follows it up to the next.
#[derive(Default)]
pub struct EntrySource<'a> {
    /// The byte at which it begins.
    pub at: usize,
    text: &'a str,
    /// Neither of these counts comments.
    bytes: usize,
    brackets: usize,
}

impl<'a> EntrySource<'a> {
    /// Its text, if that is safe to parse.
    pub fn text(&self) -> Result<&'a str, Unparsable> {
        let refuse =
            |limit, things| Err(Unparsable { at: self.at, cause: format!("this text has more than {limit} {things}") });
        if self.brackets > MOST_ENTRY_BRACKETS {
            refuse(MOST_ENTRY_BRACKETS, "brackets")
        } else if self.bytes > MOST_ENTRY_BYTES {
            refuse(MOST_ENTRY_BYTES, "bytes")
        } else if has_broken_escape(self.text) {
            Err(Unparsable { at: self.at, cause: "this text has a \\u that too few digits follow".to_owned() })
        } else {
            Ok(self.text)
        }
    }
}

pub fn entries(source: &str) -> Result<Vec<EntrySource<'_>>, Unparsable> {
    let (mut entries, mut entry) = (Vec::new(), EntrySource::default());
    let (mut end, mut lines, mut earlier_brackets) = (0, 0, 0);
    for line in source.split_inclusive('\n') {
        let at = end;
        end += line.len();
        if begins_an_entry(line) {
            // An entry with too many is left out, and so costs nothing.
            earlier_brackets += if entry.text().is_ok() { entry.brackets } else { 0 };
            entries.push(std::mem::replace(&mut entry, EntrySource { at, ..EntrySource::default() }));
        }
        entry.text = &source[entry.at..end];
        if !line.starts_with('#') {
            entry.bytes += line.len();
            entry.brackets += line.matches(['{', '(']).count();
            lines += usize::from(!line.trim().is_empty());
        }
        for (count, limit, things) in
            [(lines, MOST_LINES, "lines of text"), (earlier_brackets, MOST_BRACKETS, "brackets")]
        {
            if count > limit {
                return Err(Unparsable { at, cause: format!("a language may have {limit} {things}") });
            }
        }
    }
    entries.push(entry);
    Ok(entries)
}

/// The parser panics when the digits of a `\u` or `\U` are cut short by a letter that is not ASCII.
fn has_broken_escape(text: &str) -> bool {
    [("\\u", 4), ("\\U", 6)].into_iter().any(|(escape, digits)| {
        let end_of_digits = |rest: &str| rest.bytes().take(digits).find(|byte| !byte.is_ascii_hexdigit());
        text.split(escape).skip(1).filter_map(end_of_digits).any(|byte| !byte.is_ascii())
    })
}

fn begins_an_entry(line: &str) -> bool {
    let is_id = |id: &str| !id.is_empty() && id.chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it));
    line.split_once('=').is_some_and(|(id, _)| is_id(id.trim_end()))
}
