/* Sees at once that a pattern has no puzzle, by its bands and stacks alone. */
#ifndef POLYA_SEARCH_SCREEN_H
#define POLYA_SEARCH_SCREEN_H

#include "pattern/validity.h"
#include "search/clue_list.h"

#include <polya/search.h>

/* Starts as zeros. */
struct polya_search_screen {
    invalid_bands invalid; /* Found on first use. */
};

polya_status screen_clues(fault *why, bool *is_hopeless, polya_search_screen *screen,
                          const clue_list *clues, box_shape box);

#endif
