//! Turns a frame and its reading into what the game needs: the right way up, with a small picture for the screen.

use std::sync::Arc;

use ui::{
    Canvas, Color,
    input::{PICTURE_SIZE, Place, SeenCard, SeenEmblem, Sight, SightRequest, Thumbnail, WindowRequest},
    palette::BLACK,
};
use vision::{Frame, Pose, Reading, photograph_window};

/// Focus is measured in one frame of this many: often enough to turn a lens by, and too seldom to cost anything.
const FOCUS_EVERY_FRAMES: u64 = 8;

/// Undoes a camera's mirroring and the way that it is mounted.
#[derive(Default)]
pub struct Viewer {
    /// Only a card reveals this, so it is remembered between cards.
    mirrored: bool,
    frames: u64,
    sharpness: Option<f32>,
}

impl Viewer {
    /// What the player sees, as the game asked for it.
    pub fn sight(&mut self, frame: &Frame, reading: &Reading, request: SightRequest) -> Sight {
        let (mounted_turns, emblems) = (request.quarter_turns % 4, reading.emblems.iter());
        let seen = reading
            .cards
            .iter()
            .map(|card| &card.pose)
            .chain(&reading.blanks)
            .chain(emblems.clone().map(|emblem| &emblem.pose))
            .next();
        self.mirrored = seen.map_or(self.mirrored, |pose| pose.mirrored);
        let size = [frame.width() as f32, frame.height() as f32];
        // To mirror a turned picture is to turn the mirrored one the other way.
        let quarter_turns = if request.faces_player { (4 - mounted_turns) % 4 } else { mounted_turns };
        let is_flipped = self.mirrored != request.faces_player;
        let flip = |[x, y]: [f32; 2]| if is_flipped { [1.0 - x, y] } else { [x, y] };
        let turned = |point: [f32; 2], quarters: u8| (0..quarters % 4).fold(point, |[x, y], _| [1.0 - y, x]);
        let in_view = |[x, y]: [f32; 2]| turned(flip([x / size[0], y / size[1]]), quarter_turns);
        let turn_of_face = |pose: &Pose| (pose.turn + 90 * u16::from(mounted_turns)) % 360;
        let place = |pose: &Pose| {
            let ([a, b, c, d], turn) = (pose.corners.map(in_view), turn_of_face(pose));
            match request.faces_player {
                true => Place { corners: [b, a, d, c], turn: (360 - turn) % 360 },
                false => Place { corners: [a, b, c, d], turn },
            }
        };

        let [across, down] = if quarter_turns % 2 == 1 { [size[1], size[0]] } else { size };
        let scale = (PICTURE_SIZE.0 as f32 / across).min(PICTURE_SIZE.1 as f32 / down);
        let [width, height] = [across, down].map(|side| (side * scale).round().max(1.0));
        // Turning and flipping are linear, so three points give the whole map.
        let [origin, right, below] =
            [[0.0, 0.0], [1.0 / width, 0.0], [0.0, 1.0 / height]].map(|point| flip(turned(point, 4 - quarter_turns)));
        let is_sideways = quarter_turns % 2 == 1;
        // Each column of the picture comes from one column of the frame, or from one row if the camera is on its side.
        let sources = |count: f32, next: [f32; 2], axis: usize| -> Vec<usize> {
            let share = |at: usize| origin[axis] + (at as f32 + 0.5) * (next[axis] - origin[axis]);
            (0..count as usize).map(|at| (share(at) * size[axis]).min(size[axis] - 1.0) as usize).collect()
        };
        let (columns, rows) =
            (sources(width, right, is_sideways.into()), sources(height, below, (!is_sideways).into()));
        let colours = if is_sideways { frame.rgb_grid(&rows, &columns) } else { frame.rgb_grid(&columns, &rows) };
        let mut pixels: Vec<Color> = colours.iter().map(|&rgb| Color::photo(rgb)).collect();
        if is_sideways {
            let row = |y: usize| pixels[y..].iter().step_by(rows.len()).copied();
            pixels = (0..rows.len()).flat_map(row).collect();
        }
        let mut picture = Canvas::from_pixels(width as i32, height as i32, pixels);
        // The camera may see the screen, so the markers are blotted out.
        for marker in &reading.markers {
            let corners = marker.map(in_view);
            let [a, b, c, d] = corners.map(|[x, y]| ((x * width) as i32, (y * height) as i32));
            picture.triangle([a, b, c], BLACK);
            picture.triangle([a, c, d], BLACK);
        }

        // A spell's element is printed on the edge that is up, which no mirror changes.
        let cards = reading.cards.iter().map(|card| SeenCard {
            spell: card.spell,
            ink: card.ink,
            place: Place { turn: turn_of_face(&card.pose), ..place(&card.pose) },
        });
        let blanks = reading.blanks.iter().map(place).collect();
        let emblems = emblems.map(|emblem| SeenEmblem { number: emblem.number, place: place(&emblem.pose) }).collect();
        let window = request.window.and_then(|wanted| Some((wanted, window(frame, reading, wanted)?)));
        if self.frames.is_multiple_of(FOCUS_EVERY_FRAMES) {
            self.sharpness = super::focus::sharpness(frame);
        }
        self.frames += 1;
        let (number, sharpness) = (self.frames, self.sharpness);
        Sight {
            cards: cards.collect(),
            blanks,
            emblems,
            unread: reading.unread.iter().map(place).collect(),
            markers: reading
                .markers
                .iter()
                .map(|corners| Place { corners: corners.map(in_view), turn: 0 }.centre())
                .collect(),
            marker_blur: reading.marker_blur,
            thumbnail: reading
                .thumbnail
                .as_ref()
                .map(|thumbnail| Arc::new(upright(thumbnail, quarter_turns, is_flipped))),
            window,
            hint: reading.hint,
            picture,
            read_seconds: 0.0,
            number,
            sharpness,
        }
    }
}

/// A thumbnail as the player sees the table.
fn upright(thumbnail: &vision::Thumbnail, quarter_turns: u8, mirrored: bool) -> Thumbnail {
    let (mut width, mut height, mut cells) = (thumbnail.width, thumbnail.height, thumbnail.cells.clone());
    if mirrored {
        cells.chunks_mut(width).for_each(<[_]>::reverse);
    }
    for _ in 0..quarter_turns {
        cells = (0..width).flat_map(|x| (0..height).rev().map(move |y| y * width + x)).map(|at| cells[at]).collect();
        (width, height) = (height, width);
    }
    Thumbnail { width, cells }
}

fn window(frame: &Frame, reading: &Reading, wanted: WindowRequest) -> Option<image::RgbImage> {
    let emblem = reading.emblems.iter().find(|emblem| emblem.number == wanted.number)?;
    photograph_window(frame, &emblem.pose, wanted.size.map(u32::from), wanted.keeps_shadows)
}

#[cfg(test)]
mod tests {
    use super::*;
    use simulated::{HeldCard, Studio};
    use spell::{Ink, Spell};
    use vision::{PixelFormat, Reader};

    #[test]
    fn an_emblems_window_comes_only_when_asked_for() {
        let card = HeldCard { spell: Some(Spell::RENEWAL), ink: Ink::Blue, turn: 70.0, ..HeldCard::emblem(9) };
        let frame = Studio::new(640, 480, 1).shoot(&[card]);
        let reading = Reader::default().read(&frame);
        let sight = |number| {
            let window = Some(WindowRequest { number, size: [51, 49], keeps_shadows: false });
            Viewer::default().sight(
                &frame,
                &reading,
                SightRequest { quarter_turns: 1, window, ..SightRequest::default() },
            )
        };
        assert!(sight(8).window.is_none());
        let Sight { emblems, window: Some((_, window)), .. } = sight(9) else { panic!("no window") };
        assert_eq!((emblems[0].number, emblems[0].place.turn), (9, 160));
        let [red, _, blue] = window.get_pixel(25, 24).0;
        assert!(blue > red + 30, "the middle is not blue");
        assert!(window.get_pixel(2, 2).0.iter().all(|&part| part > 230), "the paper is not white");
    }

    #[test]
    fn the_picture_and_the_card_move_together_however_the_camera_is_mounted() {
        // A white patch, and a card on it, in the top left quarter of a dark frame.
        let bytes = (0..64 * 48).map(|at| if at % 64 < 32 && at / 64 < 24 { 255 } else { 0 }).collect();
        let frame = Frame::new(PixelFormat::Grey, 64, 48, 64, bytes).unwrap();
        let cases = [
            (false, 0, [0.25, 0.25], 10),
            (false, 1, [0.75, 0.25], 100),
            (false, 2, [0.75, 0.75], 190),
            (true, 0, [0.75, 0.25], 10),
            (true, 3, [0.25, 0.25], 280),
        ];
        for (mirrored, quarter_turns, centre, turn) in cases {
            let reading =
                Reading { blanks: vec![Pose { corners: [[16.0, 12.0]; 4], turn: 10, mirrored }], ..Reading::default() };
            let Sight { blanks, picture, .. } =
                Viewer::default().sight(&frame, &reading, SightRequest { quarter_turns, ..SightRequest::default() });
            assert_eq!((blanks[0].centre(), blanks[0].turn), (centre, turn));
            let at = |[x, y]: [f32; 2]| {
                picture.get((x * picture.width() as f32) as i32, (y * picture.height() as f32) as i32)
            };
            assert_eq!((at(centre).rgb(), at(centre.map(|part| 1.0 - part)).rgb()), ([255; 3], [0; 3]));
        }
    }

    /// She holds a card at her left and tips its top to her right. A camera opposite sees both the other way round.
    #[test]
    fn a_camera_that_faces_the_player_shows_her_left_on_the_left_and_keeps_a_spell_s_element() {
        let mut studio = Studio::new(640, 480, 1);
        for (quarter_turns, centre, turn) in
            [(0, [0.7, 0.45], -30.0), (2, [0.3, 0.55], 150.0), (1, [0.45, 0.3], -120.0)]
        {
            let mut sight = |card: HeldCard| {
                let frame = studio.shoot(&[HeldCard { centre, turn, height: 0.4, ..card }]);
                let request = SightRequest { quarter_turns, faces_player: true, window: None };
                Viewer::default().sight(&frame, &Reader::default().read(&frame), request)
            };
            let (pointer, spell) =
                (sight(HeldCard::blank()).blanks[0], sight(HeldCard::new(Spell::BOLT)).cards[0].place);
            for ([x, y], turn, wanted) in [(pointer.centre(), pointer.turn, 30), (spell.centre(), spell.turn, 330)] {
                assert!(
                    (x - 0.3).hypot(y - 0.45) < 0.03 && turn.abs_diff(wanted) < 4,
                    "{quarter_turns}: {x} {y} {turn}"
                );
            }
        }
    }
}
