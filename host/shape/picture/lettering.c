#include "shape/picture/lettering.h"

#include "base/array.h"
#include "base/text.h"

#include <string.h>

enum { REPLACEMENT = 0xFFFD, WIDEST_LINE = 1100 };

/* Returns its bytes. A character that XML or a reader could not take counts as REPLACEMENT. */
static size_t read_character(uint32_t *code, const char *text)
{
    const size_t length = text_character(code, text);
    if (length == 0 || text_is_control(*code) || *code == 0xFFFE || *code == 0xFFFF)
        *code = REPLACEMENT;
    return length > 0 ? length : 1;
}

/* In hundredths of the size, for a font as wide as DejaVu Sans. */
static int character_width(uint32_t code)
{
    enum { FIRST_ACCENT = 0x300, FIRST_GREEK = 0x370, FIRST_HANGUL = 0x1100 };
    if (code >= FIRST_HANGUL)
        return 110;
    if (code >= FIRST_ACCENT && code < FIRST_GREEK)
        return 0;
    if (code >= 0x80)
        return 78;
    if (strchr(" ijlftrI.,:;!'()-", (int)code))
        return 40;
    if (strchr("mwMW@%", (int)code))
        return 100;
    return (code >= 'a' && code <= 'z') || (code >= '0' && code <= '9') ? 64 : 78;
}

static int width_of(const char *text, const char *end, int size)
{
    int width = 0;
    for (uint32_t code = 0; text < end; width += character_width(code))
        text += read_character(&code, text);
    return width * size / 100;
}

int lettering_width(const char *text, int size)
{
    return width_of(text, text + strlen(text), size);
}

static void end_with_text(collage *on, const char *text, const char *end)
{
    while (text < end) {
        uint32_t code = 0;
        const size_t length = read_character(&code, text);
        if (code == '<' || code == '>' || code == '&' || code == REPLACEMENT)
            collage_print(on, "&#%u;", code);
        else
            collage_print(on, "%.*s", (int)length, text);
        text += length;
    }
    collage_print(on, "</text>\n");
}

/* From the middle of a line of capitals. */
static int baseline_below(int middle, int size)
{
    return middle + size * 36 / 100;
}

static bool is_dark(uint32_t color)
{
    return 25 * (color >> 16) + 65 * (color >> 8 & 0xFF) + 10 * (color & 0xFF) < 100 * 125;
}

void lettering_label(collage *on, const char *text, label_place place, uint32_t background)
{
    if (!*text)
        return;
    collage_print(on, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" text-anchor=\"middle\" fill=\"%s\"",
                  place.x, baseline_below(place.y, place.size), place.size,
                  is_dark(background) ? "#fff" : "#000");
    if (place.runs_upward)
        collage_print(on, " transform=\"rotate(-90 %d %d)\"", place.x, place.y);
    collage_print(on, ">");
    end_with_text(on, text, text + strlen(text));
}

static const char *end_of_line(const char *text, int size)
{
    const char *after_space = NULL;
    const char *end = text;
    for (uint32_t code = 0; *end;) {
        const char *next = end + read_character(&code, end);
        if (code == ' ')
            after_space = next;
        else if (width_of(text, next, size) > WIDEST_LINE)
            return after_space ? after_space : end;
        end = next;
    }
    return end;
}

panel lettering_lines(collage *on, const char *text, int x, int y, int size)
{
    const int line_height = size * LINE_HEIGHT / LETTER_SIZE;
    int width = 0;
    int height = 0;
    for (const char *end = NULL; *text; text = end, height += line_height) {
        end = end_of_line(text, size);
        width = (int)larger((uint64_t)width, (uint64_t)width_of(text, end, size));
        collage_print(on, "<text x=\"%d\" y=\"%d\" font-size=\"%d\">", x,
                      baseline_below(y + height + line_height / 2, size), size);
        end_with_text(on, text, end);
    }
    return (panel){.width = width, .height = height};
}

void lettering_caption(collage *on, const char *text, int size)
{
    const panel lines = lettering_lines(on, text, 0, 0, size);
    collage_end_panel(on, lines.width, lines.height);
}
