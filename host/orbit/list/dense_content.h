/* The list for a content in which most places have one colour, other than 0. The orderly tree would
 * then be mostly dead ends. So this lists the orbits with that colour and 0 exchanged, exchanges
 * them back, raises each colouring to its representative, and sorts those in memory. */
#ifndef POLYA_ORBIT_LIST_DENSE_CONTENT_H
#define POLYA_ORBIT_LIST_DENSE_CONTENT_H

#include "orbit/list/scope.h"

/* Starts as zeros. Release `colors` by free(), even after a failure. */
typedef struct {
    bool is_made;
    uint8_t *colors;
    size_t count, capacity;
} dense_list;

/* Makes it if the whole list of the scope is such, and short enough. `length` is about its length.
 * All shards must choose alike, so they do not ask the memory limit. */
polya_status dense_list_try(dense_list *self, const list_scope *scope, const polya_group *group,
                            double length, bool is_sharded);

#endif
