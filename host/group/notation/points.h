/* A text of generators while it is read, and which points its numbers stand for. */
#ifndef POLYA_GROUP_NOTATION_POINTS_H
#define POLYA_GROUP_NOTATION_POINTS_H

#include "group/notation/brackets.h"

typedef struct {
    bracket_tree tree;
    polya_generators_format format;
    bool is_compact; /* Each digit in a cycle is a point, as in (123)(45). */
    uint32_t first_point, degree;
    fault note; /* On the first choice between two readings; else empty. */
} notation;

typedef struct {
    uint32_t value, offset;
} written_point;

/* Keeps the note, unless there is one already or the format was given. */
__attribute__((format(printf, 3, 4))) void notation_note(notation *text, size_t offset,
                                                         const char *format, ...);

static inline bool notation_has_only_cycles(const notation *text)
{
    return text->format >= POLYA_GENERATORS_CYCLES && text->format <= POLYA_GENERATORS_CYCLE_LISTS;
}

/* Sets the compactness, the first point and the degree. `degree` is the one asked for, or 0.
 * Afterwards every point, less the first, is below the degree. */
polya_status points_measure(notation *text, uint32_t degree);

/* How many points a number stands for, and one of them. */
uint32_t points_in(const notation *text, const item *number);
written_point point_of(const notation *text, const item *number, uint32_t index);

/* As the text has it. That is its value, unless there is a domain. */
uint32_t point_name(const notation *text, written_point point);

#endif
