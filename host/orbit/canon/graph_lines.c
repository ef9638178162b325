#include "orbit/canon/graph_lines.h"

#include "base/array.h"

#include <polya/orbit_sample.h>

#include <string.h>

enum { BITS = 6, BIAS = 63, LONG_SIZE_BYTES = 4 };

_Static_assert(POLYA_GRAPH6_SIZE >= GRAPH6_SIZE, "a line fits the public size");

typedef struct {
    bool is_directed;
    uint32_t vertices; /* 0 if the line is in neither format. */
    const char *bits;
} graph_line;

static graph_line parse(const char *line)
{
    const char *header_end = strstr(line, "graph6<<");
    line = header_end ? header_end + strlen("graph6<<") : line;
    graph_line graph = {.is_directed = *line == '&'};
    line += graph.is_directed;
    const size_t length = strlen(line);
    for (size_t i = 0; i < length; i++)
        if (line[i] < BIAS || line[i] > '~')
            return graph;
    const size_t start = *line == '~' ? LONG_SIZE_BYTES : 1;
    uint64_t n = 0;
    for (size_t i = start > 1; i < smaller(start, length); i++)
        n = n << BITS | (uint64_t)(line[i] - BIAS);
    if (length == start + ((graph.is_directed ? n * n : n * (n - 1) / 2) + BITS - 1) / BITS) {
        graph.vertices = (uint32_t)n;
        graph.bits = line + start;
    }
    return graph;
}

bool graph_line_is_valid(const char *line)
{
    return parse(line).vertices > 0;
}

/* In graph6, `from` is the lesser. */
static bool has_arc(graph_line graph, uint32_t from, uint32_t to)
{
    const uint32_t bit = graph.is_directed ? from * graph.vertices + to : to * (to - 1) / 2 + from;
    return (graph.bits[bit / BITS] - BIAS) >> (BITS - 1 - bit % BITS) & 1;
}

polya_status graph_line_read(fault *why, uint8_t *colors, pair_points points, const char *line)
{
    const graph_line graph = parse(line);
    if (graph.vertices == 0)
        return FAIL(why, POLYA_EINPUT, "this line is not in graph6 or digraph6");
    if (graph6_check(why, points, 2, graph.is_directed) != POLYA_OK)
        return POLYA_EINPUT;
    if (graph.vertices != points.vertices)
        return FAIL(why, POLYA_EINPUT, "this graph has %u vertices, and the group has %u",
                    graph.vertices, points.vertices);
    const bool is_ordered = points.form == GROUP_ORDERED_PAIRS || points.form == GROUP_TUPLES;
    for (uint32_t a = 0; a < graph.vertices; a++) {
        for (uint32_t b = 0; b < graph.vertices; b++) {
            if (a < b || (is_ordered && a > b) || points.form == GROUP_TUPLES)
                colors[pair_points_number(points, a, b)] = has_arc(graph, a, b);
            else if (a == b && graph.is_directed && has_arc(graph, a, a))
                return FAIL(why, POLYA_EINPUT, "this digraph has a loop, and the group has none");
            else if (a > b && graph.is_directed && has_arc(graph, a, b) == has_arc(graph, b, a))
                return FAIL(why, POLYA_EINPUT, "this digraph is no tournament");
        }
    }
    return POLYA_OK;
}

polya_status polya_coloring_to_graph6(polya_context *ctx, char line[POLYA_GRAPH6_SIZE],
                                      const polya_group *group, const uint8_t *coloring,
                                      bool is_directed)
{
    polya_status status = group_check_points(&ctx->why, group);
    uint32_t colors = 0;
    for (uint32_t point = 0; status == POLYA_OK && point < group->degree; point++)
        colors = (uint32_t)larger(colors, coloring[point] + 1U);
    if (status == POLYA_OK)
        status = graph6_check(&ctx->why, pair_points_of(group), colors, is_directed);
    if (status == POLYA_OK)
        graph6_write(line, pair_points_of(group), coloring, is_directed);
    return status;
}
