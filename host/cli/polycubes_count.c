#include "cli/command.h"
#include "cli/count_job.h"
#include "cli/values.h"

#include <polya/polycube.h>

static exit_code run(polya_context *ctx, const arguments *args)
{
    /* Both in the order of polya_polycube_kind. */
    static const char *const kinds[] = {"fixed", "one-sided", "free", "achiral", NULL};
    static const char *const all_columns[] = {"n", "fixed", "one_sided", "free", "achiral", NULL};

    const char *kind_name = args->values[OPTION_KIND];
    uint32_t cells = 0;
    size_t kind = 0;
    exit_code code =
        read_number(&cells, args->words[0], "the number of cells", 1, POLYA_MAX_POLYCUBE_CELLS);
    if (code == EXIT_DONE && kind_name)
        code = read_choice(&kind, kind_name, "--kind", kinds);
    if (code != EXIT_DONE)
        return code;

    polya_job *job = NULL;
    polya_status status = polya_polycube_job_new(ctx, &job, cells);
    if (status == POLYA_OK && kind_name)
        status = polya_polycube_job_set_kind(ctx, job, (polya_polycube_kind)kind);
    const char *const one_column[] = {"n", all_columns[1 + kind], NULL};
    return count_job_run(ctx, args, status, job, kind_name ? one_column : all_columns);
}

const command polycubes_count_command = {
    .name = "polycubes count",
    .operands = "N",
    .least_operands = 1,
    .most_operands = 1,
    .options = OPTION(KIND) | COUNT_OPTIONS,
    .summary = "count the polycubes of 1 to N cells",
    .details = "Fixed shapes are distinct up to translation, one-sided ones up to rotation too,\n"
               "and free ones up to reflection too. Achiral ones are free shapes that equal their\n"
               "mirror image. With --kind the result is one integer. N is from 1 to 27.\n"
               "\n"
               "Methods: checkerboard (the default), or frontier, which visits every shape. It is\n"
               "independent of the first, far slower, and stops at 20 cells.",
    .examples = "polya polycubes count 17\n"
                "  polya polycubes count 19 --kind free --format bfile\n"
                "  polya polycubes count 23 --checkpoint run.json",
    .run = run,
};
