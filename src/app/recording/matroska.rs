//! The container: a Matroska file with a track of JPEG pictures, and one of notes as subtitles.
//!
//! It is written as a live stream is, with nothing to finish at the end, so one that is cut short is good up to the cut.

use std::{
    fs::File,
    io::{Read, Write},
    path::Path,
    time::Duration,
};

use anyhow::{Context, Result, anyhow, ensure};
use webm_iterable::{
    WebmIterator, WebmWriter, WriteOptions,
    errors::TagIteratorError,
    matroska_spec::{Master, MatroskaSpec as Tag, SimpleBlock},
};

const SIGNATURE: [u8; 4] = [0x1A, 0x45, 0xDF, 0xA3];
const PICTURES: u64 = 1;
const NOTES: u64 = 2;
const PICTURE_CODEC: &str = "V_MJPEG";
const NOTE_CODEC: &str = "S_TEXT/UTF8";
/// Matroska's numbers for the kinds of track.
const VIDEO: u64 = 1;
const SUBTITLES: u64 = 17;
/// Far more than any camera's frame. A damaged length must not be taken at its word.
const LARGEST_ENTRY_BYTES: usize = 32 << 20;

#[derive(Debug, PartialEq)]
pub enum Entry {
    Picture(Vec<u8>),
    Note(Vec<u8>),
}

impl Entry {
    /// At least the room that it takes in the file.
    pub fn bytes(&self) -> u64 {
        const WRAPPING: u64 = 40;
        let (Entry::Picture(bytes) | Entry::Note(bytes)) = self;
        bytes.len() as u64 + WRAPPING
    }
}

/// Whether this is a file that starts as a recording does.
pub fn is_recording(path: &Path) -> bool {
    let mut start = [0; SIGNATURE.len()];
    // Looking into a pipe would use up its start.
    path.is_file() && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == SIGNATURE
}

pub struct Writer<W: Write>(WebmWriter<W>);

impl<W: Write> Writer<W> {
    /// A video player goes by `size`, though each picture has its own.
    pub fn new(out: W, (width, height): (u32, u32)) -> Result<Writer<W>> {
        let program = concat!("spellbox ", env!("CARGO_PKG_VERSION"));
        let track = |number, kind, codec: &str, own| {
            let tags = [Tag::TrackNumber(number), Tag::TrackUID(number), Tag::TrackType(kind)];
            Tag::TrackEntry(Master::Full(tags.into_iter().chain([Tag::CodecID(codec.into()), own]).collect()))
        };
        let size = Tag::Video(Master::Full(vec![Tag::PixelWidth(width.into()), Tag::PixelHeight(height.into())]));
        let kind = vec![Tag::DocType("matroska".into()), Tag::DocTypeVersion(2), Tag::DocTypeReadVersion(2)];
        let mut writer = WebmWriter::new(out);
        writer.write(&Tag::Ebml(Master::Full(kind)))?;
        writer.write_advanced(&Tag::Segment(Master::Start), WriteOptions::is_unknown_sized_element())?;
        writer
            .write(&Tag::Info(Master::Full(vec![Tag::MuxingApp(program.into()), Tag::WritingApp(program.into())])))?;
        writer.write(&Tag::Tracks(Master::Full(vec![
            track(PICTURES, VIDEO, PICTURE_CODEC, size),
            track(NOTES, SUBTITLES, NOTE_CODEC, Tag::FlagDefault(0)),
        ])))?;
        Ok(Writer(writer))
    }

    /// Each entry is a cluster of its own, and so goes out at once.
    pub fn add(&mut self, time: Duration, entry: &Entry) -> Result<()> {
        let (track, bytes) = match entry {
            Entry::Picture(bytes) => (PICTURES, bytes),
            Entry::Note(bytes) => (NOTES, bytes),
        };
        let block = SimpleBlock::new_uncheked(bytes, track, 0, false, None, false, true);
        Ok(self.0.write(&Tag::Cluster(Master::Full(vec![Tag::Timestamp(time.as_millis() as u64), block.into()])))?)
    }
}

/// A file's entries in order, each with its time. It stops after an error.
pub struct Reader {
    tags: Option<WebmIterator<File>>,
    cluster_time: Duration,
}

impl Reader {
    pub fn open(path: &Path) -> Result<Reader> {
        let file = File::open(path)?;
        ensure!(is_recording(path), "this is not a recording: make one with `spellbox --record FILE.mkv`");
        let mut tags = WebmIterator::new(file, &[]);
        tags.set_max_allowable_tag_size(Some(LARGEST_ENTRY_BYTES));
        let codec = tags.find_map(|tag| match tag {
            Ok(Tag::CodecID(codec)) => Some(Some(codec)),
            Ok(_) => None,
            Err(_) => Some(None),
        });
        let is_ours = codec.flatten().is_some_and(|codec| codec == PICTURE_CODEC);
        ensure!(is_ours, "this film is not as `spellbox --record` left it: use the original");
        Ok(Reader { tags: Some(tags), cluster_time: Duration::ZERO })
    }

    fn read(&mut self) -> Result<Option<(Duration, Entry)>> {
        for tag in self.tags.iter_mut().flatten() {
            match tag {
                Ok(Tag::Timestamp(millis)) => self.cluster_time = Duration::from_millis(millis),
                Ok(Tag::SimpleBlock(bytes)) => {
                    let block = parse_block(&bytes)?;
                    let kind = if block.track == PICTURES { Entry::Picture } else { Entry::Note };
                    return Ok(Some((self.cluster_time, kind(block.raw_frame_data().to_vec()))));
                }
                Ok(_) => {}
                Err(TagIteratorError::UnexpectedEOF { .. }) => {
                    log::warn!("the recording is cut short after {:.1} seconds", self.cluster_time.as_secs_f64());
                    break;
                }
                Err(error) => return Err(anyhow!("{error}")),
            }
        }
        Ok(None)
    }
}

impl Iterator for Reader {
    type Item = Result<(Duration, Entry)>;

    fn next(&mut self) -> Option<Self::Item> {
        let read = self.read();
        if !matches!(read, Ok(Some(_))) {
            self.tags = None;
        }
        let seconds = self.cluster_time.as_secs_f64();
        read.with_context(|| format!("the recording is damaged after {seconds:.1} seconds")).transpose()
    }
}

fn parse_block(bytes: &[u8]) -> Result<SimpleBlock<'_>> {
    // The library panics on a block that ends within its header: the track's number, a time and the flags.
    let track_bytes = bytes.first().map_or(1, |first| first.leading_zeros() as usize + 1);
    ensure!(bytes.len() >= track_bytes + 3, "a block is too short");
    SimpleBlock::try_from(bytes).context("a block cannot be read")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_block_is_refused_until_its_header_is_whole() {
        for header in [&[0x81, 0, 0, 0x80][..], &[0x40, 1, 0, 0, 0x80]] {
            for length in 0..=header.len() {
                assert_eq!(super::parse_block(&header[..length]).is_ok(), length == header.len());
            }
        }
    }
}
