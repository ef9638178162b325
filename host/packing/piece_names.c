#include "packing/piece_names.h"

#include "base/text.h"
#include "shape/figure.h"

#include <string.h>

enum { ASCII_END = 0x80 };

polya_status piece_name_check(fault *why, const char *name)
{
    if (strlen(name) > MAX_NAME_BYTES)
        return FAIL(why, POLYA_ELIMIT, "a piece's name may take %d bytes", MAX_NAME_BYTES);
    uint32_t code = 0;
    for (size_t length = 0; *name; name += length)
        if ((length = text_character(&code, name)) == 0)
            return FAIL(why, POLYA_EINPUT, "a piece's name must be in UTF-8");
    return POLYA_OK;
}

uint32_t piece_name_as_mark(const char *name)
{
    uint32_t code = 0;
    const size_t length = text_character(&code, name);
    if (!name[0] || length == 0 || name[length])
        return 0;
    if (code < ASCII_END)
        return code != '@' && strchr(PIECE_LETTERS, (int)code) ? code : 0;
    return figure_is_mark(code) ? code : 0;
}

static bool has_letter(const polya_puzzle *puzzle, char letter)
{
    for (uint32_t i = 0; i < puzzle->shape_count; i++)
        if (puzzle->shapes[i].letter == letter)
            return true;
    return false;
}

size_t puzzle_spare_letters(char letters[SPARE_LETTERS_SIZE], const polya_puzzle *puzzle)
{
    size_t count = 0;
    for (const char *letter = PIECE_LETTERS; *letter; letter++)
        if (!letter[1] || !has_letter(puzzle, *letter))
            letters[count++] = *letter;
    letters[count] = '\0';
    return count;
}

char puzzle_free_letter(const polya_puzzle *puzzle, const char *name)
{
    const uint32_t mark = piece_name_as_mark(name);
    if (mark > 0 && mark < ASCII_END && !has_letter(puzzle, (char)mark))
        return (char)mark;
    char spare[SPARE_LETTERS_SIZE];
    puzzle_spare_letters(spare, puzzle);
    return spare[0];
}

bool puzzle_has_mark(const polya_puzzle *puzzle, uint32_t mark)
{
    for (size_t i = 0; i < puzzle->listed_count; i++)
        if (puzzle->listed[i].mark == mark)
            return true;
    return false;
}

/* Takes a letter out of the string, but never the last. Returns whether it was there. */
static bool take_letter(char *spare, uint32_t letter)
{
    char *place = letter > 0 && letter < ASCII_END ? strchr(spare, (int)letter) : NULL;
    if (place && place[1])
        memmove(place, place + 1, strlen(place));
    return place != NULL;
}

/* A mark beyond ASCII stays with the piece that had it first. A letter may have gone to a new
 * shape, so those of pieces that share a shape with an earlier one are chosen again. */
void puzzle_mark_pieces(polya_puzzle *puzzle)
{
    listed_piece *end = puzzle->listed + puzzle->listed_count;
    const uint32_t newest = piece_name_as_mark(end[-1].name);
    if (newest >= ASCII_END && !puzzle_has_mark(puzzle, newest))
        end[-1].mark = newest;

    char spare[SPARE_LETTERS_SIZE];
    puzzle_spare_letters(spare, puzzle);
    uint32_t next_shape = 0;
    for (listed_piece *piece = puzzle->listed; piece < end; piece++) {
        const bool is_first = piece->shape == next_shape;
        next_shape += is_first;
        if (piece->mark >= ASCII_END)
            continue;
        piece->mark = is_first ? (uint32_t)puzzle->shapes[piece->shape].letter
                               : piece_name_as_mark(piece->name);
        if (!is_first && !take_letter(spare, piece->mark))
            piece->mark = 0;
    }
    for (listed_piece *piece = puzzle->listed; piece < end; piece++) {
        if (piece->mark == 0) {
            piece->mark = (uint32_t)spare[0];
            take_letter(spare, piece->mark);
        }
    }
}
