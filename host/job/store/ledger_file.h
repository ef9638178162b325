/* A ledger as a JSON file: a checkpoint or a part. docs/files.md defines the format. */
#ifndef POLYA_JOB_STORE_LEDGER_FILE_H
#define POLYA_JOB_STORE_LEDGER_FILE_H

#include "job/store/ledger.h"

typedef enum { LEDGER_CHECKPOINT, LEDGER_PART } ledger_role;

/* The file's contents, which share nothing that changes with `state`. NULL when memory runs out. */
json_t *ledger_encode(const ledger *state, ledger_role role);

/* Takes over `contents` and replaces the file atomically. */
polya_status ledger_write(polya_context *ctx, const char *path, json_t *contents);

/* Any fault in the file gives POLYA_EINPUT, with a message that starts with its path. */
polya_status ledger_read(fault *why, ledger *state, ledger_role *role, const char *path);

/* The ledgers of a file that may hold several, one after another, as JSON Lines does. */
typedef struct {
    const char *path;
    char *text;
    size_t length, offset, values_read;
    int line; /* At `offset`. */
} ledger_series;

/* On success there is at least one ledger to read. Close it even if this fails. */
polya_status ledger_series_open(fault *why, ledger_series *series, const char *path);
void ledger_series_close(ledger_series *series);
bool ledger_series_has_next(const ledger_series *series);

/* `place` receives the path, with the line if the file holds several; the caller frees it, even
 * after a failure. The series goes on after a bad ledger, but ends at bad JSON. */
polya_status ledger_series_next(fault *why, ledger *state, char **place, ledger_series *series);

#endif
