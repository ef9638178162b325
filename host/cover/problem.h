/* An exact cover problem: items, and options that are sets of them. A solution is a set of options
 * that covers each item as often as its kind allows. Once memory runs out, further additions do
 * nothing, so a caller checks `is_out_of_memory` once at the end. */
#ifndef POLYA_COVER_PROBLEM_H
#define POLYA_COVER_PROBLEM_H

#include "base/fault.h"

typedef enum {
    ITEM_PRIMARY,  /* Covered exactly once. */
    ITEM_BOUNDED,  /* Covered from `least` to `most` times; an option may name it several times. */
    ITEM_SECONDARY /* Covered at most once, or by any number of options of one colour. */
} cover_item_kind;

typedef struct {
    cover_item_kind kind;
    uint32_t least, most;
    uint32_t colors; /* The greatest that is used. */
} cover_item;

typedef struct {
    uint32_t item;
    uint32_t color; /* From 1; 0 for none. */
} cover_entry;

typedef struct {
    size_t first, end; /* Entries. */
    uint32_t weight;   /* A solution counts as the product of its options' weights. */
} cover_row;

/* All zeros is the empty problem. Every option has a primary item or a bounded one. */
typedef struct {
    cover_item *items;
    cover_entry *entries;
    cover_row *options;
    size_t item_count, entry_count, option_count;
    size_t item_capacity, entry_capacity, option_capacity;
    bool is_out_of_memory;
} cover_problem;

void cover_clear(cover_problem *problem);

/* Returns the item's number. */
uint32_t cover_add_item(cover_problem *problem, cover_item_kind kind, uint32_t least,
                        uint32_t most);

/* Adds to the next option. */
void cover_add_entry(cover_problem *problem, uint32_t item, uint32_t color);
void cover_end_option(cover_problem *problem, uint32_t weight);
void cover_drop_option(cover_problem *problem);

/* Where the entries of the next option start. */
size_t cover_open_entry(const cover_problem *problem);

/* An option is loose if it has no item of the kind ITEM_PRIMARY. */
bool cover_is_loose(const cover_problem *problem, size_t option);
size_t cover_loose_options(const cover_problem *problem);

#endif
