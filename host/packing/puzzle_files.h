/* A file of figures or of pieces: BurrTools, text in layers, or any file of shapes. */
#ifndef POLYA_PACKING_PUZZLE_FILES_H
#define POLYA_PACKING_PUZZLE_FILES_H

#include "shape/reader.h"

typedef struct {
    const char *path;
    polya_shapes_format format;
    input *from;          /* Of a BurrTools file. */
    polya_shapes *shapes; /* Of any other. */
} puzzle_file;

/* `wanted` is for messages: "a figure". Close it even if this fails. */
polya_status puzzle_file_open(polya_context *ctx, puzzle_file *file, const char *path,
                              polya_shapes_format format, const char *wanted);
void puzzle_file_close(puzzle_file *file);

polya_status puzzle_file_refuse_empty(fault *why, const puzzle_file *file);

#endif
