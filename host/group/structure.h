/* Recognises how a generated group is built. Each finding is proved: the group lies within the
 * construction and has its order, or Jordan's theorem applies. */
#ifndef POLYA_GROUP_STRUCTURE_H
#define POLYA_GROUP_STRUCTURE_H

#include "group/group.h"

/* The same group, up to the names of the points, with every order known. Generated groups become
 * direct, wreath and grid products, and cyclic, symmetric and alternating groups, where they can.
 */
polya_status structure_find(polya_context *ctx, polya_group **found, const polya_group *group);

#endif
