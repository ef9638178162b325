/* Counts the sets of shared whites that connect a skeleton, by deletion and contraction. It takes
 * any skeleton and has 64-bit terms, but works lane by lane and in exponential time, so it gets
 * only the rare ones that are too dense for a sweep. */
#ifndef POLYA_KERNELS_POLYCUBE_CHECKERBOARD_SWEEP_CONTRACTION_H
#define POLYA_KERNELS_POLYCUBE_CHECKERBOARD_SWEEP_CONTRACTION_H

#include "polycube/checkerboard/points.h"
#include "turns.h"

/* Each white is the set of its cells. Those with the most come first, which shortens the search. */
typedef struct {
    uint cells[MOST_BLACKS * FACE_BITS / 2];
    uint count;
} white_list;

/* The whites before `next` are decided. One that would join nothing new is free to be either. */
typedef struct {
    ulong blocks; /* Four bits for each cell: the first of those joined to it. */
    uchar next, present;
    uchar free_singles, free_pairs;
} branch;

INLINE uint graph_field(reader from, uint cell, uint field)
{
    return from.field[(size_t)(cell * GRAPH_FIELDS + field) * from.stride];
}

/* The cells on the white at one face, if that is open and shared; otherwise 0. */
static uint cells_on_white(lattice in, reader from, uint cell, uint face)
{
    const uint open = graph_field(from, cell, OPEN_FIELD) >> face;
    const uint links = graph_field(from, cell, LINKS_FIELD);
    const uint key = links >> KEY_SHIFT;
    uint cells = 1U << cell;
    for (uint rest = links % (1U << KEY_SHIFT); rest; rest &= rest - 1) {
        const uint other_key = graph_field(from, lowest(rest), LINKS_FIELD) >> KEY_SHIFT;
        const uint shared = KEYS_ARE_WALLS
                                ? other_key ^ key
                                : TABLE_AT(uint, in, faces)[(other_key - key) % in->touch_slots];
        if (shared >> face & open & 1)
            cells |= rest & -rest;
    }
    return has_several(cells) ? cells | (open & 1U << PAIRED_SHIFT) : 0;
}

static void list_whites(white_list *list, lattice in, reader from, uint size)
{
    list->count = 0;
    const uint faces = KEYS_ARE_WALLS ? FACE_BITS : in->face_count;
    ROLLED (i, size * faces) {
        const uint white = cells_on_white(in, from, i / faces, i % faces);
        if (white == 0)
            continue;
        uint place = list->count++;
        for (; place > 0 && popcount(list->cells[place - 1]) < popcount(white); place--)
            list->cells[place] = list->cells[place - 1];
        list->cells[place] = white;
    }
}

static ulong join_cells(ulong blocks, uint white)
{
    const ulong ones = 0x1111111111111111UL;
    for (uint rest = white % (1U << PAIRED_SHIFT); has_several(rest); rest &= rest - 1) {
        const uint a = blocks >> 4 * lowest(rest) & 15;
        const uint b = blocks >> 4 * lowest(rest & (rest - 1)) & 15;
        ulong differs = blocks ^ max(a, b) * ones;
        differs |= differs >> 1;
        differs |= differs >> 2;
        blocks ^= (~differs & ones) * (a ^ b);
    }
    return blocks;
}

static bool can_connect(const white_list *list, ulong blocks, uint next)
{
    for (; next < list->count && blocks != 0; next++)
        blocks = join_cells(blocks, list->cells[next]);
    return blocks == 0;
}

static ulong binomial_of(sweeper tables, uint n, uint k)
{
    return upsample(tables->binomials[1][k][n], tables->binomials[0][k][n]);
}

static void add_branch(ulong *terms, uint term_count, sweeper tables, branch done)
{
    for (uint pairs = 0; pairs <= done.free_pairs; pairs++)
        for (uint singles = 0; done.present + 2 * pairs + singles < term_count; singles++)
            terms[(size_t)(done.present + 2 * pairs + singles) * LANES] +=
                binomial_of(tables, done.free_pairs, pairs) *
                binomial_of(tables, done.free_singles, singles);
}

/* Adds to one lane of the terms. A branch waits only where a white joins blocks, and a skeleton
 * has fewer joins than cells. */
static void contract_lane(ulong *terms, uint term_count, sweeper tables, const white_list *list,
                          uint size)
{
    branch waiting[MOST_BLACKS];
    waiting[0] = (branch){.blocks = 0xFEDCBA9876543210UL & first_members(4 * size)};
    for (uint count = 1; count > 0;) {
        branch at = waiting[--count];
        if (!can_connect(list, at.blocks, at.next))
            continue;
        while (at.next < list->count) {
            const uint white = list->cells[at.next++];
            const uchar is_paired = white >> PAIRED_SHIFT;
            const ulong joined = join_cells(at.blocks, white);
            if (joined == at.blocks) {
                at.free_singles += !is_paired;
                at.free_pairs += is_paired;
            } else {
                waiting[count++] = at;
                at.blocks = joined;
                at.present += 1 + is_paired;
            }
        }
        add_branch(terms, term_count, tables, at);
    }
}

/* Takes the fields that put_graph() wrote. */
static void contract(long_lanes *terms, sweeper tables, lattice in, reader *from, uint size,
                     uint live_lanes)
{
    const uint term_count = tables->levels[size].terms;
    ROLLED (i, term_count)
        terms[i] = 0;
    ROLLED (lane, live_lanes) {
        white_list list;
        list_whites(&list, in, (reader){from->field + lane, from->stride, from->is_live}, size);
        contract_lane((ulong *)terms + lane, term_count, tables, &list, size);
    }
    skip_fields(from, size * GRAPH_FIELDS);
}

#endif
