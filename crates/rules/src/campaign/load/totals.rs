//! The limits on a campaign as a whole. Each list has a limit of its own, but those multiply to more than a box can hold.

use crate::campaign::{Campaign, Chapter};

/// In all the files that are read. A Tiled map counts as its rows of letters.
const MAX_TEXT_BYTES: usize = 4 << 20;
/// In the same files. Mending a file takes time for each of its lines.
const MAX_TEXT_LINES: usize = 100_000;
/// The built-in campaign has about 300 lines of dialogue.
const MAX_SPOKEN_LINES: usize = 10_000;
/// All of one chapter's can be in one scene, which is laid out in one frame.
const MAX_SPOKEN_LINES_IN_A_CHAPTER: usize = 2000;
/// The whole company is saved after every move.
const MAX_MEMBERS: usize = 200;

/// What has been read so far. Each method fails with the limit that has been passed.
#[derive(Default)]
pub struct Totals {
    text_bytes: usize,
    text_lines: usize,
    spoken_lines: usize,
    recruits: usize,
}

impl Totals {
    pub fn add_text(&mut self, text: &str) -> Result<(), String> {
        self.text_bytes += text.len();
        self.text_lines += text.lines().count();
        within(self.text_bytes, MAX_TEXT_BYTES, "bytes of text in all", "a campaign")?;
        within(self.text_lines, MAX_TEXT_LINES, "lines of text in all", "a campaign")
    }

    pub fn add_chapter(&mut self, chapter: &Chapter, campaign: &Campaign) -> Result<(), String> {
        let (sites, talks) = (chapter.sites.iter().map(|it| &it.lines), chapter.talks.iter().map(|it| &it.lines));
        let spoken = sites.chain(talks).chain(chapter.scenes.iter().map(|(_, lines)| lines)).map(Vec::len).sum();
        self.spoken_lines += spoken;
        within(spoken, MAX_SPOKEN_LINES_IN_A_CHAPTER, "lines of dialogue", "a chapter")?;
        within(self.spoken_lines, MAX_SPOKEN_LINES, "lines of dialogue in all", "a campaign")?;
        let members = campaign.company.len() + self.recruits + chapter.recruits().count();
        within(members, MAX_MEMBERS, "members, counting all who can join", "the company")
    }

    /// Counts those who join in a chapter towards the company of the next.
    pub fn pass(&mut self, chapter: &Chapter) {
        self.recruits += chapter.recruits().count();
    }
}

fn within(count: usize, limit: usize, things: &str, owner: &str) -> Result<(), String> {
    if count <= limit { Ok(()) } else { Err(format!("this makes {count} {things}: {owner} may have {limit}")) }
}
