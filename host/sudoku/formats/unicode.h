/* Editors and web pages draw a grid with characters beyond ASCII. */
#ifndef POLYA_SUDOKU_FORMATS_UNICODE_H
#define POLYA_SUDOKU_FORMATS_UNICODE_H

/* In place: the lines of frames, and dots, dashes, quotes, spaces and digits. */
void respell_in_ascii(char *line);

#endif
