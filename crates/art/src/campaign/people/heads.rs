//! The head of each class, which portraits show at full size and battle figures at about half.

use ui::palette::*;

use super::face::*;
use crate::campaign::brush::{Brush, Easel};

pub const LORD: Face = Face::new(FAIR, SOFT, BRIGHT, TEAL);
pub const THIEF: Face = Face::new(TAN, SOFT, SLY, GOLD);
pub const MERCENARY: Face = Face::new(BRONZE, SOFT, KEEN, GREEN);
pub const FLIER: Face = Face::new(TAN, SOFT, BRIGHT, GREEN);
pub const ARCHER: Face = Face::new(FAIR, ROUND, BRIGHT, BROWN);
pub const HUNTER: Face = Face::new(TAN, SOFT, KEEN, GREY);
pub const FIGHTER: Face = Face::new(TAN, SQUARE, OPEN, BROWN);
pub const PIRATE: Face = Face::new(TAN, ROUND, OPEN, TEAL);
pub const HEALER: Face = Face::new(FAIR, SOFT, BRIGHT, BLUE);
pub const SOLDIER: Face = Face::new(TAN, SQUARE, OPEN, GREY);

pub fn lord(e: &mut Easel, cloth: Ramp, trim: Ramp) {
    e.form(ORANGE[2], "20,13 13,5 5,9 2,22 4,36 1,50! 8,44! 8,52! 14,38 14,24");
    e.details("11,12 8,22 9,36 8,43", ORANGE[1]);
    e.line("8,9 5,15", ORANGE[4]);
    e.ball(cloth[2], (17.0, 12.0), (4.0, 5.0));
    LORD.draw(e);
    e.form(
        ORANGE[2],
        "17,32! 14,22 19,10 32,5 45,9 51,20 51,32 48,43! 47,30 43,21! 40,29! 37,24 35,19! 30,26 26,28! 26,24! 23,33 23,46! 19,38",
    );
    e.patch(ORANGE[3], "18,18 23,11 33,8 42,11 37,13! 32,13 25,16");
    e.details("23,13 27,10 31,10 / 35,10 37,10", ORANGE[4]);
    e.details("26,24 28,19 / 43,21 42,17 / 20,30 21,23", ORANGE[1]);
    e.form(trim[3], "15,22! 25,17 38,15 50,18! 50,21! 38,18 26,20 15,25!");
    e.form(TEAL[4], "39,12! 42,16! 39,21! 36,16!");
    LORD.mouth(e, SMILE);
    blush(e);
}

pub fn thief(e: &mut Easel, cloth: Ramp, _trim: Ramp) {
    e.form(cloth[1], "1,4! 14,7 30,3 45,7 53,22 52,40 44,54 26,57 12,48 9,30 9,17");
    THIEF.draw(e);
    e.form(GREY[3], "22,20! 46,17! 49,31! 44,24! 41,30! 37,22! 31,26 24,28! 23,38!");
    e.form(cloth[2], "1,4! 14,7 30,3 45,7 53,20 54,29! 46,19 36,17 26,22 22,36 27,54! 12,48 9,30 9,17");
    e.details("12,12 17,17 / 19,24 16,36 19,47", cloth[1]);
    THIEF.mouth(e, SMIRK);
    e.details("27,29 33,30", GREY[1]);
    e.details("37,49 39,49 / 37,50 38,50 / 38,51 38,52", GREY[2]);
}

pub fn mercenary(e: &mut Easel, cloth: Ramp, _trim: Ramp) {
    e.form(GREY[1], "20,16! 46,16! 52,30 55,46 50,57! 47,50! 42,54! 24,52! 14,60! 14,53! 6,54! 11,44 12,32");
    e.form(cloth[2], "16,24! 8,24 1,32! 8,30! 3,42! 11,35 16,28!");
    MERCENARY.draw(e);
    e.form(
        GREY[1],
        "17,32! 13,24 14,16! 10,13! 19,10 26,6! 25,2! 35,5 45,8 50,14! 55,15! 51,19! 51,25! 24,24! 23,44! 20,38",
    );
    e.details("17,19 22,14 28,11 / 24,17 31,11 / 37,9 42,12", GREY[2]);
    e.form(cloth[2], "14,23! 30,19 49,19! 49,24! 31,24 15,28!");
    e.form(GREY[1], "36,15! 46,16! 50,24 49,33! 44,24! 40,28!");
    e.details("33,44 35,45 40,45", RED[1]);
    e.details("36,46 39,46", RED[3]);
    e.details("26,27 33,29 / 27,27 32,28", GREY[0]);
}

/// An open helmet with a plume.
pub fn cavalier(e: &mut Easel, cloth: Ramp, trim: Ramp) {
    e.form(cloth[2], "33,8! 27,0 15,1 6,10 3,25! 10,18! 11,24! 18,13");
    SOLDIER.draw(e);
    e.form(GREY[3], "11,46! 13,26 18,12 32,6 45,11 50,24! 26,27! 24,36 27,48! 19,45!");
    e.patch(GREY[4], "18,20 22,12 32,9 30,14 24,21");
    e.details("22,15 25,12", WHITE);
    e.form(trim[3], "13,26! 30,22 54,22! 52,27! 31,27 13,30!");
    e.details("36,8 40,14 41,20 / 18,35 / 19,40", GREY[1]);
    SOLDIER.mouth(e, LEVEL);
}

/// A closed helmet with a crest.
pub fn knight(e: &mut Easel, cloth: Ramp, _trim: Ramp) {
    e.form(cloth[2], "41,12! 38,1 24,-2 10,5 5,22! 18,20!");
    e.form(GREY[3], "14,50! 13,28 19,13 33,8 46,14 50,28 50,50! 34,55");
    e.patch(GREY[4], "17,26 21,15 32,11 30,18 23,28");
    e.form(GREY[4], "22,27! 42,25! 53,27! 53,44 43,54! 26,46");
    e.patch(GREY[3], "43,24! 56,24! 56,56! 43,56!");
    e.fill(BLACK, "26,31! 53,31! 53,36! 45,36! 45,47! 41,47! 41,36! 28,36!");
}

/// A winged helmet.
pub fn paladin(e: &mut Easel, cloth: Ramp, trim: Ramp) {
    knight(e, cloth, trim);
    e.form(trim[3], "20,23! 38,21! 43,11! 47,21! 53,23! 53,28! 21,28!");
    e.form(WHITE, "23,33! 22,20 12,10 0,4! 4,16! 0,17! 7,26! 4,28! 14,35");
    e.ball(trim[3], (21.0, 32.0), (4.5, 4.5));
}

pub fn flier(e: &mut Easel, _cloth: Ramp, _trim: Ramp) {
    e.form(TEAL[2], "18,24! 48,22! 53,34 55,44! 50,43! 48,48! 20,49! 11,50! 13,45! 4,44! 11,38! 5,35! 13,31");
    FLIER.draw(e);
    e.form(TEAL[2], "21,20! 48,20! 50,33! 44,26! 39,30! 36,25! 29,29! 27,26! 23,37!");
    e.form(BROWN[2], "14,42 13,24 19,11 32,6 45,11 50,23! 36,21 24,25! 22,40 18,46");
    e.details("18,30 / 18,34 / 18,38", BROWN[4]);
    e.form(BROWN[1], "13,21! 30,14 49,15! 50,20! 30,19 13,26!");
    for (x, width) in [(46.0, 5.0), (33.0, 6.5)] {
        e.ball(GOLD[2], (x, 16.0), (width, 6.5));
        e.ball(BLUE[3], (x, 16.0), (width - 2.5, 4.0));
    }
    e.line("31,16 33,14 / 45,15 45,14", WHITE);
    FLIER.mouth(e, "32,43 34,45 38,45 41,43");
}

pub fn archer(e: &mut Easel, cloth: Ramp, _trim: Ramp) {
    e.form(BROWN[3], "14,22! 50,20! 53,33! 48,32! 20,44! 12,42! 14,37! 9,35!");
    ARCHER.draw(e);
    e.form(BROWN[3], "16,20! 49,18! 50,31! 44,25! 41,29! 37,24! 32,28! 30,25! 25,29! 22,37! 20,30! 15,31!");
    e.form(cloth[2], "13,23! 17,11 24,3! 37,7 47,18!");
    e.form(WHITE, "22,20! 18,9 10,3 3,2! 6,11 13,18");
    e.details("7,6 14,12 20,18", RED[2]);
    e.form(cloth[2], "9,27! 12,17! 28,19 44,17 58,19! 46,23 28,24");
    e.details("26,39 / 29,38 / 28,41 / 31,40 / 43,39 / 45,38 / 45,41 / 36,37", ORANGE[2]);
    ARCHER.mouth(e, "34,44 36,46 39,46 41,44");
}

pub fn hunter(e: &mut Easel, _cloth: Ramp, _trim: Ramp) {
    e.form(BROWN[2], "38,8! 46,1 50,4 49,16!");
    e.form(BROWN[2], "9,50 8,28 16,10 32,5 47,11 53,28 48,52 28,58");
    e.form(BROWN[3], "13,17! 12,4 17,2 26,9!");
    e.patch(BROWN[1], "15,14! 15,6! 21,10!");
    e.form(
        STONE[4],
        "12,34! 16,29! 14,23! 20,21! 21,15! 27,16! 32,11! 37,14! 44,12! 47,17! 53,19! 53,25! 57,30! 54,35! 56,42! 52,46! \
         51,53! 45,54! 40,60! 34,57! 27,59! 23,54! 16,53! 16,47! 11,43! 14,39!",
    );
    e.fill(BROWN[0], "21,34 25,22 36,19 47,23 50,35 46,48 37,53 25,48");
    e.placed((4.0, 4.0), 0.0, 0.92, |e| {
        Face { jaw: "22,26 34,19 46,24 47,39 44,46 38,51! 29,49 22,43", ..HUNTER }.draw(e)
    });
    e.form(GREY[1], "21,42! 20,28 26,20 37,18 47,22 50,35! 45,28! 41,33! 38,27! 33,32! 31,28! 26,33");
    e.form(STONE[4], "23,22! 21,32! 23,37! 22,42! 26,51! 17,49! 14,38! 17,26!");
    HUNTER.mouth(e, "36,46 39,46");
}

pub fn fighter(e: &mut Easel, cloth: Ramp, _trim: Ramp) {
    e.form(cloth[2], "18,22! 10,20 4,26! 11,26! 7,35! 14,31 18,26!");
    FIGHTER.draw(e);
    e.details("26,14 30,12", WHITE);
    e.form(cloth[2], "17,21! 32,18 47,19! 49,24! 32,23 17,26!");
    e.form(
        BROWN[2],
        "19,31! 23,31! 26,40 36,41 45,40 48,36! 51,46 49,57 44,62! 42,60! 38,66! 33,61! 29,63! 21,54 18,44",
    );
    e.details("25,47 27,55 / 32,53 33,59 / 42,53 42,59", BROWN[1]);
    e.fill(BROWN[0], "33,46! 43,46! 41,50 36,50");
    e.details("35,47 41,47", WHITE);
    e.form(BROWN[3], "27,47! 32,41 39,41 45,41 49,46! 43,46 39,44! 34,46");
    e.ball(TAN, (39.5, 38.0), (3.5, 3.0));
    e.fill(BROWN[1], "24,30! 27,26 34,27! 34,30! 28,29");
    e.fill(BROWN[1], "40,27! 45,26 48,29! 40,30!");
}

/// A spotted scarf, knotted behind.
fn bandana(e: &mut Easel, cloth: Ramp) {
    e.form(cloth[2], "17,24! 9,19 2,23! 10,27! 4,38! 13,34 18,28!");
    e.form(cloth[2], "15,30! 15,18 23,9 35,7 46,13 50,26! 38,23 26,25");
    for spot in [(22.0, 19.0), (29.0, 13.0), (34.0, 19.0), (41.0, 14.0), (44.0, 21.0)] {
        e.placed(spot, 0.0, 1.0, |e| e.patch(WHITE, "-1.5,0 0,-1.5 1.5,0 0,1.5"));
    }
    e.ball(GOLD[3], (17.0, 43.0), (3.0, 3.5));
    e.details("17,42 17,43 / 16,42 16,43", GOLD[0]);
}

fn eye_patch(e: &mut Easel) {
    e.line("30,24 41,31", GREY[0]);
    e.form(GREY[1], "39,30! 48,29! 47,36 43,38 40,36");
}

pub fn pirate(e: &mut Easel, cloth: Ramp, _trim: Ramp) {
    e.form(GREY[4], "14,26! 50,22! 54,32! 51,34! 54,41! 46,44! 20,48! 9,46! 12,40! 8,36!");
    for (x, y) in [(13.0, 49.0), (12.0, 55.0), (13.0, 61.0), (14.0, 66.0)] {
        e.ball(GREY[4], (x, y), (4.0, 3.5));
    }
    PIRATE.draw(e);
    e.details("24,33 25,34 / 24,36 25,35 / 27,38 31,38 / 31,40 29,43 30,46 / 44,41 45,44", BRONZE);
    e.details("26,29 29,27 33,29", GREY[3]);
    grin(e);
    e.fill(GOLD[3], "38,43! 40,43! 40,45! 38,45!");
    e.line("35,43 35,44", RED[0]);
    eye_patch(e);
    bandana(e, cloth);
}

/// A pirate on the other side.
pub fn wrecker(e: &mut Easel, cloth: Ramp, _trim: Ramp) {
    Face::new(TAN, SQUARE, FIERCE, BROWN).draw(e);
    e.form(GREY[1], "21,38! 29,44 38,42 48,41! 46,52 38,57 26,51");
    e.fill(WHITE, "33,46! 43,45! 41,49! 35,49!");
    eye_patch(e);
    bandana(e, cloth);
}

pub fn healer(e: &mut Easel, cloth: Ramp, _trim: Ramp) {
    e.form(GREY[4], "7,54 9,30 15,10 31,3 47,9 54,28 54,50 44,58 22,60");
    e.fill(cloth[1], "19,36 23,19 36,14 48,21 51,38 48,54 24,55");
    e.form(HEALER.skin.darker(), "26,44! 39,44! 39,55 33,58 26,54");
    HEALER.draw(e);
    e.form(GOLD[3], "39,16! 47,20 50,32 50,46 47,60! 45,50 47,38 45,27");
    e.form(GOLD[3], "40,16! 35,24 26,29 24,38 26,50 24,63! 18,52 17,34 23,19");
    e.details("33,20 24,27 21,38 22,52", GOLD[2]);
    e.form(WHITE, "7,54! 9,30 15,10 31,3 47,9 54,28 54,40! 49,23 38,15 25,19 18,35 19,57!");
    e.form(cloth[2], "54,40! 49,23 38,16 26,20 19,35 20,57! 16,56! 15,34 23,16 38,12 51,20");
    e.ball(GOLD[3], (38.0, 13.0), (2.5, 2.5));
    HEALER.mouth(e, "35,44 36,45 38,45 39,44");
    blush(e);
}
