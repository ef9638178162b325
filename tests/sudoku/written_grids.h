/* Writes a few known grids as text, and tells which of them the readers find in a text. */
#ifndef POLYA_TESTS_SUDOKU_WRITTEN_GRIDS_H
#define POLYA_TESTS_SUDOKU_WRITTEN_GRIDS_H

#include "support/harness.h"

#define P "1..6..35.2......86..9......4...1....5..3.4....1..8.46....8.....6..43......32.51.."
#define Q ".....41.....8...9.9..17..8.....47...7...263.46.....9..132.....6.78...........1..."
#define S "174628359235149786869753214428516937596374821317982465752891643681437592943265178"
/* Its first row is empty. */
#define E "............8...9.9..17..8.....47...7...263.46.....9..132.....6.78...........1..."
/* Solved, and its first row counts. */
#define M "123456789456789123789123456234567891567891234891234567345678912678912345912345678"
#define NINE "........."
#define BLANK NINE NINE NINE NINE NINE NINE NINE NINE NINE

enum { TEXT_SIZE = 1 << 13 };

/* How a grid is written. */
typedef struct {
    const char *start, *blank, *between_cells, *between_rows, *end;
} style;

typedef struct {
    size_t count, warnings;
    char names[64]; /* A letter a grid: P, Q, S, E, M, 0 for the empty one, ! for an error, or ?. */
    char said[TEXT_SIZE]; /* The warnings and errors. */
    uint32_t last[81];
} reading;

/* Of the last text. */
extern reading found;

/* Frees the reader. */
void read_rest(polya_sudoku_reader *reader);

/* These return the names. Without a format, it is detected. */
const char *read_as(const char *format, const char *text);
const char *read_patterns(const char *format, const char *text);

/* `words` must be in what was said; NULL stands for silence. */
#define EXPECT_SAID(words) expect_said((words), __FILE__, __LINE__)
void expect_said(const char *words, const char *file, unsigned line);

/* Returns the end of the text. */
char *write_grid(char *to, const char *grid, style how);

/* Valid until the next call. */
const char *styled(const char *grid, style how);

typedef struct {
    const char *text, *names, *said;
} example;

void expect_examples(const example *examples, size_t count);

#endif
