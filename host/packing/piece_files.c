/* Pieces from a file, and the choice between a file and a set of the same name. */
#include "packing/burrtools.h"
#include "packing/drawn_puzzle.h"
#include "packing/piece_sets.h"
#include "packing/puzzle_files.h"

#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static polya_status add_shapes(fault *why, polya_puzzle *puzzle, const puzzle_file *file)
{
    polya_shapes *shapes = file->shapes;
    const bool is_drawn = shapes_are_drawn(file->format);
    polya_status status = POLYA_OK;
    bool has_shape = false;
    for (figure *next = NULL;
         status == POLYA_OK && (status = shapes_next_figure(shapes, &next)) == POLYA_OK && next;
         has_shape = true) {
        if (has_shape && is_drawn && file->format != POLYA_SHAPES_PARAGRAPHS)
            return shapes_locate(
                shapes, FAIL(why, POLYA_EINPUT,
                             "a second packing; put the one that is meant in a file of its own"));
        const piece_spec listed = {.cells = &next->shape, .least = 1, .most = 1};
        status = is_drawn ? drawn_pieces_add(puzzle, shapes, next, file->path)
                          : shapes_locate(shapes, puzzle_add_connected_piece(why, puzzle, &listed));
        status = shapes_explain(shapes, status);
    }
    return status == POLYA_OK && !has_shape ? puzzle_file_refuse_empty(why, file) : status;
}

static polya_status read_pieces(polya_context *ctx, polya_puzzle *puzzle, const char *path,
                                polya_shapes_format format)
{
    puzzle_file file;
    polya_status status = puzzle_file_open(ctx, &file, path, format, "pieces");
    if (status == POLYA_OK)
        status = file.shapes
                     ? add_shapes(&ctx->why, puzzle, &file)
                     : burrtools_read(ctx, puzzle, file.from, (burrtools_choice){0, false, true});
    puzzle_file_close(&file);
    return status;
}

static bool is_file(const char *path)
{
    return strcmp(path, "-") == 0 || access(path, F_OK) == 0;
}

/* The = of FILE=COPIES, if that is what the text is; else NULL. Writes the file's name. */
static const char *split_copies(char name[PATH_MAX], const char *text)
{
    const char *copies = is_file(text) ? NULL : strrchr(text, '=');
    if (!copies || copies - text >= PATH_MAX)
        return NULL;
    snprintf(name, PATH_MAX, "%.*s", (int)(copies - text), text);
    return is_file(name) ? copies : NULL;
}

polya_status polya_puzzle_read_pieces(polya_context *ctx, polya_puzzle *puzzle, const char *path,
                                      polya_shapes_format format)
{
    char name[PATH_MAX];
    const char *copies = split_copies(name, path);
    const copy_range others = puzzle->copies;
    polya_status status =
        copies ? copy_range_parse(&ctx->why, &puzzle->copies, copies + 1, strlen(copies + 1))
               : POLYA_OK;
    if (status == POLYA_OK)
        status = read_pieces(ctx, puzzle, copies ? name : path, format);
    puzzle->copies = others;
    return status;
}

/* A file keeps a name that was no set's in the first release. */
bool polya_piece_set_is_known(const char *set)
{
    struct stat found;
    return piece_set_hides_files(set) ||
           (piece_set_is_named(set) && (stat(set, &found) != 0 || S_ISDIR(found.st_mode)));
}

polya_status polya_puzzle_add_pieces(polya_context *ctx, polya_puzzle *puzzle, const char *set)
{
    if (piece_set_is_letters(set) && is_file(set))
        context_notify(ctx, POLYA_NOTICE_WARNING,
                       "reading '%s' as the letters of Soma pieces; for the file, write ./%s", set,
                       set);
    if (polya_piece_set_is_known(set))
        return piece_set_add(&ctx->why, puzzle, set);
    if (piece_set_is_named(set))
        context_notify(ctx, POLYA_NOTICE_WARNING,
                       "reading the file '%s'; for the set of that name, rename the file", set);
    char name[PATH_MAX];
    if (is_file(set) || split_copies(name, set))
        return polya_puzzle_read_pieces(ctx, puzzle, set, POLYA_SHAPES_DETECT);
    fault_set(&ctx->why, "'%s' is no file, and no set of pieces: ", set);
    piece_sets_append_names(&ctx->why);
    fault_append(&ctx->why, ", or letters of " SOMA_LETTERS);
    return POLYA_EINPUT;
}
