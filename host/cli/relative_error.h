/* The option --error of an estimate. Each command has its own, since the defaults differ. */
#ifndef POLYA_CLI_RELATIVE_ERROR_H
#define POLYA_CLI_RELATIVE_ERROR_H

#include "cli/options.h"

#define ERROR_OPTION(usual)                                                                        \
    {                                                                                              \
        .name = "error", .value = "E", .rank = 320,                                                \
        .help = "the relative standard error (default " usual ")"                                  \
    }

/* A fraction, or a percentage. */
exit_code read_relative_error(double *error, const char *text);

#endif
