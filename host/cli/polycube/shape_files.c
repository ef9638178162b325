#include "cli/polycube/shape_files.h"

#include "cli/output/file_name.h"
#include "cli/output/stream.h"
#include "cli/values.h"

#include <string.h>
#include <strings.h>

/* In the order of polya_polycube_kind. */
const option_spec kind_option = KIND_OPTION("fixed", "one-sided", "free", "achiral");
const option_spec within_option = {.name = "within",
                                   .value = "AxBxC",
                                   .rank = 20,
                                   .help = "only shapes that fit this box when turned"};
const option_spec gzip_option = {.name = "gzip", .rank = 610, .help = "compress the output"};

const option_spec shape_input_format_option = INPUT_FORMAT_OPTION(SHAPE_FORMAT_NAMES);
const option_spec shape_format_option = SHAPE_FORMAT_OPTION("lines", "layers", "pcube");

exit_code shape_kind_read(polya_polycube_kind *kind, const arguments *args)
{
    size_t index = POLYA_POLYCUBE_ONE_SIDED;
    const exit_code code = read_option_choice(&index, args, option_named(args->taken, "kind"));
    *kind = (polya_polycube_kind)index;
    return code;
}

exit_code shape_job_new(polya_context *ctx, polya_job **job, const arguments *args,
                        uint32_t most_cells)
{
    const char *within = option_value(args, &within_option);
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
    polya_status status = polya_polycube_job_new(ctx, job, 1);
    if (status == POLYA_OK)
        status = polya_polycube_job_set_cells(ctx, *job, cells);
    if (status == POLYA_OK && has_option(args, &kind_option))
        status = polya_polycube_job_set_kind(ctx, *job, kind);
    if (status == POLYA_OK && within)
        status = polya_polycube_job_set_box(ctx, *job, box[0], box[1], box[2]);
    return report_status(ctx, status);
}

exit_code shape_format_read(polya_shapes_format *format, const arguments *args,
                            const option_spec *option)
{
    size_t index = 0;
    if (!has_option(args, option))
        return EXIT_DONE;
    const exit_code code = read_option_choice(&index, args, option);
    *format = (polya_shapes_format)(POLYA_SHAPES_LINES + index);
    return code;
}

exit_code shape_file_read(polya_context *ctx, polya_shapes **shapes, const arguments *args)
{
    polya_shapes_format format = POLYA_SHAPES_DETECT;
    const exit_code code = shape_format_read(&format, args, &shape_input_format_option);
    return code != EXIT_DONE
               ? code
               : report_status(ctx, polya_shapes_read(ctx, shapes, args->words[0], format));
}

exit_code shape_target_read(polya_context *ctx, shape_target *target, const char *path,
                            const arguments *args)
{
    static const char *const endings[] = {"", "soma", "pcube", "stl"}; /* By choice of --format. */
    const char *name = path ? path : "-";
    const option_spec *format = option_named(args->taken, shape_format_option.name);
    size_t choice = 0;
    for (size_t i = 1; i < sizeof endings / sizeof *endings && format->choices[i]; i++)
        choice = name_has_format(name, endings[i]) ? i : choice;
    const exit_code code = read_option_choice(&choice, args, format);
    if (code != EXIT_DONE)
        return code;
    *target = (shape_target){.path = path,
                             .format = (polya_shapes_format)(POLYA_SHAPES_LINES + choice),
                             .is_stl = strcmp(format->choices[choice], "stl") == 0};
    if (name_ends_with(name, ".gz"))
        target->gzip = POLYA_GZIP_FILE;
    else if (has_option(args, &gzip_option))
        target->gzip = POLYA_GZIP_CONTENTS;
    return stream_check_path(
        ctx, path, target->is_stl || target->format == POLYA_SHAPES_PCUBE || target->gzip);
}

exit_code shape_file_write(polya_context *ctx, exit_code code, polya_shapes *shapes,
                           shape_target target)
{
    if (code == EXIT_DONE) {
        stream out;
        code = stream_open_verbatim(ctx, &out, target.path);
        if (code == EXIT_DONE)
            code = report_status(
                ctx, polya_shapes_write(ctx, out.to, out.path, shapes, target.format, target.gzip));
        code = stream_close(&out, code);
    }
    polya_shapes_free(shapes);
    return code;
}
