#include "polycube/plain_skeletons.h"

#include "support/wide_vectors.h"

#include <string.h>

enum {
    TERMS = 64,
    SUBSETS = 1 << MOST_BLACKS,
    MOST_SITES = PLAIN_MOST_FACES * PLAIN_MOST_FACES * MOST_BLACKS,
};

typedef int cell __attribute__((vector_size(4 * sizeof(int))));

/* The root's cells come first. */
typedef struct {
    cell faces[PLAIN_MOST_FACES];
    unsigned face_count;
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

static cell cell_of(lattice_vector from)
{
    return (cell){from.at[0], from.at[1], from.at[2], from.at[3]};
}

static bool is_same(cell a, cell b)
{
    const cell apart = a - b;
    return (apart[0] | apart[1] | apart[2] | apart[3]) == 0;
}

static unsigned cells_beside(const walk *self, cell white)
{
    unsigned set = 0;
    for (unsigned i = 0; i < self->size; i++)
        for (unsigned face = 0; face < self->face_count; face++)
            set |= (unsigned)is_same(self->cells[i] + self->faces[face], white) << i;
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
    for (unsigned i = 0; i < self->size; i++)
        for (unsigned face = 0; face < self->face_count; face++) {
            const unsigned on = cells_beside(self, self->cells[i] + self->faces[face]);
            if (on >> i == 1)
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
    cell offset = {0};
    EACH_MEMBER (i, set)
        offset += self->cells[index] - self->cells[i];
    return offset;
}

static int dot(cell a, cell b)
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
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

/* Overwrites what the last cell in this place left in the sets of neighbours. */
static void add_cell(walk *self, cell added)
{
    unsigned touched = 0;
    for (unsigned face = 0; face < self->face_count; face++)
        touched |= cells_beside(self, added + self->faces[face]);
    const unsigned last = self->size++;
    for (unsigned i = 0; i < last; i++)
        self->neighbors[i] = (self->neighbors[i] & ((1U << last) - 1)) | (touched >> i & 1) << last;
    self->neighbors[last] = touched;
    self->cells[last] = added;
}

/* Returns the new end of the offered sites. */
static unsigned offer_sites(walk *self, cell around, unsigned end)
{
    for (unsigned out = 0; out < self->face_count; out++)
        for (unsigned back = 0; back < self->face_count; back++) {
            const cell site = around + self->faces[out] - self->faces[back];
            unsigned known = 0;
            while (known < end && !is_same(self->offered[known], site))
                known++;
            if (known == end)
                self->offered[end++] = site;
        }
    return end;
}

static void visit(walk *self, unsigned next, unsigned end)
{
    const int64_t weight = weight_in_task(self);
    if (weight > 0)
        evaluate(self, weight);
    for (; self->size < self->most && next < end; next++) {
        add_cell(self, self->offered[next]);
        const bool may_grow = self->size < self->most;
        visit(self, next + 1, may_grow ? offer_sites(self, self->offered[next], end) : end);
        self->size--;
    }
}

void plain_task(plain_sums *total, const bipartite_lattice *in, const search_root *root,
                uint32_t weight, uint32_t most, uint32_t largest)
{
    walk self = {.face_count = in->face_count,
                 .root = (1U << root->size) - 1,
                 .most = most,
                 .largest = largest,
                 .weight = weight,
                 .total = total};
    *total = (plain_sums){0};
    for (unsigned face = 0; face < in->face_count; face++)
        self.faces[face] = cell_of(in->faces[face]);
    for (unsigned i = 0; i < root->size; i++) {
        self.offered[i] = cell_of(root_cell(root, i));
        add_cell(&self, self.offered[i]);
    }
    unsigned end = root->size;
    for (unsigned i = 0; i < root->size; i++)
        end = offer_sites(&self, self.cells[i], end);
    visit(&self, root->size, end);
}
