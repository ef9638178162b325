/* The W rating. Deleting a candidate can break a whip that had it as a left candidate, so the
 * longest whip of a solution depends on how ties between equally short whips are broken. W is the
 * least over a fixed list of orders, of which the first is row by row. */
#ifndef POLYA_RATING_WHIP_RATING_H
#define POLYA_RATING_WHIP_RATING_H

#include "rating/rules.h"

/* Returns W, or `limit` + 1 if it is more. The listener may be NULL. It hears the first order that
 * attains the result. */
uint32_t rate_by_whips(searcher *self, const state *start, uint32_t limit,
                       const candidate_set *truths, const step_listener *listener);

#endif
