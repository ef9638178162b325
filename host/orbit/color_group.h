/* A group that permutes the colours, while another permutes the points (de Bruijn, 1959). It is
 * stored as text: the name of a family, which serves any number of colours, or cycles from 1. */
#ifndef POLYA_ORBIT_COLOR_GROUP_H
#define POLYA_ORBIT_COLOR_GROUP_H

#include "orbit/classes.h"

/* The stored text for a user's, which may be in any notation. The caller frees it. */
polya_status color_group_store(polya_context *ctx, char **stored, const char *text);

polya_status color_group_read(polya_context *ctx, polya_group **group, const char *stored,
                              uint32_t colors);

/* Whether it can act on so many colours. */
polya_status color_group_check(polya_context *ctx, const char *stored, uint32_t colors);

polya_status color_group_elements(polya_context *ctx, permutations **elements, const char *stored,
                                  uint32_t colors);

/* The colourings with `colors` colours, up to both groups. */
polya_status color_group_count(class_source *source, mpz_t orbits, const polya_group *group,
                               const char *stored, uint32_t colors);

#endif
