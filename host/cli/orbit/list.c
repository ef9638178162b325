#include "cli/output/list.h"
#include "cli/command.h"
#include "cli/orbit/group_operand.h"

typedef struct {
    polya_orbit_list *list;
    uint32_t degree;
} listing;

static size_t format_coloring(char *line, const uint8_t *colors, uint32_t degree)
{
    char *to = line;
    for (uint32_t point = 0; point < degree; point++) {
        for (unsigned place = 100; place > 0; place /= 10)
            if (colors[point] >= place || place == 1)
                *to++ = (char)('0' + colors[point] / place % 10);
        *to++ = ' ';
    }
    to -= to > line;
    *to++ = '\n';
    return (size_t)(to - line);
}

static polya_status next_coloring(polya_context *ctx, const void **item, void *state)
{
    const listing *self = state;
    const uint8_t *colors = NULL;
    const polya_status status = polya_orbit_list_next(ctx, &colors, self->list);
    *item = colors;
    return status;
}

static exit_code write_coloring(stream *out, const void *colors, void *state)
{
    const listing *self = state;
    char line[POLYA_MAX_DEGREE * sizeof "255"];
    return stream_write(out, line, format_coloring(line, colors, self->degree));
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    polya_job *job = NULL;
    listing self = {0};
    exit_code code = stream_check(ctx, args);
    if (code == EXIT_DONE)
        code = group_operand_job(ctx, &job, &self.degree, args);
    if (code == EXIT_DONE)
        code = stream_set_shard(ctx, job, args);
    if (code == EXIT_DONE)
        code = report_status(ctx, polya_orbit_list_open(ctx, &self.list, job));
    if (code == EXIT_DONE) {
        stream_announce(args, polya_orbit_list_total(self.list), "colourings");
        code = list_print(ctx, args, (list_source){&self, next_coloring, write_coloring});
    }
    polya_orbit_list_free(self.list);
    polya_job_free(job);
    return code;
}

const command orbits_list_command = {
    .name = "orbits list",
    .operands = "GROUP",
    .least_operands = 1,
    .most_operands = 1,
    .options = COMMAND_OPTIONS(GROUP_OPTIONS, &colors_option, &content_option, &shard_option,
                               &output_option),
    .summary = "list one colouring from each orbit",
    .details =
        "A line has a colour, from 0, for each point. The list is the same on every device,\n"
        "and its shards, in order, make the whole.\n\n" GROUP_HELP,
    .examples = "polya orbits list cyclic:6\n"
                "  polya orbits list graphs:7 --content 15,6 -o six-edges.txt",
    .run = run,
};
