/* Runs batches of colourings through greatest_colorings.cl. */
#ifndef POLYA_ORBIT_LIST_GREATEST_COLORINGS_H
#define POLYA_ORBIT_LIST_GREATEST_COLORINGS_H

#include "device/kernel.h"
#include "group/group.h"

typedef struct coloring_test coloring_test;

/* For batches of at most `capacity` colourings, which hold the colour of point p at places[p]. */
polya_status coloring_test_open(polya_context *ctx, coloring_test **opened, uint16_t *places,
                                device *on, const polya_group *group, uint32_t capacity);
void coloring_test_close(coloring_test *self);

/* Writes whether each colouring is the greatest of its orbit. After a failure, only close it. */
polya_status coloring_test_run(coloring_test *self, uint8_t *is_greatest, const uint8_t *colorings,
                               uint32_t count);

#endif
