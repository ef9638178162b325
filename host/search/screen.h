/* Sees at once that a pattern has no puzzle, by its bands and stacks alone. */
#ifndef POLYA_SEARCH_SCREEN_H
#define POLYA_SEARCH_SCREEN_H

#include "base/context.h"
#include "search/clue_list.h"

polya_status screen_clues(polya_context *ctx, bool *is_hopeless, const clue_list *clues,
                          box_shape box);

#endif
