#include "cli/polycube/shape_files.h"

#include "cli/output/stream.h"
#include "cli/values.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

exit_code shape_kind_read(polya_polycube_kind *kind, const arguments *args)
{
    static const char *const names[] = {"fixed", "one-sided", "free", "achiral", NULL};
    size_t index = POLYA_POLYCUBE_ONE_SIDED;
    const char *text = args->values[OPTION_KIND];
    const exit_code code = text ? read_choice(&index, text, "--kind", names) : EXIT_DONE;
    *kind = (polya_polycube_kind)index;
    return code;
}

exit_code shape_job_new(polya_context *ctx, polya_job **job, const arguments *args,
                        uint32_t most_cells)
{
    const char *within = args->values[OPTION_WITHIN];
    uint32_t cells = 0;
    uint32_t box[3] = {0};
    polya_polycube_kind kind = POLYA_POLYCUBE_FIXED;
    exit_code code = read_number(&cells, args->words[0], "the number of cells", 1, most_cells);
    if (code == EXIT_DONE)
        code = shape_kind_read(&kind, args);
    if (code == EXIT_DONE && within)
        code = read_numbers(box, 3, 'x', within, "--within", "AxBxC, such as 3x3x3");
    if (code != EXIT_DONE)
        return code;
    polya_status status = polya_polycube_job_new(ctx, job, cells);
    if (status == POLYA_OK && args->values[OPTION_KIND])
        status = polya_polycube_job_set_kind(ctx, *job, kind);
    if (status == POLYA_OK && within)
        status = polya_polycube_job_set_box(ctx, *job, box[0], box[1], box[2]);
    return report_status(ctx, status);
}

/* Leaves `format` as it is if `text` is NULL. */
static exit_code read_format(polya_shapes_format *format, const char *text, const char *what)
{
    static const char *const names[] = {"lines", "layers", "pcube", NULL};
    size_t index = 0;
    if (!text)
        return EXIT_DONE;
    const exit_code code = read_choice(&index, text, what, names);
    *format = (polya_shapes_format)(POLYA_SHAPES_LINES + index);
    return code;
}

exit_code shape_file_read(polya_context *ctx, polya_shapes **shapes, const arguments *args)
{
    polya_shapes_format format = POLYA_SHAPES_DETECT;
    const exit_code code =
        read_format(&format, args->values[OPTION_INPUT_FORMAT], "--input-format");
    return code != EXIT_DONE
               ? code
               : report_status(ctx, polya_shapes_read(ctx, shapes, args->words[0], format));
}

exit_code shape_target_read(polya_context *ctx, shape_target *target, const char *path,
                            const arguments *args)
{
    const char *name = path ? path : "-";
    *target = (shape_target){path, POLYA_SHAPES_LINES, POLYA_GZIP_NONE};
    if (name_ends_with(name, ".pcube") || name_ends_with(name, ".pcube.gz"))
        target->format = POLYA_SHAPES_PCUBE;
    if (name_ends_with(name, ".soma") || name_ends_with(name, ".soma.gz"))
        target->format = POLYA_SHAPES_LAYERS;
    if (name_ends_with(name, ".gz"))
        target->gzip = POLYA_GZIP_FILE;
    else if (args->values[OPTION_GZIP])
        target->gzip = POLYA_GZIP_CONTENTS;
    const exit_code code = read_format(&target->format, args->values[OPTION_FORMAT], "--format");
    if (code != EXIT_DONE)
        return code;
    if (args->values[OPTION_COLUMN])
        return REFUSE("shapes have no columns");
    if (name_ends_with(name, ".svg") && !args->values[OPTION_FORMAT])
        return REFUSE("%s: a picture comes from `polya polycubes draw`", name);
    if (strcmp(name, "-") != 0)
        return report_status(ctx, polya_output_check(ctx, name));
    if (isatty(STDOUT_FILENO) && (target->format == POLYA_SHAPES_PCUBE || target->gzip))
        return REFUSE("binary data would garble the terminal; add -o FILE, or a pipe");
    return EXIT_DONE;
}

exit_code shape_file_write(polya_context *ctx, exit_code code, polya_shapes *shapes,
                           shape_target target)
{
    if (code == EXIT_DONE) {
        stream out;
        code = stream_open(ctx, &out, target.path);
        if (code == EXIT_DONE)
            code = report_status(
                ctx, polya_shapes_write(ctx, out.to, out.path, shapes, target.format, target.gzip));
        code = stream_close(&out, code);
    }
    polya_shapes_free(shapes);
    return code;
}
