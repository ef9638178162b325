/* Denis Berthier's ratings of 9x9 puzzles, and impossible patterns; see docs/ratings.md. Puzzles
 * are as in <polya/sudoku.h>, and a solver must be for boxes of 3x3. */
#ifndef POLYA_RATING_H
#define POLYA_RATING_H

#include <polya/sudoku.h>

#ifdef __cplusplus
extern "C" {
#endif

#define POLYA_MAX_CHAIN_LENGTH 36
#define POLYA_RATING_TEXT_SIZE 16

typedef enum { POLYA_RATING_W, POLYA_RATING_B, POLYA_RATING_BXB, POLYA_RATING_DEPTH } polya_rating;

/* What stands in place of a rating. */
enum {
    POLYA_RATED_NONE = -1,         /* The puzzle has no solution. */
    POLYA_RATED_MULTIPLE = -2,     /* It has several. */
    POLYA_RATED_INAPPLICABLE = -3, /* Its depth is over 1 for W and B, or over 2 for BxB. */
    POLYA_RATED_BEYOND = -4        /* It needs chains longer than `max_length`. */
};

/* Rates each of `count` puzzles, on all threads. On failure the ratings are unspecified. W is the
 * least over some fixed orders of deletion, so two isomorphs can differ in it, though rarely. */
POLYA_API polya_status polya_sudoku_rate(polya_context *ctx, int32_t *ratings,
                                         polya_sudoku_solver *solver, const uint32_t *puzzles,
                                         size_t count, polya_rating rating, uint32_t max_length);

/* The same for one, with its steps. Columns: rule, chain (or empty), conclusion; in UTF-8. */
POLYA_API polya_status polya_sudoku_explain(polya_context *ctx, int32_t *value, polya_table **steps,
                                            polya_sudoku_solver *solver, const uint32_t *puzzle,
                                            polya_rating rating, uint32_t max_length);

/* The same, with a fourth column, `level`, which is 0 in those rows. For BxB, each T&E step is
 * followed by rows of level 1 that prove it: "assume", singles and braids, and "contradiction". */
POLYA_API polya_status polya_sudoku_explain_nested(polya_context *ctx, int32_t *value,
                                                   polya_table **steps, polya_sudoku_solver *solver,
                                                   const uint32_t *puzzle, polya_rating rating,
                                                   uint32_t max_length);

/* Writes and returns a number, "none", "multiple", "-", or ">" and `max_length`. */
POLYA_API const char *polya_rating_text(char text[POLYA_RATING_TEXT_SIZE], int32_t value,
                                        uint32_t max_length);

/* In place. At a contradiction it returns false, and changes nothing. */
POLYA_API bool polya_sudoku_apply_singles(uint32_t *puzzle);

/* Finds the tridagons among the candidates as they are, with the fewest guardians first. Columns:
 * digits, cells, guardians. Unless `reduced` is NULL it receives the puzzle without the candidates
 * that tridagons delete. Opens no device. */
POLYA_API polya_status polya_sudoku_find_tridagons(polya_context *ctx, polya_table **found,
                                                   uint32_t *reduced, const uint32_t *puzzle);

/* The ways to fill the marked cells of a 9x9 grid from `digit_count` digits, so that no row, column
 * or box has one twice. */
POLYA_API polya_status polya_sudoku_count_colorings(polya_context *ctx, mpz_t count,
                                                    const bool *is_marked, uint32_t digit_count);

#ifdef __cplusplus
}
#endif

#endif
