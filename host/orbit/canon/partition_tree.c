#include "orbit/canon/partition_tree.h"

#include "base/array.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { FEW_VERTICES = 32, COLORS = UINT8_MAX + 1, MOST_VISITED_BYTES = 1 << 26 };

static uint16_t *cell_ends_at(const partition_tree *self, uint32_t depth)
{
    return self->cell_ends + (size_t)depth * self->vertices;
}

static uint8_t *row_of(const partition_tree *self, uint32_t vertex)
{
    return self->table + (size_t)vertex * self->layout.columns;
}

/* Whether exchanging two vertices of a graph keeps its colours with the `count` given ones. */
static bool are_twins(const partition_tree *self, uint32_t one, uint32_t other,
                      const uint16_t *vertices, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t third = vertices[i];
        if (third != one && third != other &&
            (row_of(self, one)[third] != row_of(self, other)[third] ||
             row_of(self, third)[one] != row_of(self, third)[other]))
            return false;
    }
    return row_of(self, one)[other] == row_of(self, other)[one];
}

void tree_start(partition_tree *self, const uint8_t *colors)
{
    const matrix_layout *layout = &self->layout;
    for (uint32_t place = 0; place < layout->degree; place++) {
        const matrix_entry entry = layout->entries[place];
        row_of(self, entry.row)[entry.column] = colors[place];
        if (layout->kind == GRAPH)
            row_of(self, entry.column)[entry.row] = colors[place];
    }
    for (uint32_t row = 0; row < layout->rows; row++) {
        uint32_t first = 0;
        while (layout->kind == MATRIX
                   ? memcmp(row_of(self, first), row_of(self, row), layout->columns) != 0
                   : !are_twins(self, first, row, self->orders, layout->rows))
            first++;
        self->twins[row] = (uint16_t)first;
    }
    hash_map_clear(&self->visited);
}

uint32_t tree_list_children(const partition_tree *self, tree_child *children, uint32_t depth)
{
    const uint16_t *vertices = tree_order(self, depth);
    const uint32_t end = cell_ends_at(self, depth)[vertices[depth]];
    for (uint32_t position = depth; position < end; position++)
        children[position - depth] = (tree_child){vertices[position], (uint16_t)position};
    return end - depth;
}

/* Each is a colour above a vertex. The sort is stable, and the greatest colour comes first. */
static void sort_by_color(uint32_t *items, uint32_t count)
{
    if (count > FEW_VERTICES) {
        uint32_t sorted[POLYA_MAX_DEGREE];
        uint32_t starts[COLORS + 1] = {0};
        for (uint32_t i = 0; i < count; i++)
            starts[COLORS - (items[i] >> 16)]++;
        for (uint32_t i = 1; i < COLORS; i++)
            starts[i] += starts[i - 1];
        for (uint32_t i = 0; i < count; i++)
            sorted[starts[COLORS - 1 - (items[i] >> 16)]++] = items[i];
        memcpy(items, sorted, count * sizeof *items);
        return;
    }
    for (uint32_t i = 1; i < count; i++) {
        const uint32_t item = items[i];
        uint32_t to = i;
        for (; to > 0 && items[to - 1] >> 16 < item >> 16; to--)
            items[to] = items[to - 1];
        items[to] = item;
    }
}

/* Splits the cells of `depth` between two positions. A vertex v has colors[(v - first) * stride],
 * where `first` is the first column. */
static void refine(partition_tree *self, uint32_t depth, uint32_t from, uint32_t to,
                   const uint8_t *colors, size_t stride)
{
    uint16_t *vertices = tree_order(self, depth);
    uint16_t *cell_ends = cell_ends_at(self, depth);
    for (uint32_t end; from < to; from = end) {
        end = cell_ends[vertices[from]];
        const uint32_t count = end - from;
        if (count == 1)
            continue;
        uint32_t items[POLYA_MAX_DEGREE];
        for (uint32_t i = 0; i < count; i++)
            items[i] = (uint32_t)colors[(vertices[from + i] - self->first_column) * stride] << 16 |
                       vertices[from + i];
        sort_by_color(items, count);
        for (uint32_t i = count, part_end = end; i-- > 0;) {
            if (i + 1 < count && items[i] >> 16 != items[i + 1] >> 16)
                part_end = from + i + 1;
            vertices[from + i] = (uint16_t)items[i];
            cell_ends[(uint16_t)items[i]] = (uint16_t)part_end;
        }
    }
}

static void make_child(partition_tree *self, uint32_t depth, tree_child child)
{
    const uint32_t count = self->vertices;
    uint16_t *vertices = tree_order(self, depth + 1);
    memcpy(vertices, vertices - count, count * sizeof *vertices);
    memcpy(cell_ends_at(self, depth + 1), cell_ends_at(self, depth), count * sizeof *vertices);
    vertices[child.position] = vertices[depth];
    vertices[depth] = child.vertex;
    cell_ends_at(self, depth + 1)[child.vertex] = (uint16_t)(depth + 1);
    const uint32_t end = depth + 1 == self->levels ? depth + 2 : depth + 1;
    const uint32_t from = self->is_by_rows ? (uint32_t)larger(end, self->first_column) : 0;
    for (uint32_t added = depth; !self->is_by_rows && added < end; added++)
        refine(self, depth + 1, 0, depth, self->table + vertices[added], count);
    for (uint32_t added = depth; (self->is_by_rows || self->layout.kind == DIGRAPH) && added < end;
         added++)
        refine(self, depth + 1, from, self->is_by_rows ? count : depth,
               row_of(self, vertices[added]), 1);
}

int tree_compare(partition_tree *self, uint8_t *greatest, uint32_t depth, tree_child child)
{
    make_child(self, depth, child);
    const uint16_t *rows = tree_order(self, depth + 1);
    const uint16_t *columns = rows + self->first_column;
    const uint32_t end = self->key_starts[depth + 1];
    int sign = 0;
    for (uint32_t place = self->key_starts[depth]; sign >= 0 && place < end; place++) {
        const matrix_entry entry = self->layout.entries[place];
        const uint8_t color =
            row_of(self, rows[entry.row])[columns[entry.column] - self->first_column];
        sign = sign > 0 ? 1 : (color > greatest[place]) - (color < greatest[place]);
        if (sign > 0)
            greatest[place] = color;
    }
    return sign;
}

/* A new vertex joins the cell before it if they are twins so far. Each order of that cell then
 * leads to one node, which is visited once. Forgetting a node only costs time. */
bool tree_descend(partition_tree *self, uint32_t depth, tree_child child)
{
    make_child(self, depth, child);
    if (self->is_by_rows || depth == 0 || depth + 1 == self->levels)
        return true;
    const uint16_t *vertices = tree_order(self, depth + 1);
    uint16_t *cell_ends = cell_ends_at(self, depth + 1);
    if (are_twins(self, vertices[depth - 1], child.vertex, vertices, depth))
        for (uint32_t i = depth; i-- > 0 && cell_ends[vertices[i]] == depth;)
            cell_ends[vertices[i]]++;
    if (hash_map_bytes(&self->visited) > MOST_VISITED_BYTES)
        hash_map_clear(&self->visited);
    const size_t known = self->visited.count;
    return !hash_map_at(&self->visited, cell_ends, self->vertices * sizeof *cell_ends) ||
           self->visited.count > known;
}

bool tree_node_is_kept(const partition_tree *self, uint32_t depth, const uint16_t *automorphism)
{
    const uint16_t *cell_ends = cell_ends_at(self, depth);
    for (uint32_t vertex = 0; vertex < self->vertices; vertex++)
        if (cell_ends[automorphism[vertex]] != cell_ends[vertex])
            return false;
    return true;
}

/* At every leaf, the cells are the sets of equal columns. */
void tree_weigh_leaf(const partition_tree *self, mpz_t elements)
{
    const uint16_t *vertices = tree_order(self, self->levels);
    for (uint32_t position = self->layout.rows; position < self->vertices; position++)
        mpz_mul_ui(elements, elements,
                   cell_ends_at(self, self->levels)[vertices[position]] - position);
}

void tree_clear(partition_tree *self)
{
    hash_map_clear(&self->visited);
    free(self->table);
    free(self->cell_ends);
    free(self->orders);
}

bool layout_is_by_rows(const matrix_layout *layout)
{
    for (uint32_t place = 1; place < layout->degree; place++)
        if (layout->entries[place].row < layout->entries[place - 1].row)
            return false;
    return true;
}

/* The depth at which an entry is settled. */
static uint32_t depth_of(const partition_tree *self, matrix_entry entry)
{
    const uint32_t last = self->levels - 1;
    if (self->is_by_rows)
        return (uint32_t)smaller(entry.row, last);
    if (self->layout.kind == GRAPH && entry.row == last)
        return last - 1; /* The last pair is known before its order is. */
    return (uint32_t)smaller(larger(entry.row, entry.column), last);
}

bool tree_init(partition_tree *self, const matrix_layout *layout)
{
    self->layout = *layout;
    self->is_by_rows = layout->kind == MATRIX || layout_is_by_rows(layout);
    self->first_column = layout->kind == MATRIX ? layout->rows : 0;
    self->vertices = self->first_column + layout->columns;
    self->levels = layout->rows - 1;
    for (uint32_t depth = 0, place = 0; depth < self->levels; depth++) {
        while (place < layout->degree && depth_of(self, layout->entries[place]) == depth)
            place++;
        self->key_starts[depth + 1] = (uint16_t)place;
    }
    assert(self->key_starts[self->levels] == layout->degree);
    self->orders = calloc((size_t)(self->levels + 1) * self->vertices, sizeof(uint16_t));
    self->cell_ends = calloc((size_t)(self->levels + 1) * self->vertices, sizeof(uint16_t));
    self->table = calloc(layout->rows, layout->columns);
    if (!self->orders || !self->cell_ends || !self->table)
        return false;
    permutation_set_identity(self->orders, self->vertices);
    for (uint32_t vertex = 0; vertex < self->vertices; vertex++)
        self->cell_ends[vertex] = (uint16_t)(vertex < layout->rows ? layout->rows : self->vertices);
    return true;
}
