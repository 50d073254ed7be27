//! The simulated camera itself. It keeps the empty table, and films again only where cards are.

use vision::{Frame, PixelFormat};

use super::{
    arm::Hand,
    blur,
    camera::Faults,
    card::HeldCard,
    light::Light,
    patch::{Patch, Region},
    projection::Projection,
    room::Room,
    sensor::{Exposure, Grain},
    surface,
    texture::Textures,
};

/// A camera over a table.
pub struct Studio {
    frame: Region,
    seed: u64,
    room: Room,
    format: PixelFormat,
    textures: Textures,
    frames_shot: u32,
    /// Built for the first frame, once the room and the format are known.
    set: Option<Set>,
}

impl Studio {
    /// A camera of this size in pixels, at least 1 each way, in the default room. The seed picks table and noise.
    pub fn new(width: usize, height: usize, seed: u64) -> Studio {
        Studio {
            frame: Region::whole(width.max(1), height.max(1)),
            seed,
            room: Room::default(),
            format: PixelFormat::Yuyv,
            textures: Textures::default(),
            frames_shot: 0,
            set: None,
        }
    }

    /// The same camera in another room.
    pub fn with_room(self, room: Room) -> Studio {
        Studio { room, set: None, ..self }
    }

    /// The same camera, sending this format in place of YUYV.
    pub fn with_format(self, format: PixelFormat) -> Studio {
        Studio { format, set: None, ..self }
    }

    /// Where the card's own top left, top right, bottom right and bottom left corners fall, in pixels from the frame's
    /// top left corner. `None` if part of the card is behind the camera.
    pub fn corners(&self, card: &HeldCard) -> Option<[[f32; 2]; 4]> {
        let [width, height] = card.size();
        let ideal = Projection::new(card, self.frame, self.room.mirrored).corners([0.0, 0.0, width, height])?;
        Some(ideal.map(|corner| self.room.faults.shows(corner, self.frame)))
    }

    /// The next frame, with later cards lying over earlier ones. Its noise differs from the last frame's.
    pub fn shoot(&mut self, cards: &[HeldCard]) -> Frame {
        self.shoot_with_hand(cards, None)
    }

    /// The same, with a hand over the cards.
    pub fn shoot_with_hand(&mut self, cards: &[HeldCard], hand: Option<Hand>) -> Frame {
        let faulty = self.room.faults != Faults::default();
        let format = if faulty { PixelFormat::Rgb } else { self.format };
        let set = self.set.get_or_insert_with(|| Set::new(self.room, self.frame, format, self.seed));
        if set.cards != cards || set.hand != hand {
            set.arrange(cards, hand, &mut self.textures);
        }
        let ideal = set.exposure.read_out(&mut set.grain);
        if !faulty {
            return ideal;
        }
        self.frames_shot = self.frames_shot.wrapping_add(1);
        let mut spoilt = Exposure::new(self.format, self.frame);
        spoilt.record(&self.room.faults.spoil(&ideal, self.frames_shot), self.frame);
        spoilt.into_frame()
    }
}

/// What stays the same from frame to frame.
struct Set {
    room: Room,
    table: Patch,
    light: Light,
    grain: Grain,
    empty: Exposure,
    /// The cards and hand of the last frame, and that frame before its noise.
    cards: Vec<HeldCard>,
    hand: Option<Hand>,
    exposure: Exposure,
}

impl Set {
    fn new(room: Room, frame: Region, format: PixelFormat, seed: u64) -> Set {
        let (table, light) = (surface::paint(room.surface, frame, seed), Light::new(&room, frame, seed));
        let mut empty = Exposure::new(format, frame);
        empty.record(&through_the_lens(table.clone(), &light, &room), frame);
        let grain = Grain::new(room.noise, seed);
        Set { room, table, light, grain, exposure: empty.clone(), empty, cards: Vec::new(), hand: None }
    }

    fn arrange(&mut self, cards: &[HeldCard], hand: Option<Hand>, textures: &mut Textures) {
        let frame = self.table.region;
        (self.cards, self.hand) = (cards.to_vec(), hand);
        self.exposure = self.empty.clone();
        let in_view = |card: &HeldCard| {
            let projection = Projection::new(card, frame, self.room.mirrored);
            let texture = textures.get(card, projection.scale);
            Some((projection.region(&texture)?, projection, texture))
        };
        let in_view: Vec<_> = cards.iter().filter(|card| card.height > 0.0).filter_map(in_view).collect();
        let regions = in_view.iter().map(|(region, ..)| *region).chain(hand.and_then(|hand| hand.region(frame)));
        let Some(covered) = regions.reduce(Region::union) else { return };

        // Blur spreads the cards by its reach, and those pixels draw on others as far away again.
        let reach = blur::reach(&self.room);
        let changed = covered.grown(reach, frame);
        let mut patch = self.table.cut(changed.grown(reach, frame));
        for (region, projection, texture) in &in_view {
            projection.paint(texture, *region, &mut patch);
        }
        hand.inspect(|hand| hand.paint(frame, &mut patch));
        self.exposure.record(&through_the_lens(patch, &self.light, &self.room), changed);
    }
}

fn through_the_lens(mut patch: Patch, light: &Light, room: &Room) -> Patch {
    light.shine_on(&mut patch);
    blur::apply(room, &mut patch);
    patch
}
