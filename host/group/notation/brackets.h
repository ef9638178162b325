/* The brackets and numbers of a text of permutations, as a tree. It skips comments, prompts,
 * assignments and quotes, and knows the names that GAP, Sage, SymPy and Mathematica print. */
#ifndef POLYA_GROUP_NOTATION_BRACKETS_H
#define POLYA_GROUP_NOTATION_BRACKETS_H

#include "base/fault.h"

enum { MAX_BRACKET_DEPTH = 32 };

typedef enum {
    ITEM_NUMBER,
    ITEM_CYCLE,       /* Round brackets around numbers, or around nothing. */
    ITEM_LIST,        /* Any other brackets. */
    ITEM_GROUP,       /* The arguments of Group or PermutationGroup. */
    ITEM_PERMUTATION, /* The arguments of Permutation, Cycles or PermList. */
} item_kind;

/* Items are stored in the order of the text, so an item's contents follow it. */
typedef struct {
    uint8_t kind;
    bool is_joined; /* No comma, or line end outside all brackets, parts it from the one before. */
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
} bracket_tree;

/* Fills the items of a tree whose other fields are set. */
polya_status brackets_parse(bracket_tree *tree);

/* Starts the fault with the line and column of a place in the text. */
void brackets_locate(const bracket_tree *tree, size_t offset);

#define FAIL_AT(tree, offset, status, ...)                                                         \
    (brackets_locate((tree), (offset)), fault_append((tree)->why, __VA_ARGS__),                    \
     (polya_status)(status))

static inline const item *item_end(const item *of)
{
    return of + of->size;
}

#endif
