/* Orbits of the colourings that use each colour a given number of times. */
#ifndef POLYA_ORBIT_CONTENT_H
#define POLYA_ORBIT_CONTENT_H

#include "orbit/classes.h"

/* `content` sums to the degree, and holds no zero. It is sorted, with the least first. */
polya_status content_count(class_source *source, mpz_t orbits, const polya_group *group,
                           const uint16_t *content, uint32_t colors);

#endif
