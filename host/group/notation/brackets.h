/* The brackets and numbers of a text of permutations, as a tree. It skips comments, prompts,
 * assignments and quotes, and knows the names that GAP, Sage, SymPy and Mathematica print. */
#ifndef POLYA_GROUP_NOTATION_BRACKETS_H
#define POLYA_GROUP_NOTATION_BRACKETS_H

#include "base/fault.h"

#include <polya/group.h>

enum { MAX_BRACKET_DEPTH = 32 };

typedef enum {
    ITEM_NUMBER,
    ITEM_CYCLE,       /* Round brackets around numbers, or around nothing. */
    ITEM_LIST,        /* Any other brackets. */
    ITEM_GROUP,       /* The arguments of Group or PermutationGroup. */
    ITEM_PERMUTATION, /* The arguments of Permutation, Cycles or PermList. */
} item_kind;

/* What stands between an item and the one before it, weakest first. */
typedef enum {
    GAP_NONE,
    GAP_BLANK,    /* Spaces, or line ends within brackets. */
    GAP_PRODUCT,  /* A star, with any blanks. */
    GAP_LINE_END, /* Just one, outside all brackets. */
    GAP_PARTING   /* A comma, semicolon, tab, quote, blank line or label; or it is the first. */
} item_gap;

/* Items are stored in the order of the text, so an item's contents follow it. */
typedef struct {
    uint8_t kind;
    uint8_t gap;
    uint32_t value; /* A number, capped; or how many items the brackets hold directly. */
    uint32_t size;  /* In items, with itself. */
    uint32_t offset;
} item;

typedef struct {
    fault *why;
    const char *text;
    const char *name; /* Of the file; NULL for text from elsewhere. */
    item *items;      /* The first is a list of the whole text. Released by free(). */
    size_t count, capacity;

    /* Where the first Permutation( ends that is written as SymPy does, and as Sage does; or 0. */
    uint32_t sympy_offset, sage_offset;
    uint32_t size; /* SymPy's size=N, the largest; or 0. */
    /* Sage's domain=[...]: each point, shifted up by 32 bits, plus its place. */
    uint64_t domain[POLYA_MAX_DEGREE];
    uint32_t domain_size;
} bracket_tree;

/* Fills the items of a tree whose other fields are set. */
polya_status brackets_parse(bracket_tree *tree);

/* Starts a message with the line and column of a place in the text. */
void brackets_locate(fault *message, const bracket_tree *tree, size_t offset);

#define FAIL_AT(tree, offset, status, ...)                                                         \
    (brackets_locate((tree)->why, (tree), (offset)), fault_append((tree)->why, __VA_ARGS__),       \
     (polya_status)(status))

static inline bool item_is_joined(const item *of)
{
    return of->gap <= GAP_PRODUCT;
}

static inline bool item_holds_only_numbers(const item *list)
{
    return list->size == list->value + 1 && (list->value == 0 || list[1].kind == ITEM_NUMBER);
}

static inline const item *item_end(const item *of)
{
    return of + of->size;
}

#endif
