#include "pattern/terms.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

/* A line's bit is its number, with the columns after the rows. */
typedef struct {
    uint32_t size, lines; /* Its cells in the leader, and the lines through all its cells. */
} box_part;

typedef struct {
    uint32_t part_count;
    box_part parts[MAX_LINES];
    uint32_t last_full, last_polynomial; /* The parts that were last forced, and the result. */
} leader_parts;

void term_set_clear(term_set *set)
{
    for (size_t i = 0; i < set->group_count; i++)
        tally_clear(&set->groups[i].terms);
    tally_clear(&set->known);
    free(set->groups);
    free(set->polynomials);
    *set = (term_set){.shape = set->shape, .bars_full_units = set->bars_full_units};
}

static box_map find_leaders(grid_shape shape, const grid_symmetry *by)
{
    box_map next = {{0}};
    for (uint32_t cell = 0; cell < shape_cells(shape); cell++)
        next.of[shape_box_of(shape, cell)] =
            (uint8_t)shape_box_of(shape, symmetry_image(by, line_count(shape.columns), cell));
    box_map leaders = {{0}};
    for (uint32_t box = 0; box < shape_boxes(shape); box++) {
        leaders.of[box] = (uint8_t)box;
        for (uint8_t other = next.of[box]; other != box; other = next.of[other])
            leaders.of[box] = other < leaders.of[box] ? other : leaders.of[box];
    }
    return leaders;
}

static void find_parts(leader_parts *boxes, const term_set *set, const box_map *leaders,
                       const grid_symmetry *by)
{
    const uint32_t width = line_count(set->shape.columns);
    bool is_seen[MAX_LINES * MAX_LINES] = {false};
    for (uint32_t start = 0; start < shape_cells(set->shape); start++) {
        const uint32_t box = shape_box_of(set->shape, start);
        if (is_seen[start] || leaders->of[box] != box)
            continue;
        box_part *part = &boxes[box].parts[boxes[box].part_count++];
        for (uint32_t cell = start; !is_seen[cell]; cell = symmetry_image(by, width, cell)) {
            is_seen[cell] = true;
            part->size += shape_box_of(set->shape, cell) == box;
            part->lines |=
                set->bars_full_units
                    ? 1U << cell / width | 1U << (line_count(set->shape.rows) + cell % width)
                    : 0;
        }
    }
}

/* The orbits of the lines that are units. */
static uint32_t find_line_orbits(uint32_t *orbits, grid_shape shape, const grid_symmetry *by)
{
    const uint32_t height = line_count(shape.rows);
    uint32_t count = 0;
    uint32_t seen = 0;
    for (uint32_t start = 0; start < height + line_count(shape.columns); start++) {
        if (seen >> start & 1 ||
            !shape_has_units_across(shape, start < height ? shape.columns : shape.rows))
            continue;
        const uint32_t before = seen;
        for (uint32_t line = start; !(seen >> line & 1);) {
            seen |= 1U << line;
            line = (line < height ? by->rows[line] : by->columns[line - height]) +
                   ((line < height) == by->transposes ? height : 0);
        }
        orbits[count++] = seen ^ before;
    }
    return count;
}

/* Its number in `polynomials`, or UINT32_MAX when memory runs out. There are fewer than 2^16: one
 * for each partition of up to 25 cells. */
static uint32_t enter_polynomial(term_set *set, const leader_parts *box, uint32_t full_parts)
{
    box_polynomial product = {{1}};
    for (uint32_t i = 0; i < box->part_count; i++)
        for (uint32_t clues = MAX_LINES + 1, size = box->parts[i].size; clues-- > 0;)
            product.of[clues] = (full_parts >> i & 1 ? 0 : product.of[clues]) +
                                (clues >= size ? product.of[clues - size] : 0);
    if (set->bars_full_units)
        product.of[shape_box_cells(set->shape)] = 0;
    uint16_t key[sizeof product / sizeof(uint16_t)];
    memcpy(key, &product, sizeof key);
    const size_t number = tally_find(&set->known, key, LENGTH(key));
    box_polynomial *grown =
        array_reserve(set->polynomials, &set->polynomial_capacity, number + 1, sizeof product);
    set->polynomials = grown ? grown : set->polynomials;
    if (!grown || !tally_at(&set->known, key, LENGTH(key)))
        return UINT32_MAX;
    grown[number] = product;
    return (uint32_t)number;
}

/* Adds the patterns in which these lines are full. Returns false when memory runs out. */
static bool add_term(term_set *set, term_group *group, leader_parts *boxes, uint32_t full_lines,
                     bool subtracts, uint64_t weight)
{
    uint16_t key[MAX_BOXES] = {0};
    for (uint32_t box = 0; box < shape_boxes(set->shape); box++) {
        leader_parts *of = &boxes[box];
        uint32_t full_parts = 0;
        for (uint32_t i = 0; i < of->part_count; i++)
            full_parts |= (uint32_t)((of->parts[i].lines & full_lines) != 0) << i;
        if (of->part_count > 0 && full_parts == (1U << of->part_count) - 1)
            return true;
        if (of->part_count > 0 && (full_lines == 0 || full_parts != of->last_full))
            of->last_polynomial = enter_polynomial(set, of, of->last_full = full_parts);
        if (of->last_polynomial == UINT32_MAX)
            return false;
        key[box] = (uint16_t)of->last_polynomial;
    }
    mpz_ptr sum = tally_at(&group->terms, key, shape_boxes(set->shape));
    if (sum)
        (subtracts ? mpz_sub_ui : mpz_add_ui)(sum, sum, weight);
    return sum != NULL;
}

static term_group *group_for(term_set *set, const box_map *leaders)
{
    for (size_t i = 0; i < set->group_count; i++)
        if (memcmp(&set->groups[i].leaders, leaders, sizeof *leaders) == 0)
            return &set->groups[i];
    term_group *grown =
        array_reserve(set->groups, &set->group_capacity, set->group_count + 1, sizeof *grown);
    if (!grown)
        return NULL;
    set->groups = grown;
    grown[set->group_count] = (term_group){.leaders = *leaders};
    return &grown[set->group_count++];
}

polya_status term_set_add(fault *why, term_set *set, const grid_symmetry *by, uint64_t weight)
{
    const box_map leaders = find_leaders(set->shape, by);
    leader_parts boxes[MAX_BOXES] = {{0}};
    find_parts(boxes, set, &leaders, by);
    uint32_t orbits[2 * MAX_LINES] = {0};
    const uint32_t orbit_count =
        set->bars_full_units ? find_line_orbits(orbits, set->shape, by) : 0;
    term_group *group = group_for(set, &leaders);
    bool has_room = group && add_term(set, group, boxes, 0, false, weight);
    /* In Gray's order, one orbit changes at each step. */
    for (uint32_t step = 1, full_lines = 0; has_room && step < 1U << orbit_count; step++) {
        full_lines ^= orbits[__builtin_ctz(step)];
        has_room = add_term(set, group, boxes, full_lines, step & 1, weight);
    }
    return has_room ? POLYA_OK : OUT_OF_MEMORY(why);
}

static void sum_group(mpz_t sum, mpz_t product, const term_set *set, const term_group *group,
                      const box_map *map)
{
    const uint32_t boxes = shape_boxes(set->shape);
    for (size_t i = 0; i < group->terms.count; i++) {
        const uint16_t *key = tally_key(&group->terms, i);
        mpz_srcptr large = group->terms.entries[i].value;
        uint64_t small = 1;
        for (uint32_t box = 0; small > 0 && box < boxes; box++) {
            const uint64_t factor =
                group->leaders.of[box] == box ? set->polynomials[key[box]].of[map->of[box]] : 1;
            if (small >> 40) {
                mpz_mul_ui(product, large, small);
                large = product;
                small = 1;
            }
            small *= factor; /* Below 2^23. */
        }
        if (small > 0)
            mpz_addmul_ui(sum, large, small);
    }
}

void term_set_sum_map(mpz_t sum, const term_set *set, const box_map *map)
{
    mpz_t product;
    mpz_init(product);
    for (const term_group *group = set->groups; group < set->groups + set->group_count; group++) {
        uint32_t box = 0;
        while (box < MAX_BOXES &&
               (group->leaders.of[box] == box || box >= shape_boxes(set->shape) ||
                map->of[box] == map->of[group->leaders.of[box]]))
            box++;
        if (box == MAX_BOXES)
            sum_group(sum, product, set, group, map);
    }
    mpz_clear(product);
}

/* Multiplies by factor(x^stride), in place. */
static void multiply(mpz_t *product, uint32_t degree, const box_polynomial *factor, uint32_t stride)
{
    for (uint32_t clues = degree + 1; clues-- > 0;) {
        mpz_mul_ui(product[clues], product[clues], factor->of[0]);
        for (uint32_t here = 1; here <= MAX_LINES && here * stride <= clues; here++)
            if (factor->of[here] > 0)
                mpz_addmul_ui(product[clues], product[clues - here * stride], factor->of[here]);
    }
}

static void expand_term(mpz_t *product, const term_set *set, const term_group *group, size_t term,
                        uint32_t most_clues)
{
    uint32_t lengths[MAX_BOXES] = {0};
    for (uint32_t box = 0; box < shape_boxes(set->shape); box++)
        lengths[group->leaders.of[box]]++;
    for (uint32_t clues = 0; clues <= most_clues; clues++)
        mpz_set_ui(product[clues], clues == 0);
    for (uint32_t box = 0, degree = 0; box < shape_boxes(set->shape); box++) {
        degree += lengths[box] * shape_box_cells(set->shape);
        if (lengths[box] > 0)
            multiply(product, (uint32_t)smaller(degree, most_clues),
                     &set->polynomials[tally_key(&group->terms, term)[box]], lengths[box]);
    }
}

polya_status term_set_sum_clues(polya_context *ctx, mpz_t *sums, const term_set *set,
                                uint32_t most_clues)
{
    mpz_t product[MAX_LINES * MAX_LINES + 1];
    for (uint32_t clues = 0; clues <= most_clues; clues++)
        mpz_init(product[clues]);
    polya_status status = POLYA_OK;
    for (const term_group *group = set->groups; group < set->groups + set->group_count; group++) {
        for (size_t term = 0; status == POLYA_OK && term < group->terms.count; term++) {
            expand_term(product, set, group, term, most_clues);
            for (uint32_t clues = 0; clues <= most_clues; clues++)
                mpz_addmul(sums[clues], product[clues], group->terms.entries[term].value);
            status = context_check_canceled(ctx);
        }
    }
    for (uint32_t clues = 0; clues <= most_clues; clues++)
        mpz_clear(product[clues]);
    return status;
}
