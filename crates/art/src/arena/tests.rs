//! Checks that every picture differs from the others, and clips at the screen's edges.

use std::fmt::Debug;

use spell::{Element, Shield, Spell};
use ui::{Canvas, WIDTH, palette::CLEAR};

use super::*;

const MOTIONS: [Motion; 4] = [Motion::Idle, Motion::Cast, Motion::Hurt, Motion::Fall];
const SHIELDS: [Shield; 3] = [Shield::Normal, Shield::Reflecting, Shield::Strong];
const BACKDROPS: [Backdrop; 8] = {
    use Backdrop::*;
    [Forest, Caves, Citadel, Arena, Camp, Forge, Title, Dawn]
};
const LEFT: (i32, i32) = (110, 158);
const RIGHT: (i32, i32) = (370, 158);

fn picture(draw: impl FnOnce(&mut Canvas)) -> Canvas {
    let mut canvas = Canvas::new(WIDTH, ui::HEIGHT);
    draw(&mut canvas);
    canvas
}

fn posed(figure: Figure, motion: Motion, t: f32, enraged: bool) -> Canvas {
    picture(|canvas| figure.draw(canvas, WIDTH / 2, FLOOR, motion, t, enraged))
}

/// The columns and rows of the visible pixels, from the top down.
fn visible(canvas: &Canvas) -> impl Iterator<Item = (i32, i32)> {
    let seen = (0..).zip(canvas.pixels()).filter(|&(_, &color)| color != CLEAR);
    seen.map(|(at, _)| (at % canvas.width(), at / canvas.width()))
}

fn height(canvas: &Canvas) -> Option<i32> {
    visible(canvas).next().map(|(_, top)| FLOOR - top)
}

/// Asserts that each picture differs from every other in at least `pixels` pixels.
fn assert_distinct<T: Debug>(pixels: usize, pictures: impl IntoIterator<Item = (T, Canvas)>) {
    let pictures: Vec<_> = pictures.into_iter().collect();
    for (index, (name, one)) in pictures.iter().enumerate() {
        for (other_name, other) in &pictures[..index] {
            let changed = one.pixels().iter().zip(other.pixels()).filter(|(a, b)| a != b).count();
            assert!(changed >= pixels, "{name:?} and {other_name:?} differ in only {changed} pixels");
        }
    }
}

#[test]
fn every_figure_has_its_own_look() {
    assert_distinct(1500, Figure::ALL.into_iter().map(|figure| (figure, posed(figure, Motion::Idle, 0.0, false))));
}

#[test]
fn every_motion_moves_and_differs_from_the_others() {
    for figure in Figure::ALL.into_iter() {
        assert_distinct(500, MOTIONS.map(|motion| ((figure, motion), posed(figure, motion, 0.4, false))));
        for motion in MOTIONS {
            assert_distinct(200, [0.15, 0.7].map(|t| ((figure, motion, t), posed(figure, motion, t, false))));
        }
    }
}

#[test]
fn a_figure_is_as_tall_as_it_says() {
    let drawn = |figure| height(&posed(figure, Motion::Idle, 0.0, false)).unwrap();
    let wrong: Vec<_> = Figure::ALL
        .into_iter()
        .map(|figure| (figure, drawn(figure)))
        .filter(|(figure, tall)| (figure.height() - tall).abs() > 5)
        .collect();
    assert_eq!(wrong, []);
}

#[test]
fn a_fall_ends_with_a_wizard_lying_down_and_a_foe_gone() {
    for figure in Figure::ALL.into_iter() {
        let left = height(&posed(figure, Motion::Fall, 1.0, false));
        match figure {
            _ if figure.is_wizard() => assert!(left.unwrap() < figure.height() * 2 / 3, "{figure:?}"),
            _ => assert_eq!(left, None, "{figure:?}"),
        }
    }
}

#[test]
fn an_enraged_boss_looks_different() {
    for boss in Figure::BOSSES.into_iter().chain([Figure::Owl, Figure::Octopus, Figure::Moth]) {
        assert_distinct(1500, [false, true].map(|enraged| ((boss, enraged), posed(boss, Motion::Idle, 0.0, enraged))));
    }
}

#[test]
fn every_spell_and_element_has_its_own_effect() {
    let cast = |spell, element, progress| picture(|canvas| draw_spell(canvas, spell, element, LEFT, RIGHT, progress));
    for progress in [0.4, 0.7] {
        assert_distinct(300, Spell::ALL.map(|spell| (spell, cast(spell, None, progress))));
    }
    for spell in Spell::ALL {
        assert_distinct(100, Element::ALL.map(|element| ((spell, element), cast(spell, Some(element), 0.4))));
    }
}

#[test]
fn only_attacks_reach_the_target_in_either_direction() {
    for spell in Spell::ALL {
        for (from, to) in [(LEFT, RIGHT), (RIGHT, LEFT)] {
            let covers = |progress| {
                picture(|canvas| draw_spell(canvas, spell, None, from, to, progress)).get(to.0, to.1) != CLEAR
            };
            assert!(!covers(LANDS_AT / 2.0), "{spell} lands early");
            assert_eq!(covers(LANDS_AT + 0.05), spell.effect().damage > 0, "{spell}");
        }
    }
}

#[test]
fn shields_and_their_signs_differ_in_shape_alone() {
    let silhouette = |sprite: &Canvas| picture(|canvas| canvas.blit_recolored(sprite, 0, 0, |_| ui::palette::BLACK));
    let standing = |shield| picture(|canvas| draw_shield(canvas, shield, LEFT, true, 0.0));
    assert_distinct(200, SHIELDS.map(|shield| (shield, silhouette(&standing(shield)))));
    assert_distinct(20, SHIELDS.map(|shield| (shield, silhouette(Icon::of_shield(shield).sprite()))));
    assert_distinct(15, Element::ALL.map(|element| (element, silhouette(Icon::of_element(element).sprite()))));
}

#[test]
fn backdrops_cover_the_screen_and_move() {
    let at = |backdrop: Backdrop, seconds| picture(|canvas| backdrop.draw(canvas, seconds));
    assert_distinct(50_000, BACKDROPS.map(|backdrop| (backdrop, at(backdrop, 0.0))));
    for backdrop in BACKDROPS {
        assert!(!at(backdrop, 0.0).pixels().contains(&CLEAR), "{backdrop:?} has a hole");
        assert_distinct(20, [0.0, 1.3].map(|seconds| ((backdrop, seconds), at(backdrop, seconds))));
    }
}

#[test]
fn items_differ_and_are_stored_by_lowercase_ids() {
    let ids =
        "twig ember tide thorn gale fang cloak mail mantle bramble silk shell ring hourglass feather prism moon clover";
    let item = |id: &str| serde_json::from_value::<ItemArt>(id.into()).unwrap();
    assert_distinct(60, ids.split(' ').map(|id| (id, item(id).sprite().clone())));
}

#[test]
fn a_figure_has_one_id_in_stored_files_and_for_its_sheet() {
    for figure in Figure::ALL {
        assert_eq!(serde_json::to_value(figure).unwrap(), figure.id());
    }
    let mut ids = Figure::ALL.map(Figure::id);
    ids.sort_unstable();
    assert!(sheets::figures::ids().iter().filter(|id| !id.ends_with("-enraged")).eq(&ids));
}

#[test]
fn every_icon_differs_and_has_a_name() {
    let columns = 0..sheets::ICONS.columns();
    assert_eq!(Icon::Card as usize + 1, columns.end);
    assert_distinct(20, columns.map(|column| (column, sheets::ICONS.cell(column, 0).clone())));
}

#[test]
fn nothing_panics_at_any_time_or_place() {
    let mut canvas = Canvas::screen();
    let times = (0..=20).map(|step| step as f32 / 20.0).chain([-1.0, 1.5, 1e9, f32::INFINITY, f32::NAN]);
    for t in times {
        BACKDROPS.into_iter().for_each(|backdrop| backdrop.draw(&mut canvas, t));
        for (from, to) in [(LEFT, RIGHT), (LEFT, LEFT), ((-900, -900), (2000, 700)), ((479, 269), (0, 0))] {
            for (figure, motion) in Figure::ALL.into_iter().flat_map(|figure| MOTIONS.map(|motion| (figure, motion))) {
                figure.draw(&mut canvas, from.0, from.1, motion, t, to == RIGHT);
            }
            Spell::ALL.into_iter().for_each(|spell| draw_spell(&mut canvas, spell, Some(Element::Air), from, to, t));
            SHIELDS.into_iter().for_each(|shield| draw_shield(&mut canvas, shield, from, false, t));
            draw_reflection(&mut canvas, from, to, t);
            draw_block(&mut canvas, from, t);
            draw_shatter(&mut canvas, from, t);
        }
    }
    assert!(!canvas.pixels().contains(&CLEAR), "drawing must never punch a hole in the screen");
}
