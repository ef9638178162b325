#include "packing/puzzle_files.h"

polya_status puzzle_file_open(polya_context *ctx, puzzle_file *file, const char *path,
                              polya_shapes_format format, const char *wanted)
{
    *file = (puzzle_file){.path = path};
    if ((unsigned)format > POLYA_SHAPES_BURRTOOLS)
        return FAIL(&ctx->why, POLYA_EINPUT, "%d is not a polya_shapes_format", (int)format);
    shapes_detection found;
    polya_status status = input_open(&ctx->why, &file->from, ctx, path);
    if (status == POLYA_OK)
        status = shapes_detect(&ctx->why, &found, file->from, format, true, wanted);
    if (status != POLYA_OK)
        return status;
    file->format = found.format;
    return found.format == POLYA_SHAPES_BURRTOOLS
               ? POLYA_OK
               : shapes_open(ctx, &file->shapes, &file->from, found);
}

void puzzle_file_close(puzzle_file *file)
{
    polya_shapes_free(file->shapes);
    input_close(file->from);
}

polya_status puzzle_file_refuse_empty(fault *why, const puzzle_file *file)
{
    return FAIL(why, POLYA_EINPUT, "%s: there is no shape in this file", file->path);
}
