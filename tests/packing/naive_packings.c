#include "packing/naive_packings.h"

#include <string.h>

enum { MAX_POSITIONS = NAIVE_MAX_PIECES * 24 * NAIVE_MAX_FIGURE };

/* A piece on the figure. */
typedef struct {
    uint32_t piece, cells;
    uint8_t colors[NAIVE_MAX_FIGURE]; /* By the figure's cell. */
} position;

typedef struct {
    const naive_puzzle *puzzle;
    position positions[MAX_POSITIONS];
    uint32_t position_count;
    uint8_t images[48][NAIVE_MAX_FIGURE];
    uint32_t mirrors[NAIVE_MAX_PIECES];
    bool is_symmetry[48];
    uint32_t uses[NAIVE_MAX_PIECES], holes;
    const position *owners[NAIVE_MAX_FIGURE]; /* NULL for a hole. */
    uint64_t *counts;
} packer;

static bool is_allowed(const naive_puzzle *puzzle, unsigned number)
{
    return !puzzle->has_no_flip ||
           plain_turned(&(plain_shape){1, {{0, 0, 1}}}, number).cells[0][2] == 1;
}

/* Writes the cell of `base` under each of `top`, when its first lies on `start`. */
static bool lies_on(uint8_t *under, const plain_shape *top, const plain_shape *base, uint32_t start)
{
    for (uint32_t i = 0; i < top->count; i++) {
        int32_t at[3];
        for (size_t axis = 0; axis < 3; axis++)
            at[axis] = top->cells[i][axis] - top->cells[0][axis] + base->cells[start][axis];
        for (under[i] = 0; memcmp(base->cells[under[i]], at, sizeof at) != 0;)
            if (++under[i] == base->count)
                return false;
    }
    return true;
}

static bool turns_into(const naive_puzzle *puzzle, uint32_t one, uint32_t other, bool is_reflected)
{
    const plain_shape *base = &puzzle->pieces[other];
    for (unsigned number = is_reflected; number < 48; number += 2) {
        const plain_shape turned = plain_turned(&puzzle->pieces[one], number);
        for (uint32_t start = 0; start < base->count && is_allowed(puzzle, number); start++) {
            uint8_t under[NAIVE_MAX_FIGURE];
            bool is_same = turned.count == base->count && lies_on(under, &turned, base, start);
            for (uint32_t i = 0; is_same && i < turned.count; i++)
                is_same = puzzle->piece_colors[one][i] == puzzle->piece_colors[other][under[i]];
            if (is_same)
                return true;
        }
    }
    return false;
}

bool naive_pieces_are_congruent(const naive_puzzle *puzzle, uint32_t one, uint32_t other)
{
    return turns_into(puzzle, one, other, false);
}

static void add_position(packer *self, uint32_t piece, const uint8_t *under)
{
    const naive_puzzle *puzzle = self->puzzle;
    position made = {.piece = piece};
    for (uint32_t i = 0; i < puzzle->pieces[piece].count; i++) {
        const uint8_t color = puzzle->piece_colors[piece][i];
        const uint8_t ground = puzzle->figure_colors[under[i]];
        if (color > 0 && ground > 0 && !puzzle->may_lie_on[color][ground])
            return;
        made.cells |= 1U << under[i];
        made.colors[under[i]] = color;
    }
    for (uint32_t i = 0; i < self->position_count; i++)
        if (memcmp(&self->positions[i], &made, sizeof made) == 0)
            return;
    self->positions[self->position_count++] = made;
}

static void find_positions(packer *self)
{
    const naive_puzzle *puzzle = self->puzzle;
    for (uint32_t piece = 0; piece < puzzle->piece_count; piece++) {
        for (unsigned number = 0; number < 48; number += 2) {
            const plain_shape turned = plain_turned(&puzzle->pieces[piece], number);
            uint8_t under[NAIVE_MAX_FIGURE] = {0};
            for (uint32_t start = 0; start < puzzle->figure.count; start++)
                if (is_allowed(puzzle, number) && lies_on(under, &turned, &puzzle->figure, start))
                    add_position(self, piece, under);
        }
    }
}

/* Each piece in turn takes the first mirror image that is left, which may be itself. */
static bool pair_pieces(packer *self)
{
    const naive_puzzle *puzzle = self->puzzle;
    uint32_t paired = 0;
    for (uint32_t i = 0; i < puzzle->piece_count; i++) {
        for (uint32_t j = i; !(paired >> i & 1) && j < puzzle->piece_count; j++) {
            if (paired >> j & 1 || puzzle->least[i] != puzzle->least[j] ||
                puzzle->most[i] != puzzle->most[j] || !turns_into(puzzle, i, j, true))
                continue;
            self->mirrors[i] = j;
            self->mirrors[j] = i;
            paired |= 1U << i | 1U << j;
        }
        if (!(paired >> i & 1) && puzzle->most[i] > 0)
            return false;
    }
    return true;
}

static bool keeps_figure(const naive_puzzle *puzzle, uint8_t *images, unsigned number)
{
    const plain_shape turned = plain_turned(&puzzle->figure, number);
    uint32_t start = 0;
    while (!lies_on(images, &turned, &puzzle->figure, start))
        if (++start == turned.count)
            return false;
    for (uint32_t i = 0; i < turned.count; i++)
        if ((puzzle->optional >> i & 1) != (puzzle->optional >> images[i] & 1) ||
            (puzzle->fixed_cells >> i & 1) != (puzzle->fixed_cells >> images[i] & 1) ||
            puzzle->figure_colors[i] != puzzle->figure_colors[images[i]])
            return false;
    return true;
}

static void find_symmetries(packer *self)
{
    const naive_puzzle *puzzle = self->puzzle;
    const bool may_reflect = pair_pieces(self) && (!puzzle->fixed_cells || self->mirrors[0] == 0);
    for (unsigned number = 0; number < 48; number++)
        self->is_symmetry[number] = (number % 2 == 0 || may_reflect) &&
                                    is_allowed(puzzle, number) &&
                                    keeps_figure(puzzle, self->images[number], number);
}

/* For each cell of the turned packing: its piece, that piece's cells, and its colour. */
static void describe(uint32_t *codes, const packer *self, unsigned number)
{
    const uint8_t *images = self->images[number];
    for (uint32_t i = 0; i < self->puzzle->figure.count; i++) {
        const position *owner = self->owners[i];
        if (!owner)
            continue;
        uint32_t code = (number % 2 ? self->mirrors[owner->piece] : owner->piece) << 24;
        for (uint32_t rest = owner->cells; rest; rest &= rest - 1)
            code |= 1U << images[__builtin_ctz(rest)];
        codes[images[i]] = code | (uint32_t)owner->colors[i] << 16;
    }
}

/* Each class is counted at its least member. */
static void classify(packer *self)
{
    const naive_puzzle *puzzle = self->puzzle;
    for (uint32_t i = 0; i < puzzle->piece_count; i++)
        if (self->uses[i] < puzzle->least[i])
            return;
    if (puzzle->has_hole_bounds &&
        (self->holes < puzzle->least_holes || self->holes > puzzle->most_holes))
        return;
    uint32_t own[NAIVE_MAX_FIGURE] = {0};
    describe(own, self, 0);
    bool is_beaten[2] = {false, false};
    for (unsigned number = 1; number < 48 && !is_beaten[0]; number++) {
        if (!self->is_symmetry[number])
            continue;
        uint32_t turned[NAIVE_MAX_FIGURE] = {0};
        describe(turned, self, number);
        is_beaten[number % 2] |= memcmp(turned, own, sizeof own) < 0;
    }
    self->counts[0]++;
    self->counts[1] += !is_beaten[0];
    self->counts[2] += !is_beaten[0] && !is_beaten[1];
}

static void fill(packer *self, uint32_t rest)
{
    const uint32_t first = rest & -rest;
    if (rest == 0) {
        classify(self);
        return;
    }
    if (first & self->puzzle->optional) {
        self->owners[__builtin_ctz(first)] = NULL;
        self->holes++;
        fill(self, rest ^ first);
        self->holes--;
    }
    for (const position *next = self->positions; next < self->positions + self->position_count;
         next++) {
        if (!(next->cells & first) || next->cells & ~rest ||
            self->uses[next->piece] == self->puzzle->most[next->piece])
            continue;
        for (uint32_t cells = next->cells; cells; cells &= cells - 1)
            self->owners[__builtin_ctz(cells)] = next;
        self->uses[next->piece]++;
        fill(self, rest ^ next->cells);
        self->uses[next->piece]--;
    }
}

void naive_packing_counts(uint64_t counts[3], const naive_puzzle *puzzle)
{
    packer self = {.puzzle = puzzle, .counts = memset(counts, 0, 3 * sizeof *counts)};
    find_positions(&self);
    find_symmetries(&self);
    self.uses[0] = puzzle->fixed_cells != 0;
    fill(&self, ((1U << puzzle->figure.count) - 1) & ~puzzle->fixed_cells);
}

uint32_t naive_first_piece_position(const naive_puzzle *puzzle, uint64_t number)
{
    packer self = {.puzzle = puzzle};
    find_positions(&self);
    uint32_t count = 0;
    while (count < self.position_count && self.positions[count].piece == 0)
        count++;
    return count > 0 ? self.positions[number % count].cells : 0;
}
