/* Recomputing published totals. */
#ifndef POLYA_VERIFY_H
#define POLYA_VERIFY_H

#include <polya/table.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Columns: name, published, set ("quick" or "full"), source. Opens no device. */
POLYA_API polya_status polya_verify_list(polya_context *ctx, polya_table **totals);

/* Recomputes the totals with the given names; "polycubes" stands for every "polycubes-...".
 * With no names it takes all. Slow totals need `full`, or their own name.
 * Columns: name, published, computed, status ("ok" or "FAILED"), seconds, source. */
POLYA_API polya_status polya_verify(polya_context *ctx, polya_table **report,
                                    const char *const *names, size_t name_count, bool full);

#ifdef __cplusplus
}
#endif

#endif
