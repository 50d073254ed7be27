//! `spellbox demo`: a bot plays a duel by holding cards under the simulated camera, and the real reader reads them.

use std::{
    fs::{self, File},
    io::BufWriter,
    path::PathBuf,
};

use anyhow::Context as _;
use game::{
    Destination, FRAME_RATE, Game, Start,
    duel::{Bot, DuelScreen, RaisedCard},
    events::{Caster, Event, FightEvent},
    rig,
};
use simulated::HeldCard;
use ui::input::Signals;

use crate::app::{film::Film, rig::Rig, script::save_png};

/// Frames after a cast at which its picture is taken, when the spell is in full flight.
const FRAMES_TO_PICTURE: u64 = 14;
/// The film keeps one frame in this many, and shows each for this many hundredths of a second.
const FILM_PACE: (u64, u16) = (2, 7);

#[derive(clap::Parser)]
pub struct Args {
    /// The folder for the pictures
    #[arg(long, value_name = "DIR", default_value = "spellbox-demo")]
    out: PathBuf,
    /// The same seed gives the same duel
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How long the bot plays, unless it falls first
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..=600))]
    seconds: u16,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let film_path = args.out.join("demo.gif");
    let unwritable =
        || format!("cannot write {}; choose another folder with `spellbox demo --out DIR`", film_path.display());
    let file = fs::create_dir_all(&args.out).and_then(|()| File::create(&film_path)).with_context(unwritable)?;
    let mut film = Film::new(BufWriter::new(file)).with_context(unwritable)?;

    let game = Game::new(Start { first: Destination::with_id("duel").unwrap(), seed: args.seed, ..Start::default() });
    let (mut rig, mut bot) = (Rig::new(game), Bot::default());
    let (mut casts, mut picture_at) = (0, None);
    for frame in 0..rig::frames(args.seconds.into()) {
        let hand = bot.advance(1.0 / FRAME_RATE, duel(&rig));
        rig.hold(hand.map(held).as_slice());
        let events = rig.frame(Signals::default()).events;
        if events.iter().any(|event| matches!(event, Event::Fight(FightEvent::Cast { by: Caster::Hero, .. }))) {
            casts += 1;
            picture_at = Some(frame + FRAMES_TO_PICTURE);
        }
        if picture_at == Some(frame) {
            save_png(&rig.game.draw().scaled(2).to_image(), &args.out.join(format!("cast-{casts:02}.png")))?;
        }
        if frame % FILM_PACE.0 == 0 {
            film.add(rig.game.draw(), FILM_PACE.1).with_context(unwritable)?;
        }
        if duel(&rig).is_over() {
            break;
        }
    }
    film.finish().with_context(unwritable)?;
    save_png(&rig.game.draw().scaled(2).to_image(), &args.out.join("end.png"))?;
    let plural = if casts == 1 { "" } else { "s" };
    let (score, folder) = (duel(&rig).score(), args.out.display());
    Ok(crate::terminal::print(format!(
        "The bot cast {casts} spell{plural} and scored {score}. The film and pictures are in {folder}"
    ))?)
}

fn duel(rig: &Rig) -> &DuelScreen {
    rig.game.screen().expect("nothing here leaves the duel")
}

/// A card sweeps up from below, and no two spells are held quite alike.
fn held(RaisedCard { spell, raised }: RaisedCard) -> HeldCard {
    let (lean, to_go) = ((spell.index() % 5) as f32 - 2.0, (1.0 - raised).powi(2));
    let centre = [0.5 + 0.03 * lean, 0.46 + 0.95 * to_go];
    HeldCard { centre, height: 0.66, turn: 7.0 * lean + 20.0 * to_go, ..HeldCard::new(spell) }
}
