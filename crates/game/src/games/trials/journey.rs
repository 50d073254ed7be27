//! The ladder, as a journey: a path through one place at a time, with a foe at each stop.

use art::{
    arena::{Figure, Icon},
    menus::Picture,
};
use rules::trials;
use ui::{
    Canvas, Choice, Color, Font, Menu, Rect,
    input::Input,
    menu::Tile,
    palette::{BLACK, GOLD, GREEN, GREY, WHITE},
    widgets::{self, CardSize, PANEL},
};
use words::t;

use super::{
    places::{TRIALS_PER_PLACE, figure, place_of},
    progress::Progress,
};
use crate::{
    fight::{
        map_pieces::{dots, miniature},
        puzzle::draw_stars,
    },
    screen::footer,
};

/// The width and height of a stop, with its foe, its stars and its card.
const STOP: (i32, i32) = (76, 98);
/// The top of every other stop. Those between lie lower, so that the path winds.
const PATH_TOP: i32 = 84;
const PATH_DIP: i32 = 12;
const BUTTONS: Rect = Rect::SCREEN.below(200).head(42);

#[derive(Clone, Copy, PartialEq)]
pub enum Pick {
    Play(usize),
    /// Goes to the place that holds this trial.
    Travel(usize),
    Album,
    Leave,
}

pub struct Journey {
    pub menu: Menu<Pick>,
    /// The first trial in this place.
    first: usize,
    foes: Vec<Canvas>,
    hero: Canvas,
}

impl Journey {
    /// Opens on the place of this trial, with the trial marked.
    pub fn at(trial: usize, progress: &Progress) -> Journey {
        let first = trial - trial % TRIALS_PER_PLACE;
        let end = (first + TRIALS_PER_PLACE).min(trials::all().len());
        let lock = |index: usize| (index >= progress.open()).then(|| t!("trials-locked"));
        let stop = |index| Choice::new(Pick::Play(index), t!("trials-number", number = index + 1)).unless(lock(index));
        let mut choices: Vec<_> = (first..end).map(stop).collect();
        let travel = |to, label, picture: Picture| Choice::new(Pick::Travel(to), label).icon(picture);
        choices.extend((end < progress.open()).then(|| travel(end, t!("trials-next"), Picture::Next)));
        choices.extend(first.checked_sub(1).map(|last| travel(last, t!("trials-previous"), Picture::Back)));
        choices.push(Choice::new(Pick::Album, t!("trials-album")).icon(Picture::Album));
        choices.push(Choice::new(Pick::Leave, t!("back")).icon(Picture::Home).back());
        let mut menu = Menu::new(choices);
        menu.mark(trial - first);
        let foes = trials::all()[first..end].iter().map(|trial| miniature(figure(trial))).collect();
        Journey { menu, first, foes, hero: miniature(Figure::Hero) }
    }

    /// The marked trial, or else this place's first.
    pub fn marked_trial(&self) -> usize {
        if let Pick::Play(index) = self.menu.marked().value { index } else { self.first }
    }

    pub fn draw(&self, canvas: &mut Canvas, progress: &Progress, input: &Input) {
        let seconds = input.animation_time();
        place_of(self.first).draw(canvas, seconds);
        canvas.write_heading(&t!("title-trials"), Rect::SCREEN.below(8), Font::Large, GOLD[3]);
        let tally = Rect::centred(32, 90, 21);
        widgets::panel(canvas, tally, PANEL);
        canvas.blit_centred(Icon::Star.sprite(), tally.left_part(24).centre());
        let stars = format!("{}/{}", progress.total(), 3 * trials::all().len());
        canvas.write(&stars, tally.past(18).below(6), Font::Body.pen(WHITE).centred());

        let columns = Rect::SCREEN.below(PATH_TOP).head(STOP.1).middle_columns(self.foes.len(), STOP.0);
        let stops: Vec<Rect> =
            columns.zip([PATH_DIP, 0].into_iter().cycle()).map(|(stop, dip)| stop.moved(0, dip)).collect();
        for pair in stops.windows(2) {
            dots(canvas, feet(pair[0]), feet(pair[1]), GOLD[4], 0.0);
        }
        let buttons = BUTTONS.middle_columns(self.menu.choices().len() - stops.len(), 76);
        for tile in self.menu.lay_out(canvas, stops.into_iter().chain(buttons)) {
            match tile.choice.value {
                Pick::Play(index) => {
                    self.draw_stop(canvas, &tile, index, progress.stars(&trials::all()[index]), seconds)
                }
                _ => tile.draw_button(canvas),
            }
        }
        let marked = self.menu.marked();
        match marked.refusal {
            None if input.controller.can_show_cards() => self.menu.draw_footer(canvas, &marked.label, input),
            _ => footer::draw(canvas, &self.menu, input),
        }
    }

    /// A foe that has yet to be beaten is a shadow, and one that cannot be fought yet is not seen at all.
    fn draw_stop(&self, canvas: &mut Canvas, tile: &Tile<Pick>, index: usize, stars: u8, seconds: f32) {
        let (x, y) = feet(tile.area);
        let ramp = match stars {
            _ if tile.choice.refusal.is_some() => GREY,
            0 => PANEL,
            3 => GOLD,
            _ => GREEN,
        };
        canvas.ellipse((x, y), (26, 9), if tile.is_marked { WHITE } else { BLACK });
        canvas.ellipse((x, y), (24, 7), ramp[2]);
        if tile.choice.refusal.is_some() {
            canvas.blit_centred(&Icon::Lock.sprite().scaled(2), (x, y - 12));
            return;
        }
        let foe = &self.foes[index - self.first];
        let shade = |color: Color| {
            if stars > 0 {
                color
            } else if color == BLACK {
                GREY[3]
            } else {
                GREY[0]
            }
        };
        canvas.blit_recolored(foe, x - foe.width() / 2, y + 3 - foe.height(), shade);
        if tile.is_marked {
            let bob = i32::from(seconds.fract() < 0.5);
            canvas.blit(&self.hero, x - 27 - self.hero.width() / 2, y + 6 - self.hero.height() - bob);
        }
        let plaque = tile.area.foot(29).padded(3, 0);
        widgets::rounded(canvas, plaque, if tile.is_marked { GOLD[3] } else { BLACK });
        widgets::rounded(canvas, plaque.inset(1), ramp[1]);
        let words = plaque.left_part(plaque.width - 22);
        canvas.write(&(index + 1).to_string(), words.below(3), Font::Body.pen(WHITE).centred());
        draw_stars(canvas, words.foot(16), stars, 1, 13);
        if let Some(sign) = tile.sign {
            canvas.blit(widgets::card(sign, CardSize::Small), words.right(), words.y + 1);
        }
    }
}

/// Where a stop's foe stands.
fn feet(stop: Rect) -> (i32, i32) {
    (stop.centre_x(), stop.bottom() - 38)
}
