#include "polycube/symmetric/starts.h"

#include "base/array.h"
#include "polycube/symmetric/root_orbits.h"

#include <assert.h>

enum {
    WHOLE_LEVELS = 5,        /* The orbits that one unit adds without digits, */
    WHOLE_PLANAR_LEVELS = 8, /* or those of a plane of short orbits. */
    MOST_DIGITS = 11,
    MOST_LARGE_GROUP_DIGITS = 7,
    MOST_DECIDED = 12,
    MOST_ROOT_TURNS = 48,
    MOST_SITES = MOST_ORBIT_FACES * (MOST_DECIDED + MOST_ROOT_TURNS),
};

typedef struct {
    start_list *starts;
    const cell_lattice *lattice;
    uint32_t planar_size; /* Of the smallest orbits that fill a plane; 0 if none do. */
    root_orbit root;
    const axis_map *turns[MOST_ROOT_TURNS]; /* About the root; they keep its search. */
} rooted_search;

/* Its sites are all that were ever offered, in order. */
typedef struct {
    lattice_vector cells[MOST_DECIDED + MOST_ROOT_TURNS];
    uint32_t size, cell_count;
    struct {
        uint8_t bearer, face;
        bool is_untried;
        orbit of;
    } sites[MOST_SITES];
    uint32_t site_count, decided;
    uint32_t weight;
    uint64_t turns; /* The set of those that keep all this. */
} shape;

static orbit orbit_turned(const rooted_search *in, lattice_vector member, const axis_map *turn)
{
    const lattice_vector offset = vector_plus(member, -1, in->root.cell);
    return orbit_of(in->root.under,
                    vector_plus(in->root.cell, 1, vector_mapped(offset, turn, in->lattice->axes)));
}

/* For a cyclic group. Maps and ranks are linear in the coordinates, so a few points around the root
 * decide. */
static bool keeps_search(const rooted_search *in, const axis_map *turn)
{
    const acting_group *under = in->root.under;
    const point_box around = point_box_between(in->lattice->axes, -2, 2);
    lattice_vector offset = around.least;
    do {
        const lattice_vector from = vector_plus(in->root.cell, 1, offset);
        const orbit turned = orbit_turned(in, from, turn);
        const lattice_vector image = cell_mapped(in->lattice, from, &under->maps[1]);
        if (turned.name != orbit_turned(in, image, turn).name ||
            follows_root(&in->root, turned) != follows_root(&in->root, orbit_of(under, from)))
            return false;
    } while (point_box_next(&around, &offset));
    return true;
}

/* Returns them as a set. Of the 384 turns of four axes, those that keep one are enough. */
static uint64_t find_turns(rooted_search *in)
{
    const point_group *all = in->root.under->whole;
    uint32_t count = 0;
    for (uint32_t i = 0; i < all->order; i++) {
        const cell_map *map = &all->maps[i];
        const bool is_taken =
            vector_length_along_axes(map->shift) == 0 &&
            (all->order <= MOST_ROOT_TURNS || (map->turn.axes[3] == 3 && map->turn.signs[3] == 1));
        if (is_taken && keeps_search(in, &map->turn))
            in->turns[count++] = &map->turn;
    }
    return (UINT64_C(1) << count) - 1;
}

static uint32_t site_named(const shape *of, uint32_t name)
{
    uint32_t site = 0;
    while (site < of->site_count && of->sites[site].of.name != name)
        site++;
    return site;
}

static lattice_vector cell_at_site(const rooted_search *in, const shape *of, uint32_t site)
{
    return vector_plus(of->cells[of->sites[site].bearer], 1,
                       in->lattice->faces[of->sites[site].face]);
}

static void add_cell(shape *to, const rooted_search *in, lattice_vector added)
{
    for (uint32_t face = 0; face < in->lattice->face_count; face++) {
        const lattice_vector across = vector_plus(added, 1, in->lattice->faces[face]);
        const orbit next = orbit_of(in->root.under, across);
        if (!lattice_has_cell(in->lattice, across) || !follows_root(&in->root, next) ||
            site_named(to, next.name) < to->site_count)
            continue;
        to->sites[to->site_count].bearer = (uint8_t)to->size;
        to->sites[to->site_count].face = (uint8_t)face;
        to->sites[to->site_count].is_untried = true;
        to->sites[to->site_count++].of = next;
    }
    to->cells[to->size++] = added;
    to->cell_count += orbit_of(in->root.under, added).size;
}

static int least_of(int a, int b)
{
    return a < b ? a : b;
}

/* Each further orbit multiplies the shapes by about eight, or within a plane by four, and each step
 * that the root lies from its images divides them. The digits follow that, so that units cost
 * alike. A larger group has many roots, whose searches end only when their gaps are out of reach.
 */
static int digits_for(const rooted_search *in, const shape *of)
{
    const root_orbit *root = &in->root;
    const acting_group *under = root->under;
    const int room = (int)(in->starts->most_cells - of->cell_count);
    const int gap = (int)(under->is_guided ? root->widest_gap : root->first.displacement);
    const int steps_apart = root->apart ? gap - 1 : 0;
    int levels = room / (int)under->order - WHOLE_LEVELS - steps_apart;
    if (under->is_guided && under->order > 2) {
        const int bridge = gap / 2 * (int)root->first.size;
        levels = least_of((room - bridge) / (int)under->order - WHOLE_LEVELS + 1,
                          MOST_LARGE_GROUP_DIGITS);
    }
    if (in->planar_size >= root->first.size) {
        const int planar = room / (int)in->planar_size - WHOLE_PLANAR_LEVELS - steps_apart;
        levels = planar > levels ? planar : levels;
    }
    return least_of(levels, MOST_DIGITS) + in->starts->is_other_split;
}

static bool add_start(const rooted_search *in, const shape *made)
{
    start_list *to = in->starts;
    invariant_start *items = array_reserve(to->items, &to->capacity, to->count + 1, sizeof *items);
    to->items = items ? items : to->items;
    uint32_t *words = array_reserve(to->words, &to->word_capacity,
                                    to->word_count + 2 * (size_t)made->size, sizeof *words);
    to->words = words ? words : to->words;
    if (!items || !words)
        return false;

    const int digits = digits_for(in, made);
    const uint32_t digit_bits = digits > 0 ? (uint32_t)digits * GROWTH_DIGIT : 0;
    assert(made->weight <= UINT8_MAX && in->root.first.rank <= RANK_MASK);
    const uint32_t state = made->cell_count | in->root.apart << APART_SHIFT |
                           in->root.first.rank << RANK_SHIFT | made->weight << WEIGHT_SHIFT;
    items[to->count++] = (invariant_start){(uint32_t)to->unit_count, digit_bits, state, made->size,
                                           (uint32_t)to->word_count};
    to->unit_count += UINT64_C(1) << digit_bits;
    words += to->word_count;
    to->word_count += 2 * (size_t)made->size;
    for (size_t i = 0; i < made->size; i++) {
        words[2 * i] = lattice_word(in->lattice, made->cells[i]);
        words[2 * i + 1] = in->root.gap_word; /* Only a lone root can be apart. */
    }
    for (uint32_t i = 0; i < made->site_count; i++)
        words[2 * made->sites[i].bearer + 1] |=
            (uint32_t)made->sites[i].is_untried
            << made->sites[i].face << (made->sites[i].of.displacement == 0 ? SHORT_SHIFT : 0);
    return true;
}

/* Some untried sites that the turns permute. */
typedef struct {
    uint32_t sites[MOST_ROOT_TURNS];
    uint32_t count;
    uint8_t images[MOST_ROOT_TURNS][MOST_ROOT_TURNS]; /* By turn and member. */
} site_class;

static void find_class(site_class *found, const rooted_search *in, const shape *of, uint32_t site)
{
    found->sites[0] = site;
    found->count = 1;
    for (uint32_t member = 0; member < found->count; member++) {
        const lattice_vector cell = cell_at_site(in, of, found->sites[member]);
        for (uint64_t rest = of->turns; rest; rest &= rest - 1) {
            const unsigned turn = (unsigned)__builtin_ctzll(rest);
            const uint32_t image = site_named(of, orbit_turned(in, cell, in->turns[turn]).name);
            uint8_t place = 0;
            while (place < found->count && found->sites[place] != image)
                place++;
            if (place == found->count)
                found->sites[found->count++] = image;
            found->images[turn][member] = place;
        }
    }
}

/* The turns that keep a subset of the class; none unless it is the least of its images. */
static uint64_t turns_keeping(const site_class *among, uint64_t turns, uint32_t subset)
{
    uint64_t keeping = 0;
    for (; turns; turns &= turns - 1) {
        uint32_t image = 0;
        for (uint32_t member = 0; member < among->count; member++)
            image |= (subset >> member & 1) << among->images[__builtin_ctzll(turns)][member];
        if (image < subset)
            return 0;
        keeping |= image == subset ? turns & -turns : 0;
    }
    return keeping;
}

static bool add_choices(const rooted_search *in, const shape *from)
{
    uint32_t site = 0;
    while (site < from->site_count && !from->sites[site].is_untried)
        site++;
    const uint32_t turns = (uint32_t)__builtin_popcountll(from->turns);
    if (turns <= in->root.under->order / in->root.first.size || site == from->site_count ||
        from->decided >= MOST_DECIDED || digits_for(in, from) <= 0)
        return add_start(in, from);

    site_class among;
    find_class(&among, in, from, site);
    bool has_memory = true;
    for (uint32_t subset = 0; has_memory && subset < 1U << among.count; subset++) {
        const uint64_t keeping = turns_keeping(&among, from->turns, subset);
        const uint32_t added = (uint32_t)__builtin_popcount(subset) * from->sites[site].of.size;
        if (keeping == 0 || from->cell_count + added > in->starts->most_cells)
            continue;
        shape next = *from;
        next.turns = keeping;
        next.weight *= turns / (uint32_t)__builtin_popcountll(keeping);
        next.decided += among.count;
        for (uint32_t member = 0; member < among.count; member++) {
            next.sites[among.sites[member]].is_untried = false;
            if (subset >> member & 1)
                add_cell(&next, in, cell_at_site(in, from, among.sites[member]));
        }
        has_memory = add_choices(in, &next);
    }
    return has_memory;
}

/* The guided groups of order 3 or more have too few shapes to need choices. */
static bool add_root(rooted_search *in)
{
    const acting_group *under = in->root.under;
    shape first = {.weight = under->placed->copies};
    add_cell(&first, in, in->root.cell);
    if (!in->root.apart && !in->starts->is_other_split && digits_for(in, &first) > 0 &&
        (under->order == 2 || !under->is_guided))
        first.turns = find_turns(in);
    return add_choices(in, &first);
}

/* A short orbit lies in such a plane if four neighbours are no larger. Some lie near the origin. */
static uint32_t find_planar_size(const acting_group *under)
{
    const cell_lattice *in = under->lattice;
    const point_box near = point_box_between(in->axes, -3, 3);
    uint32_t least = under->order;
    lattice_vector point = near.least;
    do {
        const uint32_t size = orbit_of(under, point).size;
        uint32_t alike = 0;
        for (uint32_t face = 0; size < least && face < in->face_count; face++) {
            const lattice_vector across = vector_plus(point, 1, in->faces[face]);
            alike += lattice_has_cell(in, across) && orbit_of(under, across).size <= size;
        }
        if (alike >= 4 && lattice_has_cell(in, point))
            least = size;
    } while (point_box_next(&near, &point));
    return least < under->order ? least : 0;
}

bool starts_add(start_list *starts, const acting_group *under)
{
    rooted_search in = {
        .starts = starts, .lattice = under->lattice, .planar_size = find_planar_size(under)};
    const point_box box = root_box(under, starts->most_cells);
    lattice_vector point = box.least;
    do {
        if (root_orbit_at(&in.root, under, point, starts->most_cells) && !add_root(&in))
            return false;
    } while (point_box_next(&box, &point));
    return true;
}
