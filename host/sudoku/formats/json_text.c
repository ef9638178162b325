#include "sudoku/formats/json_text.h"

#include "base/array.h"

#include <string.h>

enum { PUZZLE_LENGTH = 81 };

typedef struct {
    input *from;
    json_ahead *found;
    const uint8_t *bytes;
    size_t available, offset;
    const char *replacement; /* The rest of a word of Python's; or NULL. */
    char opener;             /* The first bracket. */
    char quote;              /* That opened the string; or 0. */
    bool is_escaped, is_in_comment, has_puzzle;
    size_t string_start, depth, max_depth, commas, lines;
} speller;

/* 0 at the end of the input, and beyond the longest value. */
static char byte_at(speller *self, size_t offset)
{
    if (offset >= MAX_VALUE_BYTES) {
        self->found->is_too_long = true;
        return 0;
    }
    if (offset >= self->available)
        self->available = input_peek(self->from, &self->bytes, offset + 1);
    return (char)(offset < self->available ? self->bytes[offset] : 0);
}

static bool is_line_end(char byte)
{
    return byte == '\n' || byte == '\r';
}

/* The last two are the bytes of a no-break space. */
static bool is_space(char byte)
{
    return byte == ' ' || byte == '\t' || is_line_end(byte) || byte == '\xC2' || byte == '\xA0';
}

static bool starts_comment(char byte)
{
    return byte == '#' || byte == '/';
}

static char respell_mark(char byte)
{
    switch (byte) {
    case '(':
        return '[';
    case ')':
        return ']';
    case '\'':
        return '"';
    default:
        return byte;
    }
}

static size_t find_token(speller *self, size_t offset)
{
    for (bool is_in_comment = false;; offset++) {
        const char byte = byte_at(self, offset);
        is_in_comment = starts_comment(byte) || (is_in_comment && !is_line_end(byte));
        if (!byte || (!is_in_comment && !is_space(byte)))
            return offset;
    }
}

/* Bytes beyond ASCII become one that is no cell, so that names may have any encoding. */
static char spell_in_string(speller *self, char byte)
{
    const bool was_escaped = self->is_escaped;
    self->is_escaped = !was_escaped && byte == '\\';
    if (self->is_escaped && byte_at(self, self->offset) == '\'')
        return ' ';
    if (byte == self->quote && !was_escaped) {
        self->quote = 0;
        self->has_puzzle |= self->offset - self->string_start == PUZZLE_LENGTH + 1;
        return '"';
    }
    if (byte == '"' && !was_escaped)
        return '\'';
    return (char)(byte & 0x80 ? '\x7F' : byte);
}

static char spell_word(speller *self, char initial)
{
    static const char *const words[][2] = {
        {"None", "null"}, {"True", "true"}, {"False", "false"}, {"NaN", "\"\" "}, {"nan", "\"\" "}};
    for (size_t i = 0; i < LENGTH(words); i++) {
        size_t same = initial == words[i][0][0];
        while (same > 0 && words[i][0][same] &&
               byte_at(self, self->offset + same - 1) == words[i][0][same])
            same++;
        if (!words[i][0][same]) {
            self->replacement = words[i][1] + 1;
            return words[i][1][0];
        }
    }
    return initial;
}

static char spell(speller *self, char byte)
{
    if (self->replacement && *self->replacement)
        return *self->replacement++;
    if (self->quote)
        return spell_in_string(self, byte);
    self->is_in_comment = starts_comment(byte) || (self->is_in_comment && !is_line_end(byte));
    if (byte == '\n' || (byte == '\r' && byte_at(self, self->offset) != '\n')) {
        self->lines++;
        return '\n';
    }
    if (self->is_in_comment || is_space(byte))
        return ' ';
    const char mark = respell_mark(byte);
    if (mark == ',') {
        const char next = respell_mark(byte_at(self, find_token(self, self->offset)));
        self->commas++;
        return next == ']' || next == '}' ? ' ' : ',';
    }
    if (mark == '"') {
        self->quote = byte;
        self->string_start = self->offset;
    }
    self->found->is_surely_json |= mark == ':' && self->string_start > 0;
    if (self->depth == 0 && !self->opener)
        self->opener = mark;
    self->depth += mark == '[' || mark == '{';
    self->depth -= self->depth > 0 && (mark == ']' || mark == '}');
    self->found->is_too_deep |= self->depth > self->max_depth;
    return spell_word(self, mark);
}

/* A piece stops where the next byte might make it wait, so Jansson asks only if it needs more. */
static size_t give_piece(void *buffer, size_t room, void *user)
{
    speller *self = user;
    char *to = buffer;
    size_t length = 0;
    while (length < room && !self->found->is_too_deep) {
        const char byte = byte_at(self, self->offset);
        if (!byte || (byte == ',' && length > 0))
            break;
        self->offset++;
        to[length++] = spell(self, byte);
        if (self->offset >= self->available || (self->depth == 0 && !self->quote))
            break;
    }
    return length;
}

void json_look_ahead(json_ahead *found, input *from, size_t start, size_t max_depth)
{
    *found = (json_ahead){0};
    speller self = {.from = from, .found = found, .offset = start, .max_depth = max_depth};
    found->value = json_load_callback(give_piece, &self,
                                      JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL |
                                          JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES,
                                      &found->error);
    found->bytes = start + (size_t)found->error.position;
    /* C has its arrays in braces. */
    if (self.opener == '[')
        found->is_surely_json |=
            self.has_puzzle || (self.commas > 0 && self.lines > self.commas + 1);
}

char json_skip_space(input *from)
{
    for (bool is_in_comment = false;; input_skip_text(from, 1)) {
        const uint8_t *bytes = NULL;
        const char byte = (char)(input_peek_text(from, &bytes, 1) > 0 ? *bytes : 0);
        is_in_comment = starts_comment(byte) || (is_in_comment && !is_line_end(byte));
        if (!byte || (!is_in_comment && !is_space(byte)))
            return respell_mark(byte);
    }
}
