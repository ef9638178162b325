#include "io/csv.h"

#include "base/array.h"
#include "base/text.h"

#include <csv.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* libcsv grows a field by this much at a time. */
enum { FIELD_STEP_BYTES = 1000 };

typedef struct {
    struct csv_parser parser;
    csv_record *record;
    bool is_whole, lacks_memory;
} record_parser;

static void add_field(void *field, size_t length, void *user)
{
    record_parser *self = user;
    csv_record *to = self->record;
    char *text = array_reserve(to->text, &to->text_capacity, to->length + length + 1, 1);
    to->text = text ? text : to->text;
    size_t *starts = array_reserve(to->starts, &to->starts_capacity, to->count + 1, sizeof *starts);
    to->starts = starts ? starts : to->starts;
    self->lacks_memory |= !text || !starts;
    if (self->lacks_memory)
        return;
    starts[to->count++] = to->length;
    memcpy(text + to->length, field, length + 1);
    to->length += length + 1;
}

static void end_record(int terminator, void *user)
{
    (void)terminator;
    ((record_parser *)user)->is_whole = true;
}

static void start(record_parser *self, csv_record *record, char delimiter)
{
    *self = (record_parser){.record = record};
    record->count = record->length = 0;
    csv_init(&self->parser, CSV_APPEND_NULL | CSV_REPALL_NL);
    csv_set_delim(&self->parser, (unsigned char)delimiter);
    csv_set_blk_size(&self->parser, FIELD_STEP_BYTES);
}

static void feed_line(record_parser *self, const char *line, size_t length)
{
    self->lacks_memory |=
        csv_parse(&self->parser, line, length, add_field, end_record, self) != length ||
        csv_parse(&self->parser, "\n", 1, add_field, end_record, self) != 1;
}

polya_status csv_record_read(fault *why, csv_record *record, input *from, const char *line,
                             char delimiter, size_t max_bytes)
{
    record_parser self;
    start(&self, record, delimiter);
    record->line = input_line_number(from);
    for (size_t bytes = 0; line && bytes + strlen(line) <= max_bytes;) {
        const size_t length = strlen(line);
        feed_line(&self, line, length);
        bytes += length + 1;
        if (self.is_whole || self.lacks_memory)
            break;
        line = input_next_line(from, max_bytes);
    }
    csv_free(&self.parser);
    if (self.lacks_memory)
        return OUT_OF_MEMORY(why);
    if (self.is_whole || input_status(from) != POLYA_OK)
        return input_status(from);
    if (line)
        return FAIL(why, POLYA_ELIMIT,
                    "%s:%" PRIu64 ": a record of CSV may have %s; is a quote left open?",
                    input_name(from), record->line, phrase_for_bytes(max_bytes).text);
    return FAIL(why, POLYA_EINPUT, "%s:%" PRIu64 ": a quote in this record of CSV is never closed",
                input_name(from), record->line);
}

bool csv_record_split(csv_record *record, const char *line, char delimiter)
{
    record_parser self;
    start(&self, record, delimiter);
    feed_line(&self, line, strlen(line));
    csv_free(&self.parser);
    return self.is_whole && !self.lacks_memory;
}

const char *csv_record_field(const csv_record *record, size_t index)
{
    return index < record->count ? record->text + record->starts[index] : "";
}

void csv_record_free(csv_record *record)
{
    free(record->text);
    free(record->starts);
    *record = (csv_record){0};
}
