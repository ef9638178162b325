/* Records of CSV and its kin, one at a time, from the lines of an input. libcsv does the parsing.
 * No line is read before it is needed, so it serves pipes and terminals too. */
#ifndef POLYA_IO_CSV_H
#define POLYA_IO_CSV_H

#include "io/input.h"

/* Starts as zeros, and is reused from record to record. */
typedef struct {
    uint64_t line; /* On which it starts. */
    size_t count;  /* Of fields; 0 for a blank line. */

    char *text; /* The fields in turn, each with a NUL. */
    size_t *starts;
    size_t length, text_capacity, starts_capacity;
} csv_record;

/* Parses the record that starts with `line`, the last one read from `from`. While a quoted field
 * is open it reads more lines, and then `line` is no longer valid. A record may have `max_bytes`.
 * A quote that is never closed is refused; a stray one within a field is text. Messages name the
 * file and the line, and a failure of `from` is also in input_status(). */
polya_status csv_record_read(fault *why, csv_record *record, input *from, const char *line,
                             char delimiter, size_t max_bytes);

/* The same for one line alone: false if it ends within quotes, or memory runs out. */
bool csv_record_split(csv_record *record, const char *line, char delimiter);

/* Without its quotes and the spaces around them. Empty beyond the last field. */
const char *csv_record_field(const csv_record *record, size_t index);

void csv_record_free(csv_record *record);

#endif
