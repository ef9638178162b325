#include "orbit/content_ranges.h"

#include "base/array.h"
#include "orbit/color_group.h"
#include "orbit/content.h"

#include <stdlib.h>

/* A step is one colour of one content, under one permutation of the colours. */
enum { MAX_ROWS = 1000000, MAX_STEPS = 200000000 };

typedef struct {
    const uint16_t *least, *most;
    uint32_t colors, degree;
    uint16_t content[POLYA_MAX_DEGREE];
} content_walk;

/* Gives the colours from `first` on their least points, and `spare` more, as late as they fit. */
static bool fill_from(content_walk *walk, uint32_t first, uint32_t spare)
{
    for (uint32_t color = walk->colors; color-- > first;) {
        const uint32_t taken = (uint32_t)smaller(spare, walk->most[color] - walk->least[color]);
        walk->content[color] = (uint16_t)(walk->least[color] + taken);
        spare -= taken;
    }
    return spare == 0;
}

static bool walk_start(content_walk *walk)
{
    uint32_t least = 0;
    for (uint32_t color = 0; color < walk->colors; color++)
        least += walk->least[color];
    return least <= walk->degree && fill_from(walk, 0, walk->degree - least);
}

static bool walk_on(content_walk *walk)
{
    uint32_t spare = 0;
    for (uint32_t color = walk->colors; color-- > 0;) {
        if (spare > 0 && walk->content[color] < walk->most[color]) {
            walk->content[color]++;
            return fill_from(walk, color + 1, spare - 1);
        }
        spare += (uint32_t)(walk->content[color] - walk->least[color]);
    }
    return false;
}

/* Counts the contents, and bounds them in their sorted order: the colour with the i-th most points
 * has at most an i-th of them all. */
static polya_status measure(fault *why, size_t *count, uint16_t *bounds, content_walk *walk,
                            size_t most_contents)
{
    for (bool has_more = walk_start(walk); has_more; has_more = walk_on(walk)) {
        if (++*count > most_contents)
            return FAIL(why, POLYA_ELIMIT,
                        "this may take in %zu contents, and there are more; narrow their ranges",
                        most_contents);
        for (uint32_t color = 0; color < walk->colors; color++)
            bounds[color] = (uint16_t)larger(bounds[color], walk->content[color]);
    }
    qsort(bounds, walk->colors, sizeof *bounds, compare_uint16);
    for (uint32_t color = 0; color < walk->colors; color++)
        bounds[color] = (uint16_t)smaller(bounds[color], walk->degree / (walk->colors - color));
    return POLYA_OK;
}

/* Where the permutation sends the content: to itself (0), to an earlier one of the walk (-1), or
 * elsewhere (1). */
static int compare_image(const content_walk *walk, const uint16_t *images)
{
    int order = 0;
    for (uint32_t color = 0; color < walk->colors; color++) {
        const uint16_t points = walk->content[images[color]];
        if (points < walk->least[color] || points > walk->most[color])
            return 1;
        if (order == 0 && points != walk->content[color])
            order = points < walk->content[color] ? -1 : 1;
    }
    return order;
}

static bool is_first_of_its_class(const content_walk *walk, const permutations *recolorings)
{
    for (size_t i = 0; i < recolorings->count; i++)
        if (compare_image(walk, permutation_at(recolorings, i)) < 0)
            return false;
    return true;
}

static uint32_t find_cycles(color_cycle *cycles, const content_walk *walk, const uint16_t *images)
{
    uint32_t count = 0;
    for (uint32_t first = 0; first < walk->colors; first++) {
        uint32_t period = 1;
        uint32_t color = images[first];
        for (; color > first; color = images[color])
            period++;
        if (color == first)
            cycles[count++] =
                (color_cycle){(uint16_t)period, (uint16_t)(period * walk->content[first])};
    }
    return count;
}

/* Burnside's lemma, for the permutations of the colours that keep the content. */
static polya_status count_content(content_counter *counter, mpz_t orbits, const content_walk *walk,
                                  const permutations *recolorings)
{
    polya_status status = POLYA_OK;
    unsigned long keeping = 0;
    mpz_set_ui(orbits, 0);
    for (size_t i = 0; status == POLYA_OK && i < recolorings->count; i++) {
        const uint16_t *images = permutation_at(recolorings, i);
        color_cycle cycles[POLYA_MAX_DEGREE];
        if (compare_image(walk, images) != 0)
            continue;
        keeping++;
        status = content_counter_add(counter, orbits, cycles, find_cycles(cycles, walk, images));
    }
    if (status == POLYA_OK && mpz_tdiv_q_ui(orbits, orbits, keeping) != 0)
        return FAIL(&counter->source->ctx->why, POLYA_ECHECK,
                    "the order of the colour group does not divide Burnside's sum");
    return status;
}

polya_status contents_visit(class_source *source, const polya_group *group,
                            const orbit_request *request, content_visitor visitor)
{
    polya_context *ctx = source->ctx;
    const orbit_question *asked = &request->asked;
    content_walk walk = {.least = asked->content,
                         .most = asked->kind == BY_CONTENT ? asked->content : request->most_content,
                         .colors = asked->number,
                         .degree = group->degree};
    permutations *recolorings = NULL;
    polya_status status =
        request->color_group
            ? color_group_elements(ctx, &recolorings, request->color_group, walk.colors)
            : permutations_new(&ctx->why, &recolorings, walk.colors, 1);
    size_t count = 0;
    uint16_t bounds[POLYA_MAX_DEGREE] = {0};
    if (status == POLYA_OK)
        status = measure(&ctx->why, &count, bounds, &walk,
                         smaller(asked->kind == FOR_CONTENT_TABLE ? MAX_ROWS : SIZE_MAX,
                                 MAX_STEPS / walk.colors / recolorings->count));
    if (status != POLYA_OK || count == 0) {
        free(recolorings);
        return status;
    }
    content_counter counter;
    status = content_counter_open(&counter, source, group, request->color_group ? NULL : bounds,
                                  walk.colors, count);
    mpz_t orbits;
    mpz_init(orbits);
    for (bool has_more = walk_start(&walk); status == POLYA_OK && has_more;
         has_more = walk_on(&walk)) {
        if (!is_first_of_its_class(&walk, recolorings))
            continue;
        status = count_content(&counter, orbits, &walk, recolorings);
        if (status == POLYA_OK)
            status = visitor.receive(visitor.user, walk.content, orbits);
    }
    mpz_clear(orbits);
    content_counter_close(&counter);
    free(recolorings);
    return status;
}
