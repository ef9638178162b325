/* A group from a user's text or file. */
#include "base/text.h"
#include "group/families.h"
#include "group/notation/notation.h"
#include "io/text_kind.h"

#include <stdlib.h>
#include <string.h>

static polya_status read_family(fault *why, polya_group **group, const char *text, uint32_t degree)
{
    polya_group *parts[2] = {NULL, NULL};
    polya_status status = family_parse(why, &parts[0], text);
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

static polya_status read_generators(polya_context *ctx, permutations **generators, const char *text,
                                    const char *name, uint32_t degree,
                                    polya_generators_format format)
{
    const polya_status status = notation_read(ctx, generators, text, name, degree, format);
    if (status == POLYA_EINPUT || status == POLYA_ELIMIT) {
        const file_kind kind = text_kind_of(text);
        if (name && kind != FILE_CYCLES)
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
    else if (!family_is_named(text))
        status = read_generators(ctx, &generators, text, name, degree, format);
    else if (format != POLYA_GENERATORS_DETECT)
        status = FAIL(&ctx->why, POLYA_EINPUT,
                      INPUT_FORMAT_SETTING " is for generators, and '%.60s' names a family", text);
    else
        status = read_family(&ctx->why, group, text, degree);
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
        text_kind_read(ctx, &text, path, MAX_NOTATION_BYTES,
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
