/* A ledger as a JSON file: a checkpoint or a part. docs/files.md defines the format. */
#ifndef POLYA_JOB_LEDGER_FILE_H
#define POLYA_JOB_LEDGER_FILE_H

#include "job/ledger.h"

typedef enum { LEDGER_CHECKPOINT, LEDGER_PART } ledger_role;

/* The file's contents, which share nothing that changes with `book`. NULL when memory runs out. */
json_t *ledger_encode(const ledger *book, ledger_role role);

/* Takes over `contents` and replaces the file atomically. */
polya_status ledger_write(polya_context *ctx, const char *path, json_t *contents);

/* Any fault in the file gives POLYA_EINPUT, with a message that starts with its path. */
polya_status ledger_read(fault *why, ledger *book, ledger_role *role, const char *path);

#endif
