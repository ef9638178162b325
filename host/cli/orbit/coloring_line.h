/* A colouring as a line of text, and the size of its orbit after it. */
#ifndef POLYA_CLI_ORBIT_COLORING_LINE_H
#define POLYA_CLI_ORBIT_COLORING_LINE_H

#include "cli/output/stream.h"

extern const option_spec with_size_option;

/* `size` may be NULL. */
exit_code coloring_line_write(stream *out, const uint8_t *colors, uint32_t degree, mpz_srcptr size);

#endif
