/* Writes a stream of polycubes as STL, each in the orientation that it has. */
#include "base/text.h"
#include "shape/stl/bed.h"
#include "shape/stream.h"

#include <polya/pictures.h>

static polya_status add_shape(print_bed *bed, const uint8_t *record)
{
    cell_list shape;
    phrase title;
    record_decode(&shape, record);
    snprintf(title.text, sizeof title.text, "shape %zu", bed->count + 1);
    return bed_add(bed, &shape, 1, title.text);
}

polya_status polya_shapes_write_stl(polya_context *ctx, FILE *to, const char *name,
                                    polya_shapes *shapes, double cell_size, double gap,
                                    bool compresses)
{
    print_bed bed;
    sink out = {.why = &ctx->why, .to = to, .name = name};
    polya_status status = bed_start(ctx, &bed, cell_size, gap);
    for (const uint8_t *record = NULL; status == POLYA_OK &&
                                       (status = shapes_next_record(shapes, &record)) == POLYA_OK &&
                                       record;)
        status = add_shape(&bed, record);
    if (status == POLYA_OK && bed.count == 0)
        status = FAIL(&ctx->why, POLYA_EINPUT, "there is no shape to print");
    if (status == POLYA_OK && compresses)
        sink_start_gzip(&out);
    return bed_finish(&bed, &out, status);
}
