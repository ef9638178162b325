#include "shape/stl/surface.h"

enum { CORNERS = 8, ALL_CORNERS = 0xFF };

size_t solid_find(solid of, cell at)
{
    const cell *found = bsearch(&at, of.cells, of.count, sizeof at, cell_sort_order);
    return found ? (size_t)(found - of.cells) : of.count;
}

static cell corner_offset(int corner)
{
    return (cell){{corner & 1, corner >> 1 & 1, corner >> 2}};
}

/* Block b lies between planes b and b + 1, and so joins cells b / 2 and (b + 1) / 2. */
static bool is_solid(solid of, cell block)
{
    if (block.at[0] < 0 || block.at[1] < 0 || block.at[2] < 0)
        return false;
    const cell first = {{block.at[0] / 2, block.at[1] / 2, block.at[2] / 2}};
    const int joined_axes = block.at[0] % 2 | block.at[1] % 2 << 1 | block.at[2] % 2 << 2;
    for (int corner = 0; corner < CORNERS; corner++)
        if ((corner & ~joined_axes) == 0 &&
            solid_find(of, cell_sum(first, corner_offset(corner))) == of.count)
            return false;
    return true;
}

static rectangle side_of(cell block, int face)
{
    const int axis = face / 2;
    const bool looks_up = face % 2 == 0;
    const int first_step = 2 * ((axis + (looks_up ? 1 : 2)) % 3);
    const int second_step = 2 * ((axis + (looks_up ? 2 : 1)) % 3);
    const cell start = looks_up ? cell_across(block, face) : block;
    const cell next = cell_across(start, first_step);
    return (rectangle){
        {start, next, cell_across(next, second_step), cell_across(start, second_step)}, face};
}

void surface_visit(solid of, bool has_gap, rectangle_visitor *visit, void *state)
{
    for (size_t i = 0; i < of.count; i++) {
        const cell core = cell_sum(of.cells[i], of.cells[i]);
        for (int corner = 0; corner < (has_gap ? CORNERS : 1); corner++) {
            const cell block = cell_sum(core, corner_offset(corner));
            if (!is_solid(of, block))
                continue;
            for (int face = 0; face < 6; face++) {
                const rectangle side = side_of(block, face);
                if (!is_solid(of, cell_across(block, face)))
                    visit(state, &side);
            }
        }
    }
}

/* Whether some of the eight cells round a point, a bit each, hang together by faces. */
static bool is_one_part(unsigned corners)
{
    unsigned reached = corners & -corners;
    for (int step = 0; step < CORNERS; step++)
        for (int corner = 0; corner < CORNERS; corner++)
            if (reached >> corner & 1)
                reached |= corners & (1U << (corner ^ 1) | 1U << (corner ^ 2) | 1U << (corner ^ 4));
    return reached == corners;
}

/* Round a point of a manifold, the filled cells are one part, and so are the empty ones. */
bool surface_is_pinched(solid of)
{
    for (size_t i = 0; i < of.count; i++) {
        for (int point = 0; point < CORNERS; point++) {
            const cell first = cell_difference(of.cells[i], corner_offset(point));
            unsigned filled = 0;
            for (int corner = 0; corner < CORNERS; corner++)
                if (solid_find(of, cell_sum(first, corner_offset(corner))) < of.count)
                    filled |= 1U << corner;
            if (!is_one_part(filled) || !is_one_part(filled ^ ALL_CORNERS))
                return true;
        }
    }
    return false;
}
