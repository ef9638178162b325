/* Text in a picture. The viewer chooses the font, so widths are generous guesses. Any string is
 * safe here: markup is escaped, and what XML cannot hold becomes the replacement character. */
#ifndef POLYA_SHAPE_PICTURE_LETTERING_H
#define POLYA_SHAPE_PICTURE_LETTERING_H

#include "shape/picture/collage.h"

enum { LETTER_SIZE = 56, LINE_HEIGHT = 72 };

int lettering_width(const char *text, int size);

typedef struct {
    int x, y; /* Of its middle. */
    int size;
    bool runs_upward;
} label_place;

/* In black or white, whichever reads better on the colour. */
void lettering_label(collage *on, const char *text, label_place place, uint32_t background);

/* Lines from a top left corner, broken at spaces where that is possible. Returns their size. */
panel lettering_lines(collage *on, const char *text, int x, int y, int size);

/* The same as a panel of its own. */
void lettering_caption(collage *on, const char *text, int size);

#endif
