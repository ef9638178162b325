#include "orbit/sample/kept_colorings.h"

#include "base/array.h"
#include "base/draw.h"
#include "orbit/canon/tournament.h"

#include <string.h>

void kept_init(kept_colorings *self, polya_context *ctx, const orbit_request *request,
               uint32_t degree, uint32_t tournament_vertices)
{
    *self = (kept_colorings){.degree = degree,
                             .colors = request->asked.kind == BY_COLORS ? request->asked.number : 0,
                             .permutes_colors = request->color_group != NULL,
                             .tournament_vertices = tournament_vertices};
    if (self->colors == 0)
        shares_init(&self->shares, ctx, request, degree);
}

void kept_clear(kept_colorings *self)
{
    shares_clear(&self->shares);
    tally_clear(&self->counts);
}

static uint32_t next_color(const kept_colorings *self, const uint16_t *element, uint32_t color)
{
    return self->permutes_colors ? element[self->degree + color] - self->degree : color;
}

/* A cycle may start with any colour that comes back in its length. Returns how many do. */
static uint32_t list_first_colors(const kept_colorings *self, uint8_t *firsts,
                                  const uint16_t *element, uint32_t length)
{
    uint32_t count = 0;
    for (uint32_t color = 0; color < self->colors; color++) {
        uint32_t period = 1;
        for (uint32_t at = color; (at = next_color(self, element, at)) != color;)
            period++;
        if (length % period == 0)
            firsts[count++] = (uint8_t)color;
    }
    return count;
}

/* Whether a power of the element reverses an arc. */
static bool reverses_arc(const kept_colorings *self, const uint16_t *element)
{
    for (uint32_t arc = 0; arc < self->degree; arc++) {
        const uint32_t reverse = tournament_reverse(arc, self->tournament_vertices);
        for (uint32_t at = element[arc]; at > arc; at = element[at])
            if (at == reverse)
                return true;
    }
    return false;
}

static polya_status count_shares(kept_colorings *self, mpz_t count, const cycle_type *type)
{
    mpz_ptr entry = cycle_type_at(&self->counts, type);
    if (!entry)
        return OUT_OF_MEMORY(&self->shares.ctx->why);
    if (mpz_sgn(entry) == 0) {
        shares_set_type(&self->shares, type);
        shares_count(&self->shares, entry);
        mpz_add_ui(entry, entry, 1);
    }
    mpz_sub_ui(count, entry, 1);
    return self->shares.status;
}

polya_status kept_count(kept_colorings *self, mpz_t count, const uint16_t *element)
{
    cycle_type type;
    cycle_type_of_permutation(&type, element, self->degree);
    if (self->colors == 0)
        return count_shares(self, count, &type);
    if (self->tournament_vertices > 0) {
        mpz_set_ui(count, !reverses_arc(self, element));
        mpz_mul_2exp(count, count, cycle_type_cycles(&type) / 2);
        return POLYA_OK;
    }
    mpz_t power;
    mpz_init(power);
    mpz_set_ui(count, 1);
    for (const cycle_run *run = type.runs; run < type.runs + type.size; run++) {
        uint8_t firsts[POLYA_MAX_LISTED_COLORS];
        mpz_ui_pow_ui(power, list_first_colors(self, firsts, element, run->length), run->count);
        mpz_mul(count, count, power);
    }
    mpz_clear(power);
    return POLYA_OK;
}

static polya_status draw_first_colors(kept_colorings *self, uint8_t *colors,
                                      const uint16_t *element, uint64_t *random)
{
    uint16_t lengths[POLYA_MAX_DEGREE];
    const uint32_t cycles = permutation_cycles(lengths, element, self->degree);
    if (self->colors == 0) {
        cycle_type type;
        cycle_type_of_permutation(&type, element, self->degree);
        shares_set_type(&self->shares, &type);
        return shares_draw(&self->shares, colors, lengths, cycles, random);
    }
    uint8_t firsts[POLYA_MAX_LISTED_COLORS];
    for (uint32_t i = 0, count = 0; i < cycles; i++) {
        if (i == 0 || lengths[i] != lengths[i - 1])
            count = list_first_colors(self, firsts, element, lengths[i]);
        colors[i] = firsts[draw_below(random, count)];
    }
    return POLYA_OK;
}

/* In a tournament, the later of two opposite cycles of arcs decides both. */
polya_status kept_draw(kept_colorings *self, uint8_t *coloring, const uint16_t *element,
                       uint64_t *random)
{
    uint8_t firsts[POLYA_MAX_DEGREE] = {0};
    const polya_status status = draw_first_colors(self, firsts, element, random);
    bool is_colored[POLYA_MAX_DEGREE];
    memset(is_colored, false, self->degree);
    for (uint32_t start = 0, cycle = 0; status == POLYA_OK && start < self->degree; start++) {
        if (is_colored[start])
            continue;
        for (uint32_t point = start, color = firsts[cycle++]; !is_colored[point];
             point = element[point], color = next_color(self, element, color)) {
            coloring[point] = (uint8_t)color;
            is_colored[point] = true;
            if (self->tournament_vertices > 0)
                coloring[tournament_reverse(point, self->tournament_vertices)] = !color;
        }
    }
    return status;
}

/* A partition of the sum is told by how many of its columns have each height. */
static polya_status draw_partition(kept_colorings *self, uint8_t *coloring, uint64_t *random)
{
    cycle_type type = {0};
    uint16_t heights[POLYA_MAX_LISTED_COLORS];
    for (; type.size < smaller(self->degree, self->shares.total); type.size++) {
        heights[type.size] = (uint16_t)(type.size + 1);
        type.runs[type.size] = (cycle_run){heights[type.size], 1};
    }
    memset(coloring, 0, self->degree);
    shares_set_type(&self->shares, &type);
    const polya_status status = shares_draw(&self->shares, coloring, heights, type.size, random);
    for (uint32_t point = type.size; point-- > 1;)
        coloring[point - 1] += coloring[point];
    return status;
}

polya_status kept_draw_multiset(kept_colorings *self, uint8_t *coloring, uint64_t *random)
{
    if (self->shares.is_sum)
        return draw_partition(self, coloring, random);
    uint16_t content[POLYA_MAX_LISTED_COLORS] = {0};
    if (self->colors > 0)
        draw_composition(random, content, self->colors, self->degree);
    else if (shares_draw(&self->shares, NULL, NULL, 0, random) != POLYA_OK)
        return self->shares.status;
    const uint16_t *uses = self->colors > 0 ? content : self->shares.missing;
    for (uint32_t color = 0, point = 0; point < self->degree; point += uses[color++])
        memset(coloring + point, (int)color, uses[color]);
    return POLYA_OK;
}
