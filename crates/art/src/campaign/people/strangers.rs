//! The portraits of the bosses, and of people met on the way.

use ui::palette::*;

use super::{dress::*, face::*, heads};
use crate::campaign::brush::{Brush, Easel};

pub fn grull(e: &mut Easel) {
    let face = Face::new(BRONZE, SQUARE, FIERCE, GOLD);
    face.neck(e);
    big_shirt(e, RED[2]);
    e.form(GOLD[2], "1,68! 3,58 15,55! 17,61! 14,66! 11,63! 8,68! 5,64!");
    face.draw(e);
    e.form(GREY[1], "19,30! 23,31! 27,41 37,41 45,40 48,35! 53,46! 51,49! 54,57! 48,58! 46,68! 40,63! 35,70! 30,62! 23,65! 21,56! 15,54! 18,46!");
    e.details("23,45 25,54 / 33,55 35,63 / 45,54 45,61", GREY[2]);
    e.fill(RED[0], "30,44! 38,45 46,43! 43,51 35,52");
    e.fill(WHITE, "31,45! 45,44! 44,48! 33,48!");
    e.fill(GOLD[3], "39,45! 42,45! 42,48! 39,48!");
    e.ball(BRONZE, (39.5, 38.5), (3.5, 3.0));
    e.details(KNIT, BLACK);
    e.form(RED[2], "22,12! 14,3 3,3! 6,11 14,17!");
    e.form(GREY[1], "2,27! 12,19 20,7 35,2 48,7 54,17 62,23! 50,26 36,22 20,27");
    e.details("5,25 14,19 21,9 35,4 47,9 53,19 59,23", GOLD[3]);
    e.form(STONE[4], "31,12 36,8 41,12 39,16! 39,19! 33,19! 33,16!");
    e.details("33,12 34,13 / 34,12 33,13 / 37,12 38,13 / 38,12 37,13 / 35,17 35,18", BLACK);
}

pub fn vask(e: &mut Easel) {
    let face = Face::new(TAN, SQUARE, FIERCE, BLUE);
    face.neck(e);
    armour(e, GREY[2], RED[2], RED[1]);
    e.form(STONE[4], "44,18! 52,13 54,2! 60,13 57,22 48,26!");
    face.draw(e);
    e.form(GREY[2], "11,50! 12,26 18,11 32,6 46,11 51,26 51,48! 46,43! 48,29! 41,30! 40,39! 37,39! 35,30! 24,29! 25,38! 30,42! 28,54!");
    e.patch(GREY[3], "17,21 22,12 31,9 29,15 23,21");
    e.form(RED[2], "33,4! 39,4! 41,16 41,28! 38,32! 35,28! 35,16");
    e.form(STONE[4], "22,20! 12,14 9,1! 3,13 7,24 19,28!");
    e.details("17,35 / 18,41 / 20,47", GREY[4]);
    e.form(BROWN[1], "31,50! 32,43 39,41 45,43 46,50! 43,45! 35,45!");
    face.mouth(e, "35,47 41,47");
}

pub fn sirocco(e: &mut Easel) {
    shirt(e, RED[1]);
    scarf(e, ORANGE[2]);
    e.form(ORANGE[2], "16,22! 8,32 5,50! 14,46! 20,52! 24,36!");
    Face::new(BRONZE, SOFT, KEEN, TEAL).draw(e);
    e.details(KNIT, BLACK);
    e.form(PURPLE[2], "17,34! 28,39 39,37 49,37! 48,50 39,64! 24,54 18,46");
    e.details("24,44 34,49 45,45 / 29,52 38,56 43,53", PURPLE[1]);
    e.details("19,36 28,40 39,38 47,38 / 25,41 25,42 / 31,41 31,43 / 37,40 37,42 / 43,40 43,41", GOLD[3]);
    e.form(STONE[4], "20,12 32,3 46,7 53,18 50,29! 38,22 24,20");
    e.details("38,12 46,16 50,22", STONE[3]);
    e.form(STONE[4], "14,35! 10,22 17,9 31,3 39,8! 39,21! 26,27 21,35!");
    e.details("14,28 24,19 37,13 / 14,20 22,12 33,7", STONE[3]);
    e.form(RED[2], "38,16! 38,6 46,0! 44,9");
    e.ball(GOLD[3], (39.0, 19.0), (4.0, 4.5));
    e.ball(TEAL[3], (39.0, 19.0), (1.5, 2.0));
}

pub fn morrow(e: &mut Easel) {
    let face = Face::new(STONE[4], GAUNT, SLY, RED);
    e.form(RED[1], "6,38! 22,48! 44,48! 56,40! 50,62! 14,62!");
    e.form(GREY[1], "16,22! 46,18! 50,34 49,54! 14,56! 12,38");
    face.neck(e);
    armour(e, GREY[1], GREY[3], PURPLE[1]);
    face.draw(e);
    e.form(GREY[1], "22,35! 19,30! 14,33! 14,19 22,8 35,5 45,10 49,24! 44,16! 38,23! 30,15! 24,22");
    e.details("37,18 33,11 27,8 / 38,18 34,11 29,8", GREY[4]);
    e.details("24,17 18,20 / 23,23 16,27 / 42,13 39,8", GREY[2]);
    e.details("27,36 29,37 32,36 / 41,36 44,36 / 26,40 30,43 31,48 / 44,41 43,44", STONE[2]);
    e.details("25,26 29,26 34,30 / 40,30 44,26 46,26", BLACK);
    e.details("34,48 35,47 40,47", STONE[1]);
}

pub fn regent(e: &mut Easel) {
    e.form(PURPLE[1], "1,30! 14,42! 50,42! 62,30! 56,64! 8,64!");
    big_shirt(e, GREY[1]);
    e.form(GREY[2], "12,58! 12,30 19,14 33,10 47,15 52,32 51,58! 34,62");
    cloak(e, PURPLE[1], ORANGE[2]);
    e.form(STONE[4], "22,22! 48,22! 49,36 45,48 39,57! 28,49 22,38");
    e.patch(STONE[3], "39,22! 50,22! 50,58! 39,58! 41,41!");
    e.fill(BLACK, "24,29! 35,33! 33,37 27,36");
    e.fill(BLACK, "41,33! 48,29! 47,36 43,37");
    e.details("28,33 32,34 / 29,34 31,35 / 43,34 46,33 / 44,35", ORANGE[3]);
    e.details("29,38 30,42 29,45 / 45,38 44,43", ORANGE[1]);
    e.details("34,48 42,48 / 36,47 36,50 / 38,47 38,50 / 40,47 40,50", STONE[1]);
    e.form(GOLD[2], "16,27! 11,7! 20,15! 23,3! 30,14! 37,0! 42,14! 49,3! 49,15! 56,8! 51,26! 36,23");
    e.details("17,22 36,18 51,21", GOLD[1]);
    e.form(RED[2], "37,12! 40,17! 37,22! 34,17!");
}

pub fn villager(e: &mut Easel) {
    let face = Face::new(TAN, ROUND, BRIGHT, BROWN);
    face.neck(e);
    shirt(e, GREEN[2]);
    e.form(STONE[4], "20,76! 18,58! 22,56! 26,66! 41,66! 42,57! 45,58! 46,76!");
    e.form(BROWN[1], "14,24! 50,22! 53,38 50,50! 14,52! 11,38");
    face.draw(e);
    e.form(BROWN[2], "22,38! 19,30! 15,31! 20,15 36,11 48,18 50,33! 44,25 39,19! 33,25 25,29");
    e.form(PINK[3], "15,31! 8,34 5,43! 12,40! 14,46! 17,38");
    e.form(PINK[3], "14,35! 12,22 19,9 33,5 46,10 51,23! 40,15 27,18 19,27");
    e.details("17,20 / 22,13 / 29,10 / 36,10 / 43,12 / 16,27", WHITE);
    face.mouth(e, SMILE);
    blush(e);
}

pub fn elder(e: &mut Easel) {
    let face = Face::new(BRONZE, SOFT, MERRY, BROWN);
    face.neck(e);
    shirt(e, BROWN[2]);
    cloak(e, MOSS[2], BROWN[3]);
    face.draw(e);
    e.form(GREY[4], "22,33! 18,30! 12,35! 13,29! 9,26! 15,23! 14,18! 22,20");
    e.details("29,19 41,19 / 31,22 42,22", DARK);
    e.form(GREY[4], "21,39! 29,43 38,41 47,40! 48,52 42,63 37,71! 30,62 23,52");
    e.details("29,52 33,61 / 38,52 38,64 / 44,51 42,58", GREY[3]);
    e.form(WHITE, "27,51! 31,43 39,41 46,43 49,50! 43,46 39,44! 34,47");
    e.form(WHITE, "22,35! 26,27 34,27! 34,29! 28,30");
    e.form(WHITE, "40,27! 47,27 51,34! 46,30 40,29!");
}

pub fn merchant(e: &mut Easel) {
    let face = Face::new(TAN, ROUND, MERRY, BROWN);
    face.neck(e);
    big_shirt(e, ORANGE[2]);
    e.details("22,57 26,65 33,68 40,65 43,58", GOLD[4]);
    e.ball(GOLD[3], (33.0, 68.0), (3.0, 3.0));
    face.draw(e);
    e.form(BROWN[1], "22,37! 19,30! 13,33! 14,20! 26,20!");
    e.form(TEAL[2], "15,23! 7,17 14,7 32,3 50,7 55,16 48,22!");
    e.details("22,18 20,10 / 33,17 33,7 / 43,17 46,10", TEAL[1]);
    e.form(GOLD[2], "15,21! 32,18 49,20! 49,24! 32,22 16,26!");
    e.details(ARCHED, BROWN[1]);
    blush(e);
    grin(e);
    e.form(BROWN[1], "26,39! 31,41 39,40 46,41 50,38! 48,43 39,42! 30,44");
}

pub fn soldier(e: &mut Easel) {
    heads::SOLDIER.neck(e);
    armour(e, GREY[3], GREY[1], RED[1]);
    heads::cavalier(e, RED, GREY);
}
