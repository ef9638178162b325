#include "cli/orbit/coloring_line.h"

#include <polya/group.h>

#include <string.h>

const option_spec with_size_option = {
    .name = "with-size", .rank = 345, .help = "add a tab and the size of the orbit to each line"};

/* An orbit has at most 256^degree colourings, so its size has fewer than 3 digits a point. */
enum { LINE_SIZE = POLYA_MAX_DEGREE * (sizeof "255" + 3) };

/* Writes runs of 8 colours while they are below 8, by a loop that compiles to vector instructions.
 * Returns how many colours it wrote. */
static size_t write_short_colors(char *restrict line, const uint8_t *colors, size_t degree)
{
    size_t start = 0;
    for (uint64_t run = 0; start + sizeof run <= degree; start += sizeof run) {
        memcpy(&run, colors + start, sizeof run);
        if (run & UINT64_C(0xF8F8F8F8F8F8F8F8))
            break;
        for (size_t i = 0; i < sizeof run; i++) {
            line[2 * (start + i)] = (char)('0' + colors[start + i]);
            line[2 * (start + i) + 1] = ' ';
        }
    }
    return start;
}

exit_code coloring_line_write(stream *out, const uint8_t *colors, uint32_t degree, mpz_srcptr size)
{
    char line[LINE_SIZE];
    size_t point = write_short_colors(line, colors, degree);
    char *to = line + 2 * point;
    for (; point < degree; point++) {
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
