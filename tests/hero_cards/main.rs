//! Counts the taps and seconds of the campaign by hero cards. `--nocapture` prints the figures.

mod player;

use game::events::Mode;
use player::{PLACES, Player};
use rules::campaign::{ActionKind, Command, Event, Game, Order, Pos, Stage, Team, Unit, UnitAction, UnitId, bot::Bot};

fn on_the_first_turn(seed: u64, filmed: bool) -> Player {
    let mut player = Player::new(seed, filmed);
    player.watch();
    player
}

/// The first of the company who can attack, and whom.
fn first_attack(game: &Game) -> Option<(UnitId, UnitId)> {
    game.battle().waiting().find_map(|unit| {
        let reach = game.reach(unit);
        let foe = game.battle().team(Team::Enemy).find(|foe| !game.approaches(unit, &reach, foe).is_empty())?;
        Some((unit.id, foe.id))
    })
}

#[test]
fn a_move_and_attack_takes_one_tap_and_four_seconds_from_anywhere_with_three_cards_down() {
    // The foe is to the right and below, so from the last two places the card cannot slide towards it.
    let counts = [(0, [0.0, 0.0]), (1, [104.0, 0.0]), (2, [104.0, 55.0])].map(|(seed, place)| {
        let mut player = on_the_first_turn(seed, true);
        let others = PLACES.into_iter().filter(|other| (other[0] - place[0]).abs() > 60.0);
        others.zip([20, 24]).for_each(|(other, number)| player.lay(number, other));
        let (unit, foe) = first_attack(player.sees().game).unwrap();
        let (tile, began, taps) = (player.sees().game.battle().unit(foe).unwrap().pos, player.seconds, player.taps);
        player.send_from(place, unit, tile);
        let (taps, seconds) = (player.taps - taps, player.seconds - began);
        println!("a move and attack from {place:?}: {taps} tap, {seconds:.1} s");
        assert!(matches!(player.sees().mode, Mode::Battle | Mode::Dialogue));
        (taps, seconds)
    });
    assert!(counts.iter().all(|&(taps, seconds)| taps == 1 && seconds <= 4.0), "{counts:?}");
}

/// A free tile for `unit`, about three to the right.
fn onwards(game: &Game, unit: &Unit) -> (UnitId, Pos) {
    let goal = Pos::new(unit.pos.x + 3, unit.pos.y);
    (unit.id, game.reach(unit).stops()[1..].iter().copied().min_by_key(|tile| tile.distance(goal)).unwrap())
}

/// Somebody other than the lord who can visit a village, and where.
fn first_visit(game: &Game) -> Option<(UnitId, Pos)> {
    game.battle().waiting().filter(|unit| !unit.is_lord()).find_map(|unit| {
        let is_village = |tile: &Pos| game.choices(unit, *tile).contains(&ActionKind::Visit);
        Some((unit.id, game.reach(unit).stops().iter().copied().find(is_village)?))
    })
}

#[test]
fn the_first_turn_takes_at_most_nine_taps_and_twenty_five_seconds() {
    // Two attack. Then either each of the rest walks, or one visits the village, the lord walks and the rest follow.
    // Each card is laid down while the last one's deed is still being shown.
    let counts = [false, true].map(|with_order| {
        let mut player = on_the_first_turn(1, true);
        let (began, taps) = (player.seconds, player.taps);
        for turn in 0.. {
            let game = player.sees().game;
            let Some(next) = game.battle().waiting().next().filter(|next| next.team == Team::Player) else { break };
            let deed = match turn {
                0 | 1 => first_attack(game).map(|(unit, foe)| (unit, game.battle().unit(foe).unwrap().pos)),
                2 if with_order => first_visit(game),
                _ if with_order && !next.is_lord() => None,
                _ => Some(onwards(game, next)),
            };
            match deed {
                Some((unit, tile)) => player.send(unit, tile),
                None if turn > 2 => player.order(Order::Follow),
                None => panic!("nobody can do deed {turn}"),
            }
        }
        let (taps, seconds) = (player.taps - taps, player.seconds - began);
        println!("the first turn, with an order card {with_order}: {taps} taps, {seconds:.1} s");
        (taps, seconds)
    });
    assert!(counts.iter().all(|&(taps, seconds)| taps <= 9 && seconds <= 25.0), "{counts:?}");
}

/// The taps in which the careful bot would win by a blank card, with no step skipped.
fn taps_by_blank_card(game: &Game) -> u32 {
    let won = |seed| {
        let (mut game, mut taps) = (game.reseeded(seed), 0);
        while game.battle().stage != Stage::Won {
            let command = Bot::Careful.command(&game)?;
            taps += match command {
                Command::Act { action, .. } if game.battle().phase == Team::Player => match action {
                    UnitAction::Attack { .. } => 6,
                    UnitAction::Heal { .. } | UnitAction::Use { .. } => 5,
                    UnitAction::Talk { .. } => 4,
                    _ => 3,
                },
                _ => 0,
            };
            for event in game.play(command).unwrap() {
                taps += match event {
                    Event::Dialogue { lines, .. } => lines.len() as u32,
                    Event::LevelUp { .. } => 1,
                    _ => 0,
                };
            }
        }
        Some(taps)
    };
    let wins: Vec<u32> = (0..5).filter_map(won).collect();
    wins.iter().sum::<u32>() / wins.len() as u32
}

/// The lord takes the castle when she can. Until then she does what the careful bot would, if she went before the rest.
fn lords_turn(game: &Game) -> Option<Command> {
    let lord = game.battle().waiting().find(|unit| unit.is_lord())?;
    if let Some(to) = game.goal_tiles().into_iter().find(|&castle| game.reach(lord).can_stop(castle)) {
        return Some(Command::Act { unit: lord.id, to, action: UnitAction::Next });
    }
    let mut game = game.clone();
    loop {
        match Bot::Careful.command(&game).filter(|_| game.battle().phase == Team::Player)? {
            command @ Command::Act { unit: UnitId::LORD, .. } => return Some(command),
            Command::Act { unit, .. } => {
                let to = game.battle().unit(unit)?.pos;
                game.play(Command::Act { unit, to, action: UnitAction::Wait }).ok()?;
            }
            _ => return None,
        }
    }
}

/// The lord and whoever has a deed to do go by their own cards. The rest follow.
fn win_the_first_chapter(filmed: bool) {
    let mut player = Player::new(1, filmed);
    let before = taps_by_blank_card(player.sees().game);
    player.watch();
    while player.sees().mode == Mode::Map {
        let game = player.sees().game;
        assert!(game.battle().turn < 50);
        let is_deed = |action| !matches!(action, UnitAction::Wait | UnitAction::Buy { .. } | UnitAction::Use { .. });
        let deed =
            Bot::Careful.command(game).filter(|it| matches!(*it, Command::Act { action, .. } if is_deed(action)));
        match deed.or_else(|| lords_turn(game)) {
            Some(Command::Act { unit, to, action }) if is_deed(action) => player.perform(unit, to, action),
            Some(Command::Act { unit, to, .. }) => player.perform(unit, to, UnitAction::Wait),
            _ => player.order(Order::Follow),
        }
        player.watch();
    }
    println!("chapter 1: {} taps in {} turns, against {before}", player.taps, player.sees().game.battle().turn);
    assert_eq!(player.sees().mode, Mode::Victory);
    assert!(player.taps * 4 < before);
}

#[test]
fn cards_alone_win_the_first_chapter_in_under_a_quarter_of_the_taps() {
    win_the_first_chapter(false);
}

#[test]
#[ignore = "it films some thousands of frames"]
fn and_so_they_do_through_the_simulated_camera() {
    win_the_first_chapter(true);
}
