/* Writes packings, and the pieces of a puzzle, as JSON: an object with one list, an item a line.
 * Jansson writes only whole values, so the brackets around the items are ours. */
#include "base/text.h"
#include "io/sink.h"
#include "packing/solutions.h"

#include <polya/pictures.h>

typedef struct {
    sink out;
    const char *key; /* A plain word. */
    uint64_t count;
} item_list;

/* Takes over the item, which is NULL if memory ran out. */
static polya_status list_add(item_list *list, json_t *item)
{
    char *text = item ? json_dumps(item, JSON_PRESERVE_ORDER) : NULL;
    json_decref(item);
    if (!text)
        return OUT_OF_MEMORY(list->out.why);
    if (list->count++ == 0)
        fprintf(list->out.to, "{\"%s\": [\n  %s", list->key, text);
    else
        fprintf(list->out.to, ",\n  %s", text);
    free(text);
    return POLYA_OK;
}

/* A list that failed stays open, so that no reader takes it for complete. */
static polya_status list_finish(item_list *list, polya_status status)
{
    if (status == POLYA_OK && list->count == 0)
        fprintf(list->out.to, "{\"%s\": []}\n", list->key);
    else if (status == POLYA_OK)
        fputs("\n]}\n", list->out.to);
    return sink_finish(&list->out, status);
}

/* Takes over the value. When memory runs out the array becomes NULL, and stays so. */
static void append(json_t **array, json_t *value)
{
    if (json_array_append_new(*array, value) == 0)
        return;
    json_decref(*array);
    *array = NULL;
}

static json_t *json_of_cell(cell at)
{
    return json_pack("[iii]", at.at[0], at.at[1], at.at[2]);
}

/* Adds the cells to an object, which it takes over, and their colours if any has one. */
static json_t *with_cells(json_t *piece, piece_form form)
{
    json_t *cells = json_array();
    for (uint32_t i = 0; i < form.size; i++)
        append(&cells, json_of_cell(form.cells[i].at));
    bool has_failed = json_object_set_new(piece, "cells", cells) != 0;
    if (piece_form_has_colors(form)) {
        json_t *colors = json_array();
        for (uint32_t i = 0; i < form.size; i++)
            append(&colors, json_integer(form.cells[i].color));
        has_failed |= json_object_set_new(piece, "colors", colors) != 0;
    }
    if (!has_failed)
        return piece;
    json_decref(piece);
    return NULL;
}

static json_t *json_of_empty_cells(const polya_puzzle *puzzle, const packing *found)
{
    bool is_filled[POLYA_MAX_FIGURE_CELLS] = {false};
    for (uint32_t i = 0; i < found->cell_count; i++)
        is_filled[puzzle_find_cell(puzzle, found->cells[i].at)] = true;
    json_t *empty = json_array();
    for (uint32_t i = 0; i < puzzle->cell_count; i++)
        if (!is_filled[i])
            append(&empty, json_of_cell(puzzle->cells[i].at));
    return empty;
}

static json_t *json_of_packing(const polya_puzzle *puzzle, const packing *found)
{
    json_t *pieces = json_array();
    piece_cell cells[POLYA_MAX_FIGURE_CELLS];
    for (uint32_t piece = 0, next = 0; piece < found->piece_count; piece++) {
        piece_form form = {cells, 0};
        for (; next < found->cell_count && found->cells[next].piece == (int32_t)piece; next++)
            cells[form.size++] = (piece_cell){found->cells[next].at, found->colors[next]};
        json_t *named = json_pack("{ssss}", "name", found->names[piece], "mark",
                                  text_of_character(found->marks[piece]).text);
        append(&pieces, with_cells(named, form));
    }
    return json_pack("{soso}", "pieces", pieces, "empty", json_of_empty_cells(puzzle, found));
}

polya_status polya_packings_write_json(polya_context *ctx, uint64_t *count, FILE *to,
                                       const char *name, polya_packings *packings, uint64_t most)
{
    item_list list = {.out = {.why = &ctx->why, .to = to, .name = name}, .key = "solutions"};
    polya_status status = POLYA_OK;
    for (const packing *found = NULL; status == POLYA_OK && list.count < most && !ferror(to) &&
                                      (status = packings_next(packings, &found)) == POLYA_OK &&
                                      found;)
        status = list_add(&list, json_of_packing(packings_puzzle(packings), found));
    status = list_finish(&list, status);
    *count = status == POLYA_OK ? list.count : *count;
    return status;
}

static json_t *json_of_listed(const listed_piece *piece)
{
    json_t *most = piece->most == POLYA_ANY_NUMBER ? json_null() : json_integer(piece->most);
    json_t *named =
        json_pack("{sssssiso}", "name", piece->name, "mark", text_of_character(piece->mark).text,
                  "least", (int)piece->least, "most", most);
    return with_cells(named, piece->drawn);
}

polya_status polya_puzzle_write_pieces_json(polya_context *ctx, FILE *to, const char *name,
                                            const polya_puzzle *puzzle)
{
    item_list list = {.out = {.why = &ctx->why, .to = to, .name = name}, .key = "pieces"};
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < puzzle->listed_count; i++)
        status = list_add(&list, json_of_listed(&puzzle->listed[i]));
    return list_finish(&list, status);
}
