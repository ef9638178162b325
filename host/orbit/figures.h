/* What one point may hold, as the series f(x) that counts those "figures" by their weight. A cycle
 * of l points holds one figure l times, and so contributes f(x^l). */
#ifndef POLYA_ORBIT_FIGURES_H
#define POLYA_ORBIT_FIGURES_H

#include "orbit/series.h"

enum { MAX_FIGURE_WEIGHTS = 20 };

typedef struct {
    enum {
        FIGURES_WEIGHTLESS, /* f = count * 2^shift */
        FIGURES_WEIGHTED,   /* f = 1 + x^weights[0] + ... + x^weights[count - 1] */
        FIGURES_NUMBERS     /* f = 1 / (1 - x) */
    } kind;
    uint32_t count;
    size_t shift;
    /* The weights are place values, from 1 on: an exponent's digits tell how often each figure is
     * used. Each has room for twice the most uses, and the ring drops the terms with more. */
    size_t weights[MAX_FIGURE_WEIGHTS];
    uint32_t most_uses[MAX_FIGURE_WEIGHTS];
} figures;

bool figures_are_overused(const figures *held, size_t exponent);

/* Multiplies by f(x^length)^power. */
void figures_multiply(series_ring *ring, series *value, const figures *held, uint32_t length,
                      uint32_t power);

/* Adds the series, in x^scale, of the multisets of n figures or, if `are_distinct`, the sets. */
void figures_add_choices(series_ring *ring, series *sum, const figures *held, uint32_t scale,
                         uint32_t n, bool are_distinct);

#endif
