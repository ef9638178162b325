#include "pattern/orderly.h"

#include "base/array.h"
#include "job/launch/pool.h"
#include "pattern/frame.h"
#include "pattern/maps.h"
#include "pattern/sites.h"
#include "pattern/team_stages.h"
#include "pattern/validity.h"

#include "pattern/pattern_walk.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The roots are the first level with so many nodes, but no deeper than two thirds of the tree. */
enum { ENOUGH_ROOTS = 1 << 17, ENOUGH_SYMMETRIC_ROOTS = 1 << 12 };

typedef struct {
    pattern_walk head;
    symmetry_list keepers, cosets;
    invalid_bands invalid;
    pattern_node *roots;
    size_t root_count;
} walk_parts;

static void fill_sites(pattern_walk *walk, const pattern_question *asked, const cell_images *sites)
{
    const uint32_t cells = shape_cells(asked->shape);
    const uint32_t width = walk->frame.width;
    for (uint32_t cell = 0, latest = 0; cell < cells; cell++) {
        walk->first_in_site[cell] = sites->of[cell];
        walk->site_of[cell] =
            sites->of[cell] == cell ? (uint8_t)walk->site_count++ : walk->site_of[sites->of[cell]];
        latest = (uint32_t)larger(latest, walk->site_of[cell]);
        if (cell % width == width - 1)
            walk->sites[latest].known_rows = (uint8_t)(cell / width + 1);
    }
    for (uint32_t cell = 0; cell < cells; cell++) {
        pattern_site *site = &walk->sites[walk->site_of[cell]];
        const uint32_t region = asked->has_map ? shape_box_of(asked->shape, cell) : 0;
        /* A walk needs the most clues. Those that it may do without count as more room. */
        site->room[site->size] =
            (uint8_t)(asked->has_clues ? asked->most_clues - asked->least_clues : 0);
        for (uint32_t other = 0; other < cells; other++)
            if (walk->site_of[other] > walk->site_of[cell] &&
                (!asked->has_map || shape_box_of(asked->shape, other) == region))
                site->room[site->size]++;
        site->rows[site->size] = (uint8_t)(cell / width);
        site->shifts[site->size] = (uint8_t)(width - 1 - cell % width);
        site->regions[site->size++] = (uint8_t)region;
    }
}

/* One for each image of the map. */
static polya_status find_seeds(fault *why, walk_parts *parts, const pattern_question *asked)
{
    box_group boxes = {0};
    const polya_status status = box_group_find(why, &boxes, asked->shape);
    if (status != POLYA_OK)
        return status;
    box_map *images = calloc(boxes.count, sizeof *images);
    parts->roots = images ? calloc(boxes.count, sizeof *parts->roots) : NULL;
    if (parts->roots) {
        images[0].of[0] = (uint8_t)(asked->has_clues ? asked->most_clues : 0);
        parts->root_count = asked->has_map ? map_images(images, &boxes, &asked->map) : 1;
        for (size_t i = 0; i < parts->root_count; i++)
            memcpy(parts->roots[i].needed, images[i].of, sizeof parts->roots[i].needed);
    }
    free(images);
    free(boxes.moves);
    return parts->roots ? POLYA_OK : OUT_OF_MEMORY(why);
}

static polya_status find_parts(fault *why, walk_parts *parts, const pattern_question *asked)
{
    pattern_walk *head = &parts->head;
    polya_status status = frame_make(why, &head->frame, asked->shape);
    if (status != POLYA_OK)
        return status;
    frame_fill_least_rows(&head->frame);
    const cell_images sites = sites_find(asked->shape, asked->symmetry);
    fill_sites(head, asked, &sites);
    head->counts_clues = asked->has_clues;
    head->bars_full_boxes = asked->bars_full_units;
    head->bars_full_rows = shape_has_units_across(asked->shape, asked->shape.columns);
    head->bars_full_columns = shape_has_units_across(asked->shape, asked->shape.rows);
    if (asked->symmetry)
        status = sites_find_keepers(why, &parts->keepers, asked->shape, &sites);
    if (status == POLYA_OK && asked->symmetry)
        status = sites_find_cosets(why, &parts->cosets, asked->shape, &sites);
    if (status == POLYA_OK && asked->needs_validity)
        status = invalid_bands_find(why, &parts->invalid, false);
    return status != POLYA_OK ? status : find_seeds(why, parts, asked);
}

static void name_total(char key[SUM_KEY_SIZE], uint32_t index)
{
    snprintf(key, SUM_KEY_SIZE, "clues %u", index);
}

/* Sets the head's offsets. The roots come last. */
static pool_layout lay_out(walk_parts *parts)
{
    pattern_walk *head = &parts->head;
    pool_layout layout = {
        "list_patterns", sizeof(pattern_worker), sizeof *head, PATTERN_CELLS + 1, name_total, 0};
    head->keeper_count = (uint32_t)parts->keepers.count;
    head->coset_count = (uint32_t)parts->cosets.count;
    head->excluded_count = (uint32_t)parts->invalid.count;
    head->keepers = pool_reserve(&layout, parts->keepers.count * sizeof(cell_images));
    head->cosets = pool_reserve(&layout, parts->cosets.count * sizeof(cell_images));
    head->excluded = pool_reserve(&layout, parts->invalid.count * sizeof(uint32_t));
    head->roots = pool_reserve(&layout, 0);
    return layout;
}

static void write_tables(pattern_walk *walk, const walk_parts *parts)
{
    *walk = parts->head;
    for (size_t i = 0; i < parts->keepers.count; i++)
        WRITABLE_TABLE_AT(cell_images, walk, keepers)[i] = parts->keepers.items[i];
    for (size_t i = 0; i < parts->cosets.count; i++)
        WRITABLE_TABLE_AT(cell_images, walk, cosets)[i] = parts->cosets.items[i];
    for (size_t i = 0; i < parts->invalid.count; i++)
        WRITABLE_TABLE_AT(uint32_t, walk, excluded)[i] = parts->invalid.all[i];
}

static polya_status deepen_roots(polya_context *ctx, walk_parts *parts, const pattern_walk *walk)
{
    pattern_node *children = calloc(2 * parts->root_count + 1, sizeof *children);
    if (!children)
        return OUT_OF_MEMORY(&ctx->why);
    const uint32_t depth = ++parts->head.root_depth;
    size_t count = 0;
    for (size_t i = 0; i < 2 * parts->root_count; i++) {
        children[count] = parts->roots[i / 2];
        if (i % 2)
            change_site(&children[count], &walk->sites[depth - 1], 1);
        count += node_passes(walk, &children[count], depth, &(int32_t){0});
    }
    free(parts->roots);
    parts->roots = children;
    parts->root_count = count;
    return context_check_canceled(ctx);
}

static polya_status find_roots(polya_context *ctx, walk_parts *parts, size_t table_bytes,
                               bool is_other_split)
{
    pattern_walk *walk = malloc(table_bytes);
    if (!walk)
        return OUT_OF_MEMORY(&ctx->why);
    write_tables(walk, parts);
    const size_t enough =
        (size_t)(walk->keeper_count > 0 ? ENOUGH_SYMMETRIC_ROOTS : ENOUGH_ROOTS) >>
        (is_other_split ? 2 : 0);
    const uint32_t deepest = is_other_split ? walk->site_count / 2 : walk->site_count * 2 / 3;
    polya_status status = POLYA_OK;
    while (status == POLYA_OK && parts->root_count < enough && parts->head.root_depth < deepest)
        status = deepen_roots(ctx, parts, walk);
    free(walk);
    return status;
}

static polya_status add_stage(polya_context *ctx, plan *work, walk_parts *parts,
                              bool is_other_split, const shard *listed)
{
    pool_layout layout = lay_out(parts);
    const polya_status status = find_roots(ctx, parts, layout.table_bytes, is_other_split);
    const size_t first = listed ? parts->root_count * listed->index / listed->count : 0;
    const size_t count = listed ? parts->root_count * (listed->index + 1) / listed->count - first
                                : parts->root_count;
    if (status != POLYA_OK || count == 0)
        return status;
    layout.table_bytes = parts->head.roots + count * sizeof(pattern_node);
    layout.record_words = listed ? PATTERN_RECORD_WORDS : 0;
    pattern_walk *walk = pool_add_stage(work, "patterns", count, layout);
    if (!walk)
        return OUT_OF_MEMORY(&ctx->why);
    write_tables(walk, parts);
    team_stages_plan(work, walk);
    memcpy(WRITABLE_TABLE_AT(pattern_node, walk, roots), parts->roots + first,
           count * sizeof(pattern_node));
    return POLYA_OK;
}

polya_status pattern_add_stage(polya_context *ctx, plan *work, const pattern_question *asked,
                               bool is_other_split, const shard *listed)
{
    walk_parts parts = {0};
    polya_status status = find_parts(&ctx->why, &parts, asked);
    if (status == POLYA_OK)
        status = add_stage(ctx, work, &parts, is_other_split, listed);
    free(parts.keepers.items);
    free(parts.cosets.items);
    free(parts.roots);
    invalid_bands_clear(&parts.invalid);
    return status;
}
