/* A group from a user's text or file. */
#include "base/text.h"
#include "group/notation/expression.h"
#include "group/notation/notation.h"
#include "io/csv.h"
#include "io/text_kind.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { SAMPLE_BYTES = 1 << 17 };

static polya_status read_expression(polya_context *ctx, polya_group **group, const char *text,
                                    uint32_t degree)
{
    fault *why = &ctx->why;
    polya_group *parts[2] = {NULL, NULL};
    polya_status status = expression_read(ctx, &parts[0], text);
    if (status != POLYA_OK)
        return status;
    const uint32_t own = parts[0]->degree;
    if (degree == 0 || degree == own) {
        *group = parts[0];
        return POLYA_OK;
    }
    status = degree < own ? FAIL(why, POLYA_EINPUT, "'%.60s' has %u points, beyond the degree %u",
                                 text, own, degree)
                          : group_new_family(why, &parts[1], GROUP_TRIVIAL, degree - own);
    return group_construct(why, group, status, GROUP_DIRECT, parts, 2);
}

/* Whether the first two lines have as many fields of CSV, and the first starts with a name, an
 * index, or the numbers that pandas gives to columns. */
static bool starts_as_table(const char *text)
{
    char *copy = strndup(text, SAMPLE_BYTES);
    char *rest = copy;
    const char *first = strsep(&rest, "\n");
    const char *second = strsep(&rest, "\n");
    const char *separator = second ? strpbrk(first, "\t;") : NULL;
    const char delimiter = (char)(separator ? *separator : ',');
    csv_record head = {0};
    csv_record row = {0};
    bool is_table = second && csv_record_split(&head, first, delimiter) &&
                    csv_record_split(&row, second, delimiter) && head.count == row.count &&
                    !strpbrk(csv_record_field(&head, 0), "([{:=#");
    if (is_table) {
        const char *corner = csv_record_field(&head, 0);
        const char *last = csv_record_field(&head, head.count - 1);
        const bool is_header = !isdigit((unsigned char)*corner) ||
                               (*corner == '0' && strtoul(last, NULL, 10) == head.count - 1);
        is_table = strpbrk(second, "([") || (head.count > 1 && is_header);
    }
    csv_record_free(&head);
    csv_record_free(&row);
    free(copy);
    return is_table;
}

static polya_status read_generators(polya_context *ctx, permutations **generators, const char *text,
                                    const char *name, uint32_t degree,
                                    polya_generators_format format)
{
    const polya_status status = notation_read(ctx, generators, text, name, degree, format);
    if (status == POLYA_EINPUT || status == POLYA_ELIMIT) {
        const file_kind kind = text_kind_of(text);
        if (kind == FILE_TEXT && starts_as_table(text))
            fault_append(&ctx->why, "; this seems to be a table (CSV): save the generators alone, "
                                    "with no header and no column of names or numbers");
        else if (name && kind != FILE_CYCLES)
            file_kind_append(&ctx->why, kind);
    }
    return status;
}

/* Takes over `text`. */
static polya_status interpret(polya_context *ctx, polya_group **group, char *text, const char *name,
                              uint32_t degree, polya_generators_format format)
{
    permutations *generators = NULL;
    polya_status status = POLYA_OK;
    if (degree > POLYA_MAX_DEGREE)
        status = FAIL(&ctx->why, POLYA_ELIMIT, "the degree must be from 1 to %d, not %u",
                      POLYA_MAX_DEGREE, degree);
    else if ((unsigned)format > POLYA_GENERATORS_SYMPY)
        status = FAIL(&ctx->why, POLYA_EINPUT, "%d is not a polya_generators_format", (int)format);
    else if (!expression_is_meant(text))
        status = read_generators(ctx, &generators, text, name, degree, format);
    else if (format != POLYA_GENERATORS_DETECT)
        status = FAIL(&ctx->why, POLYA_EINPUT,
                      INPUT_FORMAT_SETTING
                      " is for generators, and '%.60s' names a family or a construction",
                      text);
    else
        status = read_expression(ctx, group, text, degree);
    free(text);
    return generators ? group_new_generated(&ctx->why, group, generators, NULL) : status;
}

polya_status polya_group_parse_as(polya_context *ctx, polya_group **group, const char *text,
                                  uint32_t degree, polya_generators_format format)
{
    if (strnlen(text, MAX_NOTATION_BYTES + 1) > MAX_NOTATION_BYTES)
        return FAIL(&ctx->why, POLYA_ELIMIT, "generators may take %d MB", MAX_NOTATION_BYTES >> 20);
    char *copy = strdup(text);
    if (!copy)
        return OUT_OF_MEMORY(&ctx->why);
    text_normalize(copy);
    return interpret(ctx, group, copy, NULL, degree, format);
}

polya_status polya_group_read_as(polya_context *ctx, polya_group **group, const char *path,
                                 uint32_t degree, polya_generators_format format)
{
    char *text = NULL;
    const polya_status status =
        text_kind_read(&ctx->why, &text, ctx, path, MAX_NOTATION_BYTES, 0,
                       format == POLYA_GENERATORS_DETECT ? "generators" : NULL);
    return status != POLYA_OK ? status : interpret(ctx, group, text, path, degree, format);
}

polya_status polya_group_parse(polya_context *ctx, polya_group **group, const char *text,
                               uint32_t degree)
{
    return polya_group_parse_as(ctx, group, text, degree, POLYA_GENERATORS_DETECT);
}

polya_status polya_group_read(polya_context *ctx, polya_group **group, const char *path,
                              uint32_t degree)
{
    return polya_group_read_as(ctx, group, path, degree, POLYA_GENERATORS_DETECT);
}
