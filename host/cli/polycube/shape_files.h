/* What the commands on polycubes share: their options, and files of shapes. */
#ifndef POLYA_CLI_POLYCUBE_SHAPE_FILES_H
#define POLYA_CLI_POLYCUBE_SHAPE_FILES_H

#include "cli/common_options.h"

#include <polya/shapes.h>

#define KIND_OPTION(...)                                                                           \
    {                                                                                              \
        .name = "kind", .value = "KIND", .rank = 10, .help = "only this kind of shapes",           \
        .choices = CHOICES(__VA_ARGS__)                                                            \
    }

#define SHAPE_FORMAT_OPTION(...)                                                                   \
    {                                                                                              \
        .name = "format", .value = "FORMAT", .rank = 620, .help = "how to write the shapes",       \
        .choices = CHOICES(__VA_ARGS__)                                                            \
    }

extern const option_spec kind_option, within_option, gzip_option, shape_input_format_option,
    shape_format_option;

#define SHAPE_OUTPUT_OPTIONS &gzip_option, &shape_format_option, &output_option

/* In the order of polya_shapes_format, from POLYA_SHAPES_LINES. */
#define SHAPE_FORMAT_NAMES                                                                         \
    "lines", "layers", "pcube", "cells", "csv", "json", "spaced", "matrix", "commented",           \
        "paragraphs"

#define SHAPE_FORMAT_HELP                                                                          \
    "Some formats must be named: cells is one shape with a cell a line; spaced, layers with\n"     \
    "spaces between the places; matrix, layers in which 0 is empty; commented, layers that\n"      \
    "a comment does not end; and paragraphs, a flat shape in each."

#define SHAPE_INPUT_HELP                                                                           \
    "A file holds lines of coordinates (0,0,0 0,1,0 1,0,0), a .pcube, CSV, JSON, or a figure\n"    \
    "in layers of text. Its format is detected, and it may be gzipped.\n" SHAPE_FORMAT_HELP

#define SHAPE_OUTPUT_HELP                                                                          \
    "Shapes are written as lines, or as the file's name says: .pcube, .soma (layers),\n"           \
    "and .gz after either. --format lines, pcube or layers overrides that."

/* --kind, or one-sided without it. */
exit_code shape_kind_read(polya_polycube_kind *kind, const arguments *args);

/* The job for N, --kind and --within. The caller frees it, even after a failure. */
exit_code shape_job_new(polya_context *ctx, polya_job **job, const arguments *args,
                        uint32_t most_cells);

/* For an option whose choices start as SHAPE_FORMAT_NAMES. Leaves `format` as it is if it is
 * absent. */
exit_code shape_format_read(polya_shapes_format *format, const arguments *args,
                            const option_spec *option);

exit_code shape_file_read(polya_context *ctx, polya_shapes **shapes, const arguments *args);

typedef struct {
    const char *path; /* NULL or "-" for standard output. */
    polya_shapes_format format;
    polya_gzip gzip;
    bool is_stl; /* In place of `format`, and only if the command's --format has that choice. */
} shape_target;

/* Refuses, before any long work, what could not be written. */
exit_code shape_target_read(polya_context *ctx, shape_target *target, const char *path,
                            const arguments *args);

/* Writes the shapes if `code`, that of the work so far, is EXIT_DONE. Frees them either way. */
exit_code shape_file_write(polya_context *ctx, exit_code code, polya_shapes *shapes,
                           shape_target target);

#endif
