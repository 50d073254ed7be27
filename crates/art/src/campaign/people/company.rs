//! The portraits of the player's company.

use ui::palette::*;

use super::{dress::*, face::*, heads};
use crate::campaign::brush::{Brush, Easel};

pub fn wren(e: &mut Easel) {
    heads::LORD.neck(e);
    shirt(e, WHITE);
    cloak(e, BLUE[2], GOLD[3]);
    heads::lord(e, BLUE, GOLD);
}

pub fn aldous(e: &mut Easel) {
    let face = Face::new(TAN, SQUARE, OPEN, BLUE);
    face.neck(e);
    armour(e, GREY[4], GOLD[2], BLUE[2]);
    face.draw(e);
    e.form(
        GREY[4],
        "22,37! 20,30! 15,31! 10,33! 12,26! 9,22! 14,18 20,9 33,5 45,8 50,18! 48,23! 44,16 37,17! 29,15 24,21",
    );
    e.details("15,25 20,22 / 18,17 24,13 / 28,10 35,13 / 38,9 42,12", GREY[3]);
    e.details("30,21 42,21 / 32,23 40,23 / 24,35 25,34 / 27,38 31,38", BRONZE);
    e.form(WHITE, "23,31! 27,26 35,28! 34,30! 28,29");
    e.form(WHITE, "40,28! 46,26 51,30! 45,29 40,30!");
    e.form(WHITE, "35,50! 42,50! 39,58!");
    e.form(WHITE, "23,42! 28,44 34,41 39,42! 44,41 49,43 53,40! 51,47 45,48 39,45! 33,48 26,48");
}

pub fn bram(e: &mut Easel) {
    let face = Face::new(FAIR, SOFT, OPEN, GREEN);
    face.neck(e);
    armour(e, GREY[3], BLUE[3], BLUE[2]);
    face.draw(e);
    e.form(
        RED[2],
        "22,39! 20,30! 15,31! 10,28! 13,23! 8,17! 16,14! 15,6! 23,8! 29,1! 34,6! 45,2! 44,8! 55,10! 50,15! 54,23! 46,20! \
         42,25! 38,19! 31,24! 30,20! 24,26",
    );
    e.details("18,17 23,14 / 25,11 30,8 / 34,11 40,8 / 42,13 47,12", RED[3]);
    e.details("30,20 32,15 / 38,19 38,15 / 17,25 22,21", RED[1]);
    e.details(ARCHED, RED[1]);
    blush(e);
    grin(e);
}

pub fn odile(e: &mut Easel) {
    let face = Face::new(DARK, SOFT, KEEN, GOLD);
    face.neck(e);
    armour(e, BLUE[2], GOLD[3], GREY[3]);
    e.ball(GREY[1], (16.0, 10.0), (9.0, 8.5));
    e.details("10,9 13,5 18,4 / 13,12 16,8", GREY[2]);
    e.form(GOLD[3], "14,17! 23,7! 27,10! 17,21!");
    face.draw(e);
    e.form(GREY[1], "22,34! 19,30! 15,31! 15,20 23,9 35,7 45,12 48,23! 43,18 35,17 27,20 23,26");
    e.details("24,22 18,20 / 28,18 22,13 / 34,16 28,10 / 41,16 36,10", GREY[0]);
    e.details("26,27 31,28 34,29 / 40,29 46,27", BLACK);
    e.details("28,39 30,39 / 38,36 38,38 / 32,22 37,21", BRONZE);
    e.details("34,45 40,45", BROWN[0]);
    e.details("36,44 39,44 / 36,46 39,46", RED[1]);
    e.ball(GOLD[3], (18.0, 42.0), (2.0, 2.5));
}

pub fn pip(e: &mut Easel) {
    e.form(WHITE, "3,46! 8,47! 12,58! 8,59!");
    e.form(RED[2], "8,44! 12,46! 15,57! 11,58!");
    heads::ARCHER.neck(e);
    shirt(e, BLUE[3]);
    strap(e);
    heads::archer(e, BLUE, GOLD);
}

pub fn hodge(e: &mut Easel) {
    heads::FIGHTER.neck(e);
    big_shirt(e, TAN);
    e.form(BLUE[2], "13,76! 12,55! 20,52! 33,62 44,53! 51,55! 53,76!");
    e.form(BROWN[1], "18,76! 15,54! 20,53! 24,66! 45,66! 47,54! 50,55! 50,76!");
    heads::fighter(e, BLUE, GOLD);
}

pub fn sunniva(e: &mut Easel) {
    shirt(e, WHITE);
    cloak(e, BLUE[3], GOLD[3]);
    heads::healer(e, BLUE, GOLD);
}

pub fn kestrel(e: &mut Easel) {
    heads::FLIER.neck(e);
    shirt(e, BLUE[2]);
    scarf(e, GOLD[3]);
    heads::flier(e, BLUE, GOLD);
}

pub fn marlo(e: &mut Easel) {
    shirt(e, GREY[1]);
    strap(e);
    scarf(e, GOLD[2]);
    heads::thief(e, PURPLE, GOLD);
}

pub fn yara(e: &mut Easel) {
    heads::MERCENARY.neck(e);
    shirt(e, TEAL[1]);
    strap(e);
    e.form(GREY[3], "2,74! 4,62 13,57 21,62 21,74!");
    e.details("4,68 12,66 20,69", GREY[1]);
    heads::mercenary(e, ORANGE, GOLD);
    e.details("29,25 29,29 / 28,37 27,43 / 26,39 29,40", SKIN[4]);
}

pub fn fenn(e: &mut Easel) {
    heads::HUNTER.neck(e);
    shirt(e, MOSS[2]);
    strap(e);
    heads::hunter(e, BLUE, GOLD);
}

pub fn barnacle(e: &mut Easel) {
    heads::PIRATE.neck(e);
    shirt(e, WHITE);
    e.patch(BLUE[2], "0,62! 32,65 64,62! 64,65! 32,68 0,65!");
    e.patch(BLUE[2], "0,68! 32,71 64,68! 64,71! 32,74 0,71!");
    heads::pirate(e, TEAL, GOLD);
}
