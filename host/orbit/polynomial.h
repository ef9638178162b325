/* The number of colourings as a polynomial in the number of colours. */
#ifndef POLYA_ORBIT_POLYNOMIAL_H
#define POLYA_ORBIT_POLYNOMIAL_H

#include "orbit/classes.h"
#include "orbit/series.h"

/* Its coefficients are whole, and it is divided by the order of the group. */
typedef struct {
    series_ring ring;
    series terms;
    mpz_srcptr order;
} color_polynomial;

/* Whether it is small enough to be found. */
bool polynomial_fits(const class_source *source, const polya_group *group);

/* Clear it even if this fails. */
polya_status polynomial_find(class_source *source, color_polynomial *found,
                             const polya_group *group);
void polynomial_clear(color_polynomial *self);

void polynomial_evaluate(mpz_t orbits, const color_polynomial *self, uint32_t colors);

/* As "(k^4+k^2+2*k)/4". The caller frees the text; NULL when memory runs out. */
char *polynomial_write(const color_polynomial *self);

#endif
