/* Writes a stream of polycubes to a file. The first block is held back, so that the header of a
 * short .pcube is exact even on a pipe, and so that the size of a long list is known before much of
 * it is written. */
#include "base/text.h"
#include "io/sink.h"
#include "io/write_error.h"
#include "shape/figure.h"
#include "shape/pcube.h"
#include "shape/stream.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>

/* One record may be 2 MB. */
enum {
    BLOCK_BYTES = 4 << 20,
    LONGEST_SHAPE_BYTES = 3 << 20,
    HELD_BYTES = 2,
    PADDED_COUNT_BYTES = 10
};

/* The first block predicts the size to within these factors. */
static const double SURELY_TOO_LARGE = 1.25;
static const double PERHAPS_TOO_LARGE = 0.75;

typedef struct {
    polya_shapes *shapes;
    polya_shapes_format format;
    sink out;
    uint64_t count;
    bool has_ended;
    off_t count_place; /* Of a count to be put right at the end; else negative. */
    cell_list shape;
    size_t length;
    uint8_t block[BLOCK_BYTES + LONGEST_SHAPE_BYTES];
} writer;

static size_t format_line(uint8_t *line, const cell_list *shape)
{
    uint8_t *to = line;
    for (const cell *next = shape->cells; next < shape->cells + shape->count; next++) {
        for (int axis = 0; axis < 3; axis++) {
            const int value = next->at[axis];
            if (value >= 100)
                *to++ = (uint8_t)('0' + value / 100);
            if (value >= 10)
                *to++ = (uint8_t)('0' + value / 10 % 10);
            *to++ = (uint8_t)('0' + value % 10);
            *to++ = axis < 2 ? ',' : ' ';
        }
    }
    to[-1] = '\n';
    return (size_t)(to - line);
}

static polya_status fill_block(writer *self)
{
    for (self->length = 0; self->length < BLOCK_BYTES; self->count++) {
        const uint8_t *record = NULL;
        const polya_status status = shapes_next_record(self->shapes, &record);
        self->has_ended = status != POLYA_OK || !record;
        if (self->has_ended)
            return status;
        if (self->format == POLYA_SHAPES_PCUBE) {
            memcpy(self->block + self->length, record, record_length(record));
            self->length += record_length(record);
        } else if (record_decode(&self->shape, record)) {
            self->length += format_line(self->block + self->length, &self->shape);
        }
    }
    return POLYA_OK;
}

static bool is_block_canonical(writer *self)
{
    record_buffer best = {0};
    record_buffer spare = {0};
    fault ignored;
    const uint8_t *record = self->block;
    while (record < self->block + self->length && record_decode(&self->shape, record) &&
           record_canonical(&ignored, &best, &spare, &self->shape, POLYA_POLYCUBE_ONE_SIDED) ==
               POLYA_OK &&
           memcmp(best.bytes, record, record_length(record)) == 0)
        record += record_length(record);
    free(best.bytes);
    free(spare.bytes);
    return record == self->block + self->length;
}

static size_t encode_count(uint8_t *to, uint64_t count, size_t least_bytes)
{
    size_t length = 0;
    for (; count > 0x7F || length + 1 < least_bytes; count >>= 7)
        to[length++] = (uint8_t)(count | 0x80);
    to[length] = (uint8_t)count;
    return length + 1;
}

/* A count that is not known yet is padded and far too large, until it is put right. Where that
 * cannot be done it is 0. */
static void write_header(writer *self, polya_gzip gzip, uint64_t total)
{
    FILE *to = self->out.to;
    const bool can_return =
        gzip != POLYA_GZIP_FILE && ftello(to) >= 0 && (fcntl(fileno(to), F_GETFL) & O_APPEND) == 0;
    total = self->has_ended ? self->count : total;
    if (!self->has_ended && total == 0 && can_return)
        self->count_place = ftello(to) + PCUBE_COUNT;
    uint8_t header[PCUBE_MAX_HEADER] = PCUBE_MAGIC;
    header[PCUBE_ORIENTATION] =
        self->shapes->is_canonical || (self->has_ended && is_block_canonical(self));
    header[PCUBE_COMPRESSION] = gzip == POLYA_GZIP_CONTENTS;
    const size_t length =
        encode_count(header + PCUBE_COUNT, self->count_place >= 0 ? UINT64_MAX : total, 1);
    sink_write(&self->out, header, PCUBE_COUNT + length);
}

static polya_status correct_count(const writer *self)
{
    uint8_t count[PADDED_COUNT_BYTES];
    FILE *to = self->out.to;
    const off_t end = ftello(to);
    if (fseeko(to, self->count_place, SEEK_SET) != 0 ||
        fwrite(count, encode_count(count, self->count, sizeof count), 1, to) != 1 ||
        fseeko(to, end, SEEK_SET) != 0)
        return output_fail(self->out.why, self->out.name, errno);
    return POLYA_OK;
}

static polya_status check_room(const writer *self)
{
    const double written = (double)self->out.written;
    const double size = written * self->shapes->expected / (double)self->count;
    const double room = sink_free_bytes(&self->out) + written;
    if (size <= PERHAPS_TOO_LARGE * room)
        return POLYA_OK;
    fault_set(self->out.why,
              "%s: about %.3g shapes will take about %.3g GB, and the disk has %.3g GB free",
              self->out.name, self->shapes->expected, size / 1e9, room / 1e9);
    if (size > SURELY_TOO_LARGE * room) {
        fault_append(self->out.why,
                     "; use another disk, or a gzipped .pcube" ADVICE(", or " SHARD_SETTING));
        return POLYA_EIO;
    }
    context_notify(self->shapes->ctx, POLYA_NOTICE_WARNING, "%s", self->out.why->text);
    return POLYA_OK;
}

static polya_status write_blocks(writer *self, polya_gzip gzip)
{
    const bool is_pcube = self->format == POLYA_SHAPES_PCUBE;
    const uint64_t total = self->shapes->given == 0 ? self->shapes->total : 0;
    polya_status status = fill_block(self);
    if (status != POLYA_OK)
        return status;
    if (gzip == POLYA_GZIP_FILE)
        sink_start_gzip(&self->out);
    if (is_pcube)
        write_header(self, gzip, total);
    if (gzip == POLYA_GZIP_CONTENTS)
        sink_start_gzip(&self->out);
    /* A block's last bytes wait for the next block, so that a stream that is cut off ends within a
     * shape, and never looks complete. */
    for (bool is_first = true; status == POLYA_OK; is_first = false) {
        status =
            sink_write(&self->out, self->block, self->length - (self->has_ended ? 0 : HELD_BYTES));
        if (self->has_ended)
            break;
        uint8_t last[HELD_BYTES];
        memcpy(last, self->block + self->length - HELD_BYTES, HELD_BYTES);
        if (status == POLYA_OK && is_first)
            status = check_room(self);
        if (status == POLYA_OK)
            status = fill_block(self);
        if (status == POLYA_OK)
            status = sink_write(&self->out, last, HELD_BYTES);
    }
    status = sink_finish(&self->out, status);
    return status == POLYA_OK && self->count_place >= 0 ? correct_count(self) : status;
}

static polya_status write_figure(writer *self, polya_gzip gzip)
{
    fault *why = self->out.why;
    const uint8_t *record = NULL;
    polya_status status = shapes_next_record(self->shapes, &record);
    const bool has_one = status == POLYA_OK && record && record_decode(&self->shape, record);
    if (has_one)
        status = shapes_next_record(self->shapes, &record);
    if (status != POLYA_OK)
        return status;
    if (!has_one || record)
        return FAIL(why, POLYA_EINPUT, "%s: layers of text hold exactly one shape", self->out.name);
    char *text = NULL;
    size_t length = 0;
    FILE *memory = open_memstream(&text, &length);
    const bool is_drawn = memory && figure_write(memory, &self->shape, NULL);
    if (!memory || fclose(memory) != 0 || !is_drawn)
        status = OUT_OF_MEMORY(why);
    if (status == POLYA_OK && gzip != POLYA_GZIP_NONE)
        sink_start_gzip(&self->out);
    if (status == POLYA_OK)
        status = sink_write(&self->out, text, length);
    free(text);
    return sink_finish(&self->out, status);
}

polya_status polya_shapes_write(polya_context *ctx, FILE *to, const char *name,
                                polya_shapes *shapes, polya_shapes_format format, polya_gzip gzip)
{
    if (format < POLYA_SHAPES_LINES || format > POLYA_SHAPES_PCUBE ||
        (unsigned)gzip > POLYA_GZIP_FILE)
        return FAIL(&ctx->why, POLYA_EINPUT, "there is no such format to write");
    writer *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    self->shapes = shapes;
    self->format = format;
    self->out = (sink){.why = &ctx->why, .to = to, .name = name};
    self->count_place = -1;
    const polya_status status =
        format == POLYA_SHAPES_LAYERS ? write_figure(self, gzip) : write_blocks(self, gzip);
    free(self);
    return status;
}
