#include "polycube/plain_skeletons.h"

#include "shape/lattice.h"
#include "support/wide_vectors.h"

#include <string.h>

enum { TERMS = 48, SUBSETS = 1 << MOST_BLACKS, MOST_SITES = 18 * MOST_BLACKS };

/* The root's cells come first. */
typedef struct {
    cell cells[MOST_BLACKS];
    unsigned neighbors[MOST_BLACKS];
    unsigned size, root, most, largest;
    uint32_t weight;
    cell offered[MOST_SITES + MOST_BLACKS];
    plain_sums *total;
} walk;

/* NOLINTBEGIN(bugprone-macro-parentheses): it declares its argument. */
#define EACH_MEMBER(i, set)                                                                        \
    for (unsigned i = 0; (set) >> (i); (i)++)                                                      \
        if ((set) >> (i)&1)
/* NOLINTEND(bugprone-macro-parentheses) */

static unsigned members(unsigned set)
{
    return (unsigned)__builtin_popcount(set);
}

static unsigned cells_at_distance(const walk *self, cell from, int distance)
{
    unsigned set = 0;
    for (unsigned i = 0; i < self->size; i++)
        set |= (unsigned)(cell_distance(self->cells[i], from) == distance) << i;
    return set;
}

static bool is_connected(const walk *self, unsigned set)
{
    unsigned reached = set & -set;
    for (unsigned expanded = 0; reached != expanded;) {
        const int next = __builtin_ctz(reached & ~expanded);
        expanded |= 1U << next;
        reached |= self->neighbors[next] & set;
    }
    return reached == set;
}

static unsigned of_degree(const walk *self, unsigned set, unsigned degree)
{
    unsigned found = 0;
    EACH_MEMBER (i, set)
        found |= (unsigned)(members(self->neighbors[i] & set) == degree) << i;
    return found;
}

static void count_whites_within(unsigned char *within, const walk *self)
{
    const unsigned all = (1U << self->size) - 1;
    memset(within, 0, all + 1);
    for (unsigned i = 0; i < 6 * self->size; i++) {
        const unsigned on =
            cells_at_distance(self, cell_across(self->cells[i / 6], (int)(i % 6)), 1);
        if (on >> i / 6 == 1)
            within[on]++;
    }
    for (unsigned bit = 1; bit <= all; bit *= 2)
        for (unsigned set = bit; set <= all; set = (set + 1) | bit)
            within[set] += within[set ^ bit];
}

/* With w(S) the whites that touch only S, y^w(S) is the sum of C(T) y^w(S - T) over the sets T
 * within S that hold cell 0. A ratio is C / y^w, in powers of 1/y, after as many zeros. */
WITH_WIDE_VECTORS static void evaluate(const walk *self, int64_t weight)
{
    static unsigned char within[SUBSETS];
    static bool connects[SUBSETS];
    static int32_t ratios[SUBSETS / 2][2 * TERMS];
    const unsigned all = (1U << self->size) - 1;
    count_whites_within(within, self);
    for (unsigned set = 1; set <= all; set += 2) {
        connects[set] = is_connected(self, set);
        int32_t ratio[TERMS] = {1};
        for (unsigned rest = set - 1; connects[set] && rest; rest = (rest - 1) & (set - 1)) {
            if (!connects[set ^ rest])
                continue;
            const int32_t *part = ratios[(set ^ rest) / 2] + TERMS;
            part -= within[set] - within[set ^ rest] - within[rest];
            for (unsigned term = 0; term < TERMS; term++)
                ratio[term] -= part[term];
        }
        if (connects[set])
            memcpy(ratios[set / 2] + TERMS, ratio, sizeof ratio);
    }
    for (unsigned term = 0; term < TERMS && term <= within[all]; term++)
        self->total->in_y[self->size][within[all] - term] += weight * ratios[all / 2][TERMS + term];
    self->total->skeletons++;
}

static cell offset_in(const walk *self, unsigned set, unsigned index)
{
    cell offset = {{0}};
    EACH_MEMBER (i, set)
        offset = cell_sum(offset, cell_difference(self->cells[index], self->cells[i]));
    return offset;
}

static int dot(cell a, cell b)
{
    return a.at[0] * b.at[0] + a.at[1] * b.at[1] + a.at[2] * b.at[2];
}

/* The parent lacks a cell with the greatest claim; 0 is none. */
static uint64_t claim(const walk *self, unsigned set, unsigned index)
{
    const unsigned leaves = of_degree(self, set, 1);
    const unsigned rest = set ^ 1U << index;
    if (leaves ? !(leaves >> index & 1) : !is_connected(self, rest))
        return 0;
    const unsigned bared = leaves ? 0 : members(of_degree(self, rest, 1));
    const unsigned degree = members(self->neighbors[index] & set);
    const uint64_t by_graph = 64 - 8 * (bared < 2 ? bared : 2) - (degree < 4 ? degree : 4);
    const cell own = offset_in(self, set, index);
    uint32_t skew = 0;
    EACH_MEMBER (i, set) {
        const cell other = offset_in(self, set, i);
        skew += (uint32_t)dot(own, other) * (uint32_t)dot(other, other);
    }
    return by_graph << 56 | (uint64_t)dot(own, own) << 32 | skew;
}

/* The weight that a skeleton inherits from the root. */
static int64_t inherited(const walk *self, unsigned set)
{
    if (set == self->root || (self->root & ~set) != 0)
        return set == self->root ? self->weight : 0;
    uint64_t best = 1;
    unsigned tied = 0;
    EACH_MEMBER (i, set) {
        const uint64_t own = claim(self, set, i);
        tied = (own > best ? 0 : tied) | (unsigned)(own >= best) << i;
        best = own > best ? own : best;
    }
    int64_t weight = 0;
    EACH_MEMBER (i, tied)
        weight += inherited(self, set ^ 1U << i) / members(tied);
    return weight;
}

static int64_t weight_of_core(const walk *self, unsigned all)
{
    const unsigned links = of_degree(self, all, 2);
    int64_t weight = 0;
    int64_t triangles = 0;
    EACH_MEMBER (i, links) {
        const unsigned mate = self->neighbors[i] & links & ((1U << i) - 1);
        if (mate && self->neighbors[i] & self->neighbors[__builtin_ctz(mate)]) {
            weight += inherited(self, all ^ mate ^ 1U << i);
            triangles++;
        }
    }
    return self->size == self->largest && triangles > 0 ? weight / triangles : inherited(self, all);
}

static int64_t weight_in_task(const walk *self)
{
    const unsigned all = (1U << self->size) - 1;
    const unsigned inner = all ^ of_degree(self, all, 1);
    return inner == all ? weight_of_core(self, all) : inherited(self, inner);
}

static unsigned add_cell(walk *self, cell added, unsigned end)
{
    self->cells[self->size++] = added;
    for (int i = 0; i < 36; i++) {
        const cell site = cell_across(cell_across(added, i / 6), i % 6);
        unsigned known = 0;
        while (known < end && cell_compare(self->offered[known], site) != 0)
            known++;
        if (known == end)
            self->offered[end++] = site;
    }
    return end;
}

static void visit(walk *self, unsigned next, unsigned end)
{
    for (unsigned i = 0; i < self->size; i++)
        self->neighbors[i] = cells_at_distance(self, self->cells[i], 2);
    const int64_t weight = weight_in_task(self);
    if (weight > 0)
        evaluate(self, weight);
    for (; self->size < self->most && next < end; next++) {
        visit(self, next + 1, add_cell(self, self->offered[next], end));
        self->size--;
    }
}

void plain_task(plain_sums *total, const search_root *root, uint32_t weight, uint32_t most,
                uint32_t largest)
{
    walk self = {.root = (1U << root->size) - 1,
                 .most = most,
                 .largest = largest,
                 .weight = weight,
                 .total = total};
    *total = (plain_sums){0};
    for (unsigned i = 0; i < root->size; i++)
        self.offered[i] = (cell){{root->cells[i][0], root->cells[i][1], root->cells[i][2]}};
    unsigned end = root->size;
    for (unsigned i = 0; i < root->size; i++)
        end = add_cell(&self, self.offered[i], end);
    visit(&self, root->size, end);
}
