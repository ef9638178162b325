/* The dense search branches only on items that are covered exactly once, so it needs one in every
 * option. For a loose option, which has none, this adds an anchor: a new such item, which either
 * that option covers, or a new one that stands for leaving it out. Solutions correspond one to one.
 *
 * A lower bound becomes an upper bound on how many of the item's options are left out, so it prunes
 * too. The new items and options come after the problem's own. */
#ifndef POLYA_COVER_ANCHORS_H
#define POLYA_COVER_ANCHORS_H

#include "cover/cover_stage.h"

/* As cover_fits_stage() and cover_add_stage(), for any problem. */
bool anchored_fits_stage(const cover_problem *problem);
polya_status anchored_add_stage(fault *why, plan *work, const cover_problem *problem,
                                search_purpose purpose);

#endif
