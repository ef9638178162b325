/* Sets of sites, as bits, one set to a lane. The sites of a black cell are the places where another
 * would share a white neighbour with it: 18 on the cubic lattice. */
#ifndef POLYA_KERNELS_POLYCUBE_CHECKERBOARD_SITES_H
#define POLYA_KERNELS_POLYCUBE_CHECKERBOARD_SITES_H

#include "common/queue.h"
#include "lattice_layout.h"

/* The widths are those of the cubic lattice, unless they are defined for another. */
#ifndef SITE_WORDS
#define SITE_WORDS 1
#endif

enum { DIRECTION_COUNT = 32 * SITE_WORDS };

typedef struct {
    lanes words[SITE_WORDS];
} sites;

#define NO_SITES ((sites){{0}})

INLINE sites sites_at(__global const uint *words)
{
    sites set;
    UNROLL (i, SITE_WORDS)
        set.words[i] = words[i];
    return set;
}

INLINE sites in_both(sites a, sites b)
{
    UNROLL (i, SITE_WORDS)
        a.words[i] &= b.words[i];
    return a;
}

INLINE sites in_either(sites a, sites b)
{
    UNROLL (i, SITE_WORDS)
        a.words[i] |= b.words[i];
    return a;
}

INLINE sites without(sites a, sites b)
{
    UNROLL (i, SITE_WORDS)
        a.words[i] &= ~b.words[i];
    return a;
}

INLINE sites choose_sites(condition holds, sites a, sites b)
{
    UNROLL (i, SITE_WORDS)
        a.words[i] = choose(holds, a.words[i], b.words[i]);
    return a;
}

INLINE sites only_sites(condition holds, sites set)
{
    return choose_sites(holds, set, NO_SITES);
}

INLINE sites opposite_sites(sites set)
{
    UNROLL (i, SITE_WORDS)
        set.words[i] = set.words[i] << 16 | set.words[i] >> 16;
    return set;
}

INLINE condition has_sites(sites set)
{
    lanes all = 0;
    UNROLL (i, SITE_WORDS)
        all |= set.words[i];
    return all != 0;
}

INLINE lanes count_sites(sites set)
{
    lanes count = 0;
    UNROLL (i, SITE_WORDS)
        count += count_bits(set.words[i]);
    return count;
}

/* Removes the lowest site, if there is one, and returns it as a set. */
INLINE sites take_lowest_site(sites *from)
{
    sites taken;
    lanes earlier = 0;
    UNROLL (i, SITE_WORDS) {
        taken.words[i] = only(earlier == 0, lowest_bit(from->words[i]));
        earlier |= taken.words[i];
        from->words[i] ^= taken.words[i];
    }
    return taken;
}

INLINE lanes direction_of(sites single)
{
    lanes bit = 0;
    lanes word = 0;
    UNROLL (i, SITE_WORDS) {
        bit |= single.words[i];
        word |= only(single.words[i] != 0, i);
    }
    return 32 * word + bit_number(bit);
}

INLINE sites take_sites(reader *from)
{
    sites set;
    UNROLL (i, SITE_WORDS)
        set.words[i] = take(from);
    return set;
}

INLINE void put_sites(writer *to, sites set)
{
    UNROLL (i, SITE_WORDS)
        put(to, set.words[i]);
}

#endif
