/* A cover problem from a user's file, with a word on what is unlikely to be meant. */
#include "base/array.h"
#include "cover/dlx.h"
#include "cover/matrix.h"
#include "io/text_kind.h"

#include <stdlib.h>
#include <string.h>

/* As the first line has it, with any bounds. */
static const char *item_name(const polya_cover *cover, size_t item)
{
    const char *name = cover->text;
    while (item-- > 0)
        name += strcspn(name, " ") + 1;
    return name;
}

static polya_status note_unused_item(polya_context *ctx, const polya_cover *cover, const char *path)
{
    const cover_problem *problem = &cover->problem;
    bool *is_used = calloc(problem->item_count + 1, sizeof *is_used);
    if (!is_used)
        return OUT_OF_MEMORY(&ctx->why);
    for (size_t i = 0; i < problem->entry_count; i++)
        is_used[problem->entries[i].item] = true;
    size_t item = 0;
    while (item < problem->item_count && (is_used[item] || problem->items[item].least == 0))
        item++;
    free(is_used);
    if (item < problem->item_count) {
        const char *name = item_name(cover, item);
        context_notify(ctx, POLYA_NOTICE_WARNING,
                       "%s: no option has the item '%.*s', so there is no cover", path,
                       (int)smaller(strcspn(name, " \n"), 60), name);
    }
    return POLYA_OK;
}

/* Two columns of 0 and 1 may also be DLX, whose items are named 0 and 1. */
static bool has_items_of_matrix(const polya_cover *cover)
{
    return (strncmp(cover->text, "0 1\n", 4) == 0 || strncmp(cover->text, "1 0\n", 4) == 0) &&
           cover->problem.entry_count == 2 * cover->problem.option_count;
}

static polya_status parse(polya_context *ctx, polya_cover **cover, const char *text,
                          const char *path, polya_cover_format format)
{
    polya_status status = dlx_parse(ctx, cover, text, path);
    const file_kind kind = format == POLYA_COVER_DETECT ? text_kind_of(text) : FILE_DLX;
    if (status == POLYA_EINPUT && kind != FILE_DLX)
        file_kind_append(&ctx->why, kind);
    if (status != POLYA_OK)
        return status;
    const polya_cover *made = *cover;
    const bool is_suspect = kind == FILE_MATRIX && has_items_of_matrix(made);
    if (kind == FILE_TEXT || kind == FILE_DLX || (made->problem.option_count > 0 && !is_suspect))
        return note_unused_item(ctx, made, path);
    fault note;
    fault_set(&note, "%s: reading the first line as the names of items", path);
    file_kind_append(&note, kind);
    context_notify(ctx, POLYA_NOTICE_WARNING, "%s", note.text);
    return POLYA_OK;
}

polya_status polya_cover_read_as(polya_context *ctx, polya_cover **cover, const char *path,
                                 polya_cover_format format)
{
    if ((unsigned)format > POLYA_COVER_MATRIX)
        return FAIL(&ctx->why, POLYA_EINPUT, "%d is not a polya_cover_format", (int)format);
    char *text = NULL;
    polya_cover *made = NULL;
    polya_status status =
        text_kind_read(&ctx->why, &text, ctx, path, MAX_DLX_BYTES, 0,
                       format == POLYA_COVER_DETECT ? "an exact cover problem" : NULL);
    if (status == POLYA_OK && format == POLYA_COVER_MATRIX)
        status = matrix_to_dlx(ctx, &text, path);
    if (status == POLYA_OK)
        status = parse(ctx, &made, text, path, format);
    free(text);
    if (status == POLYA_OK)
        *cover = made;
    else
        polya_cover_free(made);
    return status;
}

polya_status polya_cover_read(polya_context *ctx, polya_cover **cover, const char *path)
{
    return polya_cover_read_as(ctx, cover, path, POLYA_COVER_DETECT);
}
