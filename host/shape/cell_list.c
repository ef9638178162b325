#include "shape/cell_list.h"

#include "base/array.h"
#include "base/text.h"

#include <string.h>

/* What programs and spreadsheets put around coordinates. */
#define PUNCTUATION " \t,;()[]{}\""

polya_status cell_list_import(fault *why, cell_list *shape, const int32_t *coordinates,
                              uint32_t count)
{
    if (count > POLYA_MAX_SHAPE_CELLS)
        return FAIL(why, POLYA_ELIMIT, "a shape may have %d cells", POLYA_MAX_SHAPE_CELLS);
    shape->count = count;
    for (size_t i = 0; i < count; i++)
        memcpy(shape->cells[i].at, coordinates + 3 * i, sizeof(cell));
    return POLYA_OK;
}

static size_t count_commas(const char *text, size_t length)
{
    size_t commas = 0;
    for (size_t i = 0; i < length; i++)
        commas += text[i] == ',' || text[i] == ';';
    return commas;
}

/* A cell's three numbers are joined by commas, or by nothing but blanks. */
polya_status cell_list_parse(fault *why, cell_list *shape, const char *line)
{
    uint32_t count = 0;
    for (const char *at = line;; count++) {
        const size_t gap = strspn(at, PUNCTUATION);
        const bool breaks_cell =
            count % 3 != 0 && *at != ',' &&
            (strspn(at, " \t,;") < gap ||
             (!memchr(at, ',', gap) && !memchr(at, ';', gap) && strchr(line, ',')));
        const bool has_empty_field = count % 3 != 0 && gap > 1 && count_commas(at, gap) > 1;
        at += gap;
        if (breaks_cell || has_empty_field || (count % 3 != 0 && !*at))
            return FAIL(why, POLYA_EINPUT, "cell %u lacks a coordinate; write it as x,y,z",
                        count / 3 + 1);
        if (!*at)
            break;
        long long value = 0;
        const char *rest = text_scan_whole(&value, at);
        if (!rest || !strchr(PUNCTUATION, *rest) || value > MAX_WRITTEN_COORDINATE ||
            value < -MAX_WRITTEN_COORDINATE)
            return FAIL(why, POLYA_EINPUT, "'%.*s' is not a coordinate: a whole number up to 10^9",
                        (int)smaller(strcspn(at, PUNCTUATION), 40), at);
        if (count == 3 * POLYA_MAX_SHAPE_CELLS)
            return FAIL(why, POLYA_ELIMIT, "a shape may have %d cells", POLYA_MAX_SHAPE_CELLS);
        shape->cells[count / 3].at[count % 3] = (int)value;
        at = rest;
    }
    shape->count = count / 3;
    return POLYA_OK;
}
