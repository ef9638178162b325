#include "cli/output/file_name.h"

#include "cli/values.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { ENDING_SIZE = 16 };

static const char *const PICTURES[] = {"png",  "jpg",  "jpeg", "gif", "bmp", "tif",  "tiff",
                                       "webp", "avif", "heic", "ico", "pbm", "pgm",  "ppm",
                                       "pdf",  "ps",   "eps",  "emf", "wmf", "svgz", NULL};

/* Other endings that make a program expect one format. */
static const char *const FORMATS[] = {
    "json",     "jsonl",   "csv", "tsv", "xml", "html", "yaml", "xlsx", "xls",  "ods",
    "npy",      "parquet", "svg", "stl", "obj", "ply",  "3mf",  "glb",  "gltf", "pcube",
    "xmpuzzle", "zip",     "tar", "tgz", "bz2", "xz",   "zst",  "7z",   NULL};

/* In small letters, and empty if there is none. */
static void read_ending(char ending[ENDING_SIZE], const char *path)
{
    const size_t length = strlen(path) - (name_ends_with(path, ".gz") ? strlen(".gz") : 0);
    const char *dot = memrchr(path, '.', length);
    snprintf(ending, ENDING_SIZE, "%.*s", dot ? (int)(path + length - dot - 1) : 0,
             dot ? dot + 1 : "");
    for (; *ending; ending++)
        *ending = (char)tolower((unsigned char)*ending);
}

bool name_has_format(const char *path, const char *format)
{
    char ending[ENDING_SIZE];
    read_ending(ending, path);
    return strcmp(ending, format) == 0;
}

static bool can_draw(const command *chosen, const arguments *args)
{
    return chosen->svg_use != DRAWS_NEVER && !option_named(args->given, "export-dlx");
}

static bool writes_part(const command *chosen, const arguments *args)
{
    return has_option(args, &shard_option) && option_named(chosen->options, checkpoint_option.name);
}

/* The command's --format, or NULL if that cannot be given here. */
static const option_spec *usable_format_option(const command *chosen, const arguments *args)
{
    if (writes_part(chosen, args) || option_named(args->given, "export-dlx") ||
        has_option(args, &draw_option))
        return NULL;
    return option_named(chosen->options, format_option.name);
}

/* As an ending or a value of --format. NULL for plain text, which a table has as TSV. */
static const char *written_format(const command *chosen, const arguments *args, const char *ending)
{
    const option_spec *format = usable_format_option(chosen, args);
    if (writes_part(chosen, args))
        return "json";
    if (has_option(args, &format_option))
        return option_value(args, &format_option);
    if (chosen->svg_use == DRAWS_ALWAYS || (can_draw(chosen, args) && strcmp(ending, "svg") == 0))
        return "svg";
    const bool follows_name = is_among(ending, CHOICES("pcube", "tsv", "stl", "xmpuzzle"));
    return follows_name && format && is_among(ending, format->choices) ? ending : NULL;
}

static exit_code refuse_picture(const command *chosen, const arguments *args, const char *path,
                                const char *ending)
{
    if (can_draw(chosen, args))
        return REFUSE("%s: polya cannot write .%s; it draws SVG, so name a file that ends in .svg",
                      path, ending);
    return REFUSE("%s: this command writes no picture, so it cannot write .%s; SVG comes from "
                  "`polya polycubes draw`, `polya pack solve` and `polya pack pieces`",
                  path, ending);
}

exit_code file_name_check(const command *chosen, const arguments *args, const char *path)
{
    char ending[ENDING_SIZE];
    read_ending(ending, path);
    const char *written = written_format(chosen, args, ending);
    if (is_among(ending, PICTURES))
        return refuse_picture(chosen, args, path, ending);
    if (!is_among(ending, FORMATS) || (written && strcmp(written, ending) == 0) ||
        has_option(args, &dry_run_option))
        return EXIT_DONE;

    const option_spec *format = usable_format_option(chosen, args);
    const char *text =
        format && is_among("tsv", format->choices) ? "plain text (TSV)" : "plain text";
    if (written)
        say("%s gets the format %s, whatever its name", path, written);
    else if (format && is_among(ending, format->choices))
        say("%s gets %s, whatever its name; add --format %s for that format", path, text, ending);
    else
        say("%s gets %s, whatever its name", path, text);
    return EXIT_DONE;
}
