//! Set-up's page for the volumes of the music, the effects and the voice.

use art::menus::Picture;
use serde_json::{Value, json};
use sound::Volumes;
use strum::VariantArray;
use ui::{
    Answer, Canvas, Choice, Color, Font, Menu, Rect,
    input::Input,
    palette::{GOLD, GREEN, GREY, WHITE},
    widgets::{self, PANEL},
};
use words::t;

use super::draw::draw_backdrop;
use crate::{
    players::{Options, Players},
    screen::{Next, Order, Output, Screen, footer},
};

/// Each change means showing a card again, so there are few steps.
const STEP: u8 = 20;
/// The width that a choice takes.
const PITCH: i32 = 79;
const ROW: Rect = Rect::SCREEN.below(160);

#[derive(Clone, Copy, VariantArray)]
enum Kind {
    Music,
    Effects,
    Voice,
}

impl Kind {
    const ALL: [Kind; Kind::VARIANTS.len()] = *Kind::VARIANTS.as_array().unwrap();

    fn of(self, volumes: &mut Volumes) -> &mut u8 {
        match self {
            Kind::Music => &mut volumes.music,
            Kind::Effects => &mut volumes.effects,
            Kind::Voice => &mut volumes.voice,
        }
    }

    fn look(self) -> (String, Picture) {
        match self {
            Kind::Music => (t!("volume-music"), Picture::Music),
            Kind::Effects => (t!("volume-effects"), Picture::Versus),
            Kind::Voice => (t!("volume-voice"), Picture::SoundOn),
        }
    }
}

#[derive(Clone, Copy)]
enum Pick {
    Quieter(Kind),
    Louder(Kind),
}

pub struct VolumePage {
    players: Players,
    menu: Menu<Pick>,
}

impl VolumePage {
    pub fn new(players: Players) -> VolumePage {
        let pair = |kind: Kind| {
            [
                Choice::new(Pick::Quieter(kind), t!("volume-quieter")).icon(Picture::Quieter),
                Choice::new(Pick::Louder(kind), t!("volume-louder")).icon(Picture::Louder),
            ]
            .map(|choice| choice.detail(kind.look().0))
        };
        let choices = Kind::ALL.into_iter().flat_map(pair);
        VolumePage { players, menu: Menu::new(choices.map(|choice| choice.note(t!("setup-volume.note")))) }
    }
}

impl Screen for VolumePage {
    fn name(&self) -> &'static str {
        "setup"
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        let mut options = self.players.box_options();
        let volumes = &mut options.volumes;
        match out.answer(&mut self.menu, input) {
            None => return Next::Stay,
            Some(Answer::Back) => return Next::Pop,
            Some(Answer::Picked(Pick::Quieter(kind))) => *kind.of(volumes) = kind.of(volumes).saturating_sub(STEP),
            Some(Answer::Picked(Pick::Louder(kind))) => {
                *kind.of(volumes) = kind.of(volumes).saturating_add(STEP).min(Volumes::MOST)
            }
        }
        if options != self.players.box_options() {
            out.order(Order::SetOptions(options));
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        let Options { mute, mut volumes, .. } = self.players.box_options();
        draw_backdrop(canvas, input);
        canvas.recolor(Rect::SCREEN, Color::darker);
        canvas.write(&t!("setup-volume"), Rect::SCREEN.below(24), Font::Large.pen(GOLD[3]).centred());
        if mute {
            canvas.write(&t!("volume-muted"), Rect::SCREEN.below(50), Font::Body.pen(WHITE).centred());
        }
        // Each meter stands over its two choices.
        let meters = Rect::SCREEN.below(82).head(74).middle_columns(Kind::ALL.len(), 2 * PITCH);
        for (kind, area) in Kind::ALL.into_iter().zip(meters) {
            draw_meter(canvas, area.padded(3, 0), kind, *kind.of(&mut volumes), mute);
        }
        self.menu.draw_row(canvas, ROW, PITCH, input.animation_time());
        footer::draw(canvas, &self.menu, input);
    }

    fn state(&self) -> Value {
        json!({ "menu": self.menu.state() })
    }
}

/// A picture, and a stair of bars that are lit up to the volume.
fn draw_meter(canvas: &mut Canvas, area: Rect, kind: Kind, volume: u8, mute: bool) {
    let (name, picture) = kind.look();
    widgets::panel(canvas, area, PANEL);
    let inside = area.padded(10, 8);
    canvas.write(&name, inside, Font::Body.pen(WHITE));
    canvas.write(&volume.to_string(), inside, Font::Body.pen(GOLD[3]).right());
    canvas.blit_centred(picture.sprite(), inside.foot(40).left_part(36).centre());
    for (bar, place) in (0..Volumes::MOST / STEP).zip(inside.past(42).columns(14, 4)) {
        let color = match (volume > bar * STEP, mute) {
            (false, _) => GREY[1],
            (true, true) => GREY[3],
            (true, false) => GREEN[3],
        };
        canvas.fill(place.foot(12 + 8 * i32::from(bar)), color);
    }
}
