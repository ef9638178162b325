#include "packing/piece_sets.h"

#include "base/array.h"
#include "packing/piece_tables.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { MAX_SET_PIECES = 35, SHOWN_BYTES = 40 };

typedef struct {
    const char *name;
    const char *pieces[MAX_SET_PIECES];
    char letters[MAX_SET_PIECES + 1];
} piece_set;

static bool is_word(const char *word, const char *text, size_t length)
{
    return word && strlen(word) == length && strncasecmp(word, text, length) == 0;
}

/* Of the name that starts the text; or NULL. */
static const piece_table *table_named(const char *text)
{
    const size_t length = strcspn(text, ":=");
    for (const piece_table *table = piece_tables; table->name; table++)
        if (is_word(table->name, text, length) || is_word(table->plural, text, length))
            return table;
    return NULL;
}

static piece_set set_of(const piece_table *table)
{
    piece_set set = {.name = table->name};
    size_t count = 0;
    for (size_t list = 0; list < LENGTH(table->pieces) && table->pieces[list]; list++) {
        for (const char *const *piece = table->pieces[list]; *piece; piece++, count++) {
            set.pieces[count] = *piece;
            set.letters[count] = **piece;
        }
    }
    return set;
}

static size_t soma_letters_length(const char *text)
{
    return strspn(text, SOMA_LETTERS "vltzabp");
}

bool piece_set_is_letters(const char *set)
{
    return set[0] && !set[soma_letters_length(set)];
}

bool piece_set_is_named(const char *set)
{
    const size_t letters = soma_letters_length(set);
    return table_named(set) || (letters > 0 && strchr("=,", set[letters]));
}

bool piece_set_hides_files(const char *set)
{
    const piece_table *table = table_named(set);
    return table ? table->hides_files && !strpbrk(set, ":=") : piece_set_is_letters(set);
}

void piece_sets_append_names(fault *why)
{
    for (const piece_table *table = piece_tables; table->name; table++)
        fault_append(why, "%s%s", table == piece_tables ? "" : ", ", table->name);
}

/* Returns what follows the number, or NULL. */
static const char *scan_copies(uint32_t *copies, const char *text)
{
    char *rest = NULL;
    const unsigned long value = isdigit((unsigned char)*text) ? strtoul(text, &rest, 10) : 0;
    *copies = (uint32_t)value;
    return value <= POLYA_ANY_NUMBER ? rest : NULL;
}

polya_status copy_range_parse(fault *why, copy_range *range, const char *text, size_t length)
{
    *range = (copy_range){true, 0, POLYA_ANY_NUMBER};
    if (is_word("any", text, length))
        return POLYA_OK;
    const char *rest = scan_copies(&range->least, text);
    range->most = range->least;
    if (rest && strncmp(rest, "..", 2) == 0)
        rest = scan_copies(&range->most, rest + 2);
    if (rest != text + length || range->least > range->most)
        return FAIL(why, POLYA_EINPUT, "'%.*s' is not N, MIN..MAX or any, such as 2 or 0..3",
                    (int)smaller(length, SHOWN_BYTES), text);
    return POLYA_OK;
}

polya_status polya_range_parse(polya_context *ctx, uint32_t *least, uint32_t *most,
                               const char *text)
{
    copy_range range;
    const polya_status status = copy_range_parse(&ctx->why, &range, text, strlen(text));
    if (status == POLYA_OK) {
        *least = range.least;
        *most = range.most;
    }
    return status;
}

/* A small letter stands for its capital, unless it is a piece's own. NULL if there is none. */
static const char *piece_lettered(const piece_set *set, char letter)
{
    const char *place = strchr(set->letters, letter);
    place = place ? place : strchr(set->letters, toupper((unsigned char)letter));
    return place ? set->pieces[place - set->letters] : NULL;
}

static void read_cells(cell_list *cells, const char *piece)
{
    cells->count = 0;
    for (const char *at = piece + 1; *at; at += 4)
        cells->cells[cells->count++] = (cell){{at[1] - '0', at[2] - '0', at[3] - '0'}};
}

void soma_piece_cells(cell_list *cells, char letter)
{
    const piece_set soma = set_of(piece_tables);
    read_cells(cells, piece_lettered(&soma, letter));
}

/* `copies` is at the = of the notation, or at whatever stands in its place. */
static polya_status add_lettered(fault *why, polya_puzzle *puzzle, const piece_set *set,
                                 const char *letters, size_t count, const char *copies)
{
    copy_range own = {false, 1, 1};
    polya_status status = POLYA_OK;
    if (*copies == '=')
        status = copy_range_parse(why, &own, copies + 1, strcspn(copies + 1, ","));
    for (size_t i = 0; status == POLYA_OK && i < larger(count, 1); i++) {
        const char *piece = count > 0 ? piece_lettered(set, letters[i]) : NULL;
        if (!piece)
            return FAIL(why, POLYA_EINPUT, "the set %s has the letters %s, and not '%.*s'",
                        set->name, set->letters, (int)smaller(count, SHOWN_BYTES), letters);
        cell_list cells;
        read_cells(&cells, piece);
        const char name[] = {piece[0], '\0'};
        status = puzzle_add_piece(
            why, puzzle, &(piece_spec){name, &cells, NULL, own.least, own.most, own.is_set});
    }
    return status;
}

polya_status piece_set_add(fault *why, polya_puzzle *puzzle, const char *set)
{
    const piece_table *table = table_named(set);
    const piece_set from = set_of(table ? table : piece_tables);
    const char *rest = table ? set + strcspn(set, ":=") : set;
    if (table && *rest != ':' && strchr(rest, ','))
        return FAIL(why, POLYA_EINPUT, "in '%.40s', only letters after a colon take commas", set);
    if (table && *rest != ':')
        return add_lettered(why, puzzle, &from, from.letters, strlen(from.letters), rest);
    for (rest += table != NULL;; rest++) {
        const size_t count = strcspn(rest, "=,");
        const polya_status status = add_lettered(why, puzzle, &from, rest, count, rest + count);
        rest += strcspn(rest, ",");
        if (status != POLYA_OK || !*rest)
            return status;
    }
}
