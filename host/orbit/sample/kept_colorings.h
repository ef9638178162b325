/* The colourings of a request that one element keeps: how many there are, and a uniform one. */
#ifndef POLYA_ORBIT_SAMPLE_KEPT_COLORINGS_H
#define POLYA_ORBIT_SAMPLE_KEPT_COLORINGS_H

#include "orbit/sample/cycle_shares.h"

typedef struct {
    uint32_t degree;
    uint32_t colors;              /* If any may go anywhere; else 0, and `shares` decides. */
    bool permutes_colors;         /* An element goes on after the points, with their images. */
    uint32_t tournament_vertices; /* If the points are the arcs of canon/tournament.h; else 0. */
    cycle_shares shares;
    tally counts; /* By cycle type: one more than what `shares` counted. */
} kept_colorings;

/* With a colour group, the request has no content. */
void kept_init(kept_colorings *self, polya_context *ctx, const orbit_request *request,
               uint32_t degree, uint32_t tournament_vertices);
void kept_clear(kept_colorings *self);

polya_status kept_count(kept_colorings *self, mpz_t count, const uint16_t *element);

/* The element keeps one. */
polya_status kept_draw(kept_colorings *self, uint8_t *coloring, const uint16_t *element,
                       uint64_t *random);

/* A uniform orbit of the symmetric group, which is a multiset of colours. */
polya_status kept_draw_multiset(kept_colorings *self, uint8_t *coloring, uint64_t *random);

#endif
