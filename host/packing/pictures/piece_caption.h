/* What is said of a piece beside its drawing, in text and in SVG alike. */
#ifndef POLYA_PACKING_PICTURES_PIECE_CAPTION_H
#define POLYA_PACKING_PICTURES_PIECE_CAPTION_H

#include "packing/puzzle.h"

typedef struct {
    char text[MAX_NAME_BYTES + 64];
} piece_caption;

/* "L", or "A = corner, 2 copies": the mark, and the name and the copies where they say more. It
 * has spaces for control characters, and so is one line. */
piece_caption piece_caption_of(const listed_piece *piece);

/* "piece L", for a message. */
piece_caption piece_title_of(const listed_piece *piece);

/* Refuses a puzzle that has no piece. */
polya_status puzzle_require_pieces(fault *why, const polya_puzzle *puzzle);

#endif
