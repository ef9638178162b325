#include "orbit/graph6.h"

enum { BITS = 6, BIAS = 63, MOST_SHORT_SIZE = 62 };

pair_points pair_points_of(const polya_group *group)
{
    if (group->form == GROUP_TRIVIAL && group->degree < 2)
        return (pair_points){GROUP_TRIVIAL, group->degree + 1};
    if (!group_form_is_induced(group->form) || group_tuple_size(group) != 2)
        return (pair_points){GROUP_GENERATED, 0};
    return (pair_points){group->form == GROUP_SUBSETS ? GROUP_PAIRS : group->form,
                         group->parts[0]->degree};
}

uint32_t pair_points_number(pair_points points, uint32_t a, uint32_t b)
{
    const uint32_t n = points.vertices;
    if (points.form == GROUP_TUPLES)
        return a * n + b;
    if (points.form == GROUP_ORDERED_PAIRS)
        return a * (n - 1) + b - (b > a);
    return a * (2 * n - a - 1) / 2 + b - a - 1;
}

polya_status graph6_check(fault *why, pair_points points, uint32_t colors, bool is_directed)
{
    const char *name = is_directed ? "digraph6" : "graph6";
    if (points.form == GROUP_GENERATED)
        return FAIL(why, POLYA_EINPUT, "%s needs a group that acts on pairs, such as %s", name,
                    is_directed ? "digraphs:N" : "graphs:N");
    if (points.form != GROUP_TRIVIAL && is_directed == (points.form == GROUP_PAIRS))
        return FAIL(why, POLYA_EINPUT, "these graphs are %s, so they need %s and not %s",
                    is_directed ? "undirected" : "directed", is_directed ? "graph6" : "digraph6",
                    name);
    if (colors > 2)
        return FAIL(why, POLYA_EINPUT, "%s has room for two colours, not %u", name, colors);
    return POLYA_OK;
}

static bool has_arc(pair_points points, const uint8_t *colors, uint32_t from, uint32_t to)
{
    if (points.form == GROUP_TRIVIAL)
        return from + to == 1 && colors[0];
    if (from == to && points.form != GROUP_TUPLES)
        return false;
    if (from > to && points.form == GROUP_TOURNAMENTS)
        return !colors[pair_points_number(points, to, from)];
    return colors[pair_points_number(points, from, to)];
}

/* graph6 has the upper triangle column by column, and digraph6 the whole matrix row by row. */
void graph6_write(char line[GRAPH6_SIZE], pair_points points, const uint8_t *colors,
                  bool is_directed)
{
    const uint32_t n = points.vertices;
    if (is_directed)
        *line++ = '&';
    if (n > MOST_SHORT_SIZE) {
        *line++ = '~';
        *line++ = BIAS;
        *line++ = (char)(BIAS + (n >> BITS));
    }
    *line++ = (char)(BIAS + n % (1U << BITS));
    uint32_t bits = 0;
    uint32_t count = 0;
    for (uint32_t i = 0; i < n; i++) {
        for (uint32_t j = 0; j < (is_directed ? n : i); j++) {
            bits = bits << 1 | has_arc(points, colors, is_directed ? i : j, is_directed ? j : i);
            if (++count < BITS)
                continue;
            *line++ = (char)(BIAS + bits);
            bits = count = 0;
        }
    }
    if (count > 0)
        *line++ = (char)(BIAS + (bits << (BITS - count)));
    *line = '\0';
}
