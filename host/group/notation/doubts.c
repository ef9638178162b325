#include "group/notation/doubts.h"

#include <string.h>

bool doubts_could_be_images(const notation *text)
{
    bool moves_point = false;
    for (const item *list = text->tree.items + 1; list < item_end(text->tree.items); list++) {
        if (list->kind == ITEM_CYCLE || list->kind == ITEM_PERMUTATION)
            return false;
        for (uint32_t i = 0;
             list->kind == ITEM_LIST && item_holds_only_numbers(list) && i < list->value; i++) {
            const uint32_t image = list[1 + i].value - text->first_point;
            if (image >= list->value)
                return false;
            moves_point |= image != i;
        }
    }
    return moves_point;
}

/* Python writes images as tuples. Each has all the points, and some may start with another than the
 * first, as no printed cycle does. */
static void doubt_tuples(notation *text)
{
    const item *turned = NULL;
    uint32_t tuples = 0;
    for (const item *next = text->tree.items + 1; next < item_end(text->tree.items); next++) {
        if (next->kind == ITEM_PERMUTATION || next->kind == ITEM_GROUP)
            return;
        if (next->kind != ITEM_CYCLE)
            continue;
        if (next->value != text->degree || item_is_joined(next))
            return;
        tuples++;
        turned = !turned && next[1].value != text->first_point ? next : turned;
    }
    if (tuples > 1 && turned)
        notation_note(text, turned->offset,
                      "reading round brackets as cycles; if each holds a list of images, "
                      "give " INPUT_FORMAT_SETTING " images");
}

/* SymPy prints cycles with spaces, unlike any Python that Sage takes, and puts the last point first
 * if it is fixed: (4)(1 2). */
static void doubt_printed_sympy(notation *text)
{
    const item *end = item_end(text->tree.items);
    const bool is_python = strstr(text->tree.text, "PermutationGroup([") != NULL;
    for (const item *next = text->tree.items + 1; text->first_point == 1 && next < end; next++) {
        if (next->kind != ITEM_CYCLE || next->value == 0 || item_is_joined(next))
            continue;
        const item *after = item_end(next);
        const bool leads_with_last = next->value == 1 && next[1].value == text->degree &&
                                     after < end && after->gap == GAP_NONE && after->value > 1;
        const bool is_printed = is_python && next->value > 1 && next[2].gap == GAP_BLANK &&
                                next->offset > 0 && text->tree.text[next->offset - 1] == ' ';
        if (leads_with_last || is_printed) {
            notation_note(text, next->offset,
                          "reading the points as 1 to %u; if SymPy printed them, they count from "
                          "0, so give " INPUT_FORMAT_SETTING " sympy",
                          text->degree);
            return;
        }
    }
}

static void doubt_outermost(notation *text)
{
    const item *root = text->tree.items;
    uint32_t groups = 0;
    for (const item *next = root + 1; next < item_end(root); next = item_end(next))
        if (next->kind == ITEM_GROUP && ++groups == 2)
            notation_note(text, next->offset,
                          "a second group; reading the generators of all as those of one");
    const item *list = root + 1;
    if (root->value == 1 && list->kind == ITEM_LIST && list->value > 1 &&
        item_holds_only_numbers(list) && !doubts_could_be_images(text))
        notation_note(text, list->offset,
                      "reading the list as images, so it moves no point; for a cycle, use round "
                      "brackets or give " INPUT_FORMAT_SETTING " cycles");
}

/* pandas numbers the columns and rows of a table from 0, outside the brackets of its fields. */
static bool has_zero_of_table(const notation *text)
{
    const item *root = text->tree.items;
    if (text->format != POLYA_GENERATORS_DETECT || text->tree.domain_size > 0 ||
        text->tree.sympy_offset > 0 || root[1].kind != ITEM_NUMBER || root[1].value != 0)
        return false;
    uint32_t last = 0;
    for (const item *next = root + 1; next < item_end(root); next = item_end(next)) {
        if (next->kind == ITEM_NUMBER &&
            (item_is_joined(next) || (next->value != 0 && next->value != last + 1)))
            return false;
        last = next->kind == ITEM_NUMBER ? next->value : last;
        for (const item *inner = next + 1; inner < item_end(next); inner++)
            for (uint32_t i = inner->kind == ITEM_NUMBER ? points_in(text, inner) : 0; i-- > 0;)
                if (point_of(text, inner, i).value == 0)
                    return false;
    }
    return root->size > root->value + 1;
}

polya_status doubts_check(notation *text)
{
    if (has_zero_of_table(text))
        return FAIL_AT(&text->tree, text->tree.items[1].offset, POLYA_EINPUT,
                       "this 0 is in no generator's brackets, and would make the points count "
                       "from 0");
    doubt_tuples(text);
    doubt_printed_sympy(text);
    doubt_outermost(text);
    return POLYA_OK;
}
