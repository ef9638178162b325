/* A ledger as a JSON file: a checkpoint or a part. docs/files.md defines the format. */
#ifndef POLYA_JOB_STORE_LEDGER_FILE_H
#define POLYA_JOB_STORE_LEDGER_FILE_H

#include "job/store/ledger.h"

typedef enum { LEDGER_CHECKPOINT, LEDGER_PART } ledger_role;

/* The file's contents, which share nothing that changes with `state`. NULL when memory runs out. */
json_t *ledger_encode(const ledger *state, ledger_role role);

/* Takes over `contents` and replaces the file atomically, gzipped if its name asks for that. A part
 * that cannot be written goes to the context's rescue callback. */
polya_status ledger_write(polya_context *ctx, const char *path, json_t *contents);

/* The same, but a checkpoint is rescued too. */
polya_status ledger_write_or_rescue(polya_context *ctx, const char *path, json_t *contents);

/* Any fault in the file gives POLYA_EINPUT, with a message that starts with its path. */
polya_status ledger_read(fault *why, ledger *state, ledger_role *role, const char *path);

/* The same for JSON that has been parsed, which it takes over. */
polya_status ledger_from_json(fault *why, ledger *state, ledger_role *role, json_t *contents,
                              const char *place);

polya_status ledger_fail_syntax(fault *why, const char *path, int line, const json_error_t *error);

#endif
