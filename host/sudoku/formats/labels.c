#include "sudoku/formats/labels.h"

#include "base/array.h"
#include "sudoku/lines.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static size_t name_length(const char *text)
{
    static const char *const names[] = {"row ", "row", "r", "col ", "col", "c"};
    for (size_t i = 0; isalpha((unsigned char)*text) && i < LENGTH(names); i++) {
        const size_t length = strlen(names[i]);
        if (strncasecmp(text, names[i], length) == 0 && isdigit((unsigned char)text[length]))
            return length;
    }
    return 0;
}

size_t label_read(grid_label *label, const char *text)
{
    const size_t name = name_length(text);
    const size_t digits = strspn(text + name, "0123456789");
    size_t length = name + digits;
    if (digits == 1 || digits == 2) {
        *label = (grid_label){name > 0 ? LABEL_NAMED : LABEL_NUMBER,
                              (unsigned)strtoul(text + name, NULL, 10)};
    } else if (name == 0 && isalpha((unsigned char)*text)) {
        *label = (grid_label){LABEL_LETTER, (unsigned)(toupper((unsigned char)*text) - 'A' + 1)};
        length = 1;
    } else {
        return 0;
    }
    if (text[length] == ':' || text[length] == ')')
        return length + 1;
    length += text[length] == '.';
    return strchr(CELL_SEPARATORS, text[length]) ? length : 0;
}

static bool goes_on(const label_run *run, grid_label label, size_t side)
{
    if (run->count == 0)
        return label.value <= 1 || label.value == side;
    if (label.kind != run->last.kind)
        return false;
    if (run->first.value > 1)
        return label.value + 1 == run->last.value;
    const bool skips_i = label.kind == LABEL_LETTER && run->last.value == 'H' - 'A' + 1 &&
                         label.value == 'J' - 'A' + 1;
    return label.value == run->last.value + 1 || skips_i;
}

bool label_run_add(label_run *run, grid_label label, size_t side)
{
    if (!goes_on(run, label, side))
        return false;
    if (run->count++ == 0)
        run->first = label;
    run->last = label;
    return true;
}

/* Over rows without spaces, each character is a label. */
static label_run count_labels(const char *line, bool is_spaced)
{
    label_run run = {0};
    for (size_t length = 0; *(line += length + strspn(line + length, CELL_SEPARATORS "+"));) {
        grid_label label;
        const char first[WORD_SIZE] = {*line};
        length = label_read(&label, is_spaced ? line : first);
        if (length == 0 || !label_run_add(&run, label, 0))
            return (label_run){0};
    }
    return run;
}

label_run labels_of_heading(const char *line)
{
    const label_run run = count_labels(line, true);
    return run.count > 0 ? run : count_labels(line, false);
}
