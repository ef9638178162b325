/* Generators as cycles, in the form that a job's description stores. */
#include "group/notation/notation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *write_cycles(char *to, const uint16_t *images, uint32_t degree)
{
    const char *start = to;
    bool is_written[POLYA_MAX_DEGREE] = {false};
    for (uint32_t first = 0; first < degree; first++) {
        if (is_written[first] || images[first] == first)
            continue;
        for (uint32_t point = first; !is_written[point]; point = images[point]) {
            is_written[point] = true;
            to += sprintf(to, "%c%u", point == first ? '(' : ',', point + 1);
        }
        *to++ = ')';
    }
    return to > start ? to : stpcpy(to, "()");
}

char *notation_write(const permutations *generators)
{
    const size_t most_bytes = generators->degree * sizeof "(4096" + sizeof "(), ";
    char *text = malloc((generators->count + 1) * most_bytes);
    if (!text)
        return NULL;
    char *to = generators->count == 0 ? stpcpy(text, "()") : text;
    for (size_t i = 0; i < generators->count; i++)
        to = write_cycles(stpcpy(to, i > 0 ? ", " : ""), permutation_at(generators, i),
                          generators->degree);
    *to = '\0';
    return text;
}
