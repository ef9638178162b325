/* A group from a user's text or file. */
#include "base/text.h"
#include "group/families.h"
#include "group/notation/notation.h"
#include "io/text_file.h"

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

/* Takes over `text`. */
static polya_status interpret(polya_context *ctx, polya_group **group, char *text, const char *name,
                              uint32_t degree)
{
    permutations *generators = NULL;
    polya_status status = POLYA_OK;
    if (degree > POLYA_MAX_DEGREE)
        status = FAIL(&ctx->why, POLYA_ELIMIT, "the degree must be from 1 to %d, not %u",
                      POLYA_MAX_DEGREE, degree);
    else if (family_is_named(text))
        status = read_family(&ctx->why, group, text, degree);
    else
        status = notation_read(ctx, &generators, text, name, degree);
    free(text);
    return generators ? group_new_generated(&ctx->why, group, generators, NULL) : status;
}

polya_status polya_group_parse(polya_context *ctx, polya_group **group, const char *text,
                               uint32_t degree)
{
    if (strnlen(text, MAX_NOTATION_BYTES + 1) > MAX_NOTATION_BYTES)
        return FAIL(&ctx->why, POLYA_ELIMIT, "generators may take %d MB", MAX_NOTATION_BYTES >> 20);
    char *copy = strdup(text);
    if (!copy)
        return OUT_OF_MEMORY(&ctx->why);
    text_normalize(copy);
    return interpret(ctx, group, copy, NULL, degree);
}

polya_status polya_group_read(polya_context *ctx, polya_group **group, const char *path,
                              uint32_t degree)
{
    char *text = NULL;
    const polya_status status = text_file_read(&ctx->why, &text, ctx, path, MAX_NOTATION_BYTES);
    return status != POLYA_OK ? status : interpret(ctx, group, text, path, degree);
}
