/* Editors and web pages draw a grid with characters beyond ASCII. */
#ifndef POLYA_SUDOKU_FORMATS_UNICODE_H
#define POLYA_SUDOKU_FORMATS_UNICODE_H

#include <stddef.h>

/* In place: the lines of frames, and dots, dashes, quotes, spaces and digits. */
void respell_in_ascii(char *line);

/* The place in a line that lies so many bytes into its respelling. */
const char *skip_respelled(const char *line, size_t bytes);

#endif
