/* How the options ask for colourings to be written: as colours, perhaps with sizes, or as graphs.
 */
#ifndef POLYA_CLI_ORBIT_LINE_STYLE_H
#define POLYA_CLI_ORBIT_LINE_STYLE_H

#include "cli/orbit/coloring_line.h"

#include <polya/group.h>

extern const option_spec line_format_option;

enum { AS_COLORS, AS_GRAPH6, AS_DIGRAPH6 };

typedef struct {
    size_t format;
    mpz_ptr size; /* Of the next line's orbit; NULL unless it is asked for. */
} line_style;

/* `size` is the place for the sizes. It also refuses an -o that could not be written. */
exit_code line_style_read(polya_context *ctx, line_style *style, mpz_ptr size,
                          const arguments *args);

exit_code line_style_write(stream *out, line_style style, const polya_group *group,
                           const uint8_t *colors);

#endif
