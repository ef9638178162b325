/* Finding the word that a user most likely meant. */
#ifndef POLYA_CLI_SPELLING_H
#define POLYA_CLI_SPELLING_H

#include <stddef.h>

/* Starts as {.typed = the word}. */
typedef struct {
    const char *typed;
    const char *nearest; /* NULL until a word is offered. */
    size_t distance;
} speller;

void speller_offer(speller *self, const char *word);

#endif
