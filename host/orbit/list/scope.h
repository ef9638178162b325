/* Which colourings belong to a list, apart from being the greatest of their orbits: those of its
 * content or its sum, and of its shard. It also tells from a colouring's first places that none can
 * follow from them. */
#ifndef POLYA_ORBIT_LIST_SCOPE_H
#define POLYA_ORBIT_LIST_SCOPE_H

#include "orbit/image/greatest_image.h"

#include <polya/orbit.h>

typedef struct {
    const image_finder *group;
    uint32_t degree, colors;
    bool has_content, has_sum;
    uint16_t least[POLYA_MAX_LISTED_COLORS], most[POLYA_MAX_LISTED_COLORS]; /* Places a colour. */
    uint32_t sum;

    /* Each new colour is the greatest unused one, as it is if all may be permuted. */
    bool has_colors_in_order;

    /* For tournaments, as digraphs: each arc's reverse, which has the other colour. Else NULL. */
    const uint16_t *reverses;

    /* The colourings lie from `first` to before `end`. Either may be NULL. */
    const uint8_t *first, *end;
} list_scope;

/* Of the colours other than 0. */
typedef struct {
    uint32_t places, sum;
    uint16_t uses[POLYA_MAX_LISTED_COLORS];
} color_tally;

void scope_tally(color_tally *used, const list_scope *scope, const uint8_t *colors);

/* `change` is 1 or -1. */
static inline void color_tally_add(color_tally *used, uint32_t color, int change)
{
    used->places += (uint32_t)change;
    used->sum += (uint32_t)change * color;
    used->uses[color] = (uint16_t)(used->uses[color] + change);
}

/* Whether it leaves out any colouring. */
static inline bool scope_is_narrow(const list_scope *scope)
{
    return scope->has_content || scope->has_sum || scope->has_colors_in_order || scope->reverses ||
           scope->first || scope->end;
}

/* A group may have no points, but a record has a byte. */
static inline size_t scope_record_bytes(const list_scope *scope)
{
    return scope->degree > 0 ? scope->degree : 1;
}

/* The greatest colour that `place` may have, given the colours before it. */
static inline uint32_t scope_ceiling(const list_scope *scope, const uint8_t *colors, uint32_t place)
{
    const uint32_t ceiling = scope->group->ceilings[place];
    return ceiling < place ? colors[ceiling] : scope->colors - 1;
}

/* False only if no colouring of the list starts with these `length` colours, after which `colors`
 * must hold zeros, or arcs that follow from them. For all places, it is whether the colouring is in
 * scope. */
bool scope_admits(const list_scope *scope, const color_tally *used, const uint8_t *colors,
                  uint32_t length);

bool scope_has_content_of(const list_scope *scope, const uint8_t *colors);

/* Whether no further place can get a colour other than 0. */
bool scope_is_used_up(const list_scope *scope, const color_tally *used);

#endif
