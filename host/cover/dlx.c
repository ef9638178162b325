#include "cover/dlx.h"

#include "base/array.h"
#include "base/hash_map.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\f\v"

typedef struct {
    polya_context *ctx;
    const char *name;
    size_t line;
    polya_cover *made;
    char *end;        /* Of its text. */
    hash_map numbers; /* From an item's name, or a name and a colour, to a uint32_t from 1. */
    size_t *seen_on;  /* The line that last named each item. */
    size_t ignored, first_ignored;
} parser;

#define REFUSE_LINE(self, format, ...)                                                             \
    FAIL(&(self)->ctx->why, POLYA_EINPUT, "%s:%zu: " format, (self)->name, (self)->line,           \
         __VA_ARGS__)

static void append_word(parser *self, const char *word, bool is_first)
{
    self->end = stpcpy(stpcpy(self->end, is_first ? "" : " "), word);
}

/* DLX3 writes the bounds of a primary item before it: 2|name or 1:3|name. */
static polya_status read_bounds(parser *self, cover_item *item, char **word)
{
    char *bar = strchr(*word, '|');
    if (!bar)
        return POLYA_OK;
    char *rest = *word;
    const unsigned long least = strtoul(rest, &rest, 10);
    const unsigned long most = *rest == ':' ? strtoul(rest + 1, &rest, 10) : least;
    if (rest != bar || strspn(*word, "0123456789:") != (size_t)(bar - *word) ||
        item->kind != ITEM_PRIMARY || bar == *word)
        return REFUSE_LINE(
            self, "'%.60s' is no item; only a primary one has bounds, as in 1:3|name", *word);
    if (least > most || most < 1 || most > INT32_MAX)
        return REFUSE_LINE(
            self,
            "'%.60s' is no item; its upper bound must be from 1 to %d, and not below "
            "its lower one",
            *word, INT32_MAX);
    *item = (cover_item){least == 1 && most == 1 ? ITEM_PRIMARY : ITEM_BOUNDED, (uint32_t)least,
                         (uint32_t)most, 0};
    *word = bar + 1;
    return POLYA_OK;
}

static polya_status read_items(parser *self, char *line)
{
    cover_item_kind kind = ITEM_PRIMARY;
    char *place = NULL;
    for (char *word = strtok_r(line, BLANKS, &place); word; word = strtok_r(NULL, BLANKS, &place)) {
        append_word(self, word, self->end == self->made->text);
        if (strcmp(word, "|") == 0 && kind == ITEM_PRIMARY) {
            kind = ITEM_SECONDARY;
            continue;
        }
        cover_item item = {kind, kind == ITEM_PRIMARY, 1, 0};
        const polya_status status = read_bounds(self, &item, &word);
        if (status != POLYA_OK)
            return status;
        if (!*word || strpbrk(word, ":|"))
            return REFUSE_LINE(
                self, "an item's name is not empty and has no : or |, unlike '%.60s'", word);
        uint32_t *number = hash_map_at(&self->numbers, word, strlen(word));
        if (!number)
            return OUT_OF_MEMORY(&self->ctx->why);
        if (*number > 0)
            return REFUSE_LINE(self, "the item '%.60s' is listed twice", word);
        *number = 1 + cover_add_item(&self->made->problem, item.kind, item.least, item.most);
    }
    *self->end++ = '\n';
    self->seen_on = calloc(self->made->problem.item_count + 1, sizeof *self->seen_on);
    return self->seen_on && !self->made->problem.is_out_of_memory ? POLYA_OK
                                                                  : OUT_OF_MEMORY(&self->ctx->why);
}

static polya_status read_entry(parser *self, char *word)
{
    cover_problem *problem = &self->made->problem;
    char *colon = strchr(word, ':');
    if (colon)
        *colon = '\0';
    const uint32_t *known = hash_map_find(&self->numbers, word, strlen(word));
    if (!known)
        return REFUSE_LINE(self, "unknown item '%.60s'; the first line lists them all", word);
    const uint32_t item = *known - 1;
    if (self->seen_on[item] == self->line)
        return REFUSE_LINE(self, "the item '%.60s' is repeated in this option", word);
    self->seen_on[item] = self->line;
    if (colon && (problem->items[item].kind != ITEM_SECONDARY || !colon[1]))
        return REFUSE_LINE(self, "'%.60s' is primary and so has no colour, or its colour is empty",
                           word);
    uint32_t *color = NULL;
    if (colon) {
        *colon = ':';
        color = hash_map_at(&self->numbers, word, strlen(word));
        if (!color)
            return OUT_OF_MEMORY(&self->ctx->why);
        if (*color == 0)
            *color = problem->items[item].colors + 1;
    }
    cover_add_entry(problem, item, color ? *color : 0);
    return problem->is_out_of_memory ? OUT_OF_MEMORY(&self->ctx->why) : POLYA_OK;
}

/* An option with only secondary items is ignored, as by Knuth's programs. */
static polya_status read_option(parser *self, char *line)
{
    cover_problem *problem = &self->made->problem;
    char *const start = self->end;
    unsigned kinds = 0;
    char *place = NULL;
    for (char *word = strtok_r(line, BLANKS, &place); word; word = strtok_r(NULL, BLANKS, &place)) {
        append_word(self, word, self->end == start);
        const polya_status status = read_entry(self, word);
        if (status != POLYA_OK)
            return status;
        kinds |= 1U << problem->items[problem->entries[problem->entry_count - 1].item].kind;
    }
    if (kinds != 1U << ITEM_SECONDARY) {
        *self->end++ = '\n';
        cover_end_option(problem, 1);
        return POLYA_OK;
    }
    self->first_ignored = self->ignored++ == 0 ? self->line : self->first_ignored;
    self->end = start;
    cover_drop_option(problem);
    return POLYA_OK;
}

/* A job holds the text as JSON, which must be UTF-8. */
static polya_status check_encoding(parser *self, const char *line)
{
    for (size_t length = 0; *line; line += length) {
        length = (unsigned char)*line < 0x80 ? 1 : text_character(&(uint32_t){0}, line);
        if (length == 0)
            return REFUSE_LINE(self, "%s",
                               "this line is not in UTF-8; save the file in that encoding");
    }
    return POLYA_OK;
}

static polya_status read_lines(parser *self, char *text)
{
    polya_status status = POLYA_OK;
    for (char *line; status == POLYA_OK && (line = strsep(&text, "\n"));) {
        self->line++;
        line += strspn(line, BLANKS);
        if (!*line || *line == '|')
            continue;
        status = check_encoding(self, line);
        if (status == POLYA_OK)
            status = self->seen_on ? read_option(self, line) : read_items(self, line);
    }
    *self->end = '\0';
    if (status == POLYA_OK && !self->seen_on)
        return REFUSE_LINE(self, "%s",
                           "there are no items; a line that starts with | is a comment");
    if (status == POLYA_OK && self->ignored > 0)
        context_notify(self->ctx, POLYA_NOTICE_WARNING,
                       "%s:%zu: ignoring %zu options with no primary item, from this one on",
                       self->name, self->first_ignored, self->ignored);
    return status;
}

/* Reuses `lines`, which is at least as long as the text. */
static polya_status index_options(fault *why, polya_cover *made)
{
    made->option_texts = calloc(made->problem.option_count + 1, sizeof(char *));
    if (!made->option_texts || made->problem.is_out_of_memory)
        return OUT_OF_MEMORY(why);
    char *rest = memcpy(made->lines, made->text, strlen(made->text) + 1);
    strsep(&rest, "\n");
    for (size_t i = 0; i < made->problem.option_count; i++)
        made->option_texts[i] = strsep(&rest, "\n");
    return POLYA_OK;
}

polya_status dlx_parse(polya_context *ctx, polya_cover **parsed, const char *text, const char *name)
{
    const size_t length = strnlen(text, MAX_DLX_BYTES + 2);
    if (length > MAX_DLX_BYTES + 1)
        return FAIL(&ctx->why, POLYA_ELIMIT, "a problem may take %d MB", MAX_DLX_BYTES >> 20);
    polya_cover *made = calloc(1, sizeof *made);
    if (!made)
        return OUT_OF_MEMORY(&ctx->why);
    made->text = malloc(length + 2);
    made->lines = malloc(length + 2);
    parser self = {.ctx = ctx,
                   .name = name,
                   .made = made,
                   .end = made->text,
                   .numbers = {.value_size = sizeof(uint32_t)}};
    polya_status status = made->text && made->lines ? POLYA_OK : OUT_OF_MEMORY(&ctx->why);
    if (status == POLYA_OK) {
        text_normalize(memcpy(made->lines, text, length + 1));
        status = read_lines(&self, made->lines);
    }
    if (status == POLYA_OK)
        status = index_options(&ctx->why, made);
    hash_map_clear(&self.numbers);
    free(self.seen_on);
    if (status == POLYA_OK)
        *parsed = made;
    else
        polya_cover_free(made);
    return status;
}

polya_status polya_cover_parse(polya_context *ctx, polya_cover **cover, const char *text)
{
    return dlx_parse(ctx, cover, text, "the problem");
}

const char *polya_cover_option(const polya_cover *cover, size_t option)
{
    return option < cover->problem.option_count ? cover->option_texts[option] : NULL;
}

void polya_cover_free(polya_cover *cover)
{
    if (!cover)
        return;
    cover_clear(&cover->problem);
    free(cover->text);
    free(cover->lines);
    free(cover->option_texts);
    free(cover);
}
