#include "group/notation/brackets.h"

#include "base/array.h"
#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { SHOWN_BYTES = 24, LARGEST_NUMBER = 999999999 };

#define BLANKS " \t\n"
#define SAGE_GROUP "Permutation Group with generators"

static const char OPENERS[] = "([{";
static const char CLOSERS[] = ")]}";

typedef struct {
    bracket_tree *tree;
    const char *at;
    size_t open[MAX_BRACKET_DEPTH + 1]; /* The items whose brackets are open, after the root. */
    size_t depth;
    item_gap gap;      /* Since the last item. */
    bool is_indenting; /* The line has had only blanks. */
    bool follows_comma;
    bool has_bullets; /* The text starts with a star. */
    item_kind named;  /* By the word before the next bracket; ITEM_LIST if there is none. */
} scanner;

void brackets_locate(fault *message, const bracket_tree *tree, size_t offset)
{
    size_t line = 1;
    size_t column = 1;
    for (size_t i = 0; i < offset; i++) {
        line += tree->text[i] == '\n';
        column = tree->text[i] == '\n' ? 1 : column + ((tree->text[i] & 0xC0) != 0x80);
    }
    if (tree->name)
        fault_set(message, "%s:%zu:%zu: ", tree->name, line, column);
    else
        fault_set(message, "the generators, line %zu, column %zu: ", line, column);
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
        (item){(uint8_t)kind, (uint8_t)self->gap, value, 1, (uint32_t)offset_of(self)};
    self->gap = GAP_NONE;
    self->follows_comma = false;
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
    const char first = self->at[1 + strspn(self->at + 1, BLANKS)];
    const bool is_cycle = *self->at == '(' && (isdigit((unsigned char)first) || first == ')');
    const polya_status status = add_item(self, is_cycle ? ITEM_CYCLE : self->named, 0);
    self->open[++self->depth] = self->tree->count - 1;
    self->gap = GAP_PARTING;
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
    if (*self->at == ')' && closed->value > 0 && item_holds_only_numbers(closed))
        closed->kind = ITEM_CYCLE;
    self->gap = GAP_NONE;
    self->follows_comma = false;
    self->at++;
    return POLYA_OK;
}

/* Moves past the mark and the blanks around it, if it is next. */
static bool take(scanner *self, char mark)
{
    self->at += strspn(self->at, BLANKS);
    if (*self->at != mark)
        return false;
    self->at += 1 + strspn(self->at + 1, BLANKS);
    return true;
}

static bool take_number(scanner *self, uint32_t *value)
{
    if (!isdigit((unsigned char)*self->at))
        return false;
    char *rest = NULL;
    *value = (uint32_t)smaller(strtoull(self->at, &rest, 10), LARGEST_NUMBER);
    self->at = rest;
    return true;
}

static polya_status scan_domain(scanner *self)
{
    bracket_tree *tree = self->tree;
    if (tree->domain_size > 0)
        return FAIL_AT(tree, offset_of(self), POLYA_EINPUT, "a second domain; give one group");
    const bool is_list = take(self, '[');
    for (uint32_t point = 0; is_list && take_number(self, &point); take(self, ',')) {
        if (tree->domain_size == POLYA_MAX_DEGREE)
            return FAIL_AT(tree, offset_of(self), POLYA_ELIMIT, "a domain may have %d points",
                           POLYA_MAX_DEGREE);
        tree->domain[tree->domain_size] = (uint64_t)point << 32 | tree->domain_size;
        tree->domain_size++;
    }
    if (tree->domain_size == 0 || !take(self, ']'))
        return FAIL_AT(tree, offset_of(self), POLYA_EINPUT,
                       "write the domain as a list of numbers, such as [1,2,3,4]");
    return POLYA_OK;
}

static bool is_word(const char *word, size_t length, const char *wanted)
{
    return strlen(wanted) == length && strncmp(word, wanted, length) == 0;
}

/* Python's named arguments, after their `=`. They are no items. */
static polya_status scan_argument(scanner *self, const char *name, size_t length)
{
    bracket_tree *tree = self->tree;
    uint32_t size = 0;
    self->follows_comma = false;
    if (is_word(name, length, "gens"))
        return POLYA_OK;
    if (is_word(name, length, "domain"))
        return scan_domain(self);
    if (!is_word(name, length, "size") || !take_number(self, &size))
        return FAIL_AT(tree, (size_t)(name - tree->text), POLYA_EINPUT,
                       "unexpected '%.*s='; gens=, domain=[...] and size=N are known",
                       (int)smaller(length, SHOWN_BYTES), name);
    if (size > POLYA_MAX_DEGREE)
        return FAIL_AT(tree, (size_t)(name - tree->text), POLYA_ELIMIT,
                       "this size is beyond the largest degree, %d", POLYA_MAX_DEGREE);
    tree->size = (uint32_t)larger(tree->size, size);
    return POLYA_OK;
}

/* SymPy and Sage both have a Permutation(. SymPy's holds numbers or lists of lists, and Sage's
 * tuples or a string. A plain list has a 0 if it is SymPy's. */
static void tell_python_permutation(scanner *self)
{
    scanner ahead = *self;
    if (!take(&ahead, '('))
        return;
    const bool has_list = take(&ahead, '[');
    const bool is_number = isdigit((unsigned char)*ahead.at);
    if (has_list && is_number)
        return;
    const bool is_sympy = is_number || *ahead.at == '[' || *ahead.at == 's';
    uint32_t *offset = is_sympy ? &self->tree->sympy_offset : &self->tree->sage_offset;
    if (*offset == 0)
        *offset = (uint32_t)offset_of(self);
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
    if (strncmp(word, SAGE_GROUP, strlen(SAGE_GROUP)) == 0) {
        self->at += strlen(SAGE_GROUP);
        self->named = ITEM_GROUP;
        return POLYA_OK;
    }
    while (isalnum((unsigned char)*self->at) || *self->at == '_')
        self->at++;
    const size_t length = (size_t)(self->at - word);
    const char *after = self->at + strspn(self->at, " \t");
    if (self->depth == 0 && *after && strchr(":=>", *after)) {
        self->at = after + strspn(after, ":=>"); /* A prompt, a label or an assignment. */
        self->gap = GAP_PARTING;
        return POLYA_OK;
    }
    if (*after == '=' && take(self, '='))
        return scan_argument(self, word, length);
    if (is_word(word, length, "Permutation"))
        tell_python_permutation(self);
    for (size_t i = 0; i < LENGTH(known); i++) {
        if (is_word(word, length, known[i].word)) {
            self->named = known[i].kind;
            return POLYA_OK;
        }
    }
    return FAIL_AT(self->tree, (size_t)(word - self->tree->text), POLYA_EINPUT,
                   "unexpected '%.*s'; points are numbers, as in (1,2,3)(4,5)",
                   (int)smaller(length, SHOWN_BYTES), word);
}

static polya_status refuse_character(const scanner *self)
{
    uint32_t code = 0;
    const size_t length = text_character(&code, self->at);
    return FAIL_AT(self->tree, offset_of(self), POLYA_EINPUT, "unexpected '%.*s'; %s",
                   (int)larger(length, 1), self->at,
                   length > 0 ? "write generators as in (1,2,3)(4,5), (1,2)"
                              : "save the file as UTF-8");
}

/* Whether the tab has something before and after it on its line. */
static bool is_between_fields(const scanner *self)
{
    return !self->is_indenting && !strchr("\t\n#", self->at[1 + strspn(self->at + 1, " ")]);
}

/* The gap with the next mark. A star joins across tabs, quotes and line ends. */
static item_gap widened_gap(const scanner *self)
{
    const char mark = *self->at;
    if (mark == ',' || mark == ';')
        return GAP_PARTING;
    if (mark == '*' && self->has_bullets && self->gap >= GAP_LINE_END)
        return GAP_PARTING;
    if (mark == '*' || self->gap == GAP_PRODUCT)
        return self->follows_comma || innermost(self)->value == 0 ? GAP_PARTING : GAP_PRODUCT;
    if (mark == '\'' || mark == '"' || (mark == '\t' && is_between_fields(self)))
        return GAP_PARTING;
    if (mark == '\n' && self->depth == 0)
        return self->gap < GAP_LINE_END ? GAP_LINE_END : GAP_PARTING;
    return mark == '\\' ? self->gap : (item_gap)larger(self->gap, GAP_BLANK);
}

static polya_status scan_mark(scanner *self)
{
    const char mark = *self->at;
    /* A spreadsheet fills its shorter rows with commas. */
    const size_t padding = self->depth == 0 && mark == ',' ? strspn(self->at, ", ") : 0;
    if (padding > 0 && strchr("\n", self->at[padding])) {
        self->gap = GAP_PARTING;
        self->at += padding;
        return POLYA_OK;
    }
    if (mark == ',' && self->follows_comma)
        return FAIL_AT(self->tree, offset_of(self), POLYA_EINPUT, "nothing between two commas");
    if (mark == '#' && !text_is_comment(self->at))
        return FAIL_AT(self->tree, offset_of(self), POLYA_EINPUT,
                       "a spreadsheet's error, where a point was expected");
    if (!strchr(",;\n \t*'\"\\>#", mark))
        return refuse_character(self);
    self->has_bullets |= mark == '*' && self->tree->count == 1;
    self->gap = widened_gap(self);
    self->follows_comma |= mark == ',';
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
    self.gap = GAP_PARTING;
    while (status == POLYA_OK && *self.at) {
        self.is_indenting = *self.at == '\n' || (self.is_indenting && strchr(" \t", *self.at));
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
