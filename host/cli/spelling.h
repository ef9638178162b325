/* Finding the word that a user most likely meant. */
#ifndef POLYA_CLI_SPELLING_H
#define POLYA_CLI_SPELLING_H

#include <stddef.h>

/* Starts as {.typed = the word}. */
typedef struct {
    const char *typed;
    const char *nearest; /* NULL until a near word is offered. */
    size_t distance;
} speller;

/* A word is near if the typed one starts it, or if a third of its letters, and three at most, would
 * have to change. Case does not count. */
void speller_offer(speller *self, const char *word);

#endif
