/* The greatest colourings within a scope, in increasing order, by the method that suits them. */
#ifndef POLYA_ORBIT_LIST_REPRESENTATIVES_H
#define POLYA_ORBIT_LIST_REPRESENTATIVES_H

#include "job/launch/record_stream.h"
#include "orbit/list/orderly_stage.h"

/* Starts as zeros, and must not move. Close it even after a failure. */
typedef struct {
    list_scope scope;
    record_stream *records;
    orderly_listing listing;
    bool may_move_to_devices;
    double estimate; /* Of the colourings still to come. */
} representatives;

/* `length` is about that of the whole list, of which the scope has one of so many shards. */
polya_status representatives_open(representatives *self, const list_scope *scope, double length,
                                  uint32_t shards);
void representatives_close(representatives *self);

/* Valid until the next call; NULL at the end. */
polya_status representatives_next(representatives *self, const uint8_t **colors);

#endif
