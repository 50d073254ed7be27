//! What the table looks like without cards, so that a card that has gone can be told from one that is hidden.
//!
//! It works on a sight's thumbnail, whose cells are too coarse for focus to matter. The table is remembered at one
//! exposure, and each frame's gain is measured against that. A frame that is mostly unlike it proves nothing.

use std::{ops::RangeInclusive, sync::Arc};

use spell::layout::CARD;

use super::snapshot::{
    BRIGHTNESS_TOLERANCE, COLOUR_TOLERANCE, Colour, Snapshot, Tolerance, correlation, is_other_scene, quantile,
    unchanged_share,
};
use crate::input::{Place, Thumbnail};

/// A cell that has differed from the table for this many frames is the table now.
const RELEARN_FRAMES: u8 = 45;
/// Beyond these gains, too much is lost to black or white for cells to be compared.
const GAINS: RangeInclusive<f32> = 0.5..=2.0;
/// Two gains in this ratio are the same light.
const SAME_LIGHT: RangeInclusive<f32> = 0.8..=1.25;

/// A lamp flickers if its bands alone would need a brightness tolerance of more than this.
const STEADY_LIGHT: f32 = 0.1;
/// The levels by which the mean colour of many cells may differ.
const TINT_TOLERANCE: f32 = 2.5;
/// The levels by which rounding and noise make one cell differ from the next.
const ROUNDING: f32 = 0.7;

/// Distances from a card's middle, as shares of the way to its edge. Cells within this are wholly on the card.
const INSIDE: f32 = 0.9;
/// Cells in this range surround it. Whatever covers a card has to reach in across them.
const SURROUND: RangeInclusive<f32> = 1.25..=1.7;
/// Nothing reaches in if this share of them show the table.
const CLEAR_SHARE: f32 = 0.9;
/// Most of some cells show the table if this share do.
pub const MOST_SHARE: f32 = 0.7;

#[derive(Clone, Copy, Default)]
struct TableCell {
    /// `None` until it has been seen without a card on it.
    colour: Option<Colour>,
    differing_frames: u8,
    /// Whether a card lay on it or beside it when the table was last learnt.
    is_under_card: bool,
}

#[derive(Default)]
pub struct Background {
    table: Vec<TableCell>,
    tolerance: Tolerance,
    /// What the brightness tolerance would have to be if bands were left in.
    band_depth: f32,
    /// How much bluer and redder the camera's white balance has made the table since it was learnt.
    tint: [f32; 2],
    /// `None` if the sights come from no camera.
    now: Option<Snapshot>,
    is_new_scene: bool,
    /// Whether the latest frame was nearly the same as the one before.
    was_calm: bool,
    /// Whether most of the latest frame looks like the table.
    is_recognised: bool,
}

impl Background {
    /// Takes in the next frame, which may be the first to show a card on an empty table.
    pub fn show(&mut self, thumbnail: Option<Arc<Thumbnail>>, has_first_card: bool) {
        let before = self.now.take();
        let Some(thumbnail) = thumbnail else { return };
        let mut now = Snapshot { thumbnail, gain: 1.0, band_gains: Vec::new() };
        let unchanged = before.as_ref().map_or(1.0, |before| unchanged_share(before, &now));
        // However quick a hand is, it has to come into view before it fills it. Bands can jump, though.
        let is_sudden = unchanged < 0.25 && self.was_calm && !self.is_flickering();
        self.is_new_scene = before
            .as_ref()
            .is_some_and(|before| !before.has_size_of(&now) || is_sudden && is_other_scene(before, &now));
        if self.is_new_scene || before.is_none() {
            *self = Background { is_new_scene: self.is_new_scene, ..Background::default() };
            self.table.resize(now.thumbnail.cells.len(), TableCell::default());
        }
        if has_first_card {
            self.follow_mirroring(&now);
        }
        self.was_calm = unchanged > 0.9;
        let bare = now.samples().filter(|&index| !self.table[index].is_under_card);
        let known: Vec<_> = bare.filter_map(|index| Some((index, self.table[index].colour?))).collect();
        let banded = self.tolerance_with_bands();
        let same = |now: &Snapshot| Vec::from_iter(known.iter().filter(|cell| now.looks_like(cell.0, cell.1, banded)));
        // A large hand must not pass for the table in another light, so the gain jumps only if the pattern is the same.
        now.gain = before.filter(|_| !self.is_new_scene).map_or(1.0, |before| before.gain);
        if same(&now.with_gain(1.0)).len() > same(&now).len() {
            now.gain = 1.0;
        }
        let has_same_pattern = correlation(known.iter().map(|&(index, table)| [now.luma(index), table[0]])) > 0.7;
        let measured = if has_same_pattern { known.iter().collect() } else { same(&now) };
        let gains = measured.iter().map(|&&(index, table)| (now.luma(index) + 1.0) / (table[0] + 1.0));
        now.gain = quantile(gains, 0.5).filter(|gain| GAINS.contains(gain)).unwrap_or(now.gain);
        self.is_recognised = 2 * same(&now).len() > known.len();
        if self.is_flickering() {
            now.band_gains = self.band_gains(&now);
        }
        self.now = Some(now);
    }

    fn is_flickering(&self) -> bool {
        self.band_depth >= STEADY_LIGHT
    }

    fn tolerance_with_bands(&self) -> Tolerance {
        Tolerance { brightness: self.band_depth.max(self.tolerance.brightness), ..self.tolerance }
    }

    /// A band lights a whole row of the camera alike, so the bare table in that row measures it.
    fn band_gains(&self, now: &Snapshot) -> Vec<f32> {
        let mut rows = vec![Vec::new(); now.thumbnail.width.min(now.thumbnail.height())];
        for (index, cell) in self.table.iter().enumerate().filter(|(_, cell)| !cell.is_under_card) {
            if let Some(table) = cell.colour.filter(|&table| now.looks_like(index, table, self.tolerance_with_bands()))
            {
                rows[now.camera_row(index)].push((now.colour(index)[0] + 1.0) / (table[0] + 1.0));
            }
        }
        rows.into_iter().map(|gains| quantile(gains.into_iter(), 0.5).unwrap_or(1.0)).collect()
    }

    /// Only a card shows that a camera mirrors, and the view is then flipped. The remembered table must flip with it.
    fn follow_mirroring(&mut self, now: &Snapshot) {
        let rows = || self.table.chunks(now.thumbnail.width);
        let left_to_right: Vec<TableCell> = rows().flat_map(|row| row.iter().rev()).copied().collect();
        let top_to_bottom: Vec<TableCell> = rows().rev().flatten().copied().collect();
        for flipped in [left_to_right, top_to_bottom] {
            // The median is not swayed by the card or the hand that brings it.
            let difference = |table: &[TableCell]| {
                quantile(now.samples().filter_map(|index| Some((now.luma(index) - table[index].colour?[0]).abs())), 0.5)
            };
            if difference(&flipped).zip(difference(&self.table)).is_some_and(|(flipped, kept)| flipped < kept / 2.0) {
                self.table = flipped;
            }
        }
    }

    pub fn snapshot(&self) -> Option<Snapshot> {
        self.now.clone()
    }

    /// Whether there are pictures to judge by. Without them, a card that is not reported is not there.
    pub fn is_watched(&self) -> bool {
        self.now.is_some()
    }

    /// Whether the camera has just been pointed at something else.
    pub fn is_new_scene(&self) -> bool {
        self.is_new_scene
    }

    /// Whether the table shows over `least_share` of `place`, where a card lay in `last_look`. What lies under `cards`
    /// is left out.
    pub fn shows_at(&self, place: &Place, least_share: f32, last_look: Option<&Snapshot>, cards: &[Place]) -> bool {
        let Some((now, last_look)) = self.now.as_ref().zip(last_look) else { return false };
        if !self.is_recognised || !now.has_size_of(last_look) {
            return false;
        }
        let (inside, surround) = self.cells_at(now, place, cards);
        if inside.is_empty() || 3 * inside.len() < cells_near(&now.thumbnail, place, INSIDE).count() {
            return false;
        }
        let share = |which: fn(bool, bool) -> bool| {
            let is_card = |index: usize| self.looks_like(now, index, last_look.colour(index));
            let cells = inside.iter().filter(|&&index| which(self.is_table(now, index), is_card(index)));
            cells.count() as f32 / inside.len() as f32
        };
        let (only_table, only_card) = (share(|table, card| table && !card), share(|table, card| card && !table));
        // Flicker widens the tolerance until the back of a hand can pass, so its edges are then looked for as well.
        let is_sure = || !self.is_flickering() || self.are_table(now, &surround, MOST_SHARE);
        let is_as_remembered =
            only_table > 0.05 && only_table > 4.0 * only_card && self.are_table(now, &inside, least_share) && is_sure();
        // The table may never have been seen there. But if the card has vanished and nothing reaches in, it has gone.
        is_as_remembered || share(|_, card| card) < 0.6 && self.are_table(now, &surround, CLEAR_SHARE)
    }

    /// Whether nothing but `cards` reaches in to the card at `place`, and the light is as it was in `earlier`.
    pub fn is_undisturbed_at(&self, place: &Place, earlier: Option<&Snapshot>, cards: &[Place]) -> bool {
        let Some((now, earlier)) = self.now.as_ref().zip(earlier).filter(|_| !self.is_new_scene) else { return true };
        let (_, surround) = self.cells_at(now, place, cards);
        SAME_LIGHT.contains(&(now.gain / earlier.gain))
            && (surround.is_empty() || self.are_table(now, &surround, CLEAR_SHARE))
    }

    /// The cells inside a card at `place`, and those round it where the table is known. None is under any of `cards`.
    fn cells_at(&self, now: &Snapshot, place: &Place, cards: &[Place]) -> (Vec<usize>, Vec<usize>) {
        let mut under_cards = vec![false; self.table.len()];
        cards.iter().for_each(|card| mark(&mut under_cards, &now.thumbnail, card, *SURROUND.start()));
        let (mut inside, mut surround) = (Vec::new(), Vec::new());
        for (index, reach) in cells_near(&now.thumbnail, place, *SURROUND.end()).filter(|cell| !under_cards[cell.0]) {
            if reach <= INSIDE {
                inside.push(index);
            } else if SURROUND.contains(&reach) && self.table[index].colour.is_some() {
                surround.push(index);
            }
        }
        (inside, surround)
    }

    /// Whether over `least_share` of some cells, which are in order, show the table. Cell by cell, skin can pass for
    /// wood, so together they must also have its mean colour and its grain.
    fn are_table(&self, now: &Snapshot, cells: &[usize], least_share: f32) -> bool {
        let same: Vec<usize> = cells.iter().copied().filter(|&index| self.is_table(now, index)).collect();
        let table = |index: usize| self.table[index].colour.unwrap_or_default();
        let excess = |index: usize, channel: usize| now.colour(index)[channel] - table(index)[channel];
        let tint = |channel: usize| same.iter().map(|&index| excess(index, channel)).sum::<f32>() / same.len() as f32;
        // The mean step between neighbours that neither the table's own grain nor rounding explains.
        let stray_grain = [1, now.thumbnail.width].map(|step| {
            let pairs =
                same.iter().map(|&index| (index, index + step)).filter(|(_, next)| same.binary_search(next).is_ok());
            let steps = pairs.clone().map(|(index, next)| {
                (excess(index, 0) - excess(next, 0)).abs() - 0.5 * (table(index)[0] - table(next)[0]).abs() - ROUNDING
            });
            steps.sum::<f32>() / pairs.count().max(1) as f32
        });
        // The bands of a flickering lamp add steps one way, but none along themselves. A hand adds them both ways.
        let flicker = 100.0 * (self.tolerance.brightness - BRIGHTNESS_TOLERANCE.start());
        same.len() as f32 > least_share * cells.len() as f32
            && (tint(1) - self.tint[0]).hypot(tint(2) - self.tint[1]) < TINT_TOLERANCE
            && stray_grain[0].min(stray_grain[1]) <= 0.0
            && (stray_grain[0] + stray_grain[1]) / 2.0 <= flicker
    }

    fn is_table(&self, now: &Snapshot, index: usize) -> bool {
        self.table[index].colour.is_some_and(|table| self.looks_like(now, index, table))
    }

    /// Learns the table from the latest frame, but not under `cards`, nor round the `hidden` ones, where a hand may rest.
    pub fn learn(&mut self, cards: &[Place], hidden: &[Place]) {
        let Some(now) = self.snapshot() else { return };
        let mut spared = vec![false; self.table.len()];
        cards.iter().for_each(|card| mark(&mut spared, &now.thumbnail, card, *SURROUND.start()));
        self.table.iter_mut().zip(&spared).for_each(|(cell, &is_under_card)| cell.is_under_card = is_under_card);
        hidden.iter().for_each(|card| mark(&mut spared, &now.thumbnail, card, *SURROUND.end()));
        self.adapt(&now);
        for index in (0..spared.len()).filter(|&index| !spared[index]) {
            let is_same = self.is_table(&now, index);
            let cell = &mut self.table[index];
            cell.differing_frames = if is_same { 0 } else { cell.differing_frames + 1 };
            if cell.colour.is_none() || cell.differing_frames >= RELEARN_FRAMES {
                *cell = TableCell { colour: Some(now.colour(index)), ..TableCell::default() };
            }
        }
    }

    /// Follows how much the table's cells vary by themselves, with flicker, noise and white balance.
    fn adapt(&mut self, now: &Snapshot) {
        // A swing of exposure that the gain cannot follow says nothing of that.
        let ratios =
            now.samples().filter_map(|index| Some((now.colour(index)[0] + 1.0) / (self.table[index].colour?[0] + 1.0)));
        if quantile(ratios, 0.5).is_none_or(|ratio| !SAME_LIGHT.contains(&ratio)) {
            return;
        }
        let adapt = |view: &Snapshot, tolerance: f32, part: fn(Tolerance) -> f32, range: RangeInclusive<f32>| {
            let needed = |index: usize| Some(part(Tolerance::between(self.table[index].colour?, view.colour(index))));
            // A hand and its shadow can take up half of the view, so only the steadiest quarter is gone by.
            let wanted = 6.0 * quantile(view.samples().filter_map(needed), 0.25).unwrap_or(0.0);
            tolerance + 0.1 * (wanted.clamp(*range.start(), *range.end()) - tolerance)
        };
        let with_bands = now.with_gain(now.gain);
        let band_depth = adapt(&with_bands, self.band_depth, |needed| needed.brightness, BRIGHTNESS_TOLERANCE);
        self.tolerance = Tolerance {
            brightness: adapt(now, self.tolerance.brightness, |needed| needed.brightness, BRIGHTNESS_TOLERANCE),
            colour: adapt(now, self.tolerance.colour, |needed| needed.colour, COLOUR_TOLERANCE),
        };
        self.band_depth = band_depth;
        for (channel, tint) in (1..).zip(&mut self.tint).filter(|_| self.is_recognised) {
            let excess = |index: usize| Some(now.colour(index)[channel] - self.table[index].colour?[channel]);
            *tint += 0.05 * (quantile(now.samples().filter_map(excess), 0.5).unwrap_or(0.0) - *tint);
        }
    }

    fn looks_like(&self, now: &Snapshot, index: usize, remembered: Colour) -> bool {
        now.looks_like(index, remembered, self.tolerance)
    }
}

/// The index of each cell within `most_reach` of a card's middle, and its reach, which is 1 at the card's edge.
fn cells_near(thumbnail: &Thumbnail, card: &Place, most_reach: f32) -> impl Iterator<Item = (usize, f32)> + use<> {
    let (size, card, centre) = ([thumbnail.width, thumbnail.height()], *card, card.centre());
    let [columns, rows] = [0, 1].map(|axis| {
        let half = card.corners.iter().map(|corner| (corner[axis] - centre[axis]).abs()).fold(0.0, f32::max);
        let cell = |side: f32| (centre[axis] + side * half * most_reach) * size[axis] as f32;
        cell(-1.0) as usize..(cell(1.0).ceil() as usize).min(size[axis])
    });
    rows.flat_map(move |y| columns.clone().map(move |x| (x, y))).filter_map(move |(x, y)| {
        let [across, down] = card.on_card_mm([(x as f32 + 0.5) / size[0] as f32, (y as f32 + 0.5) / size[1] as f32]);
        let reach = 2.0 * (across.abs() / CARD[0]).max(down.abs() / CARD[1]);
        (reach <= most_reach).then_some((y * size[0] + x, reach))
    })
}

fn mark(cells: &mut [bool], thumbnail: &Thumbnail, card: &Place, most_reach: f32) {
    cells_near(thumbnail, card, most_reach).for_each(|(index, _)| cells[index] = true);
}
