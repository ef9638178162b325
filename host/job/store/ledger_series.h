/* The ledgers of a file that may hold several. */
#ifndef POLYA_JOB_STORE_LEDGER_SERIES_H
#define POLYA_JOB_STORE_LEDGER_SERIES_H

#include "job/store/ledger.h"

#include <polya/job.h>

typedef struct {
    const char *path;
    polya_parts_format format;
    char *text;
    size_t length, offset, values_read;
    int line; /* At `offset`. */
} ledger_series;

/* On success there is at least one ledger to read. Close it even if this fails. `ctx` gives
 * requests to cancel, and takes notices. */
polya_status ledger_series_open(fault *why, ledger_series *series, polya_context *ctx,
                                const char *path, polya_parts_format format);
void ledger_series_close(ledger_series *series);
bool ledger_series_has_next(const ledger_series *series);

/* `place` receives the path, with the line if the file holds several; the caller frees it, even
 * after a failure. The series goes on after a bad ledger, but ends at bad JSON. */
polya_status ledger_series_next(fault *why, ledger *state, char **place, ledger_series *series);

#endif
