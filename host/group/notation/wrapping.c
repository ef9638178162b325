#include "group/notation/wrapping.h"

#include <string.h>

/* GAP wraps at 80 columns, and does not indent. It keeps short cycles whole. */
enum { SHORTEST_WRAPPED_LINE = 60, LONGEST_WRAPPED_LINE = 80 };

typedef struct {
    notation *text;
    uint32_t generator;                 /* Counts from 1. */
    uint32_t held_by[POLYA_MAX_DEGREE]; /* The last generator that has each point. */
    size_t indent;                      /* Of the line on which that generator starts. */
} joiner;

static const char *start_of_line(const notation *text, const char *within)
{
    const char *end_before = memrchr(text->tree.text, '\n', (size_t)(within - text->tree.text));
    return end_before ? end_before + 1 : text->tree.text;
}

static bool is_on_new_line(const notation *text, const item *next, const item *before)
{
    return memchr(text->tree.text + before->offset, '\n', next->offset - before->offset) != NULL;
}

const item *wrapping_end_of_numbers(const notation *text, const item *first)
{
    const item *next = first + 1;
    while (next < item_end(text->tree.items) && next->kind == ITEM_NUMBER &&
           next->gap != GAP_PRODUCT &&
           (item_is_joined(next) || !is_on_new_line(text, next, next - 1)))
        next++;
    return next;
}

/* A run is an item and those of its kind that belong with it. */
static const item *end_of_run(const notation *text, const item *first)
{
    if (first->kind == ITEM_NUMBER)
        return wrapping_end_of_numbers(text, first);
    const item *next = item_end(first);
    while (first->kind == ITEM_CYCLE && next < item_end(text->tree.items) &&
           next->kind == ITEM_CYCLE && item_is_joined(next))
        next = item_end(next);
    return next;
}

/* Whether the run has points, and the generator none of them. If `adds`, it then gets them. */
static bool visit_points(joiner *self, const item *first, const item *end, bool adds)
{
    const notation *text = self->text;
    size_t points = 0;
    size_t shared = 0;
    for (const item *next = first; next < end; next++) {
        for (uint32_t i = next->kind == ITEM_NUMBER ? points_in(text, next) : 0; i-- > 0;) {
            uint32_t *holder = &self->held_by[point_of(text, next, i).value - text->first_point];
            points++;
            shared += *holder == self->generator;
            *holder = adds ? self->generator : *holder;
        }
    }
    return points > 0 && shared == 0;
}

/* Decides on a line whose first run is disjoint from the generator before it. */
static bool continues(const joiner *self, const item *first, const char *line)
{
    notation *text = self->text;
    if (first->kind == ITEM_NUMBER) /* Whole lists of images would share their first point. */
        return strspn(line, " \t") > self->indent;
    if (text->format == POLYA_GENERATORS_WRAPPED)
        return true;
    if (text->format != POLYA_GENERATORS_DETECT)
        return false;
    if (strspn(line, " \t") > self->indent) {
        notation_note(text, first->offset,
                      "reading this indented line as continuing the wrapped generator before it; "
                      "for a generator a line, give " INPUT_FORMAT_SETTING " cycles");
        return true;
    }
    const size_t width = (size_t)(line - 1 - start_of_line(text, line - 1));
    if (self->indent > 0 || (width >= SHORTEST_WRAPPED_LINE && width <= LONGEST_WRAPPED_LINE))
        notation_note(text, first->offset,
                      "reading this line as a new generator; if it continues the one before it, "
                      "give " INPUT_FORMAT_SETTING " wrapped");
    return false;
}

void wrapping_join_lines(notation *text)
{
    joiner self = {.text = text};
    item *items = text->tree.items;
    const char *line = text->tree.text;
    size_t indent = strspn(line, " \t");
    const item *before = items;
    for (const item *first = items + 1, *end; first < item_end(items);
         before = first, first = end) {
        end = end_of_run(text, first);
        if (is_on_new_line(text, first, before)) {
            line = start_of_line(text, text->tree.text + first->offset);
            indent = strspn(line, " \t");
        }
        const bool may_continue = first->gap == GAP_LINE_END && first->kind == before->kind &&
                                  (first->kind == ITEM_CYCLE || first->kind == ITEM_NUMBER) &&
                                  text->tree.text + first->offset == line + indent;
        if (may_continue && visit_points(&self, first, end, false) &&
            continues(&self, first, line)) {
            items[first - items].gap = GAP_NONE;
        } else {
            self.generator++;
            self.indent = indent;
        }
        visit_points(&self, first, end, true);
    }
}
