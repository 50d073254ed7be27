//! The checks that a spell or a blank must pass. `docs/reader.md` gives what each earns.

use crate::{
    Hint,
    layouts::Style,
    read::{
        cover,
        evidence::{Evidence, is_out_of_view, level},
        naming::Named,
        shapes::Cut,
        tuning,
    },
    reading::Refusal,
    tuning::{FAINTEST_INK, PALE_TRACE, SAME_LIGHT, SOLID_INK},
};

pub struct Check<Test> {
    pub name: &'static str,
    hint: Hint,
    refuses: Test,
}

type SpellTest = fn(&Evidence, &Named) -> bool;
type BlankTest = fn(&Evidence, &()) -> bool;

pub const SPELL_CHECKS: [Check<SpellTest>; 15] = [
    Check { name: "off-centre", hint: Hint::NotASpell, refuses: is_off_centre },
    Check { name: "under-a-card", hint: Hint::Overlapped, refuses: is_under_a_card },
    Check { name: "rubbed-out", hint: Hint::NotASpell, refuses: is_rubbed_out },
    Check { name: "stray-marks", hint: Hint::NotASpell, refuses: has_stray_marks },
    Check { name: "too-small", hint: Hint::DrawBigger, refuses: is_too_small },
    Check { name: "broken-print", hint: Hint::Covered, refuses: cover::is_print_broken },
    Check { name: "cut-across", hint: Hint::Covered, refuses: cover::is_print_cut_across },
    Check { name: "covered-gap", hint: Hint::Covered, refuses: cover::is_gap_covered },
    Check { name: "wide-gap", hint: Hint::CloseTheGap, refuses: cover::is_gap_too_wide },
    Check { name: "band-across", hint: Hint::CloseTheGap, refuses: cover::may_band_hide_small_shape },
    Check { name: "glare-on-small-shape", hint: Hint::Glare, refuses: cover::has_glare_on_small_shape },
    Check { name: "burnt-out-middle", hint: Hint::Glare, refuses: cover::is_middle_burnt_out },
    Check { name: "marked-middle", hint: Hint::NotASpell, refuses: is_middle_marked },
    Check { name: "pale-small-shape", hint: Hint::NotASpell, refuses: is_small_shape_pale },
    Check { name: "burnt-out-ink", hint: Hint::Glare, refuses: is_ink_burnt_out },
];

/// A window with no lines is blank only if lines would have been seen.
pub const BLANK_CHECKS: [Check<BlankTest>; 3] = [
    Check { name: "blank-out-of-view", hint: Hint::OutOfView, refuses: |it, ()| is_out_of_view(it.frame, it.card) },
    Check { name: "blank-burnt-out", hint: Hint::Glare, refuses: |it, ()| it.may_lines_be_burnt_out() },
    Check { name: "blank-covered", hint: Hint::Covered, refuses: is_mostly_covered },
];

/// Gives the first refusal among `checks`, leaving out the one that is `switched_off`.
pub fn apply<Subject>(
    checks: &[Check<impl Fn(&Evidence, &Subject) -> bool>],
    evidence: &Evidence,
    subject: &Subject,
    switched_off: Option<&str>,
) -> Result<(), Refusal> {
    let failed = checks.iter().find(|check| Some(check.name) != switched_off && (check.refuses)(evidence, subject));
    failed.map_or(Ok(()), |check| Err(Refusal { check: check.name, hint: check.hint }))
}

fn is_under_a_card(evidence: &Evidence, named: &Named) -> bool {
    evidence.is_line_under_a_card(named.big)
}

fn is_ink_burnt_out(evidence: &Evidence, named: &Named) -> bool {
    evidence.is_ink_burnt_out(named.big)
}

fn is_mostly_covered(evidence: &Evidence, (): &()) -> bool {
    evidence.covered_share() > tuning::MOST_BLANK_COVERED
}

/// A drawing that has been rubbed out, or a card that shows through from below, is far fainter than any pencil.
fn is_rubbed_out(evidence: &Evidence, named: &Named) -> bool {
    let line = level(&evidence.window.darkness, named.big.on_line(), 0.5);
    line < evidence.card.darkness() * f32::from(FAINTEST_INK)
}

/// Rays make a drawn circle a sun. Round a print, they are only its picture or crayon.
fn has_stray_marks(_: &Evidence, named: &Named) -> bool {
    !named.printed && named.strays > 1
}

/// What is so small may be a small shape, whose big one is hidden or too faint to see.
fn is_too_small(_: &Evidence, named: &Named) -> bool {
    named.big.is_small()
}

/// A tear or blur can pair markers as a wide card's, whose window then holds whatever dark thing lies nearby.
fn is_off_centre(evidence: &Evidence, named: &Named) -> bool {
    let middle = evidence.window.seen.area().centre();
    evidence.card.layout.style == Style::Solid && named.big.locate(middle).1 > tuning::MOST_OFF_CENTRE
}

/// A big shape alone is a spell only if its middle holds no trace of a small one that the cut has missed.
fn is_middle_marked(evidence: &Evidence, named: &Named) -> bool {
    let (big, window) = (named.big, evidence.window);
    if named.small.is_some() || evidence.card.layout.style == Style::Solid {
        return false;
    }
    let (line, noise) = (level(&window.darkness, big.on_line(), 0.2), f32::from(Cut::Faint.floor(window)));
    if cover::has_glare_in_middle(evidence, big) {
        // Glare makes a small shape as pale as the card's picture, and may leave only a sliver of it.
        return level(&window.darkness, big.middle(), 0.96) > (line * PALE_TRACE / 2.0).max(noise);
    }
    // Shade is as deep outside the shape as in it, and paler than ink.
    let deepest_outside =
        level(&window.smooth, big.beside().chain(big.around(2.0 * tuning::CLEAR_OF_LINE_PIXELS)), 0.05);
    let is_shade = level(&window.smooth, big.middle(), 0.05) > deepest_outside * SAME_LIGHT;
    level(&window.darkness, big.middle(), 0.9) > (line * if is_shade { SOLID_INK } else { PALE_TRACE }).max(noise)
}

/// A coin, a smudge or a patch of shade is filled, and paler than the big shape's line.
fn is_small_shape_pale(evidence: &Evidence, named: &Named) -> bool {
    let (big, darkness) = (named.big, &evidence.window.darkness);
    let least = level(darkness, big.on_line(), 0.2) * SOLID_INK;
    evidence.card.layout.style == Style::Outline
        && named.small.is_some_and(|small| small.is_filled() && level(darkness, small.on_line(), 0.5) < least)
}
