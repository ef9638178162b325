/* The form in which `pack solve` and `pack pieces` write: by --format, or else by the file's name.
 */
#ifndef POLYA_CLI_PACKING_OUTPUT_FORM_H
#define POLYA_CLI_PACKING_OUTPUT_FORM_H

#include "cli/polycube/print_sizes.h"

typedef enum { AS_LAYERS, AS_JSON, AS_SVG, AS_STL, AS_XMPUZZLE } output_format;

/* An initializer. Its choices are in the order of output_format, and may stop short. */
#define OUTPUT_FORMAT_OPTION(...)                                                                  \
    {                                                                                              \
        .name = "format", .value = "FORMAT", .rank = 620, .help = "what to write",                 \
        .choices = CHOICES(__VA_ARGS__)                                                            \
    }

typedef struct {
    output_format format;
    print_sizes sizes;
} output_form;

/* Refuses, before any long work, what could not be written. */
exit_code output_form_read(polya_context *ctx, output_form *form, const arguments *args,
                           const option_spec *option);

#endif
