//! The target for drawing.

use ::game::{Destination, FRAME_RATE, Game, Start, duel::Bot};
use anyhow::{Context as _, Result};
use simulated::HeldCard;
use spell::Spell;
use spellbox::harness::{Format, Layout, Rig, Scaler};
use ui::{Canvas, HEIGHT, WIDTH, input::Signals, palette};

use crate::{
    goals::Goal,
    race::{Race, Table, Target, timed},
    stock::Grey,
};

/// Drawing must take half of stock's time on a 640 x 480 frame.
const DRAWING_TARGET: Target = Target::Stock(Goal::reached(2.0));
const SCREEN: [usize; 2] = [1280, 720];

/// The frames that are timed after each cast, while spells fly, and how many in all.
const BUSY_FRAMES: u32 = 25;
const TIMED_FRAMES: usize = 100;

/// Times the duel's busiest frames, drawn and scaled on to a 16-bit screen of which every row has to change.
pub fn drawing(table: &mut Table) -> Result<()> {
    let game = Game::new(Start { first: Destination::with_id("duel").unwrap(), seed: 1, ..Start::default() });
    let (mut rig, mut bot) = (Rig::new(game), Bot::default());
    let mut scaler = Scaler::new((WIDTH, HEIGHT), Layout::packed(SCREEN[0], SCREEN[1], Format::RGB565), 0)?;
    let (mut screen, wipe) =
        (vec![0; SCREEN[0] * SCREEN[1] * 2], Canvas::from_fn(WIDTH, HEIGHT, |_, _| palette::WHITE));
    let camera = Grey::from(&rig.camera.studio.shoot(&[HeldCard::new(Spell::BOLT)]));
    let (mut race, mut busy) = (Race::default(), 0);
    for _ in 0..TIMED_FRAMES * 100 {
        let hand = bot.advance(1.0 / FRAME_RATE, rig.game.screen().context("the duel has ended")?);
        rig.hold(hand.map(|hand| HeldCard::new(hand.spell)).as_slice());
        rig.frame(Signals::default());
        busy = if rig.events.drain(..).any(|event| event.event == "cast") { BUSY_FRAMES } else { busy };
        if busy > 0 {
            busy -= 1;
            scaler.draw(&wipe, &mut screen);
            let (_, time) = timed(|| scaler.draw(rig.game.draw(), &mut screen));
            race.add(&mut table.stock, &camera, time)?;
        }
        if race.len() == TIMED_FRAMES {
            table.add("drawing a duel frame", SCREEN, &race, DRAWING_TARGET);
            return Ok(());
        }
    }
    anyhow::bail!("the bot cast too few spells to time the drawing")
}
