#include "polycube/questions.h"

#include "job/job.h"
#include "support/stages.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void double_the_quotes(char *json)
{
    for (char *quote = json; (quote = strchr(quote, '\''));)
        *quote = '"';
}

__attribute__((format(printf, 2, 0))) static polya_job *job_of(polya_context *with,
                                                               const char *format, va_list values)
{
    char fields[LINE_SIZE / 2];
    char json[LINE_SIZE];
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): the callers start it. */
    vsnprintf(fields, sizeof fields, format, values);
    snprintf(json, sizeof json, "{'problem': 'polycubes', %s}", fields);
    double_the_quotes(json);
    polya_job *job = NULL;
    REQUIRE_OK(polya_job_from_json(with, &job, json));
    return job;
}

polya_job *job_for(polya_context *with, const char *fields, ...)
{
    va_list values;
    va_start(values, fields);
    polya_job *job = job_of(with, fields, values);
    va_end(values);
    return job;
}

polya_table *ask(polya_context *with, const char *fields, ...)
{
    va_list values;
    va_start(values, fields);
    polya_job *job = job_of(with, fields, values);
    va_end(values);
    polya_table *table = NULL;
    REQUIRE_OK(polya_job_run(with, &table, job));
    polya_job_free(job);
    return table;
}

polya_status reduce_with_error(const char *key, long error, const char *fields)
{
    polya_job *job = job_for(ctx, "%s", fields);
    plan work;
    REQUIRE_OK(job_make_plan(ctx, &work, job->kind, job->description));
    sums total = {0};
    for (size_t i = 0; i < work.stage_count; i++)
        run_tasks(ctx, &total, &work.stages[i], 0, work.stages[i].task_count);
    mpz_t amount;
    mpz_init_set_si(amount, error);
    REQUIRE(sums_add(&total, key, amount));
    polya_table *table = NULL;
    const polya_status status = job->kind->reduce(ctx, &table, job->description, &work, &total);
    polya_table_free(table);
    mpz_clear(amount);
    sums_clear(&total);
    plan_clear(&work);
    polya_job_free(job);
    return status;
}

uint64_t number_at(const polya_table *table, size_t row, size_t column)
{
    return strtoull(polya_table_text(table, row, column), NULL, 10);
}

size_t compare_with_corpus(const polya_table *table, size_t column, const char *sequence,
                           size_t left_out)
{
    static const char *const files[] = {"polycubes/published.tsv", "polycubes/published_more.tsv"};
    size_t compared = 0;
    for (size_t i = 0; i < LENGTH(files); i++) {
        FILE *file = open_corpus(files[i]);
        char line[LINE_SIZE];
        char *fields[MAX_FIELDS];
        while (read_fields(file, line, fields) == 3) {
            const size_t n = strtoul(fields[1], NULL, 10);
            if (strcmp(fields[0], sequence) != 0 || n == 0 || n == left_out ||
                n > polya_table_rows(table))
                continue;
            EXPECT_TEXT(polya_table_text(table, n - 1, column), fields[2]);
            compared++;
        }
        fclose(file);
    }
    return compared;
}
