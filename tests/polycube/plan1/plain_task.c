#include "polycube/plan1/plain_task.h"

#include "support/wide_vectors.h"

#include <limits.h>
#include <string.h>

enum { TERMS = MAX_SHARED_WHITES + 4, SUBSETS = 1 << MAX_SKELETON };

typedef struct {
    const skeleton_tables *tables;
    uint64_t share;
    unsigned root_size, copies;
    cell cells[MAX_SKELETON];
    uint64_t evaluated;
    /* The sum so far, by size of skeleton, as a polynomial in y = 1 + x. Each task's
     * coefficients stay far below 2^63, and unsigned arithmetic wraps as signed would. */
    uint64_t in_y[MAX_SKELETON + 1][MAX_WHITES + 1];
} walk;

static unsigned cells_at_distance(const walk *self, unsigned size, cell from, int distance)
{
    unsigned set = 0;
    for (unsigned i = 0; i < size; i++)
        set |= (unsigned)(cell_distance(self->cells[i], from) == distance) << i;
    return set;
}

static int is_connected(const unsigned *neighbours, unsigned set)
{
    unsigned reached = set & -set;
    for (unsigned expanded = 0; reached != expanded;) {
        const int next = __builtin_ctz(reached & ~expanded);
        expanded |= 1U << next;
        reached |= neighbours[next] & set;
    }
    return reached == set;
}

/* With w(S) the white cells that touch only S, y^w(S) is the sum of C(T) y^w(S - T) over the sets
 * T within S that hold its first cell. A row of `ratios` is C / y^w of a set, in powers of 1/y. */
WITH_WIDE_VECTORS static void evaluate(walk *self, unsigned size, const unsigned *neighbours,
                                       uint64_t weight)
{
    static unsigned char within[SUBSETS];
    static unsigned char connects[SUBSETS];
    static uint64_t ratios[SUBSETS / 2][2 * TERMS]; /* Zeros, and then the terms. */
    const unsigned all = (1U << size) - 1;
    memset(within, 0, all + 1);
    for (unsigned i = 0; i < 6 * size; i++) {
        const cell white = cell_across(self->cells[i / 6], (int)(i % 6));
        const unsigned touched = cells_at_distance(self, size, white, 1);
        if (touched >> i / 6 == 1)
            within[touched]++;
    }
    for (unsigned bit = 1; bit <= all; bit *= 2)
        for (unsigned set = bit; set <= all; set = (set + 1) | bit)
            within[set] = (unsigned char)(within[set] + within[set ^ bit]);

    for (unsigned set = 1; set <= all; set += 2) {
        connects[set] = (unsigned char)is_connected(neighbours, set);
        if (!connects[set])
            continue;
        uint64_t row[TERMS] = {1};
        for (unsigned rest = set - 1; rest; rest = (rest - 1) & (set - 1)) {
            if (!connects[set ^ rest])
                continue;
            const int cut = within[set] - within[set ^ rest] - within[rest];
            const uint64_t *shifted = ratios[(set ^ rest) / 2] + TERMS - cut;
            for (unsigned term = 0; term < TERMS; term++)
                row[term] -= shifted[term];
        }
        memcpy(ratios[set / 2] + TERMS, row, sizeof row);
    }
    for (unsigned term = 0; term < TERMS && term <= within[all]; term++)
        self->in_y[size][within[all] - term] += weight * ratios[all / 2][TERMS + term];
    self->evaluated++;
}

/* Greater for a cell with a better claim to be last, before orientation is considered. */
static long claim(const walk *self, unsigned size, const unsigned *neighbours, unsigned index)
{
    if (!is_connected(neighbours, ((1U << size) - 1) ^ 1U << index))
        return LONG_MIN;
    long distance = 0;
    for (int axis = 0; axis < 3; axis++) {
        long offset = 0;
        for (unsigned i = 0; i < size; i++)
            offset += self->cells[index].at[axis] - self->cells[i].at[axis];
        distance += offset * offset;
    }
    return self->tables->outward * distance - (1L << 24) * __builtin_popcount(neighbours[index]);
}

static uint64_t where_newest_is_last(const walk *self, unsigned size, const unsigned *neighbours,
                                     uint64_t orientations)
{
    const long own = claim(self, size, neighbours, size - 1);
    for (unsigned i = 0; i + 1 < size; i++) {
        const long rival = claim(self, size, neighbours, i);
        if (rival > own)
            return 0;
        for (unsigned g = 0; rival == own && g < ORIENTATION_COUNT; g++)
            if (cell_compare(cell_turned(self->cells[i], orientation_number(g)),
                             cell_turned(self->cells[size - 1], orientation_number(g))) > 0)
                orientations &= ~(UINT64_C(1) << g);
    }
    return orientations;
}

static unsigned find_neighbours(unsigned *neighbours, const walk *self, unsigned size)
{
    unsigned leaves = 0;
    for (unsigned i = 0; i < size; i++) {
        neighbours[i] = cells_at_distance(self, size, self->cells[i], 2);
        leaves += __builtin_popcount(neighbours[i]) == 1;
    }
    return leaves;
}

void plan1_plain_task_order(cell *cells, unsigned size, const skeleton_tables *tables)
{
    walk self = {.tables = tables};
    memcpy(self.cells, cells, size * sizeof *cells);
    for (; size > 0; size--) {
        unsigned neighbours[MAX_SKELETON];
        find_neighbours(neighbours, &self, size);
        unsigned last = 0;
        for (unsigned i = 1; i < size; i++) {
            const long lead = claim(&self, size, neighbours, i);
            const long best = claim(&self, size, neighbours, last);
            if (lead > best || (lead == best && cell_compare(self.cells[i], self.cells[last]) > 0))
                last = i;
        }
        cells[size - 1] = self.cells[last];
        self.cells[last] = self.cells[size - 1];
    }
}

static int is_in_share(const walk *self, unsigned depth, cell site)
{
    const unsigned label = (unsigned)(site.at[0] + 7 * site.at[1] + 19 * site.at[2]) / 2;
    return depth >= self->tables->digit_levels || label % 16 == (self->share >> 4 * depth) % 16;
}

/* NOLINTNEXTLINE(misc-no-recursion): at most 13 deep */
static void visit(walk *self, unsigned size, uint64_t orientations)
{
    const unsigned largest = self->tables->cells / 2;
    const unsigned depth = size - self->root_size;
    const uint64_t weight = (uint64_t)SHARE_UNIT * (unsigned)__builtin_popcountll(orientations);
    unsigned neighbours[MAX_SKELETON];
    find_neighbours(neighbours, self, size);
    if (self->share >> 4 * depth == 0)
        evaluate(self, size, neighbours, weight);
    if (size == largest || size < self->tables->root_cells)
        return;

    for (unsigned attempt = 0; attempt < size * 36; attempt++) {
        const unsigned anchor = attempt / 36;
        const int first = (int)(attempt % 6);
        const int second = (int)(attempt / 6 % 6);
        const cell site = cell_across(cell_across(self->cells[anchor], first), second);
        if (first > second || cells_at_distance(self, size, site, 0) ||
            cells_at_distance(self, anchor, site, 2) || !is_in_share(self, depth, site))
            continue;
        self->cells[size] = site;
        const unsigned leaves = find_neighbours(neighbours, self, size + 1);
        if (size + 1 == largest && leaves > 0) {
            if (__builtin_popcount(neighbours[size]) == 1)
                evaluate(self, size + 1, neighbours, weight / leaves);
            continue;
        }
        const uint64_t kept = where_newest_is_last(self, size + 1, neighbours, orientations);
        if (kept)
            visit(self, size + 1, kept);
    }
}

uint64_t plan1_plain_task_run(mpz_t totals[MAX_CELLS + 1], const skeleton_tables *tables,
                              uint64_t unit)
{
    const unsigned share_bits = 4 * tables->digit_levels;
    const skeleton_root *root = &SKELETON_ROOTS(tables)[unit >> share_bits];
    walk self = {tables, unit % (UINT64_C(1) << share_bits), root->size, root->copies, {{{0}}}, 0,
                 {{0}}};
    for (unsigned i = 0; i < root->size; i++)
        self.cells[i] = (cell){{root->cells[i][0], root->cells[i][1], root->cells[i][2]}};
    visit(&self, root->size, (UINT64_C(1) << ORIENTATION_COUNT) - 1);

    mpz_t term;
    mpz_init(term);
    for (unsigned n = 2; n <= tables->cells; n++) {
        for (unsigned size = 1; 2 * size <= n; size++) {
            for (unsigned power = 0; power <= MAX_WHITES; power++) {
                mpz_bin_uiui(term, power, n - size);
                mpz_mul_si(term, term, (long)self.in_y[size][power]);
                mpz_addmul_ui(totals[n], term, (2 * size == n ? 1UL : 2UL) * self.copies);
            }
        }
    }
    mpz_clear(term);
    return self.evaluated;
}
