#include "polycube/symmetric/starts.h"

#include "base/array.h"
#include "polycube/symmetric/cell_groups.h"

#include <limits.h>

enum {
    FACES = 6,
    WHOLE_LEVELS = 5, /* The orbits that one unit adds without digits. */
    MOST_DECIDED = 12,
    MOST_SITES = FACES * MOST_GROWN,
};

typedef struct {
    uint32_t name;
    int displacement;
    uint32_t size;
} orbit;

typedef struct {
    start_list *starts;
    const symmetry *under;
    uint32_t order;
    cell root;
    orbit first; /* The root's. */
    uint32_t apart;
} rooted_search;

/* Its sites are all that were ever offered, in order. */
typedef struct {
    cell cells[MOST_GROWN];
    uint32_t size, cell_count;
    struct {
        uint8_t bearer, face;
        bool is_untried;
        orbit of;
    } sites[MOST_SITES];
    uint32_t site_count, decided;
    uint32_t weight;
    uint64_t turns; /* The orientations about the root that keep all this. */
} shape;

static orbit orbit_of(const rooted_search *in, cell member)
{
    orbit found = {cell_word(member, ORIGIN_BYTE), INT_MAX, in->order};
    cell image = member;
    for (uint32_t power = 1; power < in->order; power++) {
        image = symmetry_apply(in->under, image);
        const int distance = cell_distance(image, member);
        found.name = (uint32_t)smaller(found.name, cell_word(image, ORIGIN_BYTE));
        found.displacement = distance < found.displacement ? distance : found.displacement;
        found.size = distance == 0 && power < found.size ? power : found.size;
    }
    return found;
}

static bool follows_root(const rooted_search *in, orbit other)
{
    return other.displacement + (other.name > in->first.name) > in->first.displacement;
}

static cell turned_about_root(const rooted_search *in, cell from, unsigned turn)
{
    return cell_sum(in->root,
                    cell_turned(cell_difference(from, in->root), orientation_number(turn)));
}

/* Maps and ranks are linear in the coordinates, so a few cells around the root decide. */
static bool keeps_search(const rooted_search *in, unsigned turn)
{
    for (int i = 0; i < 5 * 5 * 5; i++) {
        const cell from = cell_sum(in->root, (cell){{i % 5 - 2, i / 5 % 5 - 2, i / 25 - 2}});
        const orbit turned = orbit_of(in, turned_about_root(in, from, turn));
        const cell image = symmetry_apply(in->under, from);
        if (turned.name != orbit_of(in, turned_about_root(in, image, turn)).name ||
            follows_root(in, turned) != follows_root(in, orbit_of(in, from)))
            return false;
    }
    return true;
}

static uint32_t site_named(const shape *of, uint32_t name)
{
    uint32_t site = 0;
    while (site < of->site_count && of->sites[site].of.name != name)
        site++;
    return site;
}

static cell cell_at_site(const shape *of, uint32_t site)
{
    return cell_across(of->cells[of->sites[site].bearer], of->sites[site].face);
}

static void add_cell(shape *to, const rooted_search *in, cell added)
{
    for (int face = 0; face < FACES; face++) {
        const orbit next = orbit_of(in, cell_across(added, face));
        if (!follows_root(in, next) || site_named(to, next.name) < to->site_count)
            continue;
        to->sites[to->site_count].bearer = (uint8_t)to->size;
        to->sites[to->site_count].face = (uint8_t)face;
        to->sites[to->site_count].is_untried = true;
        to->sites[to->site_count++].of = next;
    }
    to->cells[to->size++] = added;
    to->cell_count += orbit_of(in, added).size;
}

/* Each further orbit multiplies the shapes by about eight, and each step that the root lies from
 * the axis divides them. The digits follow that, so that units cost alike. */
static int digits_for(const rooted_search *in, const shape *of)
{
    return (int)((in->starts->most_cells - of->cell_count) / in->order) - WHOLE_LEVELS -
           (in->apart ? in->first.displacement - 1 : 0) + in->starts->is_other_split;
}

/* Only a root can be apart from its image here. */
static uint32_t way_to_image(const rooted_search *in)
{
    const cell image = symmetry_apply(in->under, in->root);
    uint32_t word = (uint32_t)in->first.displacement << GAP_SHIFT;
    for (int face = 0; face < FACES; face++)
        if (cell_distance(cell_across(in->root, face), image) < in->first.displacement)
            word |= 1U << TOWARDS_SHIFT << face;
    return word;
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
    const uint32_t state = made->cell_count | in->apart << APART_SHIFT |
                           (uint32_t)in->first.displacement << DISPLACEMENT_SHIFT |
                           made->weight << WEIGHT_SHIFT;
    items[to->count++] = (invariant_start){(uint32_t)to->unit_count, digit_bits, state, made->size,
                                           (uint32_t)to->word_count};
    to->unit_count += UINT64_C(1) << digit_bits;
    words += to->word_count;
    to->word_count += 2 * (size_t)made->size;
    for (size_t i = 0; i < made->size; i++) {
        words[2 * i] = cell_word(made->cells[i], ORIGIN_BYTE);
        words[2 * i + 1] = in->apart ? way_to_image(in) : 0;
    }
    for (uint32_t i = 0; i < made->site_count; i++)
        words[2 * made->sites[i].bearer + 1] |=
            (uint32_t)made->sites[i].is_untried
            << made->sites[i].face << (made->sites[i].of.displacement == 0 ? SHORT_SHIFT : 0);
    return true;
}

/* Some untried sites that the turns permute. */
typedef struct {
    uint32_t sites[ORIENTATION_COUNT];
    uint32_t count;
    uint8_t images[ORIENTATION_COUNT][ORIENTATION_COUNT]; /* By turn and member. */
} site_class;

static void find_class(site_class *found, const rooted_search *in, const shape *of, uint32_t site)
{
    found->sites[0] = site;
    found->count = 1;
    for (uint32_t member = 0; member < found->count; member++) {
        for (uint64_t rest = of->turns; rest; rest &= rest - 1) {
            const unsigned turn = (unsigned)__builtin_ctzll(rest);
            const cell turned = turned_about_root(in, cell_at_site(of, found->sites[member]), turn);
            const uint32_t image = site_named(of, orbit_of(in, turned).name);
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
    if (turns <= in->order / in->first.size || site == from->site_count ||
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
                add_cell(&next, in, cell_at_site(from, among.sites[member]));
        }
        has_memory = add_choices(in, &next);
    }
    return has_memory;
}

/* A shape whose least displacement is d holds a path from a cell to an image of it, and so d full
 * orbits. It also spans the way from any cell to any image. */
static bool add_root(rooted_search *in)
{
    const int most = (int)in->starts->most_cells;
    in->first = orbit_of(in, in->root);
    if (in->first.name != cell_word(in->root, ORIGIN_BYTE) ||
        (int)in->order * in->first.displacement > most || (int)in->first.size > most)
        return true;
    in->apart = subgroups_holding(in->order, 0);
    cell image = in->root;
    for (uint32_t power = 1; power < in->order; power++) {
        image = symmetry_apply(in->under, image);
        if (cell_distance(image, in->root) >= most)
            return true;
        if (cell_distance(image, in->root) <= 1)
            in->apart &= subgroups_holding(in->order, power);
    }

    shape first = {.weight = in->under->copies};
    add_cell(&first, in, in->root);
    const bool makes_choices =
        !in->apart && !in->starts->is_other_split && digits_for(in, &first) > 0;
    for (unsigned turn = 0; makes_choices && turn < ORIENTATION_COUNT; turn++)
        first.turns |= (uint64_t)keeps_search(in, turn) << turn;
    return add_choices(in, &first);
}

bool starts_add(start_list *starts, const symmetry *under)
{
    const symmetry_class *of = &symmetry_classes[under->class_id];
    int limits[3];
    for (int axis = 0; axis < 3; axis++)
        limits[axis] = of->sliding_axes >> axis & 1 ? 0 : (int)starts->most_cells / 2 + 1;
    rooted_search in = {.starts = starts, .under = under, .order = of->order};
    int *at = in.root.at;
    for (at[0] = -limits[0]; at[0] <= limits[0]; at[0]++)
        for (at[1] = -limits[1]; at[1] <= limits[1]; at[1]++)
            for (at[2] = -limits[2]; at[2] <= limits[2]; at[2]++)
                if (!add_root(&in))
                    return false;
    return true;
}
