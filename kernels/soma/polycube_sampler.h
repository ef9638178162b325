/* Samples fixed polycubes by Knuth's method: a random path down Redelmeier's tree, in which each
 * polycube is one node, weighted by the inverse of its chance. Newer sites are tried first, and
 * heavy paths are split and light ones pruned, as in Grassberger's PERM. Both make the weights far
 * more alike. SAMPLE_TILED_POLYCUBES also adds up those that the Soma pieces can tile. */
#ifndef POLYA_KERNELS_SOMA_POLYCUBE_SAMPLER_H
#define POLYA_KERNELS_SOMA_POLYCUBE_SAMPLER_H

#include "sampler.h"

enum { POLYCUBE_ORIGIN = SOMA_PLANE };

/* A path is split above this multiple of its level's mean worth, and may be dropped below that. */
#define HEAVY 2.0F
#define LIGHT 0.3F

/* A node of Redelmeier's tree. Its untried sites are a list, from the newest. */
typedef struct {
    float weight; /* Times the whole of its choices. */
    uchar newest, untried;
    uchar cell_count, site_count;
} path;

/* Adds the sites of the last cell, each above the one before. */
static void open_sites(sampler *self, path *at, uchar *below)
{
    __global soma_lattice *lattice = self->lattice;
    const uint known = lattice->site_count;
    add_sites(lattice, lattice->cell_count - 1, POLYCUBE_ORIGIN);
#pragma unroll
    for (uint i = 0; i < 6; i++)
        below[known + i] = i == 0 ? at->newest : known + i - 1;
    at->cell_count = (uchar)lattice->cell_count;
    at->site_count = (uchar)lattice->site_count;
    at->newest = at->site_count > known ? at->site_count - 1 : at->newest;
    at->untried += at->site_count - known;
    at->weight *= self->tables->wholes[self->tables->cell_count - at->cell_count][at->untried];
}

static void choose_cell(sampler *self, path *at, const uchar *below)
{
    const uint coming = self->tables->cell_count - at->cell_count;
    __global const ulong *thresholds = self->tables->thresholds[coming];
    const ulong draw = mul_hi(random_next(&self->random_state), thresholds[at->untried]);
    uint untried = at->untried;
    uint site = at->newest;
    for (; untried > 1 && thresholds[untried - 1] > draw; untried--)
        site = below[site];
    add_cell(self->lattice, self->lattice->sites[site]);
    at->weight *= self->tables->inverse_steps[coming][untried];
    at->newest = below[site];
    at->untried = (uchar)(untried - 1);
}

/* How many paths go on from here. Their weights keep the expected sum. A task's paths of one level
 * weigh `worths` in all, so a sample has fewer splits on a level than the task has samples. */
static uint count_copies(sampler *self, path *at)
{
    const float level_worth = self->worths[at->cell_count] += at->weight;
    const float worth = at->weight * (float)self->samples;
    if (worth > HEAVY * level_worth) {
        at->weight *= 0.5F;
        return 2;
    }
    if (worth > LIGHT * level_worth)
        return 1;
    at->weight *= 2;
    return at->untried > 0 ? random_next(&self->random_state) % 2 : 0;
}

static void add_polycube(sampler *self, float weight)
{
    self->sums[ESTIMATE_POLYCUBES] += convert_ulong_rte(weight);
    if (self->tables->sampler == SAMPLE_TILED_POLYCUBES) {
        link_cells(self->lattice, 0);
        add_shapes(self, weigh_shape(self, convert_ulong_rte(weight), false));
    }
}

static void sample_polycube(sampler *self)
{
    uchar below[SOMA_MAX_SITES + 6];
    path waiting[SOMA_MAX_CELLS];
    uint waiting_count = 0;
    path at = {self->tables->scale, 0, 0, 0, 0};
    add_cell(self->lattice, POLYCUBE_ORIGIN);
    for (;; self->steps -= 2) {
        uint copies = 0;
        if (self->lattice->cell_count < self->tables->cell_count) {
            open_sites(self, &at, below);
            /* Any last cell gives the same weight. */
            if (self->tables->sampler == SAMPLE_POLYCUBES &&
                at.cell_count + 1U == self->tables->cell_count)
                add_polycube(self, at.weight * self->tables->inverse_steps[1][1]);
            else
                copies = count_copies(self, &at);
        } else {
            add_polycube(self, at.weight);
        }
        if (copies == 2) {
            waiting[waiting_count++] = at;
        } else if (copies == 0) {
            if (waiting_count == 0)
                return;
            at = waiting[--waiting_count];
            shrink(self->lattice, at.cell_count, at.site_count);
        }
        choose_cell(self, &at, below);
    }
}

#endif
