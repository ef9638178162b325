#include "group/notation/expression.h"

#include "base/array.h"
#include "group/families.h"
#include "group/notation/notation.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_OPERANDS = 256 };

#define BLANKS " \t\n"
static const char ROTATIONS[] = "rotations of ";

typedef struct {
    const char *word; /* With a space on each side. */
    group_form form;
} infix;

/* The loosest first. The form of an action is named after "on". */
static const infix OPERATORS[] = {{" on ", GROUP_FORM_COUNT},
                                  {" x ", GROUP_DIRECT},
                                  {" by ", GROUP_GRID},
                                  {" wr ", GROUP_WREATH}};

typedef struct {
    polya_context *ctx;
    unsigned *rotations; /* As for family_parse(). */
    unsigned depth;
} reader;

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* An x before a number belongs to a size, as in "matrix:2 x 3". */
static bool is_operator_at(const char *text, const infix *sought)
{
    if (!starts_with(text, sought->word))
        return false;
    text += strlen(sought->word);
    return !isdigit((unsigned char)text[strspn(text, BLANKS)]);
}

/* The last one outside all brackets; or NULL. */
static const char *find_operator(const char *text, const infix *sought)
{
    const char *found = NULL;
    for (long depth = 0; *text; text++) {
        depth += (strchr("([{", *text) != NULL) - (strchr(")]}", *text) != NULL);
        if (depth == 0 && is_operator_at(text, sought))
            found = text;
    }
    return found;
}

/* Comments, statements and sessions of other programs may hold any word. */
bool expression_is_meant(const char *text)
{
    text += strspn(text, BLANKS);
    if (starts_with(text, ROTATIONS) || family_is_named(text))
        return true;
    const char *end = text + strcspn(text, "#=\n");
    if (end[strspn(end, BLANKS)] != '\0')
        return false;
    for (size_t i = 0; i < LENGTH(OPERATORS); i++)
        for (const char *at = text; at < end; at++)
            if (is_operator_at(at, &OPERATORS[i]))
                return true;
    return false;
}

static polya_status read_part(reader from, polya_group **group, const char *text, size_t length);

static polya_status read_operation(reader from, polya_group **group, const char *text,
                                   const char *at, const infix *found)
{
    const char *right = at + strlen(found->word);
    polya_group *parts[2] = {NULL, NULL};
    polya_status status = read_part(from, &parts[0], text, (size_t)(at - text));
    if (status != POLYA_OK)
        return status;
    if (found->form == GROUP_FORM_COUNT)
        return action_parse(&from.ctx->why, group, parts[0], right);
    status = read_part(from, &parts[1], right, strlen(right));
    return group_construct(&from.ctx->why, group, status, found->form, parts, 2);
}

static polya_status read_rotations(reader from, polya_group **group, const char *text)
{
    unsigned turned = 0;
    from.rotations = from.rotations ? from.rotations : &turned;
    const unsigned before = *from.rotations;
    polya_group *made = NULL;
    const polya_status status = read_part(from, &made, text, strlen(text));
    if (status != POLYA_OK || *from.rotations > before) {
        *group = made;
        return status;
    }
    polya_group_free(made);
    return FAIL(&from.ctx->why, POLYA_EINPUT,
                "only a solid, square:N or dihedral:N has rotations to pick out, and not '%.60s'",
                text);
}

static polya_status read_generators(polya_context *ctx, polya_group **group, const char *text)
{
    permutations *generators = NULL;
    const polya_status status =
        notation_read(ctx, &generators, text, NULL, 0, POLYA_GENERATORS_DETECT);
    if (status == POLYA_OK)
        return group_new_generated(&ctx->why, group, generators, NULL);
    fault_locate(&ctx->why, "in the operand '%.60s': ", text);
    return status;
}

/* The text has no blank at either end. */
static polya_status read_trimmed(reader from, polya_group **group, const char *text)
{
    if (starts_with(text, ROTATIONS))
        return read_rotations(from, group, text + strlen(ROTATIONS));
    for (const infix *next = OPERATORS; next < OPERATORS + LENGTH(OPERATORS); next++) {
        const char *at = find_operator(text, next);
        if (at)
            return read_operation(from, group, text, at, next);
    }
    const size_t length = strlen(text);
    if (*text == '(' && text[length - 1] == ')' && (strchr(text, ':') || expression_is_meant(text)))
        return read_part(from, group, text + 1, length - 2);
    if (family_is_named(text))
        return family_parse(&from.ctx->why, group, text, from.rotations);
    if (strchr(text, ':'))
        return FAIL(&from.ctx->why, POLYA_EINPUT,
                    "'%.60s' is not one group: its brackets must pair up, and x, by, wr and on "
                    "need a space on each side",
                    text);
    return read_generators(from.ctx, group, text);
}

static polya_status read_part(reader from, polya_group **group, const char *text, size_t length)
{
    if (++from.depth > MAX_OPERANDS)
        return FAIL(&from.ctx->why, POLYA_ELIMIT, "an expression may have %d operands",
                    MAX_OPERANDS);
    while (length > 0 && strchr(BLANKS, text[length - 1]))
        length--;
    char *copy = strndup(text, length);
    const polya_status status = copy ? read_trimmed(from, group, copy + strspn(copy, BLANKS))
                                     : OUT_OF_MEMORY(&from.ctx->why);
    free(copy);
    return status;
}

polya_status expression_read(polya_context *ctx, polya_group **group, const char *text)
{
    return read_part((reader){.ctx = ctx}, group, text, strlen(text));
}

polya_status expression_read_member(polya_context *ctx, polya_group **group, const char *family,
                                    uint32_t n)
{
    char *text = malloc((strlen(family) + 1) * sizeof ":4294967295");
    if (!text)
        return OUT_OF_MEMORY(&ctx->why);
    char *end = text;
    for (const char *at = family; *at; at++) {
        if (*at == 'N' && at > family && strchr(":,x ", at[-1]))
            end += sprintf(end, "%u", n);
        else
            *end++ = *at;
    }
    *end = '\0';
    if (!strchr(family, ':'))
        sprintf(end, ":%u", n);
    const polya_status status =
        strcmp(text, family) != 0
            ? expression_read(ctx, group, text)
            : FAIL(&ctx->why, POLYA_EINPUT, "the family '%.60s' has no N for a size", family);
    free(text);
    return status;
}

size_t expression_family_length(const char *family)
{
    const size_t name = strcspn(family, ": ");
    return strcmp(family + name, ":N") == 0 ? name : strlen(family);
}
