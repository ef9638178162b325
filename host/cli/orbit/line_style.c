#include "cli/orbit/line_style.h"

#include "cli/values.h"

#include <polya/orbit_sample.h>

const option_spec line_format_option = {.name = "format",
                                        .value = "FORMAT",
                                        .rank = 620,
                                        .help = "how to write a colouring",
                                        .choices = CHOICES("colors", "graph6", "digraph6")};

exit_code line_style_read(polya_context *ctx, line_style *style, mpz_ptr size,
                          const arguments *args)
{
    *style = (line_style){AS_COLORS, has_option(args, &with_size_option) ? size : NULL};
    const exit_code code = read_option_choice(&style->format, args, &line_format_option);
    if (code == EXIT_DONE && style->size && style->format != AS_COLORS)
        return REFUSE("a line of %s has no room for --with-size",
                      line_format_option.choices[style->format]);
    return code != EXIT_DONE ? code : stream_check(ctx, args);
}

exit_code line_style_write(stream *out, line_style style, const polya_group *group,
                           const uint8_t *colors)
{
    if (style.format == AS_COLORS)
        return coloring_line_write(out, colors, polya_group_degree(group), style.size);
    char line[POLYA_GRAPH6_SIZE];
    const polya_status status =
        polya_coloring_to_graph6(out->ctx, line, group, colors, style.format == AS_DIGRAPH6);
    return status != POLYA_OK ? report_status(out->ctx, status) : stream_write_line(out, line);
}
