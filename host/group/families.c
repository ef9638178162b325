#include "group/families.h"

#include "base/array.h"
#include "group/solids.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { NAME_SIZE = 32, MAX_BOARD = 255, MAX_TURNED_BOARD = 64 };

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define BLANKS " \t\n"

typedef enum { PLAIN, ON_VERTICES, MATRIX, SUDOKU, TORUS, BOARD } family_kind;

typedef struct {
    const char *name;
    const char *sizes; /* As they are written: one letter, or two with a separator. */
    family_kind kind;
    group_form form;
} family;

static const family FAMILIES[] = {
    {"cyclic", "N", PLAIN, GROUP_CYCLIC},
    {"dihedral", "N", PLAIN, GROUP_DIHEDRAL},
    {"symmetric", "N", PLAIN, GROUP_SYMMETRIC},
    {"alternating", "N", PLAIN, GROUP_ALTERNATING},
    {"hypercube", "N", PLAIN, GROUP_HYPERCUBE},
    {"graphs", "N", ON_VERTICES, GROUP_PAIRS},
    {"digraphs", "N", ON_VERTICES, GROUP_ORDERED_PAIRS},
    {"tournaments", "N", ON_VERTICES, GROUP_TOURNAMENTS},
    {"hypergraphs", "N,K", ON_VERTICES, GROUP_SUBSETS},
    {"matrix", "RxC", MATRIX, GROUP_GRID},
    {"sudoku", "RxC", SUDOKU, GROUP_GRID},
    {"torus", "RxC", TORUS, GROUP_GRID},
    {"square", "N", BOARD, GROUP_SQUARE},
};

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

static polya_status new_grid(fault *why, polya_group **group, line_structure rows,
                             line_structure columns, bool transposes, int most_cells)
{
    const double cells =
        (double)rows.blocks * rows.lines_per_block * columns.blocks * columns.lines_per_block;
    if (cells < 1 || cells > most_cells)
        return FAIL(why, cells < 1 ? POLYA_EINPUT : POLYA_ELIMIT,
                    "the grid may have 1 to %d cells, and this one has %.0f", most_cells, cells);
    polya_group *parts[2] = {NULL, NULL};
    polya_status status = line_group(why, &parts[0], rows);
    if (transposes && line_structures_match(rows, columns))
        return group_construct(why, group, status, GROUP_SQUARE, parts, 1);
    if (status == POLYA_OK)
        status = line_group(why, &parts[1], columns);
    return group_construct(why, group, status, GROUP_GRID, parts, 2);
}

polya_status family_sudoku(fault *why, polya_group **group, line_structure rows,
                           line_structure columns, bool transposes)
{
    return new_grid(why, group, rows, columns, transposes, POLYA_MAX_DEGREE);
}

static polya_status new_torus(fault *why, polya_group **group, const uint32_t sizes[2])
{
    if (sizes[0] == 0 || sizes[1] == 0)
        return FAIL(why, POLYA_EINPUT, "a torus needs at least one row and one column");
    polya_group *parts[2] = {NULL, NULL};
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < 2; i++)
        status = group_new_family(why, &parts[i], GROUP_CYCLIC, sizes[i]);
    return group_construct(why, group, status, GROUP_GRID, parts, 2);
}

/* A quarter turn generates a board's rotations. All eight symmetries reverse the rows, the columns
 * or both, and may transpose. */
static polya_status new_board(fault *why, polya_group **group, uint32_t n, bool only_turns)
{
    const uint32_t most = only_turns ? MAX_TURNED_BOARD : MAX_BOARD;
    if (n < 1 || n > most)
        return FAIL(why, n > most ? POLYA_ELIMIT : POLYA_EINPUT,
                    "square:N takes N from 1 to %u%s, not %u", most,
                    only_turns ? " for its rotations" : "", n);
    permutations *generator = NULL;
    polya_status status = permutations_new(why, &generator, only_turns ? n * n : n, 1);
    if (status != POLYA_OK)
        return status;
    for (uint32_t point = 0; point < generator->degree; point++)
        generator->images[point] =
            (uint16_t)(only_turns ? point % n * n + n - 1 - point / n : n - 1 - point);
    if (only_turns)
        return group_new_generated(why, group, generator, NULL);
    polya_group *lines = NULL;
    status = group_new_generated(why, &lines, generator, NULL);
    return group_construct(why, group, status, GROUP_SQUARE, &lines, 1);
}

static polya_status new_member(fault *why, polya_group **group, const family *of,
                               const uint32_t sizes[2], unsigned *rotations)
{
    const bool only_turns = rotations && (of->kind == BOARD || of->form == GROUP_DIHEDRAL);
    if (only_turns)
        ++*rotations;
    switch (of->kind) {
    case PLAIN:
        return group_new_family(why, group, only_turns ? GROUP_CYCLIC : of->form, sizes[0]);
    case MATRIX:
        return new_grid(why, group, (line_structure){1, sizes[0]}, (line_structure){1, sizes[1]},
                        false, POLYA_MAX_COUNTED_DEGREE);
    case SUDOKU:
        return new_grid(why, group, (line_structure){sizes[1], sizes[0]},
                        (line_structure){sizes[0], sizes[1]}, true, POLYA_MAX_COUNTED_DEGREE);
    case TORUS:
        return new_torus(why, group, sizes);
    case BOARD:
        return new_board(why, group, sizes[0], only_turns);
    default: {
        polya_group *vertices = NULL;
        const polya_status status = group_new_family(why, &vertices, GROUP_SYMMETRIC, sizes[0]);
        return group_induce(why, group, status, of->form, vertices, sizes[1]);
    }
    }
}

/* Copies the word that starts the text, and returns the text after it and any blanks. */
static const char *scan_name(char name[NAME_SIZE], const char *text)
{
    text += strspn(text, BLANKS);
    const size_t length = strspn(text, LETTERS "0123456789-");
    snprintf(name, NAME_SIZE, "%.*s", (int)smaller(length, NAME_SIZE), text);
    return text + length + strspn(text + length, BLANKS);
}

bool family_is_named(const char *text)
{
    text += strspn(text, BLANKS);
    const size_t length = strncasecmp(text, "c60", 3) == 0 ? 3 : strspn(text, LETTERS);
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

static polya_status refuse_name(fault *why, const char *name)
{
    fault_set(why, "'%s' is not a family; the families are", name);
    for (size_t i = 0; i < LENGTH(FAMILIES); i++)
        fault_append(why, " %s:%s,", FAMILIES[i].name, FAMILIES[i].sizes);
    fault_append(why, " and the :vertices, :edges or :faces of");
    for (size_t i = 0; i < SOLID_COUNT; i++)
        fault_append(why, "%s %s", i > 0 ? "," : "", solid_name(i));
    return POLYA_EINPUT;
}

static polya_status parse_solid(fault *why, polya_group **group, size_t solid, const char *text,
                                unsigned *rotations)
{
    char name[NAME_SIZE];
    const char *rest = scan_name(name, text);
    if (rotations)
        ++*rotations;
    for (solid_part part = 0; !*rest && part < SOLID_PART_COUNT; part++)
        if (strcasecmp(name, solid_part_names[part]) == 0)
            return solid_group(why, group, solid, part, rotations != NULL);
    return FAIL(why, POLYA_EINPUT,
                "a solid has vertices, edges or faces, as in %s:faces, not '%.40s'",
                solid_name(solid), text);
}

polya_status family_parse(fault *why, polya_group **group, const char *text, unsigned *rotations)
{
    text += strspn(text, BLANKS);
    char name[NAME_SIZE];
    const char *rest = scan_name(name, text) + 1;
    for (size_t solid = 0; solid < SOLID_COUNT; solid++)
        if (strcasecmp(name, solid_name(solid)) == 0)
            return parse_solid(why, group, solid, rest, rotations);
    const family *of = FAMILIES;
    while (strcasecmp(name, of->name) != 0)
        if (++of == FAMILIES + LENGTH(FAMILIES))
            return refuse_name(why, name);

    const char separator = of->sizes[1];
    uint32_t sizes[2] = {0, 0};
    rest = scan_size(&sizes[0], rest);
    if (rest && separator)
        rest = tolower((unsigned char)*rest) == separator ? scan_size(&sizes[1], rest + 1) : NULL;
    if (!rest || *rest)
        return FAIL(why, POLYA_EINPUT, "'%.60s' is not one group: write %s:%s, with %s", text, name,
                    of->sizes, separator ? "two whole numbers" : "a whole number");
    return new_member(why, group, of, sizes, rotations);
}

polya_status action_parse(fault *why, polya_group **group, polya_group *points, const char *text)
{
    char name[NAME_SIZE];
    const char *rest = scan_name(name, text);
    group_form form = GROUP_PAIRS;
    while (form < GROUP_TOURNAMENTS && strcasecmp(name, group_form_names[form]) != 0)
        form++;
    uint32_t size = 0;
    if (group_form_has_size(form))
        rest = *rest == ':' ? scan_size(&size, rest + 1) : NULL;
    polya_status status = POLYA_OK;
    if (form == GROUP_TOURNAMENTS || !rest || *rest)
        status = FAIL(why, POLYA_EINPUT,
                      "a group acts on pairs, ordered-pairs, subsets:K or tuples:K, not on '%.60s'",
                      text);
    return group_induce(why, group, status, form, points, size);
}
