#include "cli/packing/count_lines.h"

#include "cli/output/print.h"
#include "cli/output/stream.h"
#include "cli/packing/puzzle_operand.h"
#include "cli/values.h"

#include <inttypes.h>
#include <stdlib.h>

const option_spec each_option = {
    .name = "each", .rank = 335, .help = "count every figure of the files, a line each"};

enum { MOST_REASONS = 10, NUMBER_SIZE = sizeof "18446744073709551615+" };

typedef struct {
    polya_context *ctx;
    const arguments *args;
    polya_up_to up_to;
    uint64_t limit; /* Or 0. */
    uint64_t figures, reasons;
    stream out;
    polya_table *table; /* In place of `out`, if a format is asked for. */
} line_run;

static exit_code write_line(line_run *self, const char *count)
{
    if (!self->table)
        return stream_write_line(&self->out, count);
    char figure[NUMBER_SIZE];
    snprintf(figure, sizeof figure, "%" PRIu64, self->figures);
    polya_status status = has_option(self->args, &each_option)
                              ? polya_table_add(self->ctx, self->table, figure)
                              : POLYA_OK;
    if (status == POLYA_OK)
        status = polya_table_add(self->ctx, self->table, count);
    return report_status(self->ctx, status);
}

static exit_code count_to_limit(line_run *self, const polya_puzzle *puzzle)
{
    uint64_t count = 0;
    const polya_status status =
        polya_packings_count_to(self->ctx, &count, puzzle, self->up_to, self->limit);
    char text[NUMBER_SIZE];
    snprintf(text, sizeof text, "%" PRIu64 "%s", count, count == self->limit ? "+" : "");
    return status != POLYA_OK ? report_status(self->ctx, status) : write_line(self, text);
}

static exit_code count_whole(line_run *self, const polya_puzzle *puzzle)
{
    polya_job *job = NULL;
    polya_table *result = NULL;
    polya_status status = polya_packing_job_new(self->ctx, &job, puzzle, self->up_to);
    if (status == POLYA_OK) {
        polya_job_set_double_check(job, has_option(self->args, &double_check_option));
        status = polya_job_set_method(self->ctx, job,
                                      option_value_or(self->args, &method_option, "auto"));
    }
    if (status == POLYA_OK)
        status = polya_job_run(self->ctx, &result, job);
    const exit_code code = status != POLYA_OK ? report_status(self->ctx, status)
                                              : write_line(self, polya_table_answer(result));
    polya_table_free(result);
    polya_job_free(job);
    return code;
}

static exit_code write_zero(line_run *self, const char *reason)
{
    if (++self->reasons <= MOST_REASONS)
        say("figure %" PRIu64 ": %s, so there is no packing", self->figures, reason);
    else if (self->reasons == MOST_REASONS + 1)
        say("further figures get their 0 without its reason");
    return write_line(self, "0");
}

static exit_code count_figure(line_run *self, const polya_puzzle *puzzle)
{
    return self->limit > 0 ? count_to_limit(self, puzzle) : count_whole(self, puzzle);
}

/* Among several figures, one of the wrong volume is no error. */
static exit_code count_next(void *state, const polya_puzzle *puzzle)
{
    line_run *self = state;
    char *reason = NULL;
    self->figures++;
    exit_code code =
        has_option(self->args, &each_option)
            ? report_status(self->ctx, polya_puzzle_find_obstacle(self->ctx, &reason, puzzle))
            : EXIT_DONE;
    if (code == EXIT_DONE)
        code = reason ? write_zero(self, reason) : count_figure(self, puzzle);
    free(reason);
    return code;
}

static exit_code count_all(line_run *self)
{
    const puzzle_user user = {count_next, self};
    const exit_code code = has_option(self->args, &each_option)
                               ? puzzle_operands_run_each(self->ctx, self->args, user)
                               : puzzle_operand_read(self->ctx, self->args, user);
    if (code == EXIT_DONE && has_option(self->args, &double_check_option))
        say("the double check agrees for each figure that had to be counted");
    return code;
}

static exit_code print_as_table(line_run *self)
{
    static const char *const names[] = {"figure", "packings", NULL};
    const polya_column_type types[] = {POLYA_COLUMN_NUMBER,
                                       self->limit > 0 ? POLYA_COLUMN_TEXT : POLYA_COLUMN_COUNT};
    const size_t first = has_option(self->args, &each_option) ? 0 : 1;
    exit_code code = print_check(self->ctx, self->args, names + first);
    if (code == EXIT_DONE)
        code = report_status(self->ctx, polya_table_new(self->ctx, &self->table, names + first,
                                                        types + first, 2 - first));
    if (code == EXIT_DONE)
        code = count_all(self);
    if (code == EXIT_DONE)
        return print_table(self->ctx, self->args, POLYA_OK, self->table);
    polya_table_free(self->table);
    return code;
}

/* The options of long runs are for one whole count, but each of several may be checked. */
static exit_code check_options(const arguments *args)
{
    const option_spec *own = has_option(args, &limit_option) ? &limit_option : &each_option;
    exit_code code = arguments_exclude(args, OPTIONS(&each_option, &problem_option));
    for (option_list next = OPTIONS(LONG_RUN_OPTIONS, &method_option, &export_dlx_option);
         code == EXIT_DONE && *next; next++)
        if (own == &limit_option || (*next != &method_option && *next != &double_check_option))
            code = arguments_exclude(args, OPTIONS(own, *next));
    return code;
}

exit_code count_lines_run(polya_context *ctx, const arguments *args)
{
    line_run self = {.ctx = ctx, .args = args};
    exit_code code = check_options(args);
    if (code == EXIT_DONE)
        code = puzzle_up_to_read(&self.up_to, args);
    if (code == EXIT_DONE)
        code = read_option_positive(&self.limit, args, &limit_option);
    if (code == EXIT_DONE && (has_option(args, &format_option) || has_option(args, &column_option)))
        return print_as_table(&self);
    if (code == EXIT_DONE)
        code = stream_check(ctx, args);
    if (code != EXIT_DONE)
        return code;
    code = stream_open(ctx, &self.out, option_value(args, &output_option));
    if (code == EXIT_DONE)
        code = count_all(&self);
    return stream_close(&self.out, code);
}
