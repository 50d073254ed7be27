//! The page that photographs a monster card, and shows its drawing come to life.

use std::rc::Rc;

use art::{
    arena::{Backdrop, FLOOR, Icon, Motion},
    menus::{HandSprite, Picture},
    tunes::Cue,
};
use image::imageops;
use spell::emblems::MONSTER;
use ui::{
    Canvas, Menu, Rect, WIDTH,
    input::{Input, WindowRequest},
    palette::{BLACK, GREEN, WHITE},
    widgets,
};
use words::t;

use super::{background::Background, tiles};
use crate::{
    fight::{StandIn, hud, puzzle::hand, ring::RING_CENTRE},
    monsters::{Drawing, Look},
    screen::{Output, STILL_SECONDS, events::WorkshopEvent, inset},
};

/// About as many pixels as a camera over the mat has across the window.
const REQUEST: WindowRequest = WindowRequest { number: MONSTER, size: [122, 117], keeps_shadows: true };
/// Pixels along each side that may hold the card's printed frame.
const TRIM: u32 = 2;
const LUNGE_SECONDS: f32 = 0.9;
/// The hand draws, and then lays the card down.
const DRAW_SECONDS: f32 = 2.4;
const LAY_SECONDS: f32 = 2.0;

pub struct Lifting {
    /// The showing that has been photographed. A card that is moved or laid again is photographed again.
    taken: Option<u64>,
    cutting: Background<Option<Look>>,
    lifted: Option<(Look, Rc<StandIn>)>,
    was_blank: bool,
    /// Seconds since the page opened, or the drawing was lifted.
    age: f32,
    /// Whether to keep it.
    menu: Menu<bool>,
}

pub enum Lifted {
    Kept(Look),
    GivenUp,
}

impl Lifting {
    pub fn new() -> Lifting {
        let menu = Menu::new([tiles::choice(true, t!("workshop-keep"), Picture::Yes), tiles::back(false)]);
        Lifting { taken: None, cutting: Background::idle(), lifted: None, was_blank: false, age: 0.0, menu }
    }

    pub fn menu(&self) -> Option<&Menu<bool>> {
        self.lifted.as_ref().map(|_| &self.menu)
    }

    pub fn instruction(&self) -> &'static str {
        match (&self.lifted, self.was_blank) {
            (Some(_), _) => "workshop-lifted",
            (None, true) => "workshop-blank",
            (None, false) => "workshop-draw",
        }
    }

    pub fn update(&mut self, input: &Input, out: &mut Output) -> Option<Lifted> {
        self.age += input.dt as f32;
        self.photograph(input, out);
        if let Some(look) = self.cutting.poll() {
            out.emit(WorkshopEvent::Lifted { found: look.is_some() });
            out.buzz(if look.is_some() { Cue::Reward } else { Cue::Refusal });
            out.response.turn_page();
            (self.was_blank, self.age) = (look.is_none(), 0.0);
            self.lifted = look.map(|look| (look.clone(), StandIn::new(&look, None)));
        }
        match &self.lifted {
            None => input.cancelled().then_some(Lifted::GivenUp),
            Some((look, _)) => {
                Some(if out.pick(&mut self.menu, input)? { Lifted::Kept(look.clone()) } else { Lifted::GivenUp })
            }
        }
    }

    fn photograph(&mut self, input: &Input, out: &mut Output) {
        let Some(shown) = input.emblems.on_table().find(|shown| shown.number == MONSTER && !shown.hidden) else {
            return;
        };
        if shown.still_for < STILL_SECONDS {
            self.taken = None;
        } else if self.taken != Some(shown.id) && !self.cutting.is_busy() {
            let Some(window) = input.emblems.window(REQUEST) else {
                out.response.wanted_window = Some(REQUEST);
                return;
            };
            let paper = imageops::crop_imm(window, TRIM, TRIM, window.width() - 2 * TRIM, window.height() - 2 * TRIM)
                .to_image();
            self.taken = Some(shown.id);
            self.cutting =
                Background::start(move || Some(Look::Drawing(Drawing::of(&cutout::cut(&paper, Drawing::ROOM).ok()?))));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, place: Backdrop, input: &Input) {
        place.draw(canvas, input.animation_time());
        if let Some((_, monster)) = &self.lifted {
            let (motion, t) = if self.age < LUNGE_SECONDS {
                (Motion::Cast, self.age / LUNGE_SECONDS)
            } else {
                (Motion::Idle, self.age)
            };
            monster.draw(canvas, WIDTH / 2, FLOOR, motion, t);
            return tiles::draw_menu(canvas, &self.menu, input);
        }
        inset::draw(canvas, hud::CAMERA, input);
        match self.age % (DRAW_SECONDS + LAY_SECONDS) - DRAW_SECONDS {
            _ if self.cutting.is_busy() => canvas.blit_centred(&Icon::Hourglass.sprite().scaled(3), RING_CENTRE),
            ..0.0 => draw_lesson(canvas, self.age % (DRAW_SECONDS + LAY_SECONDS)),
            laying => {
                draw_lesson(canvas, DRAW_SECONDS);
                hand::carry(canvas, &monster_card(1.0), laying);
            }
        }
        if self.was_blank {
            canvas.blit_centred(Picture::No.sprite(), hud::CAMERA.centre());
        }
    }
}

/// A monster card with this share of its drawing done, from the top down.
fn monster_card(share: f32) -> Canvas {
    let mut card = Canvas::new(38, 52);
    let area = card.area();
    widgets::rounded(&mut card, area, BLACK);
    card.fill(area.inset(1), GREEN[3]);
    card.fill(area.inset(2), WHITE);
    card.blit_centred(Picture::Workshop.sprite(), area.centre());
    card.fill(area.padded(2, 10).below((32.0 * share.min(1.0)) as i32), WHITE);
    for (x, y) in [4, 16, 28].into_iter().flat_map(|x| [(x, 3), (x, 43)]) {
        card.frame(Rect::new(x, y, 6, 6), BLACK);
    }
    card
}

/// The hand, so many seconds into drawing a monster on its card.
pub fn draw_lesson(canvas: &mut Canvas, seconds: f32) {
    let (share, (x, y)) = (seconds / DRAW_SECONDS, RING_CENTRE);
    canvas.blit_centred(&monster_card(share).scaled(2), (x, y - 12));
    if share < 1.0 {
        HandSprite::Drawing.draw(canvas, (x + (22.0 * (14.0 * seconds).sin()) as i32, y - 44 + (64.0 * share) as i32));
    }
}
