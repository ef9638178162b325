#include "cli/orbit/coloring_line.h"

#include <polya/group.h>

#include <string.h>

const option_spec with_size_option = {
    .name = "with-size", .rank = 345, .help = "add a tab and the size of the orbit to each line"};

/* An orbit has at most 256^degree colourings, so its size has fewer than 3 digits a point. */
enum { LINE_SIZE = POLYA_MAX_DEGREE * (sizeof "255" + 3) };

exit_code coloring_line_write(stream *out, const uint8_t *colors, uint32_t degree, mpz_srcptr size)
{
    char line[LINE_SIZE];
    char *to = line;
    for (uint32_t point = 0; point < degree; point++) {
        unsigned color = colors[point];
        if (color >= 10) {
            if (color >= 100)
                *to++ = (char)('0' + color / 100);
            *to++ = (char)('0' + color / 10 % 10);
            color %= 10;
        }
        *to++ = (char)('0' + color);
        *to++ = ' ';
    }
    to -= to > line;
    if (size) {
        *to++ = '\t';
        to += strlen(mpz_get_str(to, 10, size));
    }
    *to++ = '\n';
    return stream_write(out, line, (size_t)(to - line));
}
