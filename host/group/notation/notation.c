#include "group/notation/notation.h"

#include "group/notation/doubts.h"
#include "group/notation/wrapping.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    notation text;
    permutations *list; /* NULL in a first pass, which only counts. */
    size_t count;
    uint16_t inverse[POLYA_MAX_DEGREE]; /* Of the last generator. */
    uint32_t seen_in[POLYA_MAX_DEGREE]; /* The item that last held each point. */
    bool could_be_images;               /* Every innermost list of the text. */
} reader;

/* The numbers from `first` up to `end`, from 0, none of them twice. */
static polya_status gather(reader *self, uint16_t *points, uint32_t *count, const item *first,
                           const item *end, const char *whole)
{
    const uint32_t stamp = (uint32_t)(first - self->text.tree.items);
    *count = 0;
    for (const item *next = first; next < end; next++) {
        if (next->kind != ITEM_NUMBER)
            return FAIL_AT(&self->text.tree, next->offset, POLYA_EINPUT,
                           "a number was expected here");
        for (uint32_t i = 0, digits = points_in(&self->text, next); i < digits; i++) {
            const written_point point = point_of(&self->text, next, i);
            const uint32_t number = point.value - self->text.first_point;
            if (self->seen_in[number] == stamp)
                return FAIL_AT(&self->text.tree, point.offset, POLYA_EINPUT,
                               "point %u is repeated in this %s", point_name(&self->text, point),
                               whole);
            self->seen_in[number] = stamp;
            points[(*count)++] = (uint16_t)number;
        }
    }
    return POLYA_OK;
}

static void start_generator(reader *self)
{
    self->count++;
    if (self->list)
        permutation_set_identity(self->inverse, self->text.degree);
}

/* Applies the cycle after the generator so far. */
static polya_status append_cycle(reader *self, const item *cycle)
{
    if (!self->list)
        return POLYA_OK;
    uint16_t points[POLYA_MAX_DEGREE];
    uint32_t count = 0;
    const polya_status status =
        gather(self, points, &count, cycle + 1, cycle + cycle->size, "cycle");
    uint16_t *images = permutation_at(self->list, self->count - 1);
    for (uint32_t i = 0; cycle->gap == GAP_BLANK && i < count; i++)
        if (images[points[i]] != points[i])
            notation_note(&self->text, cycle->offset,
                          "this cycle overlaps those before it, and is multiplied into their "
                          "generator; a comma before it makes it one of its own");
    uint16_t source = count > 0 ? self->inverse[points[count - 1]] : 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint16_t next_source = self->inverse[points[i]];
        images[source] = points[i];
        self->inverse[points[i]] = source;
        source = next_source;
    }
    return status;
}

static polya_status read_images(reader *self, const item *first, const item *end)
{
    start_generator(self);
    if (!self->list)
        return POLYA_OK;
    uint16_t *images = permutation_at(self->list, self->count - 1);
    uint32_t count = 0;
    const polya_status status = gather(self, images, &count, first, end, "list of images");
    for (uint32_t i = 0; status == POLYA_OK && i < count; i++)
        if (images[i] >= count)
            return FAIL_AT(&self->text.tree, first[i].offset, POLYA_EINPUT,
                           "a list of %u images holds the points %u to %u, and not %u; a cycle "
                           "needs round brackets",
                           count, self->text.first_point, self->text.first_point + count - 1,
                           first[i].value);
    return status;
}

/* Whether it has the form [(1,2), (3,4)] or, for ITEM_LIST, [[1,2], [3,4]]. */
static bool is_list_of(const item *list, item_kind kind)
{
    for (const item *next = list + 1; next < item_end(list); next = item_end(next))
        if (next->kind != kind || item_is_joined(next) || !item_holds_only_numbers(next))
            return false;
    return true;
}

/* Cycles that each held all of the same points would be no way to write one permutation. */
static bool holds_image_lists(const reader *self, const item *list)
{
    for (const item *next = list + 1; next < item_end(list); next = item_end(next)) {
        if (next->value != list[1].value)
            return false;
        for (const item *number = next + 1; number < item_end(next); number = item_end(number))
            if (number->value - self->text.first_point >= next->value)
                return false;
    }
    return list->value > 1;
}

static polya_status read_generators(reader *self, const item *parent);

static polya_status read_as_cycles(reader *self, const item *list)
{
    polya_status status = POLYA_OK;
    start_generator(self);
    for (const item *next = list + 1; next < item_end(list); next = item_end(next))
        status = status == POLYA_OK ? append_cycle(self, next) : status;
    return status;
}

/* Of the form [[1,2], [3,4]]. */
static polya_status read_lists(reader *self, const item *list)
{
    const polya_generators_format format = self->text.format;
    if (format == POLYA_GENERATORS_IMAGES ||
        (!notation_has_only_cycles(&self->text) && holds_image_lists(self, list)))
        return read_generators(self, list);
    if (self->could_be_images)
        notation_note(&self->text, list->offset,
                      "reading the inner lists as the cycles of one generator; if each is a list "
                      "of images, give " INPUT_FORMAT_SETTING " images");
    return read_as_cycles(self, list);
}

static polya_status read_list(reader *self, const item *list, const item *parent)
{
    const bracket_tree *tree = &self->text.tree;
    if (list->kind != ITEM_LIST)
        return read_generators(self, list);
    if (list->value > 0 && item_holds_only_numbers(list))
        return read_images(self, list + 1, list + list->size);
    if (parent->kind == ITEM_GROUP && parent->value == 1)
        return read_generators(self, list);
    if (is_list_of(list, ITEM_LIST))
        return read_lists(self, list);
    if (!is_list_of(list, ITEM_CYCLE))
        return read_generators(self, list);
    const bool is_round = tree->text[list[1].offset] == '(';
    if (parent != tree->items || parent->value > 1 || !is_round ||
        self->text.format == POLYA_GENERATORS_CYCLE_LISTS)
        return read_as_cycles(self, list);
    const bool is_quoted = strchr("'\"", tree->text[list[1].offset - 1]) != NULL;
    if (list->value > 1 && tree->text[list->offset] == '[' && !is_quoted)
        notation_note(&self->text, list->offset,
                      "reading the list as %u generators; for one, write its cycles with no "
                      "commas between them, or give " INPUT_FORMAT_SETTING " cycle-lists",
                      list->value);
    return read_generators(self, list);
}

/* Recurses no deeper than the brackets. Numbers outside all brackets are a list of images a line.
 */
static polya_status read_generators(reader *self, const item *parent)
{
    const bracket_tree *tree = &self->text.tree;
    const item *end = item_end(parent);
    polya_status status = POLYA_OK;
    bool follows_cycle = false;
    for (const item *next = parent + 1; status == POLYA_OK && next < end;) {
        const item *after = next + next->size;
        if (next->gap == GAP_PRODUCT && (!follows_cycle || next->kind != ITEM_CYCLE)) {
            status = FAIL_AT(tree, next->offset, POLYA_EINPUT,
                             "only cycles can be multiplied; write this product as (1,2)*(2,3)");
        } else if (next->kind == ITEM_CYCLE) {
            if (!follows_cycle || !item_is_joined(next))
                start_generator(self);
            status = append_cycle(self, next);
        } else if (next->kind != ITEM_NUMBER) {
            status = read_list(self, next, parent);
        } else if (parent != tree->items || item_is_joined(next) ||
                   notation_has_only_cycles(&self->text)) {
            status = FAIL_AT(tree, next->offset, POLYA_EINPUT,
                             "this number is in no cycle or list of images");
        } else {
            after = wrapping_end_of_numbers(&self->text, next);
            status = read_images(self, next, after);
        }
        follows_cycle = next->kind == ITEM_CYCLE;
        next = after;
    }
    return status;
}

/* A format leaves one meaning to every innermost bracket. */
static void apply_format(notation *text)
{
    for (item *next = text->tree.items + 1; next < item_end(text->tree.items); next++) {
        if (next->kind == ITEM_NUMBER || next->value == 0 || !item_holds_only_numbers(next))
            continue;
        if (text->format == POLYA_GENERATORS_IMAGES)
            next->kind = ITEM_LIST;
        else if (notation_has_only_cycles(text))
            next->kind = ITEM_CYCLE;
    }
}

static polya_status read_text(reader *self, uint32_t degree)
{
    notation *text = &self->text;
    polya_status status = brackets_parse(&text->tree);
    if (status != POLYA_OK)
        return status;
    apply_format(text);
    status = points_measure(text, degree);
    if (status != POLYA_OK)
        return status;
    wrapping_join_lines(text);
    self->could_be_images = doubts_could_be_images(text);
    status = doubts_check(text);
    if (status == POLYA_OK)
        status = read_generators(self, text->tree.items);
    if (status == POLYA_OK)
        status = permutations_new(text->tree.why, &self->list, text->degree, self->count);
    self->count = 0;
    if (status == POLYA_OK)
        status = read_generators(self, text->tree.items);
    return status;
}

polya_status notation_read(polya_context *ctx, permutations **generators, const char *text,
                           const char *name, uint32_t degree, polya_generators_format format)
{
    reader self = {
        .text = {.tree = {.why = &ctx->why, .text = text, .name = name}, .format = format}};
    const polya_status status = read_text(&self, degree);
    free(self.text.tree.items);
    if (status == POLYA_OK && self.text.note.text[0])
        context_notify(ctx, POLYA_NOTICE_WARNING, "%s", self.text.note.text);
    if (status == POLYA_OK)
        *generators = self.list;
    else
        free(self.list);
    return status;
}
