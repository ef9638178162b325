/* The replacement method of the forum member eleven, for 9x9 puzzles: it renames the k digits that
 * must fill k cells of a unit, fixes them there, solves, and maps back. See docs/ratings.md. */
#ifndef POLYA_REPLACEMENT_H
#define POLYA_REPLACEMENT_H

#include <polya/rating.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Holds the settings, and the last puzzle's replacements. `ctx` must outlive it. */
typedef struct polya_replacer polya_replacer;

POLYA_API polya_status polya_replacer_new(polya_context *ctx, polya_replacer **replacer);
POLYA_API void polya_replacer_free(polya_replacer *replacer);

/* Renames digits in "rc", the default; columns in "rn", rows in "cn", and either in "bn". */
POLYA_API polya_status polya_replacer_set_space(polya_context *ctx, polya_replacer *replacer,
                                                const char *space);

/* Only this set of two to four values, with value v as bit v - 1. By default it tries all. */
POLYA_API polya_status polya_replacer_set_values(polya_context *ctx, polya_replacer *replacer,
                                                 uint32_t values);

/* Only this unit, such as "r2", "c4", "b5" or "n7". Its cells may then all be placed already. */
POLYA_API polya_status polya_replacer_set_unit(polya_context *ctx, polya_replacer *replacer,
                                               const char *unit);

/* The longest whips, 8 by default; and the most solutions counted, 1000 by default. */
POLYA_API polya_status polya_replacer_set_max_length(polya_context *ctx, polya_replacer *replacer,
                                                     uint32_t max_length);
POLYA_API polya_status polya_replacer_set_limit(polya_context *ctx, polya_replacer *replacer,
                                                uint64_t limit);

/* Applies singles, and tries every usable unit. The simplest comes first. Columns: digits, unit,
 * cells, solutions, depth, W, mapping, solution, depth_before, W_before. `solutions` receives 0, 1
 * or 2 for more; the table is empty unless that is 1. */
POLYA_API polya_status polya_replacer_run(polya_context *ctx, polya_table **result,
                                          uint64_t *solutions, polya_replacer *replacer,
                                          const uint32_t *puzzle);

/* The sukaku of a row of the last result, widened and fixed; NULL if there is no such row. */
POLYA_API const uint32_t *polya_replacer_sukaku(const polya_replacer *replacer, size_t row);

#ifdef __cplusplus
}
#endif

#endif
