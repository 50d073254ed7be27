//! Puts a campaign into another language, without reading its files again.

use super::{Campaign, Chapter, Line, Words};

fn of_lines(lines: &mut [Line]) -> impl Iterator<Item = &mut Words> {
    lines.iter_mut().flat_map(|line| line.name.iter_mut().chain([&mut line.text]))
}

impl Campaign {
    /// The same campaign, with each of the program's texts as `text` now gives it for its id.
    pub fn translated(&self, text: fn(&str) -> Option<String>) -> Campaign {
        let mut campaign = self.clone();
        let Campaign { title, chapters, ending, cast, classes, items, grounds, .. } = &mut campaign;
        let cast = cast.values_mut().flat_map(|it| it.farewell.iter_mut().chain([&mut it.name]));
        let classes =
            classes.values_mut().flat_map(|it| it.promotion.iter_mut().map(|it| &mut it.name).chain([&mut it.name]));
        let names = items.values_mut().map(|it| &mut it.name).chain(grounds.iter_mut().map(|it| &mut it.name));
        of_lines(ending).chain([title]).chain(cast).chain(classes).chain(names).for_each(|words| words.translate(text));
        chapters.iter_mut().for_each(|chapter| chapter.translate(text));
        campaign
    }
}

impl Chapter {
    fn translate(&mut self, text: fn(&str) -> Option<String>) {
        let Chapter { title, offer, sites, talks, scenes, former, .. } = self;
        let lines = sites.iter_mut().map(|site| &mut site.lines).chain(talks.iter_mut().map(|talk| &mut talk.lines));
        let lines = lines.chain(scenes.iter_mut().map(|(_, lines)| lines)).flat_map(|lines| of_lines(lines));
        lines.chain([title]).chain(offer).for_each(|words| words.translate(text));
        former.iter_mut().for_each(|former| former.translate(text));
    }
}
