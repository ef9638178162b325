#include "group/notation/notation.h"

#include "base/array.h"
#include "group/notation/brackets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    polya_context *ctx;
    bracket_tree tree;
    bool is_compact; /* Each digit in a cycle is a point, as in (123)(45). */
    uint32_t first_point, degree;
    permutations *list; /* NULL in a first pass, which only counts. */
    size_t count;
    uint16_t inverse[POLYA_MAX_DEGREE]; /* Of the last generator. */
    uint32_t seen_in[POLYA_MAX_DEGREE]; /* The item that last held each point. */
} reader;

typedef struct {
    uint32_t value, offset;
} written_point;

static const char *text_of(const reader *self, const item *number)
{
    return self->tree.text + number->offset;
}

/* How many points a number stands for. It follows its bracket directly if it is alone there. */
static uint32_t points_in(const reader *self, const item *number)
{
    const bool has_digits = self->is_compact && number[-1].kind == ITEM_CYCLE;
    return has_digits ? (uint32_t)strspn(text_of(self, number), "0123456789") : 1;
}

static written_point point_of(const reader *self, const item *number, uint32_t index)
{
    if (self->is_compact && number[-1].kind == ITEM_CYCLE)
        return (written_point){(uint32_t)(text_of(self, number)[index] - '0'),
                               number->offset + index};
    return (written_point){number->value, number->offset};
}

static polya_status choose_compactness(reader *self)
{
    const item *lone = NULL;
    self->is_compact = true;
    for (const item *next = self->tree.items; next < self->tree.items + self->tree.count; next++) {
        self->is_compact &= next->kind != ITEM_CYCLE || next->value < 2;
        if (!lone && next->kind == ITEM_CYCLE && next->value == 1 && next[1].value > 9 &&
            next[1].value % 10 != next[1].value / 10 % 10)
            lone = next;
    }
    if (lone && !self->is_compact)
        return FAIL_AT(&self->tree, lone->offset, POLYA_EINPUT,
                       "(%u) may be a cycle of digits or one fixed point; put commas in it, or "
                       "drop it and give " DEGREE_SETTING,
                       lone[1].value);
    return POLYA_OK;
}

/* Points count from 0 if one is 0. `degree` is the one asked for, or 0. */
static polya_status measure(reader *self, uint32_t degree)
{
    const item *end = self->tree.items + self->tree.count;
    written_point largest = {0, 0};
    bool has_point = false;
    self->first_point = 1;
    for (const item *next = self->tree.items; next < end; next++) {
        for (uint32_t i = next->kind == ITEM_NUMBER ? points_in(self, next) : 0; i-- > 0;) {
            const written_point point = point_of(self, next, i);
            self->first_point &= point.value != 0;
            largest = point.value > largest.value ? point : largest;
            has_point = true;
        }
    }
    if (self->tree.count == 1 || (!has_point && degree == 0))
        return FAIL_AT(
            &self->tree, 0, POLYA_EINPUT,
            "no point is named; for the trivial group, write () and give " DEGREE_SETTING);
    const uint32_t needed = largest.value + 1 - self->first_point;
    self->degree = degree > 0 ? degree : (uint32_t)smaller(needed, POLYA_MAX_DEGREE);
    if (needed > self->degree)
        return FAIL_AT(
            &self->tree, largest.offset, degree > 0 ? POLYA_EINPUT : POLYA_ELIMIT,
            "point %.*s is beyond the %s %u%s",
            self->is_compact && largest.value < 10
                ? 1
                : (int)smaller(strspn(self->tree.text + largest.offset, "0123456789"), 20),
            self->tree.text + largest.offset, degree > 0 ? "degree" : "largest degree,",
            self->degree, self->first_point ? "" : ", as points count from 0 here");
    return POLYA_OK;
}

/* The numbers from `first` up to `end`, from 0, none of them twice. */
static polya_status gather(reader *self, uint16_t *points, uint32_t *count, const item *first,
                           const item *end, const char *whole)
{
    const uint32_t stamp = (uint32_t)(first - self->tree.items);
    *count = 0;
    for (const item *next = first; next < end; next++) {
        if (next->kind != ITEM_NUMBER)
            return FAIL_AT(&self->tree, next->offset, POLYA_EINPUT, "a number was expected here");
        for (uint32_t i = 0, digits = points_in(self, next); i < digits; i++) {
            const written_point point = point_of(self, next, i);
            const uint32_t number = point.value - self->first_point;
            if (self->seen_in[number] == stamp)
                return FAIL_AT(&self->tree, point.offset, POLYA_EINPUT,
                               "point %u is repeated in this %s", point.value, whole);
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
        permutation_set_identity(self->inverse, self->degree);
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
            return FAIL_AT(&self->tree, first[i].offset, POLYA_EINPUT,
                           "a list of %u images holds the points %u to %u, and not %u; a cycle "
                           "needs round brackets",
                           count, self->first_point, self->first_point + count - 1, first[i].value);
    return status;
}

static bool holds_only_numbers(const item *list)
{
    return list->size == list->value + 1 && (list->value == 0 || list[1].kind == ITEM_NUMBER);
}

/* Whether it has the form [(1,2), (3,4)] or, for ITEM_LIST, [[1,2], [3,4]]. */
static bool is_list_of(const item *list, item_kind kind)
{
    for (const item *next = list + 1; next < item_end(list); next = item_end(next))
        if (next->kind != kind || next->is_joined || !holds_only_numbers(next))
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
            if (number->value - self->first_point >= next->value)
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

static polya_status read_list(reader *self, const item *list, const item *parent)
{
    if (list->kind != ITEM_LIST)
        return read_generators(self, list);
    if (list->value > 0 && holds_only_numbers(list))
        return read_images(self, list + 1, list + list->size);
    if (parent->kind == ITEM_GROUP && parent->value == 1)
        return read_generators(self, list);
    if (is_list_of(list, ITEM_LIST) && !holds_image_lists(self, list))
        return read_as_cycles(self, list);
    if (!is_list_of(list, ITEM_CYCLE))
        return read_generators(self, list);
    if (parent != self->tree.items || parent->value > 1)
        return read_as_cycles(self, list);
    if (self->list && list->value > 1 && self->tree.text[list->offset] == '[')
        context_notify(self->ctx, POLYA_NOTICE_WARNING,
                       "reading the list as %u generators; for one, write its cycles with no "
                       "commas between them",
                       list->value);
    return read_generators(self, list);
}

/* Recurses no deeper than the brackets. Numbers outside all brackets are a list of images a line.
 */
static polya_status read_generators(reader *self, const item *parent)
{
    const item *end = item_end(parent);
    polya_status status = POLYA_OK;
    bool follows_cycle = false;
    for (const item *next = parent + 1; status == POLYA_OK && next < end;) {
        const item *after = next + next->size;
        if (next->kind == ITEM_CYCLE) {
            if (!follows_cycle || !next->is_joined)
                start_generator(self);
            status = append_cycle(self, next);
        } else if (next->kind != ITEM_NUMBER) {
            status = read_list(self, next, parent);
        } else if (parent != self->tree.items || next->is_joined) {
            status = FAIL_AT(&self->tree, next->offset, POLYA_EINPUT,
                             "this number is in no cycle or list of images");
        } else {
            while (after < end && after->kind == ITEM_NUMBER &&
                   !memchr(text_of(self, after - 1), '\n', after->offset - after[-1].offset))
                after++;
            status = read_images(self, next, after);
        }
        follows_cycle = next->kind == ITEM_CYCLE;
        next = after;
    }
    return status;
}

polya_status notation_read(polya_context *ctx, permutations **generators, const char *text,
                           const char *name, uint32_t degree)
{
    reader self = {.ctx = ctx, .tree = {.why = &ctx->why, .text = text, .name = name}};
    polya_status status = brackets_parse(&self.tree);
    if (status == POLYA_OK)
        status = choose_compactness(&self);
    if (status == POLYA_OK)
        status = measure(&self, degree);
    if (status == POLYA_OK)
        status = read_generators(&self, self.tree.items);
    if (status == POLYA_OK)
        status = permutations_new(&ctx->why, &self.list, self.degree, self.count);
    self.count = 0;
    if (status == POLYA_OK)
        status = read_generators(&self, self.tree.items);
    free(self.tree.items);
    if (status == POLYA_OK)
        *generators = self.list;
    else
        free(self.list);
    return status;
}

static char *write_cycles(char *to, const uint16_t *images, uint32_t degree)
{
    const char *start = to;
    bool is_written[POLYA_MAX_DEGREE] = {false};
    for (uint32_t first = 0; first < degree; first++) {
        if (is_written[first] || images[first] == first)
            continue;
        for (uint32_t point = first; !is_written[point]; point = images[point]) {
            is_written[point] = true;
            to += sprintf(to, "%c%u", point == first ? '(' : ',', point + 1);
        }
        *to++ = ')';
    }
    return to > start ? to : stpcpy(to, "()");
}

char *notation_write(const permutations *generators)
{
    const size_t most_bytes = generators->degree * sizeof "(4096" + sizeof "(), ";
    char *text = malloc((generators->count + 1) * most_bytes);
    if (!text)
        return NULL;
    char *to = generators->count == 0 ? stpcpy(text, "()") : text;
    for (size_t i = 0; i < generators->count; i++)
        to = write_cycles(stpcpy(to, i > 0 ? ", " : ""), permutation_at(generators, i),
                          generators->degree);
    *to = '\0';
    return text;
}
