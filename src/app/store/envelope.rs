//! One record as a file: `{"version":1,"crc32":…,"data":…}`, with the checksum over the text of `data`.

use game::Record;
use serde::Deserialize;
use serde_json::value::RawValue;

pub fn seal(Record { version, json }: &Record) -> String {
    format!("{{\"version\":{version},\"crc32\":{},\"data\":{json}}}\n", crc32fast::hash(json.as_bytes()))
}

/// The record in a file, if it is whole.
pub fn unseal(bytes: &[u8]) -> Option<Record> {
    #[derive(Deserialize)]
    struct Envelope<'a> {
        version: u32,
        crc32: u32,
        #[serde(borrow)]
        data: &'a RawValue,
    }
    let Envelope { version, crc32, data } = serde_json::from_slice(bytes).ok()?;
    (crc32fast::hash(data.get().as_bytes()) == crc32).then(|| Record { version, json: data.get().into() })
}

/// Only the version, since a later release may change everything else.
pub fn version_of(bytes: &[u8]) -> Option<u64> {
    #[derive(Deserialize)]
    struct Envelope {
        version: u64,
    }
    serde_json::from_slice(bytes).ok().map(|Envelope { version }| version)
}
