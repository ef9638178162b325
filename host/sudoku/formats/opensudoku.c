#include "sudoku/formats/opensudoku.h"

#include "base/array.h"

#include <ctype.h>
#include <string.h>

enum { PIECE_BYTES = 1 << 16, MAX_ELEMENT_BYTES = 1 << 22, FEWEST_FIELDS = 3 };

/* One version doubles some bars. */
static const char *next_field(const char *at)
{
    at += strcspn(at, "|");
    return at + strspn(at, "|");
}

/* A cell's first field is its digit, and its last is 1 if the player may change it. */
static void take_saved_game(grid_scan *scan, const char *data)
{
    data += strlen("version:");
    data += strspn(data, " ");
    data += strspn(data, "0123456789");
    data += strspn(data, " \r\n");
    size_t fields = 0;
    for (const char *at = data; *at && !isspace((unsigned char)*at); at = next_field(at))
        fields++;
    if (fields % NINE_BY_NINE != 0 || fields / NINE_BY_NINE < FEWEST_FIELDS) {
        SCAN_REFUSE(scan, "the %zu fields of this saved game make no 81 cells", fields);
        return;
    }
    char cells[NINE_BY_NINE + 1] = "";
    for (size_t cell = 0; cell < NINE_BY_NINE; cell++, data = next_field(data)) {
        cells[cell] = (char)(data[1] == '|' ? *data : '@');
        for (size_t i = 1; i < fields / NINE_BY_NINE; i++)
            data = next_field(data);
        if (*data == '1' && cells[cell] >= '1' && cells[cell] <= '9') {
            scan_note(scan, NOTE_MOVES, "the clues of a saved game are read, and not its moves");
            cells[cell] = '0';
        }
    }
    scan_take_field(scan, cells);
}

static void start_element(void *user, const char *name, const char **attributes)
{
    opensudoku_reader *self = user;
    grid_scan *scan = self->scan;
    const char *data = "";
    for (; *attributes; attributes += 2)
        data = strcmp(*attributes, "data") == 0 ? attributes[1] : data;
    scan->line = self->lines_before + XML_GetCurrentLineNumber(self->parser);
    self->bytes_since_element = 0;
    if (self->depth++ == 0 && strcmp(name, "opensudoku") != 0)
        SCAN_GIVE_UP(scan, "this XML is <%.40s>, and not <opensudoku>", name);
    else if (self->depth > MAX_NESTING)
        SCAN_GIVE_UP(scan, "XML may be nested %d deep", MAX_NESTING);
    else if (strcmp(name, "game") != 0)
        return;
    else if (strncmp(data, "version:", strlen("version:")) == 0)
        take_saved_game(scan, data);
    else
        scan_take_field(scan, data);
    XML_StopParser(self->parser, XML_TRUE);
}

static void end_element(void *user, const char *name)
{
    (void)name;
    ((opensudoku_reader *)user)->depth--;
}

/* Only ASCII matters, and every byte is valid Latin-1, so names may have any encoding. */
static bool start(opensudoku_reader *self, grid_scan *scan)
{
    const uint8_t *bytes = NULL;
    while (input_peek_text(scan->from, &bytes, 1) > 0 && isspace(*bytes))
        input_skip_text(scan->from, 1);
    *self = (opensudoku_reader){.parser = XML_ParserCreate("ISO-8859-1"),
                                .scan = scan,
                                .lines_before = input_line_number(scan->from)};
    if (!self->parser)
        return false;
    XML_SetUserData(self->parser, self);
    XML_SetElementHandler(self->parser, start_element, end_element);
    return true;
}

static enum XML_Status parse_piece(opensudoku_reader *self, input *from)
{
    const uint8_t *bytes = NULL;
    const size_t length = smaller(input_peek(from, &bytes, 1), PIECE_BYTES);
    self->is_last_piece = length == 0;
    self->bytes_since_element += length;
    const enum XML_Status status =
        XML_Parse(self->parser, (const char *)bytes, (int)length, self->is_last_piece);
    input_skip(from, length);
    return status;
}

void opensudoku_step(opensudoku_reader *self, grid_scan *scan)
{
    if (!self->parser && !start(self, scan)) {
        scan_fail(scan, OUT_OF_MEMORY(&scan->why));
        return;
    }
    const enum XML_Status status =
        self->is_suspended ? XML_ResumeParser(self->parser) : parse_piece(self, scan->from);
    self->is_suspended = status == XML_STATUS_SUSPENDED;
    if (self->is_suspended)
        return;
    scan->line = self->lines_before + XML_GetCurrentLineNumber(self->parser);
    if (status == XML_STATUS_ERROR && input_status(scan->from) == POLYA_OK)
        SCAN_GIVE_UP(scan, "this XML is damaged, and is read no further: %s",
                     XML_ErrorString(XML_GetErrorCode(self->parser)));
    else if (self->bytes_since_element > MAX_ELEMENT_BYTES)
        SCAN_GIVE_UP(scan, "an element of XML may have %dM", MAX_ELEMENT_BYTES >> 20);
    scan->has_ended |= self->is_last_piece;
}

void opensudoku_free(opensudoku_reader *self)
{
    if (self->parser)
        XML_ParserFree(self->parser);
}
