#include "polycube/checkerboard/roots.h"

#include "base/array.h"
#include "base/tally.h"

#include <stdlib.h>
#include <string.h>

#define GOLDEN UINT64_C(0x9E3779B97F4A7C15)

typedef struct {
    size_t map;
    uint64_t hash;
} hashed_image;

typedef struct {
    const bipartite_lattice *lattice;
    axis_map *maps;
    size_t map_count;
    uint64_t (*forms)[MAX_AXES]; /* For each map: a random linear form, applied to the image. */
    uint32_t *ways; /* For each map: bit 2i if it takes axis i forwards, and else bit 2i + 1. */
    hashed_image *images;
    tally seen; /* The entries are the roots. */
    root_list *roots;
} lister;

lattice_vector root_cell(const search_root *of, uint32_t index)
{
    lattice_vector found;
    for (int axis = 0; axis < MAX_AXES; axis++)
        found.at[axis] = (int)of->cells[index][axis];
    return found;
}

static void set_cell(search_root *of, uint32_t index, lattice_vector to)
{
    for (int axis = 0; axis < MAX_AXES; axis++)
        of->cells[index][axis] = (int8_t)to.at[axis];
}

static int compare_cells(const void *left, const void *right)
{
    const int8_t *a = left;
    const int8_t *b = right;
    for (int axis = 0; axis < MAX_AXES; axis++)
        if (a[axis] != b[axis])
            return a[axis] < b[axis] ? -1 : 1;
    return 0;
}

static uint64_t mixed(uint64_t key)
{
    return (key ^ key >> 29) * (key + 1);
}

/* With its cells in order, and the first at the origin. */
static search_root image_of(const lister *self, const search_root *shape, size_t map)
{
    search_root image = {.size = shape->size};
    for (uint32_t i = 0; i < shape->size; i++)
        set_cell(&image, i,
                 vector_mapped(root_cell(shape, i), &self->maps[map], self->lattice->axes));
    qsort(image.cells, image.size, sizeof *image.cells, compare_cells);
    for (uint32_t i = image.size; i-- > 0;)
        set_cell(&image, i, vector_plus(root_cell(&image, i), -1, root_cell(&image, 0)));
    return image;
}

/* From four axes on, the maps are too many to hash. Then only those images compete whose axes
 * ascend by a measure of the cells along them, and each point the way that it is greater. Returns
 * their number. */
static size_t choose_maps(const lister *self, const lattice_vector *offsets, uint32_t size)
{
    const uint32_t axes = self->lattice->axes;
    uint64_t measures[MAX_AXES][2] = {{0}}; /* Forwards, and backwards. */
    for (uint32_t i = 0; axes > 3 && i < size; i++) {
        const uint64_t length = vector_length_along_axes(offsets[i]);
        for (uint32_t axis = 0; axis < axes; axis++) {
            measures[axis][0] += mixed(GOLDEN * ((length << 16) + (uint64_t)offsets[i].at[axis]));
            measures[axis][1] += mixed(GOLDEN * ((length << 16) - (uint64_t)offsets[i].at[axis]));
        }
    }
    uint32_t wrong_ways = 0;
    for (uint32_t axis = 0; axis < axes; axis++) {
        wrong_ways |= (uint32_t)(measures[axis][0] < measures[axis][1]) << 2 * axis;
        wrong_ways |= (uint32_t)(measures[axis][1] < measures[axis][0]) << (2 * axis + 1);
        measures[axis][0] = larger(measures[axis][0], measures[axis][1]);
    }
    size_t count = 0;
    for (size_t map = 0; map < self->map_count; map++) {
        if (self->ways[map] & wrong_ways)
            continue;
        const uint8_t *order = self->maps[map].axes;
        bool ascends = true;
        for (uint32_t axis = 1; axis < axes; axis++)
            ascends &= measures[order[axis - 1]][0] <= measures[order[axis]][0];
        if (ascends)
            self->images[count++] = (hashed_image){map, 0};
    }
    return count;
}

/* Hashes the cells of some images about their centroid, in no order. Returns their number. */
static size_t hash_images(const lister *self, const search_root *shape)
{
    lattice_vector sum = {{0}};
    for (uint32_t i = 0; i < shape->size; i++)
        sum = vector_plus(sum, -1, root_cell(shape, i));
    lattice_vector offsets[MOST_BLACKS];
    for (uint32_t i = 0; i < shape->size; i++)
        offsets[i] = vector_plus(sum, (int)shape->size, root_cell(shape, i));
    const size_t count = choose_maps(self, offsets, shape->size);
    for (hashed_image *image = self->images; image < self->images + count; image++) {
        for (uint32_t i = 0; i < shape->size; i++) {
            uint64_t key = 0;
            for (uint32_t axis = 0; axis < self->lattice->axes; axis++)
                key += self->forms[image->map][axis] * (uint64_t)offsets[i].at[axis];
            image->hash += mixed(key);
        }
    }
    return count;
}

/* The least of the images with the least hash. As many maps give it as keep the skeleton. */
static search_root normal_form(const lister *self, const search_root *shape)
{
    const size_t count = hash_images(self, shape);
    uint64_t least = UINT64_MAX;
    for (size_t i = 0; i < count; i++)
        least = smaller(least, self->images[i].hash);
    search_root best = {0};
    size_t keeping = 0;
    for (size_t i = 0; i < count; i++) {
        if (self->images[i].hash != least)
            continue;
        const search_root image = image_of(self, shape, self->images[i].map);
        const int order = keeping == 0 ? -1 : memcmp(image.cells, best.cells, sizeof best.cells);
        if (order < 0) {
            best = image;
            keeping = 0;
        }
        keeping += order <= 0;
    }
    best.copies = (uint32_t)(self->map_count / larger(keeping, 1));
    return best;
}

/* Whether two cells touch or coincide; bipartite_reaches(), on fewer and narrower axes. */
static bool are_in_reach(const bipartite_lattice *in, const int8_t *a, const int8_t *b)
{
    uint32_t sum = 0;
    bool is_close = true;
    for (uint32_t axis = 0; axis < in->axes; axis++) {
        const uint32_t apart = (uint32_t)abs(a[axis] - b[axis]);
        sum += apart;
        is_close &= apart <= in->touch_on_one_axis;
    }
    return is_close & (sum <= in->touch_distance);
}

static void find_graph(search_root *root, const bipartite_lattice *in)
{
    root->leaves = 0;
    for (uint32_t i = 0; i < root->size; i++) {
        root->neighbors[i] = 0;
        for (uint32_t j = 0; j < root->size; j++)
            root->neighbors[i] |=
                (uint16_t)((i != j && are_in_reach(in, root->cells[i], root->cells[j])) << j);
        root->leaves |= (uint32_t)(__builtin_popcount(root->neighbors[i]) == 1) << i;
    }
}

/* Spreads from the first cell, and takes a leaf only when nothing else is left. */
void root_arrange(search_root *root, const bipartite_lattice *in)
{
    find_graph(root, in);
    const search_root given = *root;
    const uint32_t inner = ((1U << given.size) - 1) ^ given.leaves;
    uint32_t reached = inner ? inner & -inner : 1;
    uint32_t placed = 0;
    for (uint32_t place = given.size; place-- > 0;) {
        const uint32_t waiting = reached & ~placed;
        const uint32_t next = (uint32_t)__builtin_ctz(waiting & inner ? waiting & inner : waiting);
        set_cell(root, place, root_cell(&given, next));
        placed |= 1U << next;
        reached |= given.neighbors[next];
    }
    find_graph(root, in);
}

static bool add_if_new(lister *self, const search_root *shape)
{
    root_list *roots = self->roots;
    search_root normal = normal_form(self, shape);
    uint16_t key[MOST_BLACKS * MAX_AXES];
    size_t length = 0;
    for (uint32_t i = 0; i < normal.size; i++)
        for (uint32_t axis = 0; axis < self->lattice->axes; axis++)
            key[length++] = (uint16_t)normal.cells[i][axis];
    if (!tally_at(&self->seen, key, length))
        return false;
    if (self->seen.count == roots->count)
        return true;
    search_root *items =
        array_reserve(roots->items, &roots->capacity, roots->count + 1, sizeof *items);
    if (!items)
        return false;
    root_arrange(&normal, self->lattice);
    roots->items = items;
    items[roots->count++] = normal;
    return true;
}

/* The set of cells that the last touches; none if it lies on one of them. */
static uint32_t touched_by_last(const lister *self, const search_root *shape)
{
    const int8_t *last = shape->cells[shape->size - 1];
    uint32_t touched = 0;
    for (uint32_t i = 0; i + 1 < shape->size; i++) {
        if (memcmp(shape->cells[i], last, sizeof shape->cells[i]) == 0)
            return 0;
        touched |= (uint32_t)are_in_reach(self->lattice, last, shape->cells[i]) << i;
    }
    return touched;
}

/* The leaves among some cells; all cells if those are not connected. */
static uint32_t leaves_among(const search_root *shape, uint32_t cells)
{
    uint32_t leaves = 0;
    uint32_t reached = cells & -cells;
    for (uint32_t expanded = 0; expanded != reached;) {
        const int next = __builtin_ctz(reached & ~expanded);
        const uint32_t around = shape->neighbors[next] & cells;
        expanded |= 1U << next;
        reached |= around;
        leaves |= (uint32_t)(around != 0 && (around & (around - 1)) == 0) << next;
    }
    return reached == cells ? leaves : UINT32_MAX;
}

static int remoteness(const search_root *shape, uint32_t index, uint32_t axes)
{
    int square = 0;
    for (uint32_t axis = 0; axis < axes; axis++) {
        int offset = 0;
        for (uint32_t i = 0; i < shape->size; i++)
            offset += shape->cells[index][axis] - shape->cells[i][axis];
        square += offset * offset;
    }
    return square;
}

/* Spares most normal forms. Every skeleton still comes from a listed one, by the remotest of its
 * leaves, or of the cells whose loss leaves a core at most two. */
static bool is_last_remotest(const search_root *shape, uint32_t axes)
{
    const uint32_t last = shape->size - 1;
    const uint32_t all = (1U << shape->size) - 1;
    if (shape->leaves != 0 && !(shape->leaves >> last))
        return false;
    const int own = remoteness(shape, last, axes);
    for (uint32_t i = 0; i < last; i++) {
        const bool is_rival = shape->leaves != 0
                                  ? shape->leaves >> i & 1
                                  : __builtin_popcount(leaves_among(shape, all ^ 1U << i)) <= 2;
        if (is_rival && remoteness(shape, i, axes) > own)
            return false;
    }
    return true;
}

static bool add_children(lister *self, search_root parent, int most_leaves)
{
    const bipartite_lattice *in = self->lattice;
    const uint32_t last = parent.size;
    const uint32_t bearers = most_leaves == 0 && parent.leaves != 0 ? 1 : last;
    search_root shape = parent;
    shape.size++;
    for (uint32_t i = 0; i < bearers * in->step_count; i++) {
        const uint32_t bearer = i / in->step_count;
        set_cell(&shape, last,
                 vector_plus(root_cell(&shape, bearer), 1, in->steps[i % in->step_count]));
        const uint32_t touched = touched_by_last(self, &shape);
        if ((touched & -touched) != 1U << bearer)
            continue;
        for (uint32_t j = 0; j < last; j++)
            shape.neighbors[j] = (uint16_t)(parent.neighbors[j] | (touched >> j & 1) << last);
        shape.neighbors[last] = (uint16_t)touched;
        shape.leaves = leaves_among(&shape, (2U << last) - 1);
        if (__builtin_popcount(shape.leaves) <= most_leaves && is_last_remotest(&shape, in->axes) &&
            !add_if_new(self, &shape))
            return false;
    }
    return true;
}

static void choose_forms(lister *self)
{
    for (size_t map = 0; map < self->map_count; map++) {
        uint64_t factor = 1;
        for (uint32_t axis = 0; axis < self->lattice->axes; axis++) {
            factor *= GOLDEN;
            self->forms[map][self->maps[map].axes[axis]] =
                factor * (uint64_t)(int64_t)self->maps[map].signs[axis];
            self->ways[map] |=
                1U << (2 * self->maps[map].axes[axis] + (self->maps[map].signs[axis] < 0));
        }
    }
}

bool roots_list(root_list *roots, const bipartite_lattice *in, uint32_t size, uint32_t core_size)
{
    lister self = {.lattice = in, .roots = roots};
    self.maps = bipartite_symmetries(&self.map_count, in);
    self.forms = calloc(self.map_count + 1, sizeof *self.forms);
    self.ways = calloc(self.map_count + 1, sizeof *self.ways);
    self.images = calloc(self.map_count + 1, sizeof *self.images);
    bool has_memory = self.maps && self.forms && self.ways && self.images;
    if (has_memory) {
        choose_forms(&self);
        has_memory = add_if_new(&self, &(search_root){.size = 1});
    }
    /* A core has a parent with at most two leaves. */
    for (size_t i = 0; has_memory && i < roots->count && roots->items[i].size < core_size; i++) {
        const uint32_t next = roots->items[i].size + 1;
        has_memory = add_children(&self, roots->items[i],
                                  next <= size ? MOST_BLACKS : 2 * (next < core_size));
    }
    size_t kept = 0;
    for (size_t i = 0; i < roots->count; i++)
        if (roots->items[i].size <= size || roots->items[i].leaves == 0)
            roots->items[kept++] = roots->items[i];
    roots->count = kept;
    tally_clear(&self.seen);
    free(self.maps);
    free(self.forms);
    free(self.ways);
    free(self.images);
    return has_memory;
}
