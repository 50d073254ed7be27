use std::fmt::Debug;

use ui::{Canvas, HEIGHT, WIDTH, palette::*};

use super::{TileKind::*, *};

const TEAMS: [Colours; 4] = [Colours::Player, Colours::Enemy, Colours::Ally, Colours::Spent];
const ARMS: [Arm; 5] = [Arm::Sword, Arm::Lance, Arm::Axe, Arm::Bow, Arm::Staff];
const STANCES: [Stance; 5] = [Stance::Idle, Stance::Strike, Stance::Dodge, Stance::Hurt, Stance::Fall];
const TERRAINS: [TileKind; 16] =
    [Plain, Road, Forest, Desert, Mountain, Peak, River, Sea, Bridge, Village, Shop, Fort, Gate, Castle, Wall, Floor];

fn looks() -> [Look; 13] {
    Look::ALL
}

fn drawn(side: i32, draw: impl FnOnce(&mut Canvas)) -> Canvas {
    let mut canvas = Canvas::new(side, side);
    draw(&mut canvas);
    canvas
}

fn unit(look: Look, colours: Colours, walking: bool, seconds: f32) -> Canvas {
    drawn(32, |canvas| draw_unit(canvas, 4, 4, look, colours, walking, false, seconds))
}

fn fighter(look: Look, colours: Colours, weapon: Option<Arm>, stance: Stance, t: f32) -> Canvas {
    drawn(200, |canvas| draw_fighter(canvas, 100, 160, look, colours, weapon, stance, t, false))
}

fn tile(terrain_at: impl Fn(i32, i32) -> TileKind, seconds: f32) -> Canvas {
    drawn(TILE, |canvas| draw_tile(canvas, 0, 0, terrain_at, (3, 5), false, seconds))
}

fn amid(middle: TileKind, around: TileKind) -> impl Fn(i32, i32) -> TileKind {
    move |dx, dy| if (dx, dy) == (0, 0) { middle } else { around }
}

fn changed(picture: &Canvas, change: impl Fn(Color) -> Color) -> Canvas {
    Canvas::from_fn(picture.width(), picture.height(), |x, y| change(picture.get(x, y)))
}

fn silhouette(picture: &Canvas) -> Canvas {
    changed(picture, |color| if color == CLEAR { CLEAR } else { BLACK })
}

#[track_caller]
fn assert_all_differ<T: Copy + Debug>(things: &[T], pixels: usize, draw: impl Fn(T) -> Canvas) {
    let pictures: Vec<_> = things.iter().map(|&thing| (thing, draw(thing))).collect();
    for (index, (one, picture)) in pictures.iter().enumerate() {
        for (other, earlier) in &pictures[..index] {
            let differing = picture.pixels().iter().zip(earlier.pixels()).filter(|(a, b)| a != b).count();
            assert!(differing >= pixels, "{one:?} and {other:?} differ in only {differing} pixels");
        }
    }
}

#[test]
fn every_class_has_its_own_silhouette() {
    assert_all_differ(&looks(), 25, |look| silhouette(&unit(look, Colours::Player, false, 0.0)));
    assert_all_differ(&looks(), 60, |look| silhouette(&fighter(look, Colours::Player, None, Stance::Idle, 0.0)));
}

#[test]
fn teams_differ_in_shape_as_well_as_in_colour() {
    for look in looks() {
        assert_all_differ(&TEAMS, 10, |colours| silhouette(&unit(look, colours, false, 0.0)));
        assert_all_differ(&TEAMS, 100, |colours| fighter(look, colours, None, Stance::Idle, 0.0));
    }
}

#[test]
fn units_breathe_and_walk_until_they_are_spent_and_grey() {
    for look in looks() {
        let moments = [(false, 0.0), (false, 0.5), (true, 0.0), (true, 0.25)];
        assert_all_differ(&moments, 4, |(walking, seconds)| unit(look, Colours::Player, walking, seconds));
        let spent = unit(look, Colours::Spent, false, 0.0);
        assert_eq!(spent, unit(look, Colours::Spent, false, 0.5));
        assert_eq!(spent, changed(&spent, |color| color.tinted(GREY)), "{look:?}");
    }
}

#[test]
fn stances_and_weapons_differ() {
    for look in looks() {
        assert_all_differ(&STANCES, 200, |stance| fighter(look, Colours::Enemy, Some(Arm::Sword), stance, 0.5));
        assert_all_differ(&ARMS, 60, |arm| fighter(look, Colours::Enemy, Some(arm), Stance::Strike, BLOW));
    }
    assert_all_differ(&ARMS, 30, |arm| drawn(99, |canvas| draw_missile(canvas, arm, (90, 60), (10, 60), 0.5)));
}

#[test]
fn a_fighter_ends_where_it_began_unless_it_falls() {
    let at = |stance, t| fighter(Look::Lord, Colours::Player, Some(Arm::Sword), stance, t);
    for stance in [Stance::Strike, Stance::Dodge, Stance::Hurt] {
        assert!(at(stance, 1.0) == at(Stance::Idle, 0.0), "{stance:?}");
    }
    assert!(at(Stance::Fall, 1.0).pixels().iter().all(|&color| color == CLEAR));
}

#[test]
fn no_pose_is_missing_or_runs_into_the_next_cell() {
    for id in sheets::fighters::ids() {
        let sheet = sheets::fighters::named(id).unwrap();
        let (width, height) = sheet.cell_size();
        for (column, row) in (0..sheet.columns()).flat_map(|column| (0..=ARMS.len()).map(move |row| (column, row))) {
            let (sprite, (left, top)) = sheet.unpack(column, row);
            let fits = left > 0 && top > 0 && left + sprite.width() < width && top + sprite.height() < height;
            assert!(fits, "{id}, column {column}, row {row}");
        }
    }
}

#[test]
fn every_stance_can_be_drawn_at_any_time_and_faces_both_ways() {
    let times = (0..=20).map(|step| step as f32 / 20.0).chain([-1.0, 1.5, f32::INFINITY, f32::NAN]);
    for (t, stance) in times.flat_map(|t| STANCES.map(|stance| (t, stance))) {
        for colours in TEAMS {
            let [right, left] = [false, true].map(|left| {
                drawn(200, |canvas| draw_fighter(canvas, 100, 160, Look::Lord, colours, None, stance, t, left))
            });
            // A fade's pattern is the same for both.
            assert!(stance == Stance::Fall || right.mirrored() == left, "{stance:?} {colours:?} {t}");
            assert!(right.pixels().iter().all(|color| color.0 <= MOSS[4].0), "a team colour is not dyed");
        }
        drawn(9, |canvas| draw_missile(canvas, Arm::Axe, (0, 0), (9, 0), t));
    }
}

#[test]
fn every_portrait_is_a_different_person() {
    assert_all_differ(PORTRAITS, 1500, |id| portrait(id).unwrap().clone());
    assert_eq!(portrait("nobody"), None);
}

#[test]
fn every_terrain_fills_its_tile_in_its_own_way() {
    assert_all_differ(&TERRAINS, 60, |terrain| tile(amid(terrain, terrain), 0.0));
    for (middle, around) in TERRAINS.into_iter().flat_map(|middle| TERRAINS.map(|around| (middle, around))) {
        assert!(!tile(amid(middle, around), 0.0).pixels().contains(&CLEAR), "{middle:?} amid {around:?}");
    }
    assert_all_differ(&[false, true], 100, |shut| {
        drawn(TILE, |canvas| draw_tile(canvas, 0, 0, amid(Village, Plain), (0, 0), shut, 0.0))
    });
}

#[test]
fn water_moves_and_land_keeps_still() {
    for water in [Sea, River] {
        assert_all_differ(&[0.0, 0.4, 0.7, 1.1], 8, |seconds| tile(|_, _| water, seconds));
    }
    assert_eq!(tile(|_, _| Plain, 0.0), tile(|_, _| Plain, 0.4));
}

#[test]
fn a_shore_has_surf_on_the_side_of_the_land() {
    for (side, edge) in [(-1, 0..6), (1, TILE - 6..TILE)] {
        let shore = tile(|dx, _| if dx == side { Plain } else { Sea }, 0.7);
        let surf: Vec<_> = (0..TILE).filter(|&x| (0..TILE).any(|y| shore.get(x, y) == WHITE)).collect();
        assert!(!surf.is_empty() && surf.iter().all(|x| edge.contains(x)), "{surf:?}");
    }
}

#[test]
fn a_bridge_crosses_its_river_either_way() {
    let over = |upright: bool| {
        let river = move |dx, dy| if (if upright { dx } else { dy }) == 0 { River } else { Road };
        tile(|dx, dy| if (dx, dy) == (0, 0) { Bridge } else { river(dx, dy) }, 0.0)
    };
    let wet = |picture: Canvas| [(TILE / 2 - 4, 0), (0, TILE / 2 - 4)].map(|(x, y)| BLUE.contains(&picture.get(x, y)));
    assert_eq!(wet(over(true)), [true, false]);
    assert_eq!(wet(over(false)), [false, true]);
    let to_a_gate = tile(|dx, dy| if dy == 0 { [Bridge, Gate][usize::from(dx > 0)] } else { Plain }, 0.0);
    assert!((0..TILE).all(|x| to_a_gate.get(x, TILE / 2) == over(true).get(x, TILE / 2)));
}

#[test]
fn a_building_takes_the_ground_around_it() {
    for (around, ramp) in [(Plain, MOSS), (Desert, ORANGE), (Floor, STONE)] {
        let fort = tile(amid(Fort, around), 0.0);
        assert!(ramp.contains(&fort.get(1, 1)), "{around:?}");
    }
}

#[test]
fn ranges_differ_without_their_colours() {
    assert_all_differ(&[Range::Move, Range::Attack, Range::Heal, Range::Threat], 60, |kind| {
        let mut grass = tile(|_, _| Plain, 0.0);
        draw_range(&mut grass, 0, 0, kind, 0.0);
        changed(&grass, |color| color.tinted(GREY))
    });
}

#[test]
fn icons_differ_and_share_a_size() {
    let icons: Vec<_> = ARMS.map(arm_icon).into_iter().chain([potion_icon(), coin_icon()]).collect();
    assert!(icons.iter().all(|icon| (icon.width(), icon.height()) == (13, 13)));
    assert_all_differ(&[0, 1, 2, 3, 4, 5, 6], 20, |index| icons[index].clone());
}

#[test]
fn backdrops_differ_and_leave_no_gap() {
    let scenes = [Plain, Forest, Desert, Mountain, Sea, Floor].map(battle_backdrop);
    let scenes: Vec<_> = scenes.into_iter().chain([false, true].map(story_backdrop)).collect();
    for scene in &scenes {
        assert_eq!((scene.width(), scene.height()), (WIDTH, HEIGHT));
        assert!(!scene.pixels().contains(&CLEAR));
    }
    assert_all_differ(&[0, 1, 2, 3, 4, 5, 6, 7], 50_000, |index| scenes[index].clone());
}
