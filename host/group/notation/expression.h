/* Groups as expressions in families and generators. From the loosest operator to the tightest:
 * "A on ACTION", "A x B", "A by B" and "A wr B". Each groups from the left, and brackets override
 * that. "rotations of" before an expression takes the reflections out of its families. */
#ifndef POLYA_GROUP_NOTATION_EXPRESSION_H
#define POLYA_GROUP_NOTATION_EXPRESSION_H

#include "group/group.h"

/* Whether the text is a family or has an operator, and so is more than generators. */
bool expression_is_meant(const char *text);

polya_status expression_read(polya_context *ctx, polya_group **group, const char *text);

/* `family` is an expression with N for some of its sizes, or a name that stands for "name:N". */
polya_status expression_read_member(polya_context *ctx, polya_group **group, const char *family,
                                    uint32_t n);

/* The length of such a family's shortest spelling, which leaves out the ":N" after a name. */
size_t expression_family_length(const char *family);

#endif
