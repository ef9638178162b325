/* --cell-size and --gap, of every command that writes STL. */
#ifndef POLYA_CLI_POLYCUBE_PRINT_SIZES_H
#define POLYA_CLI_POLYCUBE_PRINT_SIZES_H

#include "cli/options.h"

#include <polya/pictures.h>

extern const option_spec cell_size_option, gap_option;

#define PRINT_OPTIONS &cell_size_option, &gap_option

/* In millimetres. */
typedef struct {
    double cell, gap;
} print_sizes;

/* Refuses either option unless the output is STL. */
exit_code print_sizes_read(polya_context *ctx, print_sizes *sizes, const arguments *args,
                           bool is_stl);

#endif
