#include "packing/piece_tables.h"

#include <stddef.h>

static const char *const SOMA[] = {
    "V 000 010 100",     "L 000 010 100 200", "T 000 100 110 200", "Z 000 100 110 210",
    "A 000 010 100 101", "B 000 010 011 100", "P 000 001 010 100", NULL};

static const char *const PENTOMINOES[] = {"F 010 100 110 120 220",
                                          "I 000 010 020 030 040",
                                          "L 000 010 020 030 100",
                                          "N 000 010 110 120 130",
                                          "P 000 010 020 110 120",
                                          "T 020 100 110 120 220",
                                          "U 000 010 100 200 210",
                                          "V 000 010 020 100 200",
                                          "W 010 020 100 110 200",
                                          "X 010 100 110 120 210",
                                          "Y 000 010 020 030 110",
                                          "Z 020 100 110 120 200",
                                          NULL};

static const char *const BEDLAM[] = {"A 000 010 100 101",     "B 000 010 020 021 100",
                                     "C 000 010 011 020 100", "D 000 001 010 020 100",
                                     "E 000 001 100 110 120", "G 010 020 021 100 110",
                                     "H 010 011 020 100 110", "J 010 100 110 111 210",
                                     "K 010 100 101 110 210", "M 000 100 110 111 211",
                                     "F 010 100 110 120 220", "W 010 020 100 110 200",
                                     "X 010 100 110 120 210", NULL};

static const char *const TETRIS[] = {"A 000 100 200 210 300",
                                     "B 000 010 020 100 200",
                                     "C 000 100 200 210 310",
                                     "D 000 010 110 111 121",
                                     "E 000 100 101 111 200",
                                     "F 000 100 200 210 211",
                                     "G 010 100 110 111 121 210",
                                     "H 000 010 110 120 121",
                                     "I 000 001 010 100 110",
                                     "J 000 010 020 100 200 201",
                                     "K 000 001 100 110 120 210",
                                     "L 000 010 020 100 101 200",
                                     NULL};

static const char *const MONOMINO[] = {"O 000", NULL};
static const char *const DOMINO[] = {"I 000 100", NULL};
static const char *const TROMINOES[] = {"I 000 100 200", "L 000 010 110", NULL};

static const char *const TETROMINOES[] = {"I 000 100 200 300", "L 000 010 020 120",
                                          "O 000 010 100 110", "S 010 100 110 200",
                                          "T 000 100 110 200", NULL};

/* As in Soma. */
static const char *const SOLID_TETRACUBES[] = {"A 000 010 100 101", "B 000 010 011 100",
                                               "P 000 001 010 100", NULL};

static const char *const HEXOMINOES[] = {
    "A 000 100 200 300 400 500", "B 000 010 100 200 300 400", "C 000 100 110 200 300 400",
    "D 000 100 200 210 300 400", "E 000 100 200 300 310 410", "F 000 100 200 210 310 410",
    "G 000 010 100 110 200 300", "H 000 010 100 200 210 300", "I 000 010 100 200 300 310",
    "J 000 100 110 200 210 300", "K 000 010 100 200 210 310", "L 000 100 110 200 210 310",
    "M 000 010 100 110 200 210", "N 000 010 020 100 200 300", "O 000 100 110 120 200 300",
    "P 000 100 200 210 220 310", "Q 000 100 200 210 310 320", "R 000 100 200 210 220 320",
    "S 000 100 110 120 210 310", "T 000 100 110 210 220 310", "U 000 100 110 210 310 320",
    "V 000 100 110 210 220 320", "W 000 010 020 110 210 310", "X 000 010 110 120 210 310",
    "Y 000 010 110 210 220 310", "Z 000 010 110 210 310 320", "a 010 100 110 120 210 310",
    "b 010 100 110 210 220 310", "c 000 010 020 100 110 200", "d 000 010 100 110 120 200",
    "e 000 010 020 100 200 210", "f 000 020 100 110 120 200", "g 000 010 100 110 120 210",
    "h 000 010 100 110 210 220", "i 000 020 100 110 120 210", NULL};

/* A small letter is the mirror image of its capital. */
static const char *const SOLID_PENTACUBES[] = {
    "A 000 001 010 100 200", "B 000 010 100 101 200", "b 000 100 101 200 210",
    "C 000 010 100 200 201", "c 000 001 100 200 210", "D 000 010 011 100 200",
    "d 000 100 200 210 211", "E 000 100 101 110 200", "G 000 100 110 111 200",
    "H 000 010 100 101 201", "h 001 100 101 200 210", "J 000 100 101 110 210",
    "j 010 100 101 110 200", "K 000 100 110 111 211", "k 011 100 110 111 200",
    "M 000 001 010 100 110", "O 000 010 011 100 101", NULL};

static const char *const FLIPPED_PENTOMINOES[] = {"f 020 100 110 120 210",
                                                  "l 000 100 110 120 130",
                                                  "n 010 020 030 100 110",
                                                  "p 010 020 100 110 120",
                                                  "y 010 100 110 120 130",
                                                  "z 000 100 110 120 220",
                                                  NULL};

const piece_table piece_tables[] = {
    {"soma", NULL, {SOMA}, true},
    {"bedlam", NULL, {BEDLAM}, true},
    {"tetris", NULL, {TETRIS}, true},
    {"monomino", "monominoes", {MONOMINO}, false},
    {"domino", "dominoes", {DOMINO}, false},
    {"tromino", "trominoes", {TROMINOES}, false},
    {"tetromino", "tetrominoes", {TETROMINOES}, false},
    {"pentomino", "pentominoes", {PENTOMINOES}, true},
    {"hexomino", "hexominoes", {HEXOMINOES}, false},
    {"one-sided-pentomino", "one-sided-pentominoes", {PENTOMINOES, FLIPPED_PENTOMINOES}, false},
    {"tricube", "tricubes", {TROMINOES}, false},
    {"tetracube", "tetracubes", {TETROMINOES, SOLID_TETRACUBES}, false},
    {"pentacube", "pentacubes", {PENTOMINOES, SOLID_PENTACUBES}, false},
    {0},
};
