#include "packing/naive_packings.h"

#include <string.h>

typedef struct {
    const naive_puzzle *puzzle;
    int16_t kinds[1 << NAIVE_MAX_FIGURE]; /* The piece that each set of cells is, or -1. */
    uint8_t images[48][NAIVE_MAX_FIGURE];
    bool is_symmetry[48];
    uint32_t uses[NAIVE_MAX_PIECES];
    uint32_t owners[NAIVE_MAX_FIGURE]; /* The set of each cell's piece. */
    uint64_t *counts;
} packer;

static int kind_of(const naive_puzzle *puzzle, const plain_shape *shape)
{
    for (uint32_t i = 0; i < puzzle->piece_count; i++) {
        if (puzzle->pieces[i].count != shape->count)
            continue;
        const plain_record forms[2] = {plain_canonical(shape, false),
                                       plain_canonical(&puzzle->pieces[i], false)};
        if (memcmp(&forms[0], &forms[1], sizeof *forms) == 0)
            return (int)i;
    }
    return -1;
}

static void move_to_corner(plain_shape *shape)
{
    for (size_t axis = 0; axis < 3; axis++) {
        int32_t least = INT32_MAX;
        for (uint32_t i = 0; i < shape->count; i++)
            least = shape->cells[i][axis] < least ? shape->cells[i][axis] : least;
        for (uint32_t i = 0; i < shape->count; i++)
            shape->cells[i][axis] -= least;
    }
}

static void find_symmetries(packer *self)
{
    const naive_puzzle *puzzle = self->puzzle;
    bool may_reflect = true;
    for (uint32_t i = 0; i < puzzle->piece_count; i++) {
        const plain_shape mirrored = plain_turned(&puzzle->pieces[i], 1);
        const int other = kind_of(puzzle, &mirrored);
        may_reflect &= other >= 0 && puzzle->least[other] == puzzle->least[i] &&
                       puzzle->most[other] == puzzle->most[i];
    }
    plain_shape own = puzzle->figure;
    move_to_corner(&own);
    for (unsigned number = 0; number < 48; number++) {
        plain_shape turned = plain_turned(&own, number);
        move_to_corner(&turned);
        uint32_t matched = 0;
        for (uint32_t i = 0; i < own.count * own.count; i++) {
            const uint32_t from = i / own.count;
            const uint32_t to = i % own.count;
            if (memcmp(turned.cells[from], own.cells[to], sizeof *own.cells) == 0 &&
                (puzzle->optional >> from & 1) == (puzzle->optional >> to & 1)) {
                self->images[number][from] = (uint8_t)to;
                matched++;
            }
        }
        self->is_symmetry[number] = matched == own.count && (number % 2 == 0 || may_reflect);
    }
}

/* Each class is counted at its least member. */
static void classify(packer *self)
{
    const uint32_t size = self->puzzle->figure.count;
    for (uint32_t i = 0; i < self->puzzle->piece_count; i++)
        if (self->uses[i] < self->puzzle->least[i])
            return;
    bool is_beaten[2] = {false, false};
    for (unsigned number = 0; number < 48; number++) {
        uint32_t turned[NAIVE_MAX_FIGURE] = {0};
        for (uint32_t i = 0; self->is_symmetry[number] && i < size * size; i++)
            turned[self->images[number][i / size]] |= (self->owners[i / size] >> i % size & 1)
                                                      << self->images[number][i % size];
        is_beaten[number % 2] |=
            self->is_symmetry[number] && memcmp(turned, self->owners, size * sizeof *turned) < 0;
    }
    self->counts[0]++;
    self->counts[1] += !is_beaten[0];
    self->counts[2] += !is_beaten[0] && !is_beaten[1];
}

static void fill(packer *self, uint32_t rest)
{
    const uint32_t first = rest & -rest;
    if (rest == 0)
        classify(self);
    if (first & self->puzzle->optional) {
        self->owners[__builtin_ctz(first)] = 0;
        fill(self, rest ^ first);
    }
    for (uint32_t set = rest; set; set = (set - 1) & rest) {
        const int kind = self->kinds[set];
        if (!(set & first) || kind < 0 || self->uses[kind] == self->puzzle->most[kind])
            continue;
        for (uint32_t cells = set; cells; cells &= cells - 1)
            self->owners[__builtin_ctz(cells)] = set;
        self->uses[kind]++;
        fill(self, rest ^ set);
        self->uses[kind]--;
    }
}

void naive_packing_counts(uint64_t counts[3], const naive_puzzle *puzzle)
{
    packer self = {.puzzle = puzzle, .counts = memset(counts, 0, 3 * sizeof *counts)};
    for (uint32_t set = 1; set < 1U << puzzle->figure.count; set++) {
        plain_shape shape = {0};
        for (uint32_t i = 0; i < puzzle->figure.count; i++)
            if (set >> i & 1)
                memcpy(shape.cells[shape.count++], puzzle->figure.cells[i], sizeof *shape.cells);
        self.kinds[set] = (int16_t)kind_of(puzzle, &shape);
    }
    find_symmetries(&self);
    fill(&self, (1U << puzzle->figure.count) - 1);
}
