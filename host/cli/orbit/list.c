#include "cli/output/list.h"
#include "cli/command.h"
#include "cli/orbit/line_style.h"
#include "cli/orbit/question_options.h"

typedef struct {
    polya_orbit_list *list;
    uint32_t degree;
    line_style style;
} listing;

static polya_status next_coloring(polya_context *ctx, const void **item, void *state)
{
    const listing *self = state;
    const uint8_t *colors = NULL;
    const polya_status status = polya_orbit_list_next(ctx, &colors, self->list);
    *item = colors;
    return colors && self->style.size
               ? polya_orbit_list_orbit_size(ctx, self->style.size, self->list)
               : status;
}

static exit_code write_coloring(stream *out, const void *colors, void *state)
{
    const listing *self = state;
    return coloring_line_write(out, colors, self->degree, self->style.size);
}

static polya_status next_graph(polya_context *ctx, const void **item, void *state)
{
    const listing *self = state;
    const char *line = NULL;
    const polya_status status =
        polya_orbit_list_next_graph(ctx, &line, self->list, self->style.format == AS_DIGRAPH6);
    *item = line;
    return status;
}

static exit_code write_graph(stream *out, const void *line, void *state)
{
    (void)state;
    return stream_write_line(out, line);
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    polya_job *job = NULL;
    mpz_t size;
    mpz_init(size);
    listing self = {0};
    exit_code code = line_style_read(ctx, &self.style, size, args);
    if (code == EXIT_DONE)
        code = question_options_job(ctx, &job, &self.degree, args);
    if (code == EXIT_DONE)
        code = stream_set_shard(ctx, job, args);
    if (code == EXIT_DONE)
        code = report_status(ctx, polya_orbit_list_open(ctx, &self.list, job));
    if (code == EXIT_DONE) {
        stream_announce(args, polya_orbit_list_total(self.list), "colourings");
        code = list_print(ctx, args,
                          self.style.format == AS_COLORS
                              ? (list_source){&self, next_coloring, write_coloring}
                              : (list_source){&self, next_graph, write_graph});
    }
    polya_orbit_list_free(self.list);
    polya_job_free(job);
    mpz_clear(size);
    return code;
}

const command orbits_list_command = {
    .name = "orbits list",
    .operands = "GROUP",
    .least_operands = 1,
    .most_operands = 1,
    .options = COMMAND_OPTIONS(GROUP_OPTIONS, &colors_option, &content_option, &sum_option,
                               &aperiodic_option, &color_group_option, &with_size_option,
                               &shard_option, &line_format_option, &output_option),
    .summary = "list one colouring from each orbit",
    .details =
        "A line has a colour, from 0, for each point. graph6 and digraph6 are nauty's formats,\n"
        "for graphs, digraphs and tournaments. The list is the same on every device, and its\n"
        "shards, in order, make the whole.\n\n" GROUP_HELP,
    .examples = "polya orbits list cyclic:6 --with-size\n"
                "  polya orbits list cyclic:6 --aperiodic\n"
                "  polya orbits list graphs:7 --content 15,6 --format graph6 -o six-edges.g6",
    .run = run,
};
