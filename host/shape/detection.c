#include "shape/detection.h"

#include "base/array.h"
#include "io/text_kind.h"
#include "shape/csv_shapes.h"
#include "shape/json_shapes.h"
#include "shape/pcube.h"

#include <ctype.h>
#include <string.h>

#define BLANKS " \t\r\n"

static bool ends_in_digit(const char *text, size_t length)
{
    length -= length > 0 && text[length - 1] == '"';
    return length > 0 && isdigit((unsigned char)text[length - 1]);
}

/* Coordinates have a comma after a digit, or after its closing quote. An empty text has no shape,
 * and one of only comments may be a figure that was drawn with #. */
static polya_shapes_format lines_or_layers(const char *text)
{
    bool is_comment = false;
    bool has_content = false;
    for (size_t i = 0; text[i]; i++) {
        const int before = i > 0 ? (unsigned char)text[i - 1] : ' ';
        is_comment = text[i] == '#' || (text[i] == ';' && !has_content) ||
                     (is_comment && text[i] != '\n' && text[i] != '\r');
        has_content |= !is_comment && !isspace((unsigned char)text[i]);
        if (!is_comment && text[i] == '/' && isspace(before))
            return POLYA_SHAPES_LAYERS;
        if (!is_comment && (text[i] == ',' || text[i] == ';') && ends_in_digit(text, i))
            return POLYA_SHAPES_LINES;
    }
    return has_content || strstr(text, "##") ? POLYA_SHAPES_LAYERS : POLYA_SHAPES_LINES;
}

static bool quotes_several_cells(const char *text)
{
    unsigned commas = 0;
    for (; *text && *text != '"'; text++)
        commas += *text == ',';
    return commas > 2;
}

/* Whether it starts as a JSON list that is more than one line of coordinates in brackets: one that
 * goes on below, or holds shapes. */
static bool starts_as_json(const char *text)
{
    text += strspn(text, BLANKS);
    if (*text != '[' || !strpbrk(text, "0123456789") || strpbrk(text, "(#"))
        return false;
    int depth = 0;
    for (; *text && !strchr("\r\n", *text); text++) {
        depth += (*text == '[') - (*text == ']');
        if (depth > 2 || (*text == '"' && quotes_several_cells(text + 1)))
            return true;
    }
    return depth > 0;
}

static polya_shapes_format sniff_text(input *from, const char *sample)
{
    /* A list with a shape on each line may be no JSON, as with a comma after the last. */
    const bool starts_with_shape =
        strcspn(sample + strspn(sample, BLANKS), "\r\n") > strlen("[[[0,0,0],");
    if (starts_as_json(sample) && (!starts_with_shape || json_shapes_are_next(from)))
        return POLYA_SHAPES_JSON;
    return csv_shapes_start(sample) ? POLYA_SHAPES_CSV : lines_or_layers(sample);
}

polya_status shapes_detect(fault *why, shapes_detection *found, input *from,
                           polya_shapes_format format, bool takes_burrtools, const char *wanted)
{
    *found = (shapes_detection){format, format == POLYA_SHAPES_DETECT, FILE_TEXT};
    const uint8_t *bytes = NULL;
    /* A .pcube that is cut short is no empty list. */
    const bool is_pcube = input_peek(from, &bytes, 2) >= 2
                              ? memcmp(bytes, PCUBE_MAGIC, 2) == 0
                              : strstr(input_name(from), ".pcube") != NULL;
    if (found->is_detected && is_pcube)
        found->format = POLYA_SHAPES_PCUBE;
    if (found->format != POLYA_SHAPES_PCUBE)
        input_start_text(from);
    if (found->format != POLYA_SHAPES_DETECT)
        return POLYA_OK;

    const size_t length =
        smaller(input_peek(from, &bytes, SNIFFED_SHAPE_BYTES), SNIFFED_SHAPE_BYTES);
    const file_kind kind = file_kind_of(bytes, length);
    char *sample = strndup((const char *)bytes, length);
    if (!sample)
        return OUT_OF_MEMORY(why);
    const file_kind seems = text_kind_of(sample);
    found->seems = seems == FILE_COORDINATES ? FILE_TEXT : seems;
    found->format = sniff_text(from, sample);
    /* The reader of lines can tell where a text turns binary. */
    const bool is_text =
        kind == FILE_TEXT || (kind == FILE_BINARY && isdigit((unsigned char)*sample) &&
                              found->format == POLYA_SHAPES_LINES);
    free(sample);
    if (kind == FILE_JSON)
        found->format = POLYA_SHAPES_JSON;
    else if (takes_burrtools && (kind == FILE_BURRTOOLS || kind == FILE_XML))
        found->format = POLYA_SHAPES_BURRTOOLS;
    else if (!is_text)
        return file_kind_refuse(why, kind, input_name(from), wanted);
    return POLYA_OK;
}
