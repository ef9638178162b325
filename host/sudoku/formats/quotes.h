/* Mail, forums and chats put marks around a text that they quote. Plain quotation marks need no
 * work here, since they part cells as spaces do. */
#ifndef POLYA_SUDOKU_FORMATS_QUOTES_H
#define POLYA_SUDOKU_FORMATS_QUOTES_H

/* Cuts `>`, backticks, guillemets and tags such as [code] from the ends of a line, in place, and
 * returns what is left. Tabs stay, as they may be empty cells. NULL if the line only opens or
 * closes a quotation. */
char *unquote_line(char *line);

#endif
