/* What a file seems to be, by its first bytes, so that a reader can refuse one that is not for it
 * by name, and say what to do with it. */
#ifndef POLYA_IO_FILE_KIND_H
#define POLYA_IO_FILE_KIND_H

#include "io/input.h"

typedef enum {
    FILE_TEXT, /* None of the others; perhaps empty. A list in square brackets counts as text. */
    FILE_JSON, /* An object, or a list of objects. */
    FILE_CHECKPOINT,
    FILE_PART,
    FILE_XML,
    FILE_BURRTOOLS,
    FILE_OPENSUDOKU,
    FILE_SVG,
    FILE_HTML,
    FILE_RTF,
    FILE_PCUBE,
    FILE_PCUBE_RECORDS, /* Without the header. */
    FILE_OFFICE,
    FILE_ZIP,
    FILE_ARCHIVE, /* Any other, but gzip. */
    FILE_PDF,
    FILE_IMAGE,
    FILE_NUMPY,
    FILE_BINARY,

    /* Only text_kind_of() gives these. */
    FILE_MATRIX,
    FILE_COORDINATES,
    FILE_CYCLES,
    FILE_SUDOKU,
    FILE_DLX
} file_kind;

/* For a set of kinds, joined by `|`. */
#define FILE_KIND(kind) (1U << (kind))

file_kind file_kind_of(const uint8_t *bytes, size_t length);

/* Call it after input_start_text(). It takes no byte, and waits for more than have arrived only if
 * they start as XML. */
file_kind file_kind_peek(input *from);

/* Gives POLYA_EINPUT and "NAME: this seems to be a PDF document, not WANTED; what to do". */
polya_status file_kind_refuse(fault *why, file_kind kind, const char *name, const char *wanted);

/* Adds "; this seems to be a 0/1 matrix: what to do" to a message, for any kind but FILE_TEXT. */
void file_kind_append(fault *why, file_kind kind);

/* Peeks, and refuses the file unless it is FILE_TEXT or in the set `accepted`. */
polya_status file_kind_check(fault *why, input *from, unsigned accepted, const char *wanted);

#endif
