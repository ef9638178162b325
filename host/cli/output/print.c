#include "cli/output/print.h"

#include "cli/output/formats.h"
#include "cli/output/stream.h"
#include "cli/progress.h"
#include "cli/standard_streams.h"
#include "cli/values.h"

#include <polya/output.h>

#include <errno.h>
#include <string.h>
#include <unistd.h>

/* NULL for standard output. */
static const char *output_path(const arguments *args)
{
    const char *path = option_value(args, &output_option);
    return path && strcmp(path, "-") != 0 ? path : NULL;
}

static exit_code read_format(table_format *format, const arguments *args)
{
    /* mpirun gives each rank a terminal, wherever its own output goes. */
    const bool is_shown =
        !output_path(args) && !has_option(args, &mpi_option) && isatty(STDOUT_FILENO);
    size_t index = is_shown ? FORMAT_ALIGNED : FORMAT_TSV;
    const char *text = option_value(args, &format_option);
    /* A command lists no b-file if it has one column, and choose_columns() then says why. */
    const option_spec *own = option_named(args->taken, format_option.name);
    const bool is_bfile = text && strcmp(text, "bfile") == 0;
    const exit_code code =
        read_option_choice(&index, args, own && !is_bfile ? own : &format_option);
    *format = (table_format)index;
    return code;
}

/* A column of the orbits' tables that no b-file can hold: text, or a second index. Or NULL. */
static const char *unfit_for_bfile(const char *const *names)
{
    for (size_t i = 0; names[i]; i++)
        if (is_among(names[i], CHOICES("content", "polynomial", "label")) ||
            (i > 0 && is_among(names[i], CHOICES("weight", "colors"))))
            return names[i];
    return NULL;
}

static exit_code choose_columns(table_view *view, const arguments *args, table_format format,
                                const char *const *names)
{
    if (format == FORMAT_BFILE && strcmp(names[0], "black") == 0)
        return REFUSE("--format bfile needs one index, and the table by colour has two");
    if (format == FORMAT_BFILE && strcmp(names[0], "class") == 0 && names[1] &&
        strcmp(names[1], "order") == 0)
        return REFUSE("--format bfile needs one sequence; choose it with --class NAME");
    if (format == FORMAT_BFILE && unfit_for_bfile(names))
        return REFUSE("--format bfile needs one number as the index and one as the value, and "
                      "this table has the column %s",
                      unfit_for_bfile(names));
    if (format == FORMAT_POLYNOMIAL &&
        (strcmp(names[0], "cycle_type") != 0 || has_option(args, &column_option)))
        return REFUSE("--format polynomial writes a whole cycle index, with no --column");
    for (view->column_count = 0; names[view->column_count]; view->column_count++)
        view->columns[view->column_count] = view->column_count;
    if (has_option(args, &column_option)) {
        const exit_code code =
            read_choice(&view->columns[1], option_value(args, &column_option), "--column", names);
        if (code != EXIT_DONE)
            return code;
        view->column_count = view->columns[1] == 0 ? 1 : 2;
    }
    if (format == FORMAT_BFILE && view->column_count < 2)
        return REFUSE("--format bfile needs an index and a value, and this result has one column");
    if (format == FORMAT_BFILE && view->column_count > 2)
        return REFUSE("--format bfile takes one column of values; choose it, as in --column %s",
                      names[1]);
    return EXIT_DONE;
}

exit_code print_choose(table_format *format, table_view *view, const arguments *args,
                       const char *const *columns)
{
    const exit_code code = read_format(format, args);
    if (!has_option(args, &format_option) && strcmp(columns[0], "puzzle") == 0 && !columns[1])
        *format = FORMAT_LINES;
    return code != EXIT_DONE ? code : choose_columns(view, args, *format, columns);
}

exit_code print_check(polya_context *ctx, const arguments *args, const char *const *columns)
{
    table_format format = FORMAT_TSV;
    const exit_code code = columns ? print_choose(&format, &(table_view){0}, args, columns)
                                   : read_format(&format, args);
    return code != EXIT_DONE ? code : stream_check(ctx, args);
}

/* One integer is printed bare, or as the only row of JSON. A b-file shows the rows before it. */
static exit_code write_view(FILE *to, table_view *view, table_format format)
{
    const char *answer = format == FORMAT_BFILE ? NULL : polya_table_answer(view->table);
    view->first_row = answer ? polya_table_rows(view->table) - 1 : 0;
    if (answer && format != FORMAT_JSON) {
        fprintf(to, "%s\n", answer);
    } else if (!format_table(to, view, format)) {
        say("out of memory");
        return EXIT_SYSTEM_FAILED;
    }
    return EXIT_DONE;
}

static exit_code write_file(polya_context *ctx, const char *path, table_view *view,
                            table_format format)
{
    polya_output *file = NULL;
    exit_code code = report_status(ctx, polya_output_open_by_name(ctx, &file, path));
    if (code == EXIT_DONE)
        code = write_view(polya_output_stream(file), view, format);
    if (code == EXIT_DONE)
        code = report_status(ctx, polya_output_commit(ctx, file));
    polya_output_free(file);
    return code;
}

static exit_code write_standard_output(table_view *view, table_format format)
{
    const exit_code code = write_view(stdout, view, format);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return code;
    say("cannot write to standard output: %s", strerror(errno));
    return EXIT_SYSTEM_FAILED;
}

/* Through a stream of its own, since stderr has no buffer. */
static void rescue(table_view *view, table_format format)
{
    say(RESCUE_WORDS);
    FILE *buffered = fdopen(dup(STDERR_FILENO), "w");
    write_view(buffered ? buffered : stderr, view, format);
    if (buffered)
        fclose(buffered);
}

/* mpirun forwards the output, and tells nobody if it cannot write it. So a copy goes among the
 * messages, marked as they are. */
static void repeat_as_message(table_view *view)
{
    enum { MOST_BYTES = 1 << 16 };
    char text[MOST_BYTES + 1] = "";
    FILE *memory = fmemopen(text, MOST_BYTES, "w");
    if (!memory)
        return;
    write_view(memory, view, FORMAT_ALIGNED);
    const bool fits = !ferror(memory);
    if (fclose(memory) != 0 || !fits)
        return;
    say("a copy of the result, in case the launcher loses it:");
    for (char *rest = NULL, *line = strtok_r(text, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest))
        fprintf(stderr, "polya: %s\n", line);
}

static exit_code write_table(polya_context *ctx, const arguments *args, const polya_table *table)
{
    const char *names[MAX_COLUMNS + 1] = {NULL};
    for (size_t i = 0; i < MAX_COLUMNS; i++)
        names[i] = polya_table_column_name(table, i);
    table_format format = FORMAT_TSV;
    table_view view = {.table = table};
    exit_code code = print_choose(&format, &view, args, names);
    if (code != EXIT_DONE)
        return code;

    progress_clear();
    const char *path = output_path(args);
    /* A reader that went before the first byte has seen nothing, so that is a loss. */
    if (standard_output_is(path) && !standard_output_has_lost_reader())
        standard_output_end_with_reader();
    code = path ? write_file(ctx, path, &view, format) : write_standard_output(&view, format);
    if (code == EXIT_DONE && standard_output_is(path) && has_option(args, &mpi_option) &&
        !has_option(args, &quiet_option) && !has_option(args, &dry_run_option))
        repeat_as_message(&view);
    if (code == EXIT_DONE)
        return code;
    rescue(&view, format);
    return EXIT_SYSTEM_FAILED;
}

static size_t failed_rows(const polya_table *table)
{
    size_t column = 0;
    size_t failures = 0;
    if (polya_table_find_column(table, &column, "status"))
        for (size_t row = 0; row < polya_table_rows(table); row++)
            failures += strcmp(polya_table_text(table, row, column), "FAILED") == 0;
    return failures;
}

exit_code print_table(polya_context *ctx, const arguments *args, polya_status status,
                      polya_table *table)
{
    exit_code code = report_status(ctx, status);
    if (code == EXIT_DONE)
        code = write_table(ctx, args, table);
    if (code == EXIT_DONE && failed_rows(table) > 0) {
        say("%zu of %zu checks FAILED", failed_rows(table), polya_table_rows(table));
        code = EXIT_CHECK_FAILED;
    }
    polya_table_free(table);
    return code;
}
