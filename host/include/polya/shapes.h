/* Streams of polycubes: listed, sampled or read, and then canonicalised, written or drawn.
 * A stream holds a bounded number of shapes at a time, and its context must outlive it. */
#ifndef POLYA_SHAPES_H
#define POLYA_SHAPES_H

#include <polya/polycube.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct polya_shapes polya_shapes;

#define POLYA_MAX_SHAPE_CELLS 4096
#define POLYA_MAX_SHAPE_SIDE 255
#define POLYA_MAX_SAMPLED_CELLS 64
#define POLYA_MAX_DRAWN_SHAPES 10000

typedef enum {
    POLYA_SHAPES_DETECT = 0, /* For reading only. */
    POLYA_SHAPES_LINES = 1,  /* A shape a line: "0,0,0 0,1,0 1,0,0". */
    POLYA_SHAPES_LAYERS = 2, /* One shape, as layers of text. */
    POLYA_SHAPES_PCUBE = 3,  /* The format of the opencubes project. */

    /* These are for reading only; docs/shapes.md has them in full. */
    POLYA_SHAPES_CELLS = 4, /* One shape, with a cell a line. */
    POLYA_SHAPES_CSV = 5,
    POLYA_SHAPES_JSON = 6,
    POLYA_SHAPES_SPACED = 7,      /* Layers with a space between any two places. */
    POLYA_SHAPES_MATRIX = 8,      /* Layers in which 0 is empty. */
    POLYA_SHAPES_COMMENTED = 9,   /* Layers that a line of comment does not end. */
    POLYA_SHAPES_PARAGRAPHS = 10, /* Each paragraph draws a flat shape. */
    POLYA_SHAPES_BURRTOOLS = 11   /* For a puzzle only. */
} polya_shapes_format;

typedef enum {
    POLYA_GZIP_NONE = 0,
    POLYA_GZIP_CONTENTS = 1, /* All but a .pcube's header, as that format provides. */
    POLYA_GZIP_FILE = 2
} polya_gzip;

/* Each shape of the largest size that `job` counts, once, in an order that depends on nothing else.
 * The kind is one-sided unless the job has one. All but fixed shapes are in canonical form. If the
 * job is a shard, so is the list. It uses every chosen device. */
POLYA_API polya_status polya_shapes_list(polya_context *ctx, polya_shapes **shapes,
                                         const polya_job *job);

/* Independent, uniform fixed polycubes. The ith depends only on `cells` and `seed`. */
POLYA_API polya_status polya_shapes_sample(polya_context *ctx, polya_shapes **shapes,
                                           uint32_t cells, uint64_t count, uint64_t seed);

/* From a file, or from standard input for "-". Each shape is checked as it is read. If detection
 * had to choose between two readings, a notice at the end of the stream says so. */
POLYA_API polya_status polya_shapes_read(polya_context *ctx, polya_shapes **shapes,
                                         const char *path, polya_shapes_format format);

/* Replaces `*shapes` by the stream of their canonical forms: the bytewise greatest .pcube records
 * under the kind's symmetries. Dropping repeats needs memory for every distinct shape. */
POLYA_API polya_status polya_shapes_canonicalize(polya_context *ctx, polya_shapes **shapes,
                                                 polya_polycube_kind kind, bool drops_repeats);

/* Gives x, y and z of each cell, in order and from 0, valid until the next call. At the end the
 * count is 0. After a failure, a stream can only be freed. */
POLYA_API polya_status polya_shapes_next(polya_context *ctx, const int32_t **coordinates,
                                         uint32_t *cell_count, polya_shapes *shapes);

/* Writes the rest of the stream, and names `to` in messages as `name`. Output that would far exceed
 * the free space of its disk gives POLYA_EIO, with its size, near the start. */
POLYA_API polya_status polya_shapes_write(polya_context *ctx, FILE *to, const char *name,
                                          polya_shapes *shapes, polya_shapes_format format,
                                          polya_gzip gzip);

/* Draws the rest of the stream as one SVG sheet. If `turns`, each shape is rotated to hide least.
 */
POLYA_API polya_status polya_shapes_draw(polya_context *ctx, FILE *to, const char *name,
                                         polya_shapes *shapes, bool turns);

POLYA_API void polya_shapes_free(polya_shapes *shapes);

/* Replaces x, y and z of each cell of one polycube by those of its canonical form, in order. */
POLYA_API polya_status polya_polycube_canonicalize(polya_context *ctx, int32_t *coordinates,
                                                   uint32_t cell_count, polya_polycube_kind kind);

#ifdef __cplusplus
}
#endif

#endif
