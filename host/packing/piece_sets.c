#include "packing/piece_sets.h"

#include "base/array.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* A piece is its name, and then a space and three digits for each cell. */
static const char *const SOMA[] = {
    "V 000 010 100",     "L 000 010 100 200", "T 000 100 110 200", "Z 000 100 110 210",
    "A 000 010 100 101", "B 000 010 011 100", "P 000 001 010 100", NULL};

static const char *const PENTOMINOES[] = {"F 010 100 110 120 220",
                                          "I 000 010 020 030 040",
                                          "L 000 010 020 030 100",
                                          "N 000 010 110 120 130",
                                          "P 000 010 020 110 120",
                                          "T 020 100 110 120 220",
                                          "U 000 010 100 200 210",
                                          "V 000 010 020 100 200",
                                          "W 010 020 100 110 200",
                                          "X 010 100 110 120 210",
                                          "Y 000 010 020 030 110",
                                          "Z 020 100 110 120 200",
                                          NULL};

static const char *const BEDLAM[] = {"A 000 010 100 101",     "B 000 010 020 021 100",
                                     "C 000 010 011 020 100", "D 000 001 010 020 100",
                                     "E 000 001 100 110 120", "G 010 020 021 100 110",
                                     "H 010 011 020 100 110", "J 010 100 110 111 210",
                                     "K 010 100 101 110 210", "M 000 100 110 111 211",
                                     "F 010 100 110 120 220", "W 010 020 100 110 200",
                                     "X 010 100 110 120 210", NULL};

static const char *const TETRIS[] = {"A 000 100 200 210 300",
                                     "B 000 010 020 100 200",
                                     "C 000 100 200 210 310",
                                     "D 000 010 110 111 121",
                                     "E 000 100 101 111 200",
                                     "F 000 100 200 210 211",
                                     "G 010 100 110 111 121 210",
                                     "H 000 010 110 120 121",
                                     "I 000 001 010 100 110",
                                     "J 000 010 020 100 200 201",
                                     "K 000 001 100 110 120 210",
                                     "L 000 010 020 100 101 200",
                                     NULL};

static const char *const *named_set(const char *name)
{
    static const struct {
        const char *name;
        const char *const *pieces;
    } sets[] = {{"soma", SOMA},
                {"pentomino", PENTOMINOES},
                {"pentominoes", PENTOMINOES},
                {"bedlam", BEDLAM},
                {"tetris", TETRIS}};
    for (size_t i = 0; i < LENGTH(sets); i++)
        if (strcasecmp(name, sets[i].name) == 0)
            return sets[i].pieces;
    return NULL;
}

bool piece_set_is_letters(const char *set)
{
    return set[0] && !set[strspn(set, SOMA_LETTERS "vltzabp")];
}

bool polya_piece_set_is_known(const char *set)
{
    return named_set(set) || piece_set_is_letters(set);
}

static void read_cells(cell_list *cells, const char *piece)
{
    cells->count = 0;
    for (const char *at = piece + 1; *at; at += 4)
        cells->cells[cells->count++] = (cell){{at[1] - '0', at[2] - '0', at[3] - '0'}};
}

static const char *soma_piece(char letter)
{
    return SOMA[strchr(SOMA_LETTERS, toupper((unsigned char)letter)) - SOMA_LETTERS];
}

void soma_piece_cells(cell_list *cells, char letter)
{
    read_cells(cells, soma_piece(letter));
}

polya_status piece_set_add(fault *why, polya_puzzle *puzzle, const char *set)
{
    const char *const *pieces = named_set(set);
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && (pieces ? pieces[i] != NULL : set[i] != '\0'); i++) {
        const char *piece = pieces ? pieces[i] : soma_piece(set[i]);
        cell_list cells;
        read_cells(&cells, piece);
        status = puzzle_add_piece(why, puzzle, piece[0], &cells, 1, 1);
    }
    return status;
}
