#include "group/families.h"

#include "base/array.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { NAME_SIZE = 32, MAX_GRAPH_VERTICES = 91 };

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define BLANKS " \t\n"

polya_status family_member(fault *why, polya_group **group, const char *family, uint32_t n)
{
    for (group_form form = GROUP_CYCLIC; form <= GROUP_HYPERCUBE; form++)
        if (strcasecmp(family, group_form_names[form]) == 0)
            return group_new_family(why, group, form, n);
    if (strcasecmp(family, "matrix") == 0 || strcasecmp(family, "sudoku") == 0)
        return FAIL(why, POLYA_EINPUT, "write %s:RxC, such as %s:2x3", family, family);
    if (strcasecmp(family, "graphs") != 0)
        return FAIL(why, POLYA_EINPUT,
                    "'%.40s' is not a family; the families are cyclic:N, dihedral:N, symmetric:N, "
                    "alternating:N, graphs:N, hypercube:N, matrix:RxC and sudoku:RxC",
                    family);
    if (n > MAX_GRAPH_VERTICES)
        return FAIL(why, POLYA_ELIMIT, "graphs:N takes N from 0 to %d, not %u", MAX_GRAPH_VERTICES,
                    n);
    polya_group *vertices = NULL;
    const polya_status status = group_new_family(why, &vertices, GROUP_SYMMETRIC, n);
    return group_construct(why, group, status, GROUP_PAIRS, &vertices, 1);
}

/* Blocks of one line each are the same structure as one block of all the lines. */
static line_structure normalized(line_structure lines)
{
    return lines.lines_per_block == 1 ? (line_structure){1, lines.blocks} : lines;
}

bool line_structures_match(line_structure rows, line_structure columns)
{
    rows = normalized(rows);
    columns = normalized(columns);
    return rows.blocks == columns.blocks && rows.lines_per_block == columns.lines_per_block;
}

static polya_status line_group(fault *why, polya_group **group, line_structure lines)
{
    lines = normalized(lines);
    if (lines.blocks == 1)
        return group_new_family(why, group, GROUP_SYMMETRIC, lines.lines_per_block);
    polya_group *parts[2] = {NULL, NULL};
    polya_status status = group_new_family(why, &parts[0], GROUP_SYMMETRIC, lines.lines_per_block);
    if (status == POLYA_OK)
        status = group_new_family(why, &parts[1], GROUP_SYMMETRIC, lines.blocks);
    return group_construct(why, group, status, GROUP_WREATH, parts, 2);
}

polya_status family_sudoku(fault *why, polya_group **group, line_structure rows,
                           line_structure columns, bool transposes)
{
    const double cells =
        (double)rows.blocks * rows.lines_per_block * columns.blocks * columns.lines_per_block;
    if (cells < 1 || cells > POLYA_MAX_DEGREE)
        return FAIL(why, cells < 1 ? POLYA_EINPUT : POLYA_ELIMIT,
                    "the grid may have 1 to %d cells, and this one has %.0f", POLYA_MAX_DEGREE,
                    cells);
    polya_group *parts[2] = {NULL, NULL};
    polya_status status = line_group(why, &parts[0], rows);
    if (transposes && line_structures_match(rows, columns))
        return group_construct(why, group, status, GROUP_SQUARE, parts, 1);
    if (status == POLYA_OK)
        status = line_group(why, &parts[1], columns);
    return group_construct(why, group, status, GROUP_GRID, parts, 2);
}

bool family_is_named(const char *text)
{
    text += strspn(text, BLANKS);
    const size_t length = strspn(text, LETTERS);
    return length > 0 && text[length] == ':' && !strpbrk(text, "([{");
}

/* Returns the text after the number and any blanks, or NULL if there is no number. */
static const char *scan_size(uint32_t *size, const char *text)
{
    text += strspn(text, BLANKS);
    if (!isdigit((unsigned char)*text))
        return NULL;
    char *rest = NULL;
    *size = (uint32_t)smaller(strtoull(text, &rest, 10), UINT32_MAX);
    return rest + strspn(rest, BLANKS);
}

polya_status family_parse(fault *why, polya_group **group, const char *text)
{
    text += strspn(text, BLANKS);
    const size_t length = strspn(text, LETTERS);
    char name[NAME_SIZE] = "";
    memcpy(name, text, smaller(length, NAME_SIZE - 1));
    const bool is_sudoku = strcasecmp(name, "sudoku") == 0;
    const bool takes_two = is_sudoku || strcasecmp(name, "matrix") == 0;

    uint32_t sizes[2] = {0, 0};
    const char *rest = scan_size(&sizes[0], text + length + 1);
    if (rest && takes_two)
        rest = tolower((unsigned char)*rest) == 'x' ? scan_size(&sizes[1], rest + 1) : NULL;
    if (!rest || *rest)
        return FAIL(why, POLYA_EINPUT, "'%.60s' is not one group: write %s:%s", text, name,
                    takes_two ? "RxC, with two whole numbers" : "N, with a whole number");
    if (!takes_two)
        return family_member(why, group, name, sizes[0]);
    const line_structure rows = {is_sudoku ? sizes[1] : 1, sizes[0]};
    const line_structure columns = {is_sudoku ? sizes[0] : 1, sizes[1]};
    return family_sudoku(why, group, rows, columns, is_sudoku);
}
