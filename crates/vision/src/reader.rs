//! The pipeline: runs the stages in order, and remembers markers from one frame to the next.

use std::time::Duration;

use image::RgbImage;

use crate::{
    Emblem, Frame, Hint, Reading, Stage, Thumbnail,
    annotate::Notes,
    effort::Effort,
    find::{
        limits::TILE_LEVELS_UP,
        markers::{Marker, MarkerFinder},
        number::{Kind, kind_of},
        placing::{Placed, place_cards},
        squares::SquareFinder,
        template::Templates,
        tuning::{
            DARK_FRAME, LEAST_SCORE_FOR_HINT, LEAST_SCORE_UNPROMPTED, MOST_LEVEL_PIXELS, MOST_MARKERS, PICTURE_EFFORT,
            SMALLEST_NEIGHBOUR, SMALLEST_NEIGHBOUR_AT_FULL_SIZE, SURE_CELL_PIXELS,
        },
    },
    geometry::{Affine, Vec2},
    plane::{Area, quantile},
    probe::Probe,
    pyramid::{Planes, Pyramid, scale_of},
    read::{evidence::poor_view, verdict::WindowReader},
    reading::Refusal,
    track::{
        changes::{Changes, Plan},
        rereading::Rereader,
        torn::may_be_one_card,
        tuning::{FINDING_EFFORT, FRAME_EFFORT, MOST_FOLLOWED_MARKERS},
    },
    tuning::ASTRAY_CELLS,
};

/// A frame with a shorter side than this many pixels cannot hold a legible card.
const SHORTEST_SIDE: usize = 24;

/// No level with a shorter side than this is searched. The markers of a card whose window is in view fit the next one.
const COARSEST_SIDE: usize = 96;

/// The frame that the bounds on effort are given for. Larger ones get more in proportion.
const USUAL_PIXELS: usize = 640 * 480;

/// Two markers may be one end of a curled card, whose other end then lies within the outline that they give.
const LEAST_KNOWN_MARKERS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Cold,
    InPlay,
}

/// When a search stops.
struct Bounds<'a> {
    most_markers: usize,
    /// A card with this many markers is known, and its outline is left out.
    least_known: usize,
    identifying: &'a Effort,
    placing: &'a Effort,
}

/// Reads cards, on the calling thread alone.
pub struct Reader {
    planes: Planes,
    changes: Changes,
    squares: SquareFinder,
    windows: WindowReader,
    rereader: Rereader,
    probe: Probe,
    /// It is kept only while a picture is being annotated.
    notes: Option<Notes>,
    /// The cards of the latest frame, whether or not they could be read.
    cards: Vec<Placed>,
    /// The markers of the latest frame that are part of no card.
    loose: Vec<Marker>,
    /// Each marker of the last frame that was followed, and how far it had moved since the one before.
    followed: Vec<(Marker, Vec2)>,
    /// Whether the next frame in play is to have any bands taken out.
    takes_out_bands: bool,
}

impl Default for Reader {
    fn default() -> Reader {
        // OpenCV's own threads would inherit the reader's core, or crowd the game's.
        if let Err(error) = opencv::core::set_num_threads(0).and_then(|()| Templates::get()) {
            log::error!("OpenCV could not be set up: {error}");
        }
        Reader {
            planes: Planes::default(),
            changes: Changes::default(),
            squares: SquareFinder::default(),
            windows: WindowReader::default(),
            rereader: Rereader::default(),
            probe: Probe::default(),
            notes: None,
            cards: Vec::new(),
            loose: Vec::new(),
            followed: Vec::new(),
            takes_out_bands: false,
        }
    }
}

impl Reader {
    /// Reads one picture on its own.
    pub fn read(&mut self, frame: &Frame) -> Reading {
        self.run(frame, Mode::Cold).unwrap_or_else(nothing_read)
    }

    /// Reads the next frame of a camera, using what the last ones showed. A card is found in its first frame. One that
    /// joins another, or is so small that it needs the frame at full size, is found by its second; if both, its third.
    pub fn follow(&mut self, frame: &Frame) -> Reading {
        self.run(frame, Mode::InPlay).unwrap_or_else(nothing_read)
    }

    /// Reads one picture on its own, and gives named pictures of what each stage saw.
    pub fn annotate(&mut self, frame: &Frame) -> anyhow::Result<Vec<(String, RgbImage)>> {
        (self.notes, self.windows.log) = (Some(Notes::default()), Some(Vec::new()));
        let reading = self.run(frame, Mode::Cold);
        let mut notes = self.notes.take().unwrap_or_default();
        for (name, verdict, workings) in self.windows.log.take().unwrap_or_default() {
            notes.attempt(frame, name, &verdict, workings);
        }
        Ok(notes.draw(frame, &self.cards, &self.loose, &reading?)?)
    }

    /// Leaves out one of the [`crate::rule_names`] from now on, or none, to measure what it earns.
    pub fn switch_off(&mut self, rule: Option<&'static str>) {
        self.windows.switched_off = rule;
    }

    /// How long a stage took on the latest frame.
    pub fn time_in(&self, stage: Stage) -> Duration {
        self.probe.times[stage as usize]
    }

    fn run(&mut self, frame: &Frame, mode: Mode) -> opencv::Result<Reading> {
        self.probe.start();
        if frame.width().min(frame.height()) < SHORTEST_SIDE {
            self.cards.clear();
            self.loose.clear();
            return Ok(Reading::default());
        }
        let mut planes = std::mem::take(&mut self.planes);
        let pyramid = Pyramid::build(frame, &mut planes);
        let reading = match mode {
            Mode::Cold => self.read_picture(frame, pyramid),
            Mode::InPlay => self.read_next_frame(frame, pyramid),
        };
        self.planes = planes;
        reading
    }

    /// A picture in which nothing is read gets a second search if it has bands. Notes are taken only of the first.
    fn read_picture(&mut self, frame: &Frame, mut pyramid: Pyramid) -> opencv::Result<Reading> {
        let first = self.read_levels(frame, &pyramid, Mode::Cold)?;
        if !may_be_hidden_by_bands(&first, frame) || self.notes.is_some() || !pyramid.take_out_bands() {
            return Ok(first);
        }
        let second = self.read_levels(frame, &pyramid, Mode::Cold)?;
        Ok(if second.is_empty() { first } else { second })
    }

    /// A frame has time for one search. While nothing is read, frames are searched with and without bands in turn.
    fn read_next_frame(&mut self, frame: &Frame, mut pyramid: Pyramid) -> opencv::Result<Reading> {
        let thumbnail = Some(Thumbnail::new(frame, &pyramid));
        let has_bands = self.takes_out_bands && pyramid.take_out_bands();
        let reading = self.read_levels(frame, &pyramid, Mode::InPlay)?;
        self.takes_out_bands = if self.takes_out_bands {
            has_bands && !reading.is_empty()
        } else {
            may_be_hidden_by_bands(&reading, frame)
        };
        Ok(Reading { thumbnail, ..reading })
    }

    fn read_levels(&mut self, frame: &Frame, pyramid: &Pyramid, mode: Mode) -> opencv::Result<Reading> {
        self.probe.finish(Stage::Pyramid);
        self.cards.clear();
        self.loose.clear();
        let scaled = |units: usize| units * (frame.width() * frame.height()).max(USUAL_PIXELS) / USUAL_PIXELS;
        let mut finding_cost = 0;
        match mode {
            Mode::Cold => self.find_cold(pyramid, &Effort::new(scaled(PICTURE_EFFORT)))?,
            Mode::InPlay => {
                let effort = Effort::new(scaled(FINDING_EFFORT));
                self.find_in_play(pyramid, &effort)?;
                finding_cost = (scaled(FINDING_EFFORT) - effort.left()).min(FINDING_EFFORT);
            }
        }
        let (mut reading, mut plain, mut unread) = (Reading::default(), Vec::new(), Vec::new());
        let mut emblems = Vec::new();
        for card in &self.cards {
            let kind = kind_of(pyramid, card, &self.cards);
            unread.extend(matches!(kind, Kind::Unknown | Kind::Contradictory).then_some(card));
            match kind {
                Kind::Plain => plain.push(card),
                // Each part of a torn frame can hold two markers and a number.
                Kind::Emblem(number)
                    if emblems.iter().any(|&(own, other)| own == number && may_be_one_card(card, other)) => {}
                Kind::Emblem(number) => emblems.push((number, card)),
                Kind::Unknown => reading.refuse("hidden-numbers", poor_view(frame, card).unwrap_or(Hint::Covered)),
                Kind::Contradictory => reading.refuse("unlike-numbers", Hint::NotASpell),
            }
        }
        reading.emblems = emblems.iter().map(|&(number, card)| Emblem { number, pose: card.pose() }).collect();
        self.probe.finish(Stage::Numbers);

        let verdicts = match mode {
            Mode::Cold => {
                let effort = Effort::new(usize::MAX);
                let read =
                    |card: &&Placed| self.windows.read(frame, pyramid, card, &self.cards, &effort, &mut self.probe);
                plain.iter().map(read).collect::<opencv::Result<_>>()?
            }
            Mode::InPlay => {
                let effort = Effort::new(FRAME_EFFORT - finding_cost);
                self.rereader.read(
                    &mut self.windows,
                    frame,
                    pyramid,
                    (&plain, &self.cards),
                    &effort,
                    &mut self.probe,
                )?
            }
        };
        for (card, verdict) in plain.iter().zip(verdicts) {
            match verdict {
                Ok(Some((card, _))) => reading.cards.push(card),
                Ok(None) => reading.blanks.push(card.pose()),
                Err(Refusal { check, hint }) => {
                    reading.refuse(check, hint);
                    unread.push(card);
                }
            }
        }
        // The lesser part of a card in a torn frame is not another card.
        let is_read = |card: &&Placed| !unread.iter().any(|other| std::ptr::eq(*card, *other));
        let whole =
            unread.iter().filter(|part| !self.cards.iter().filter(is_read).any(|card| may_be_one_card(part, card)));
        reading.unread = whole.map(|card| card.pose()).collect();
        if self.cards.is_empty() {
            reading.hint = self.hint_without_cards(frame, pyramid);
            reading.refused_by = reading.hint.map(|_| "too-few-markers");
        }
        let markers = self.cards.iter().flat_map(|card| &card.markers).chain(&self.loose);
        let blurs = self.cards.iter().map(|card| card.mean(|marker| marker.blur));
        reading.marker_blur = blurs.reduce(f32::min).unwrap_or(0.0);
        reading.markers = markers.map(Marker::corners).collect();
        Ok(reading)
    }

    /// Searches from coarse to fine, and stops when a finer level could only add cards far smaller than those found.
    fn find_cold(&mut self, pyramid: &Pyramid, identifying: &Effort) -> opencv::Result<()> {
        let placing = &Effort::new(PICTURE_EFFORT);
        let bounds = Bounds { most_markers: MOST_MARKERS, least_known: LEAST_KNOWN_MARKERS, identifying, placing };
        for level in levels(pyramid).rev() {
            self.search(pyramid, level, pyramid.area(), &bounds)?;
            let smallest = self.cards.iter().map(Placed::cell_pixels).reduce(f32::min).unwrap_or(0.0);
            // Full size costs more than the rest of a read, so it is kept for pictures that may need it.
            let share = if level == 1 { SMALLEST_NEIGHBOUR_AT_FULL_SIZE } else { SMALLEST_NEIGHBOUR };
            if self.loose.is_empty() && smallest * share * scale_of(level) > SURE_CELL_PIXELS {
                break;
            }
        }
        Ok(())
    }

    /// Looks for the last frame's markers where they were heading, then for new ones where the picture has changed.
    fn find_in_play(&mut self, pyramid: &Pyramid, effort: &Effort) -> opencv::Result<()> {
        let finder = MarkerFinder { pyramid, templates: Templates::get()?, effort };
        for (marker, moved) in &self.followed {
            let ahead = Affine { origin: marker.place.origin + *moved, ..marker.place };
            let is_sure = |found: &Marker| found.score > LEAST_SCORE_UNPROMPTED;
            // It may have stopped dead, or never have moved: a card that is laid on another seems to come from it.
            let in_place = || finder.lock(marker.id, &marker.place).filter(is_sure);
            let found = finder.find_near(marker.id, &ahead).filter(is_sure).or_else(in_place);
            self.loose.extend(found.filter(|found| !self.loose.iter().any(|other| other.covers(found.place.origin))));
        }
        self.probe.finish(Stage::Markers);
        let is_disturbed = self.loose.len() < self.followed.len();
        place_cards(finder, &mut self.loose, 0, &mut self.cards)?;
        self.probe.finish(Stage::Placing);

        // A card that has just lost a marker may have another on top, so its outline is searched too.
        let least_known = if is_disturbed { 4 } else { LEAST_KNOWN_MARKERS };
        let plan = self.changes.plan(pyramid, &self.cards, is_disturbed);
        self.probe.finish(Stage::Changes);
        if let Some(Plan { region, fine }) = plan {
            let bounds =
                Bounds { most_markers: MOST_FOLLOWED_MARKERS, least_known, identifying: effort, placing: effort };
            for level in levels(pyramid).skip(usize::from(!fine)).rev() {
                self.search(pyramid, level, region, &bounds)?;
            }
        }

        let markers = self.cards.iter().flat_map(|card| &card.markers).chain(&self.loose);
        self.followed = markers.map(|marker| (*marker, self.movement_of(marker))).collect();
        Ok(())
    }

    /// How far a marker has come since the last frame. It is nothing if the marker is new.
    fn movement_of(&self, marker: &Marker) -> Vec2 {
        let earlier = self.followed.iter().filter(|(earlier, _)| earlier.id == marker.id);
        let steps = earlier.map(|(earlier, _)| marker.place.origin - earlier.place.origin);
        let shortest = steps.min_by(|one, other| one.length().total_cmp(&other.length()));
        shortest.filter(|step| step.length() < marker.place.scale() * ASTRAY_CELLS).unwrap_or_default()
    }

    /// Adds markers and cards from one level.
    fn search(&mut self, pyramid: &Pyramid, level: usize, region: Area, bounds: &Bounds) -> opencv::Result<()> {
        let &Bounds { most_markers, least_known, identifying: effort, placing } = bounds;
        let room = most_markers.saturating_sub(self.cards.iter().map(|card| card.markers.len()).sum());
        if self.loose.len() >= room || effort.is_spent() {
            return Ok(());
        }
        let squares = self.squares.find(pyramid, level, region, &self.cards, least_known);
        effort.charge(self.squares.blobs.effort());
        self.probe.finish(Stage::Squares);
        if let Some(notes) = &mut self.notes {
            notes.level(level, &pyramid.whole(level), &self.squares.blobs, &squares);
        }

        let finder = MarkerFinder { pyramid, templates: Templates::get()?, effort };
        let known = self.loose.len();
        for square in &squares {
            if self.loose.len() >= room || effort.is_spent() {
                break;
            }
            let mut markers = self.cards.iter().flat_map(|card| &card.markers).chain(&self.loose);
            if !markers.any(|marker| marker.covers(square.origin) && marker.place.scale() < 2.0 * square.scale()) {
                self.loose.extend(finder.identify(square));
            }
        }
        self.probe.finish(Stage::Markers);
        if self.loose.len() > known {
            place_cards(MarkerFinder { effort: placing, ..finder }, &mut self.loose, known, &mut self.cards)?;
            self.probe.finish(Stage::Placing);
        }
        Ok(())
    }

    fn hint_without_cards(&self, frame: &Frame, pyramid: &Pyramid) -> Option<Hint> {
        let mut sure = self.loose.iter().filter(|marker| marker.score > LEAST_SCORE_FOR_HINT);
        match (sure.next(), sure.next()) {
            (Some(&marker), None) => Some(poor_view(frame, &Placed::guess(marker)).unwrap_or(Hint::Covered)),
            (Some(_), Some(_)) => Some(Hint::NotASpell),
            (None, _) => {
                let coarse = pyramid.whole(pyramid.level_for(frame.height() as f32, SHORTEST_SIDE as f32));
                let brightest = quantile(coarse.pixels.iter().copied(), 0.99);
                (brightest < frame.black() + DARK_FRAME).then_some(Hint::TooDark)
            }
        }
    }
}

/// Whether nothing was read, unless a whole card was seen so close up that its own rows could pass for bands, or under
/// glare, which levelling the rows would disguise.
fn may_be_hidden_by_bands(reading: &Reading, frame: &Frame) -> bool {
    let columns = || reading.markers.as_flattened().iter().map(|corner| corner[0]);
    let span = columns().fold(0.0, f32::max) - columns().fold(f32::MAX, f32::min);
    reading.is_empty()
        && reading.hint != Some(Hint::Glare)
        && (reading.markers.len() < 4 || span < frame.width() as f32 / 2.0)
}

/// The levels worth searching, finest first.
fn levels(pyramid: &Pyramid) -> std::ops::Range<usize> {
    let too_large = pyramid.areas().take_while(|area| area.width() * area.height() > MOST_LEVEL_PIXELS).count();
    let usable = pyramid.areas().take_while(|area| area.width().min(area.height()) >= COARSEST_SIDE).count();
    too_large..usable.max(1).min(pyramid.areas().len() - TILE_LEVELS_UP)
}

/// OpenCV fails only when memory runs out. The box carries on with the next frame.
fn nothing_read(error: opencv::Error) -> Reading {
    log::error!("a frame could not be read: {error}");
    Reading::default()
}
