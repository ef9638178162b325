#include "packing/assembly.h"

#include <string.h>

enum { NOT_LISTED = UINT16_MAX };

void assembler_start(assembler *self, const placement_set *all)
{
    self->all = all;
    puzzle_spare_letters(self->copy_letters, all->puzzle);
    char *kept = self->copy_letters;
    for (const char *letter = kept; *letter; letter++)
        if (!letter[1] || !puzzle_has_mark(all->puzzle, (uint32_t)*letter))
            *kept++ = *letter;
    *kept = '\0';
}

/* Whether a piece touches an earlier one of its mark. `starts` has the first cell of each. */
static bool touches_namesake(const packing *made, const uint32_t *starts, uint32_t piece)
{
    for (uint32_t other = 0; other < piece; other++) {
        if (made->marks[other] != made->marks[piece])
            continue;
        for (uint32_t i = starts[other]; i < starts[other + 1]; i++)
            for (uint32_t j = starts[piece]; j < starts[piece + 1]; j++)
                if (cell_distance(made->cells[i].at, made->cells[j].at) == 1)
                    return true;
    }
    return false;
}

/* Two pieces of one mark that touch would read back as one. */
static void part_namesakes(packing *made, const char *spare)
{
    char others[SPARE_LETTERS_SIZE];
    stpcpy(stpcpy(others, spare), RESERVE_LETTERS);
    uint32_t starts[POLYA_MAX_FIGURE_CELLS + 1] = {0};
    for (uint32_t i = 0; i < made->cell_count; i++)
        starts[made->cells[i].piece + 1] = i + 1;
    for (uint32_t piece = 0; piece < made->piece_count; piece++)
        for (const char *other = others; *other && touches_namesake(made, starts, piece); other++)
            made->marks[piece] = (uint32_t)*other;
}

/* The first listed piece of the shape that lacks copies, or else the first that may have more. */
static uint16_t choose_listed(const assembler *self, uint32_t shape)
{
    const polya_puzzle *puzzle = self->all->puzzle;
    uint16_t chosen = NOT_LISTED;
    for (size_t i = 0; i < puzzle->listed_count; i++) {
        const listed_piece *piece = &puzzle->listed[i];
        if (piece->shape == shape && self->uses[i] < piece->least)
            return (uint16_t)i;
        if (piece->shape == shape && self->uses[i] < piece->most && chosen == NOT_LISTED)
            chosen = (uint16_t)i;
    }
    return chosen;
}

/* A pre-placed piece keeps the name under which it was drawn. */
static void choose_names(assembler *self, packing *made)
{
    const polya_puzzle *puzzle = self->all->puzzle;
    memset(self->uses, 0, puzzle->listed_count * sizeof *self->uses);
    for (uint32_t piece = 0; piece < made->piece_count; piece++) {
        uint16_t *listed = &made->listed[piece];
        if (*listed != NOT_LISTED && self->uses[*listed] < puzzle->listed[*listed].most)
            self->uses[*listed]++;
        else
            *listed = NOT_LISTED;
    }
    for (uint32_t piece = 0; piece < made->piece_count; piece++) {
        if (made->listed[piece] == NOT_LISTED) {
            made->listed[piece] = choose_listed(self, made->shapes[piece]);
            self->uses[made->listed[piece]]++;
        }
        made->names[piece] = puzzle->listed[made->listed[piece]].name;
    }
}

/* The first copy of a listed piece has its mark, and further ones have letters that none has. */
static void choose_marks(assembler *self, packing *made)
{
    const size_t letter_count = strlen(self->copy_letters);
    size_t copies = 0;
    for (uint32_t piece = 0; piece < made->piece_count; piece++) {
        const uint16_t listed = made->listed[piece];
        made->marks[piece] = self->uses[listed] > 0
                                 ? self->all->puzzle->listed[listed].mark
                                 : (uint32_t)self->copy_letters[copies++ % letter_count];
        self->uses[listed] = 0;
    }
    if (copies >= letter_count || letter_count == 1)
        part_namesakes(made, self->copy_letters);
}

static void add_cell(packing *made, cell at, uint32_t color)
{
    made->colors[made->cell_count] = (uint8_t)color;
    made->cells[made->cell_count++] = (packed_cell){at, (int32_t)made->piece_count};
}

static void end_piece(packing *made, uint32_t shape, uint32_t listed)
{
    made->listed[made->piece_count] = (uint16_t)listed;
    made->shapes[made->piece_count++] = (uint8_t)shape;
}

static void add_fixed(packing *made, const polya_puzzle *puzzle, uint32_t fixed)
{
    for (uint32_t i = 0; i < puzzle->cell_count; i++)
        if (puzzle->cells[i].fixed_piece == fixed)
            add_cell(made, puzzle->cells[i].at, 0);
    const uint32_t name = puzzle->fixed_names[fixed];
    end_piece(made, puzzle->fixed_shapes[fixed], name > 0 ? name - 1 : NOT_LISTED);
}

static void add_placed(packing *made, const placement_set *all, placement placed)
{
    for (uint32_t i = 0; i < placed.size; i++)
        add_cell(made, all->puzzle->cells[all->item_cells[placed.cells[i]]].at,
                 placement_color(all, placed, i));
    end_piece(made, placed.kind, NOT_LISTED);
}

void assemble(assembler *self, packing *made, const uint32_t *placements, uint32_t count)
{
    const polya_puzzle *puzzle = self->all->puzzle;
    made->cell_count = made->piece_count = 0;
    for (uint32_t shape = 0; shape < puzzle->shape_count; shape++) {
        for (uint32_t fixed = 1; fixed <= puzzle->fixed_count; fixed++)
            if (puzzle->fixed_shapes[fixed] == shape)
                add_fixed(made, puzzle, fixed);
        for (uint32_t i = 0; i < count; i++) {
            const placement next = placement_at(self->all, placements[i]);
            if (next.kind == shape)
                add_placed(made, self->all, next);
        }
    }
    choose_names(self, made);
    choose_marks(self, made);
}
