#include "io/file_kind.h"

#include "base/array.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { SAMPLE_BYTES = 4096, RECORD_SIDES = 3 };

#define SAVE_AS_TEXT "save what it holds as plain text"

static const struct {
    const char *name, *advice;
} KINDS[] = {
    [FILE_TEXT] = {"text of another kind", "check the file's name"},
    [FILE_JSON] = {"JSON of another kind", "take out the part that is meant"},
    [FILE_CHECKPOINT] = {"a checkpoint of polya",
                         "to resume its count, give it as " SETTING("checkpoint", "a checkpoint")},
    [FILE_PART] = {"a part of a count by polya",
                   "give all the parts to " SETTING("merge-command", "a merge")},
    [FILE_XML] = {"XML of another kind", SAVE_AS_TEXT},
    [FILE_BURRTOOLS] = {"a BurrTools puzzle",
                        "give it to " SETTING("pack-command", "a count of packings")},
    [FILE_OPENSUDOKU] = {"an OpenSudoku collection",
                         "give it to " SETTING("sudoku-command", "the Sudoku solver")},
    [FILE_SVG] = {"an SVG picture", "give the file that it was drawn from"},
    [FILE_HTML] = {"a web page", "download the raw file, or " SAVE_AS_TEXT},
    [FILE_RTF] = {"rich text (RTF)", SAVE_AS_TEXT},
    [FILE_PCUBE] = {"a .pcube file of polycubes",
                    "give it to " SETTING("convert-command", "the reader of shapes")},
    [FILE_PCUBE_RECORDS] = {"a .pcube file without its header",
                            "put the bytes CB EC CB EC 00 00 00 before its records"},
    [FILE_OFFICE] = {"a spreadsheet or office document", SAVE_AS_TEXT " or CSV"},
    [FILE_ZIP] = {"a zip archive", "unpack it first"},
    [FILE_ARCHIVE] = {"an archive or a compressed file", "unpack it first, as only gzip is read"},
    [FILE_PDF] = {"a PDF document", SAVE_AS_TEXT},
    [FILE_IMAGE] = {"a picture", "type what it shows as plain text"},
    [FILE_NUMPY] = {"a NumPy array", SAVE_AS_TEXT},
    [FILE_BINARY] = {"binary data", "give a text file, saved as UTF-8"},
    [FILE_MATRIX] = {"a 0/1 matrix",
                     "to read it as a figure or a cover problem, give " INPUT_FORMAT_SETTING
                     " matrix"},
    [FILE_COORDINATES] = {"a list of polycubes",
                          "give it to " SETTING("convert-command", "the reader of shapes")},
    [FILE_CYCLES] = {"a list of permutations",
                     "give it to " SETTING("orbits-command", "a count of orbits")},
    [FILE_SUDOKU] = {"a list of Sudokus",
                     "give it to " SETTING("sudoku-command", "the Sudoku solver")},
    [FILE_DLX] = {"an exact cover problem",
                  "give it to " SETTING("cover-command", "a count of covers")},
};

/* The first that matches counts. */
static const struct {
    size_t offset;
    const char *bytes;
    file_kind kind;
} SIGNATURES[] = {
    {0, "\xCB\xEC\xCB\xEC", FILE_PCUBE},
    {0, "\xD0\xCF\x11\xE0", FILE_OFFICE},
    {30, "[Content_Types].xml", FILE_OFFICE},
    {30, "_rels/", FILE_OFFICE},
    {30, "docProps/", FILE_OFFICE},
    {30, "xl/", FILE_OFFICE},
    {30, "mimetypeapplication/vnd.oasis", FILE_OFFICE},
    {0, "PK\x03\x04", FILE_ZIP},
    {0, "\x1F\x8B", FILE_ARCHIVE},
    {0, "\xFD\x37zXZ", FILE_ARCHIVE},
    {0, "\x28\xB5\x2F\xFD", FILE_ARCHIVE},
    {0, "7z\xBC\xAF", FILE_ARCHIVE},
    {0, "Rar!\x1A", FILE_ARCHIVE},
    {4, "1AY&SY", FILE_ARCHIVE},
    {257, "ustar", FILE_ARCHIVE},
    {0, "\x89PNG", FILE_IMAGE},
    {0, "\xFF\xD8\xFF", FILE_IMAGE},
    {0, "GIF8", FILE_IMAGE},
    {8, "WEBPVP8", FILE_IMAGE},
    {0, "\x93NUMPY", FILE_NUMPY},
};

static bool starts_with(const char *text, const char *prefix)
{
    return strncasecmp(text, prefix, strlen(prefix)) == 0;
}

static const char *after_blanks(const char *text)
{
    return text + strspn(text, " \t\r\n");
}

/* Text has no byte below a tab. Those above may be form feeds, or the escapes of a terminal. */
static bool is_binary(const uint8_t *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (bytes[i] < '\t')
            return true;
    return false;
}

/* Whether records follow each other to the end of the sample: three sides, and a bit a cell. */
static bool holds_records(const uint8_t *bytes, size_t length)
{
    size_t at = 0;
    size_t whole = 0;
    while (at + RECORD_SIDES <= length) {
        const size_t volume = (size_t)bytes[at] * bytes[at + 1] * bytes[at + 2];
        at += RECORD_SIDES + (volume + 7) / 8;
        if (volume == 0 || (at <= length && bytes[at - 1] >> ((volume - 1) % 8 + 1) != 0))
            return false;
        whole += at <= length;
    }
    return at == length || (whole > 1 && length == SAMPLE_BYTES);
}

/* By its first element. A figure that is drawn with < has no name after it, or no > at all.
 * Items of DLX such as <a> are never closed. */
static file_kind kind_of_markup(const char *text)
{
    static const struct {
        const char *start;
        file_kind kind;
    } roots[] = {{"<puzzle", FILE_BURRTOOLS},
                 {"<opensudoku", FILE_OPENSUDOKU},
                 {"<svg", FILE_SVG},
                 {"<html", FILE_HTML},
                 {"<!doctype html", FILE_HTML}};
    const bool has_tag =
        strchr(text, '>') && (isalpha((unsigned char)text[1]) || strchr("?!", text[1]));
    if (!has_tag && !starts_with(text, "<?xml") && !starts_with(text, "<puzzle"))
        return FILE_TEXT;
    const char *start = text;
    const bool closes_element = strstr(text, "</") || strstr(text, "/>");
    for (; text; text = strchr(text + 1, '<')) {
        for (size_t i = 0; i < LENGTH(roots); i++)
            if (starts_with(text, roots[i].start) &&
                !isalpha((unsigned char)text[strlen(roots[i].start)]))
                return roots[i].kind;
        if (isalpha((unsigned char)text[1]))
            break;
    }
    return closes_element || strchr("?!", start[1]) ? FILE_XML : FILE_TEXT;
}

static file_kind kind_of_text(const char *text)
{
    text = after_blanks(text);
    if (*text == '<')
        return kind_of_markup(text);
    if (starts_with(text, "%PDF-"))
        return FILE_PDF;
    if (starts_with(text, "{\\rtf"))
        return FILE_RTF;
    const char *object = *text == '[' ? after_blanks(text + 1) : text;
    if (*object != '{' || *after_blanks(object + 1) != '"' || !strchr(object, ':'))
        return FILE_TEXT;
    if (strstr(text, "\"polya-checkpoint\""))
        return FILE_CHECKPOINT;
    return strstr(text, "\"polya-part\"") ? FILE_PART : FILE_JSON;
}

file_kind file_kind_of(const uint8_t *bytes, size_t length)
{
    char sample[SAMPLE_BYTES + 1] = {0};
    length = smaller(length, SAMPLE_BYTES);
    memcpy(sample, bytes, length);
    const bool has_binary = is_binary(bytes, length);
    /* Some signatures are letters, which a text may have too. */
    for (size_t i = 0; i < LENGTH(SIGNATURES); i++) {
        const char *signature = SIGNATURES[i].bytes;
        if ((has_binary || *signature & 0x80) &&
            memcmp(sample + SIGNATURES[i].offset, signature, strlen(signature)) == 0)
            return SIGNATURES[i].kind;
    }
    const file_kind kind = kind_of_text(sample);
    if (kind != FILE_TEXT || !has_binary)
        return kind;
    if (holds_records(bytes, length))
        return FILE_PCUBE_RECORDS;
    /* A stray control byte in a comment does no harm. */
    return is_binary(bytes, 1) || memchr(bytes, '\0', length) ? FILE_BINARY : FILE_TEXT;
}

file_kind file_kind_peek(input *from)
{
    const uint8_t *bytes = NULL;
    size_t length = input_peek(from, &bytes, 1);
    if (length > 0 && bytes[0] == '<')
        length = input_peek(from, &bytes, SAMPLE_BYTES);
    return file_kind_of(bytes, length);
}

polya_status file_kind_refuse(fault *why, file_kind kind, const char *name, const char *wanted)
{
    return FAIL(why, POLYA_EINPUT, "%s: this seems to be %s, not %s; %s", name, KINDS[kind].name,
                wanted, KINDS[kind].advice);
}

void file_kind_append(fault *why, file_kind kind)
{
    if (kind != FILE_TEXT)
        fault_append(why, "; this seems to be %s: %s", KINDS[kind].name, KINDS[kind].advice);
}

polya_status file_kind_check(fault *why, input *from, unsigned accepted, const char *wanted)
{
    const file_kind kind = file_kind_peek(from);
    if (input_status(from) != POLYA_OK || kind == FILE_TEXT || accepted & FILE_KIND(kind))
        return input_status(from);
    return file_kind_refuse(why, kind, input_name(from), wanted);
}
