#include "group/notation/brackets.h"

#include "base/array.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { SHOWN_BYTES = 24, LARGEST_NUMBER = 999999999 };

static const char OPENERS[] = "([{";
static const char CLOSERS[] = ")]}";

typedef struct {
    bracket_tree *tree;
    const char *at;
    size_t open[MAX_BRACKET_DEPTH + 1]; /* The items whose brackets are open, after the root. */
    size_t depth;
    bool is_parted;
    bool follows_comma;
    item_kind named; /* By the word before the next bracket; ITEM_LIST if there is none. */
} scanner;

void brackets_locate(const bracket_tree *tree, size_t offset)
{
    size_t line = 1;
    size_t column = 1;
    for (size_t i = 0; i < offset; i++) {
        line += tree->text[i] == '\n';
        column = tree->text[i] == '\n' ? 1 : column + ((tree->text[i] & 0xC0) != 0x80);
    }
    if (tree->name)
        fault_set(tree->why, "%s:%zu:%zu: ", tree->name, line, column);
    else
        fault_set(tree->why, "the generators, line %zu, column %zu: ", line, column);
}

static size_t offset_of(const scanner *self)
{
    return (size_t)(self->at - self->tree->text);
}

static item *innermost(const scanner *self)
{
    return &self->tree->items[self->open[self->depth]];
}

static polya_status refuse_unclosed(const scanner *self)
{
    const size_t offset = innermost(self)->offset;
    return FAIL_AT(self->tree, offset, POLYA_EINPUT, "this '%c' is never closed",
                   self->tree->text[offset]);
}

static polya_status add_item(scanner *self, item_kind kind, uint32_t value)
{
    bracket_tree *tree = self->tree;
    item *items = array_reserve(tree->items, &tree->capacity, tree->count + 1, sizeof *items);
    if (!items)
        return OUT_OF_MEMORY(tree->why);
    tree->items = items;
    if (tree->count > 0)
        innermost(self)->value++;
    items[tree->count++] =
        (item){(uint8_t)kind, !self->is_parted, value, 1, (uint32_t)offset_of(self)};
    self->is_parted = self->follows_comma = false;
    self->named = ITEM_LIST;
    return POLYA_OK;
}

/* GAP breaks long lines with a backslash, even within a number. */
static polya_status scan_number(scanner *self)
{
    const char *end = self->at;
    uint64_t value = 0;
    for (; isdigit((unsigned char)*end); end += strncmp(end + 1, "\\\n", 2) == 0 ? 3 : 1)
        value = smaller(10 * value + (uint64_t)(*end - '0'), LARGEST_NUMBER);
    const polya_status status = add_item(self, ITEM_NUMBER, (uint32_t)value);
    self->at = end;
    return status;
}

static polya_status open_bracket(scanner *self)
{
    if (innermost(self)->kind == ITEM_CYCLE)
        return refuse_unclosed(self);
    if (self->depth == MAX_BRACKET_DEPTH)
        return FAIL_AT(self->tree, offset_of(self), POLYA_ELIMIT, "brackets may be nested %d deep",
                       MAX_BRACKET_DEPTH);
    const char first = self->at[1 + strspn(self->at + 1, " \t\n")];
    const bool is_cycle = *self->at == '(' && (isdigit((unsigned char)first) || first == ')');
    const polya_status status = add_item(self, is_cycle ? ITEM_CYCLE : self->named, 0);
    self->open[++self->depth] = self->tree->count - 1;
    self->is_parted = true;
    self->at++;
    return status;
}

static polya_status close_bracket(scanner *self)
{
    if (self->depth == 0)
        return FAIL_AT(self->tree, offset_of(self), POLYA_EINPUT, "this '%c' closes no bracket",
                       *self->at);
    item *closed = innermost(self);
    if (CLOSERS[strchr(OPENERS, self->tree->text[closed->offset]) - OPENERS] != *self->at)
        return refuse_unclosed(self);
    closed->size = (uint32_t)(self->tree->count - self->open[self->depth--]);
    self->is_parted = self->follows_comma = false;
    self->at++;
    return POLYA_OK;
}

static polya_status scan_word(scanner *self)
{
    static const struct {
        const char *word;
        item_kind kind;
    } known[] = {{"Group", ITEM_GROUP},
                 {"PermutationGroup", ITEM_GROUP},
                 {"GroupWithGenerators", ITEM_GROUP},
                 {"Permutation", ITEM_PERMUTATION},
                 {"PermutationGroupElement", ITEM_PERMUTATION},
                 {"PermList", ITEM_PERMUTATION},
                 {"Cycles", ITEM_PERMUTATION}};
    const char *word = self->at;
    while (isalnum((unsigned char)*self->at) || *self->at == '_')
        self->at++;
    const size_t length = (size_t)(self->at - word);
    const char *after = self->at + strspn(self->at, " \t");
    if (self->depth == 0 && *after && strchr(":=>", *after)) {
        self->at = after + strspn(after, ":=>"); /* A prompt, a label or an assignment. */
        self->is_parted = true;
        return POLYA_OK;
    }
    for (size_t i = 0; i < LENGTH(known); i++) {
        if (strlen(known[i].word) == length && strncmp(word, known[i].word, length) == 0) {
            self->named = known[i].kind;
            return POLYA_OK;
        }
    }
    return FAIL_AT(self->tree, (size_t)(word - self->tree->text), POLYA_EINPUT,
                   "unexpected '%.*s'; points are numbers, as in (1,2,3)(4,5)",
                   (int)smaller(length, SHOWN_BYTES), word);
}

static polya_status scan_mark(scanner *self)
{
    const char mark = *self->at;
    if (mark == ',' && self->follows_comma)
        return FAIL_AT(self->tree, offset_of(self), POLYA_EINPUT, "nothing between two commas");
    if (!strchr(",;\n \t*'\"\\>#", mark)) {
        int length = 1;
        while (length < 4 && (self->at[length] & 0xC0) == 0x80)
            length++;
        return FAIL_AT(self->tree, offset_of(self), POLYA_EINPUT,
                       "unexpected '%.*s'; write generators as in (1,2,3)(4,5), (1,2)",
                       iscntrl((unsigned char)mark) ? 0 : length, self->at);
    }
    self->follows_comma |= mark == ',';
    self->is_parted |= mark == ',' || mark == ';' || (mark == '\n' && self->depth == 0);
    if (mark == '#')
        self->at += strcspn(self->at, "\n");
    else
        self->at += 1 + (mark == '\\' && self->at[1] == '\n');
    return POLYA_OK;
}

polya_status brackets_parse(bracket_tree *tree)
{
    scanner self = {.tree = tree, .at = tree->text};
    polya_status status = add_item(&self, ITEM_LIST, 0);
    self.is_parted = true;
    while (status == POLYA_OK && *self.at) {
        if (isdigit((unsigned char)*self.at))
            status = scan_number(&self);
        else if (isalpha((unsigned char)*self.at))
            status = scan_word(&self);
        else if (strchr(OPENERS, *self.at))
            status = open_bracket(&self);
        else if (strchr(CLOSERS, *self.at))
            status = close_bracket(&self);
        else
            status = scan_mark(&self);
    }
    if (status != POLYA_OK)
        return status;
    tree->items[0].size = (uint32_t)tree->count;
    return self.depth > 0 ? refuse_unclosed(&self) : POLYA_OK;
}
