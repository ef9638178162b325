/* What the readers of all formats share. Each takes a step through the input, and leaves what it
 * found here as an item, for the reader of Sudokus or of patterns. */
#ifndef POLYA_SUDOKU_FORMATS_SCAN_H
#define POLYA_SUDOKU_FORMATS_SCAN_H

#include "io/input.h"
#include "sudoku/formats/remark.h"
#include "sudoku/lines.h"

enum { MAX_NESTING = 32 };

typedef enum {
    FORMAT_DETECT,
    FORMAT_LINES,
    FORMAT_ROWS,
    FORMAT_HODOKU,
    FORMAT_CSV,
    FORMAT_TSV,
    FORMAT_JSON,
    FORMAT_OPENSUDOKU
} grid_format;

typedef enum {
    ITEM_NONE,
    ITEM_END,
    ITEM_BAD,    /* In the place of a grid. */
    ITEM_HEADER, /* Of a table. */
    ITEM_LINE,   /* A line of text, or a row of a table or list; `cells` has its kind. */
    ITEM_GRID,   /* A whole grid in `cells`, from a field, a list or an element. */
    ITEM_PLAIN,  /* A whole grid in `plain`. */
} item_kind;

/* Each is given once a file. */
typedef enum {
    NOTE_OTHER_GRID,
    NOTE_SOLUTIONS,
    NOTE_WITHIN_LINE,
    NOTE_DELETIONS,
    NOTE_MOVES,
    NOTE_COMMENT,
    NOTE_BLANKS,
    NOTE_ZERO,
    NOTE_GROUPS,
    NOTE_HEADING,
    NOTE_DASHES,
    NOTE_RECORD,
    NOTE_LABELS,
    NOTE_SHORT_ROWS,
    NOTE_EMPTY_ROWS,
    NOTE_NO_REMARKS,
    NOTE_REMARK_BYTES,
} note_kind;

#define HEADING_NOTE "this row counts the columns, and is read as their heading"
#define NO_HEADING_NOTE                                                                            \
    "this row counts the columns, and is read as cells; if it is a heading, remove it"
#define SHORT_ROWS_NOTE "rows that lack their last tabs are read as ending in blanks"

typedef struct {
    polya_context *ctx;
    input *from;
    bool is_for_patterns;
    grid_format format;
    uint32_t height, width; /* Of a grid; zeros unless they are given. */
    uint32_t *plain;        /* Unless NULL, 81 digits and dots go straight here, as candidates. */
    grid_remark *remark;    /* NULL unless remarks are kept. */
    uint32_t notes_given;
    bool has_ended;
    bool is_in_text_grid; /* A line of text began a grid, and it lacks rows. */

    item_kind kind;
    uint64_t line;
    uint64_t entry; /* Its number within a list of JSON; or 0. */
    char *text;     /* Of a line of text, or NULL. */
    split_line cells;
    bool is_introduction; /* It is a title such as "Puzzle:". */
    size_t rows;          /* Of a grid that came in rows of one length; or 0. */
    polya_status status;  /* Of a bad item, with `why`. */
    fault why;
} grid_scan;

/* "puzzle" or "pattern". */
const char *scan_noun(const grid_scan *self);

/* Puts the file and the line before the cause, and the entry if the line is the item's. */
void scan_locate(const grid_scan *self, fault *why, uint64_t line);

__attribute__((format(printf, 3, 4))) void scan_note(grid_scan *self, note_kind kind,
                                                     const char *format, ...);

/* These make the item bad, for a cause in `why`. The second also ends the input. */
void scan_refuse(grid_scan *self);
void scan_give_up(grid_scan *self);
#define SCAN_REFUSE(self, ...) (fault_set(&(self)->why, __VA_ARGS__), scan_refuse(self))
#define SCAN_GIVE_UP(self, ...) (fault_set(&(self)->why, __VA_ARGS__), scan_give_up(self))

/* Ends the input, for a message in `why` that needs no place. */
void scan_fail(grid_scan *self, polya_status status);

/* The fast path, for a text that starts with 81 digits and dots. False if it does not apply. */
bool scan_take_plain(grid_scan *self, const char *text);

/* Takes a field or a string as a whole grid. */
void scan_take_field(grid_scan *self, const char *text);

/* Notes it if text that is otherwise ignored holds an unsolved grid. */
void scan_check_remark(grid_scan *self, const char *remark);

#endif
