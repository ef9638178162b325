#include "group/notation/points.h"

#include "base/array.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

void notation_note(notation *text, size_t offset, const char *format, ...)
{
    if (text->note.text[0] || text->format != POLYA_GENERATORS_DETECT)
        return;
    brackets_locate(&text->note, &text->tree, offset);
    const size_t used = strlen(text->note.text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text->note.text + used, sizeof text->note.text - used, format, arguments);
    va_end(arguments);
}

/* A number follows its bracket directly if it is alone there. */
static bool is_run_of_digits(const notation *text, const item *number)
{
    return text->is_compact && number[-1].kind == ITEM_CYCLE;
}

uint32_t points_in(const notation *text, const item *number)
{
    return is_run_of_digits(text, number)
               ? (uint32_t)strspn(text->tree.text + number->offset, DIGITS)
               : 1;
}

written_point point_of(const notation *text, const item *number, uint32_t index)
{
    const uint32_t offset = number->offset + index;
    if (is_run_of_digits(text, number))
        return (written_point){(uint32_t)(text->tree.text[offset] - '0'), offset};
    return (written_point){number->value, offset};
}

uint32_t point_name(const notation *text, written_point point)
{
    return text->tree.domain_size > 0 ? (uint32_t)strtoul(text->tree.text + point.offset, NULL, 10)
                                      : point.value;
}

static polya_status choose_compactness(notation *text)
{
    const item *lone = NULL;
    text->is_compact = true;
    for (const item *next = text->tree.items; next < item_end(text->tree.items); next++) {
        text->is_compact &= next->kind != ITEM_CYCLE || next->value < 2;
        if (!lone && next->kind == ITEM_CYCLE && next->value == 1 && next[1].value > 9 &&
            next[1].value % 10 != next[1].value / 10 % 10)
            lone = next;
    }
    if (lone && !text->is_compact)
        return FAIL_AT(&text->tree, lone->offset, POLYA_EINPUT,
                       "(%u) may be a cycle of digits or one fixed point; put commas in it, or "
                       "drop it and give " DEGREE_SETTING
                       "; if SymPy printed it, give " INPUT_FORMAT_SETTING " sympy",
                       lone[1].value);
    return POLYA_OK;
}

static int compare_points(const void *left, const void *right)
{
    return compare_uint64(&(uint64_t){*(const uint64_t *)left >> 32},
                          &(uint64_t){*(const uint64_t *)right >> 32});
}

/* Replaces each number by its place in the domain, from 0. */
static polya_status apply_domain(bracket_tree *tree)
{
    qsort(tree->domain, tree->domain_size, sizeof *tree->domain, compare_uint64);
    for (uint32_t i = 1; i < tree->domain_size; i++)
        if (compare_points(&tree->domain[i - 1], &tree->domain[i]) == 0)
            return FAIL_AT(tree, 0, POLYA_EINPUT, "point %u is repeated in the domain",
                           (uint32_t)(tree->domain[i] >> 32));
    for (item *next = tree->items; next < item_end(tree->items); next++) {
        if (next->kind != ITEM_NUMBER)
            continue;
        const uint64_t *found = bsearch(&(uint64_t){(uint64_t)next->value << 32}, tree->domain,
                                        tree->domain_size, sizeof *tree->domain, compare_points);
        if (!found)
            return FAIL_AT(tree, next->offset, POLYA_EINPUT, "point %u is not in the domain",
                           next->value);
        next->value = (uint32_t)*found;
    }
    return POLYA_OK;
}

typedef struct {
    bool has_point, has_zero;
    written_point largest;
} point_range;

static point_range find_range(const notation *text)
{
    point_range range = {0};
    for (const item *next = text->tree.items; next < item_end(text->tree.items); next++) {
        for (uint32_t i = next->kind == ITEM_NUMBER ? points_in(text, next) : 0; i-- > 0;) {
            const written_point point = point_of(text, next, i);
            range.has_zero |= point.value == 0;
            range.largest = point.value > range.largest.value ? point : range.largest;
            range.has_point = true;
        }
    }
    return range;
}

static polya_status choose_degree(notation *text, point_range range, uint32_t degree)
{
    const bracket_tree *tree = &text->tree;
    const uint32_t stated = (uint32_t)larger(tree->size, tree->domain_size);
    if (tree->count == 1 || (!range.has_point && degree == 0 && stated == 0))
        return FAIL_AT(
            tree, 0, POLYA_EINPUT,
            "no point is named; for the trivial group, write () and give " DEGREE_SETTING);
    if (degree > 0 && stated > degree)
        return FAIL_AT(tree, 0, POLYA_EINPUT, "the text states %u points, beyond the degree %u",
                       stated, degree);
    const uint32_t needed = (uint32_t)larger(range.largest.value + 1 - text->first_point, stated);
    text->degree = degree > 0 ? degree : (uint32_t)smaller(needed, POLYA_MAX_DEGREE);
    if (needed <= text->degree)
        return POLYA_OK;
    const char *digits = tree->text + range.largest.offset;
    const bool is_digit = text->is_compact && range.largest.value < 10;
    return FAIL_AT(tree, range.largest.offset, degree > 0 ? POLYA_EINPUT : POLYA_ELIMIT,
                   "point %.*s is beyond the %s %u%s",
                   is_digit ? 1 : (int)smaller(strspn(digits, DIGITS), 20), digits,
                   degree > 0 ? "degree" : "largest degree,", text->degree,
                   text->first_point ? "" : ", as points count from 0 here");
}

polya_status points_measure(notation *text, uint32_t degree)
{
    bracket_tree *tree = &text->tree;
    const bool is_sympy = text->format == POLYA_GENERATORS_SYMPY ||
                          (text->format == POLYA_GENERATORS_DETECT && tree->sympy_offset > 0);
    polya_status status = POLYA_OK;
    if (tree->domain_size > 0)
        status = apply_domain(tree);
    else if (!is_sympy && tree->sympy_offset == 0)
        status = choose_compactness(text);
    if (status != POLYA_OK)
        return status;

    const point_range range = find_range(text);
    const bool is_settled = range.has_zero || tree->domain_size > 0;
    text->first_point = is_settled || is_sympy ? 0 : 1;
    status = choose_degree(text, range, degree);
    if (!is_settled && is_sympy)
        notation_note(text, tree->sympy_offset,
                      "this is SymPy's Permutation(, so the points are 0 to %u; to count from 1, "
                      "give " INPUT_FORMAT_SETTING " cycles",
                      text->degree - 1);
    else if (!is_settled && tree->sage_offset > 0)
        notation_note(text, tree->sage_offset,
                      "this is Sage's Permutation(, so the points are 1 to %u; to count from 0, "
                      "give " INPUT_FORMAT_SETTING " sympy",
                      text->degree);
    return status;
}
