#include "cli/polycube/print_sizes.h"

#include <stdlib.h>
#include <string.h>

const option_spec cell_size_option = {.name = "cell-size",
                                      .value = "MM",
                                      .rank = 642,
                                      .help = "for STL: the side of a cell (default 10)"};
const option_spec gap_option = {.name = "gap",
                                .value = "MM",
                                .rank = 644,
                                .help = "for STL: the play between two pieces (default 0.2)"};

/* Leaves `length` as it is if the option is absent. */
static exit_code read_length(double *length, const arguments *args, const option_spec *option,
                             bool is_stl)
{
    const char *text = option_value(args, option);
    if (!text)
        return EXIT_DONE;
    if (!is_stl)
        return REFUSE("--%s is only for STL; name a file that ends in .stl", option->name);
    char *rest = NULL;
    *length = strtod(text, &rest);
    if (rest == text || rest > text + strspn(text, "0123456789.") ||
        (*rest && strcmp(rest, "mm") != 0))
        return REFUSE("--%s must be a number of millimetres, such as 12 or 0.25, not '%s'",
                      option->name, text);
    return EXIT_DONE;
}

exit_code print_sizes_read(polya_context *ctx, print_sizes *sizes, const arguments *args,
                           bool is_stl)
{
    *sizes = (print_sizes){.cell = 10, .gap = 0.2};
    exit_code code = read_length(&sizes->cell, args, &cell_size_option, is_stl);
    if (code == EXIT_DONE)
        code = read_length(&sizes->gap, args, &gap_option, is_stl);
    return code != EXIT_DONE
               ? code
               : report_status(ctx, polya_stl_check_sizes(ctx, sizes->cell, sizes->gap));
}
