#include "sudoku/formats/source.h"

#include "io/file_kind.h"
#include "sudoku/formats/quotes.h"
#include "sudoku/formats/unicode.h"

#include <stdio.h>
#include <string.h>

const char *const GRID_FORMAT_NAMES[] = {"lines", "rows", "hodoku",     "csv",
                                         "tsv",   "json", "opensudoku", NULL};

polya_status source_open(polya_context *ctx, grid_source *self, const char *path, const char *text,
                         bool is_for_patterns)
{
    grid_scan *scan = &self->scan;
    scan->ctx = ctx;
    scan->is_for_patterns = is_for_patterns;
    const char *name = is_for_patterns ? "the pattern" : "the puzzle";
    const polya_status status = text ? input_open_text(&self->failure, &scan->from, name, text)
                                     : input_open(&self->failure, &scan->from, ctx, path);
    if (status == POLYA_OK)
        input_start_text(scan->from);
    else if (status != POLYA_ECANCELED)
        ctx->why = self->failure;
    return status;
}

void source_close(grid_source *self)
{
    json_reader_free(&self->json);
    remark_free(self->scan.remark);
    window_free(&self->paste.window);
    table_free(&self->table);
    opensudoku_free(&self->xml);
    input_close(self->scan.from);
}

polya_status source_set_format(fault *why, grid_source *self, const char *name)
{
    for (size_t i = 0; GRID_FORMAT_NAMES[i]; i++) {
        if (strcmp(name, GRID_FORMAT_NAMES[i]) != 0)
            continue;
        if (self->has_started)
            return FAIL(why, POLYA_EINPUT, INPUT_FORMAT_SETTING " must be set before reading");
        self->scan.format = (grid_format)(FORMAT_LINES + i);
        return POLYA_OK;
    }
    fault_set(why, INPUT_FORMAT_SETTING " cannot be '%.40s'; it is one of", name);
    for (size_t i = 0; GRID_FORMAT_NAMES[i]; i++)
        fault_append(why, "%s %s", i > 0 ? "," : "", GRID_FORMAT_NAMES[i]);
    return POLYA_EINPUT;
}

polya_status source_status(fault *why, const grid_source *self)
{
    const polya_status status = input_status(self->scan.from);
    if (status == POLYA_OK)
        return status;
    return FAIL(why, status, "%s",
                status == POLYA_ECANCELED ? "stopped before the end of the input"
                                          : self->failure.text);
}

static void check_kind_of_file(grid_scan *scan)
{
    const file_kind kind = file_kind_peek(scan->from);
    if (kind == FILE_OPENSUDOKU)
        scan->format = FORMAT_OPENSUDOKU;
    else if (kind != FILE_TEXT && kind != FILE_JSON && input_status(scan->from) == POLYA_OK)
        scan_fail(scan, file_kind_refuse(&scan->why, kind, input_name(scan->from),
                                         scan->is_for_patterns ? "patterns" : "Sudoku puzzles"));
}

/* A line of HoDoKu's library is :technique:digits:grid:deleted candidates:, and more. */
static const char *find_deletions(const char *line)
{
    for (int field = 0; field < 3 && line && *line == ':'; field++)
        line = strchr(line + 1, ':');
    return line && *line == ':' && line[1] && line[1] != ':' ? line + 1 : NULL;
}

/* Simple Sudoku saves a move as I or E, and the numbers of a cell and its digits. */
static bool is_move(const char *line)
{
    const size_t digits = *line == 'I' || *line == 'E' ? strspn(line + 1, "0123456789") : 0;
    return digits >= 3 && digits <= 7 && !line[1 + digits + strspn(line + 1 + digits, " \t")];
}

/* The cells may follow a number or a name, or end a link. */
static bool take_cells_within(grid_scan *scan, const char *line)
{
    const char *cells = find_line_of_cells(line);
    if (!cells || cells <= line + strspn(line, CELL_SEPARATORS) || *line == ':')
        return false;
    char before[MAX_WORDS + 1];
    snprintf(before, sizeof before, "%.*s", (int)(cells - line - 1), line);
    before[strcspn(before, CELL_SEPARATORS "=")] = '\0';
    if (looks_like_grid(scan, before) || scan->cells.count == MAX_WORDS)
        return false;
    scan_note(scan, NOTE_WITHIN_LINE,
              "the 81 cells within this line are read, and the text around them is a remark");
    line_split_cells(&scan->cells, cells, NINE_BY_NINE);
    scan_check_remark(scan, cells + NINE_BY_NINE);
    remark_add_before(scan->remark, cells);
    remark_add_after(scan->remark, cells + NINE_BY_NINE);
    return true;
}

/* Any other form of a whole grid may follow words such as "Puzzle:", and so may nothing. */
static bool take_cells_after_lead(grid_scan *scan, const char *line)
{
    bool names_puzzle = false;
    const size_t lead = lead_length(&names_puzzle, line);
    const char *cells = line + lead + strspn(line + lead, " \t");
    scan->is_introduction = names_puzzle && !*cells;
    if (scan->is_introduction)
        scan->cells.kind = LINE_TITLE;
    char first[MAX_WORDS + 1];
    snprintf(first, sizeof first, "%.*s", (int)strcspn(cells, CELL_SEPARATORS), cells);
    if (lead == 0 || strchr(line, '[') || (scan->cells.kind == LINE_TITLE && !names_puzzle) ||
        (strcspn(line, CELL_SEPARATORS) >= WORD_SIZE && !names_puzzle) ||
        !(looks_like_grid(scan, cells) || looks_like_grid(scan, first)))
        return false;
    scan_note(scan, NOTE_WITHIN_LINE,
              "the cells within this line are read, and the text around them is a remark");
    const char *end = line_split(&scan->cells, cells, scan->width);
    scan_check_remark(scan, end);
    remark_add_before(scan->remark, cells);
    remark_add_after(scan->remark, end);
    return true;
}

static void hold_to_format(grid_scan *scan, const char *line)
{
    split_line *cells = &scan->cells;
    const bool is_blank = !line[strspn(line, " \t")];
    if (cells->kind == LINE_COMMENT || is_blank || scan->format == FORMAT_DETECT)
        return;
    if (scan->format == FORMAT_LINES || (scan->format == FORMAT_HODOKU && *line == ':')) {
        scan->kind = ITEM_GRID;
        if (cells->kind < LINE_ROW)
            SCAN_REFUSE(scan, "this line is no %s; start a comment with #", scan_noun(scan));
    } else if (scan->format != FORMAT_ROWS || cells->kind == LINE_PUZZLE) {
        SCAN_REFUSE(scan, "this line does not fit " INPUT_FORMAT_SETTING " %s",
                    GRID_FORMAT_NAMES[scan->format - FORMAT_LINES]);
        scan->has_ended = scan->format == FORMAT_JSON;
    }
}

/* Where dashes are blanks, an empty row looks like a frame. In quotes or a list it is a row. */
static void weigh_dashes(grid_source *self, const char *line)
{
    grid_scan *scan = &self->scan;
    split_line *cells = &scan->cells;
    for (size_t i = 0; cells->kind == LINE_ROW && i < cells->count; i++)
        if (is_blank_mark(*cells->words[i].text) && !cells->words[i].text[1])
            self->blank = *cells->words[i].text;
    if (cells->kind == LINE_ROW) {
        self->dashed_row = self->blank == '-' ? cells->count : 0;
    } else if (cells->kind == LINE_GAP && line_split_dashes(cells, line, scan->width)) {
        if (strpbrk(line, "\",[({") && (!self->blank || self->blank == '-'))
            return;
        cells->kind = LINE_GAP;
        self->dashed_frame = cells->count;
    }
    if (self->dashed_row > 0 && self->dashed_row == self->dashed_frame)
        scan_note(
            scan, NOTE_DASHES,
            "a line of dashes is read as a frame; if it is an empty row, write . for its blanks");
}

static void take_text(grid_source *self, char *line)
{
    grid_scan *scan = &self->scan;
    line += strspn(line, " \t");
    const char *remark = line_split(&scan->cells, line, scan->is_for_patterns ? 0 : scan->width);
    weigh_dashes(self, line);
    const line_kind kind = scan->cells.kind;
    scan->kind = ITEM_LINE;
    scan->text = line;
    if (kind == LINE_ROW && self->follows_rows && is_move(line)) {
        scan_note(scan, NOTE_MOVES, "the clues of a saved game are read, and not its moves");
        scan->kind = ITEM_NONE;
        return;
    }
    if (kind >= LINE_TITLE && scan->format == FORMAT_DETECT &&
        (take_cells_within(scan, line) || take_cells_after_lead(scan, line)))
        scan->text = NULL;
    else if (kind == LINE_PUZZLE)
        scan_check_remark(scan, remark);
    if (kind >= LINE_ROW && scan->text)
        remark_add_after(scan->remark, remark);
    if (kind == LINE_PUZZLE && *line == ':' && scan->format != FORMAT_LINES)
        self->deletions = find_deletions(line);
    self->follows_rows = kind >= LINE_ROW ? kind == LINE_ROW : self->follows_rows;
    hold_to_format(scan, line);
}

static bool is_within_grid(const grid_source *self)
{
    return self->rows_due > 0 || self->table.rows.count > 0;
}

/* Returns what is left of the line; or NULL. */
static char *take_paste(grid_source *self, char *line)
{
    grid_scan *scan = &self->scan;
    const grid_table *table = &self->table;
    const bool is_in_table = table->delimiter && strchr(line, table->delimiter);
    if (is_in_table && table->has_column)
        return line;
    const bool is_numbered = is_in_table && table->numbered.end > 0;
    const bool follows_empty_rows =
        table->rows.count > 0 && table->rows.width == 0 && self->rows_due == 0;
    line = paste_take_line(
        &self->paste, scan, line,
        (paste_place){.is_within_grid = is_within_grid(self) && !follows_empty_rows,
                      .follows_empty_rows = follows_empty_rows,
                      .follows_rows = self->follows_rows,
                      .is_under_header = is_numbered,
                      .has_other_columns =
                          is_numbered && table->unnamed + table->numbered.first > 0});
    if (!line && follows_empty_rows)
        spreadsheet_close(&self->table.rows, scan);
    self->follows_rows |= scan->kind == ITEM_GRID;
    return line;
}

static bool may_be_table(const grid_scan *scan)
{
    return scan->format == FORMAT_DETECT || scan->format == FORMAT_CSV ||
           scan->format == FORMAT_TSV;
}

static void take_unquoted(grid_source *self, char *line)
{
    grid_scan *scan = &self->scan;
    remark_start_line(scan->remark, line);
    respell_in_ascii(line);
    table_verdict verdict = TABLE_LEFT_LINE;
    const bool is_comment = line_is_comment(line);
    if (is_comment && self->table.header.count > 1 && find_line_of_cells(line))
        scan_note(scan, NOTE_COMMENT, "a record that starts with # is a comment, and is not read");
    if (may_be_table(scan) && !is_comment)
        verdict = table_take_line(&self->table, scan, line);
    if (verdict == TABLE_WANTS_LINE)
        self->pending = remark_restore_line(scan->remark, line);
    else if (verdict == TABLE_LEFT_LINE)
        take_text(self, line);
}

static void take_line(grid_source *self, char *line)
{
    grid_scan *scan = &self->scan;
    const bool was_within_line = self->json.is_within_line;
    self->json.is_within_line = false;
    if ((scan->format == FORMAT_LINES || may_be_table(scan)) &&
        table_allows_plain(&self->table, line) && scan_take_plain(scan, line)) {
        if (scan->remark)
            remark_add_typed(scan->remark, line + NINE_BY_NINE);
        return;
    }
    /* What follows a list closes a call, or is a comment. */
    if (was_within_line && !strpbrk(line, "0123456789"))
        return;
    if (scan->format == FORMAT_DETECT)
        line = unquote_line(line);
    if (line && scan->format == FORMAT_DETECT)
        line = take_paste(self, line);
    if (line)
        take_unquoted(self, line);
}

static void note_lack_of_remarks(grid_scan *scan, const char *format)
{
    if (scan->remark && scan->kind != ITEM_NONE)
        scan_note(scan, NOTE_NO_REMARKS, "only text and tables have remarks, and this is %s",
                  format);
}

static bool take_waiting(grid_source *self)
{
    char *line = paste_next_waiting(&self->paste, &self->scan);
    if (line) {
        remark_start_line(self->scan.remark, line);
        respell_in_ascii(line);
        take_text(self, line);
    }
    return line != NULL;
}

static void take_next(grid_source *self)
{
    grid_scan *scan = &self->scan;
    if (self->paste.waiting_count > 0 && !is_within_grid(self) && take_waiting(self))
        return;
    const bool may_be_json = scan->format == FORMAT_DETECT || scan->format == FORMAT_JSON;
    char *line = self->pending;
    self->pending = NULL;
    scan->line = input_line_number(scan->from) + !line;
    if (!line && may_be_json && self->table.rows.count == 0 &&
        json_reader_step(&self->json, scan)) {
        note_lack_of_remarks(scan, "JSON");
        return;
    }
    line = line ? line : input_next_line(scan->from, MAX_LINE_BYTES);
    if (line)
        take_line(self, line);
    else if (!spreadsheet_close(&self->table.rows, scan) && !take_waiting(self))
        scan->kind = ITEM_END;
}

/* The rows of one grid are all split alike, although some of them may look like a table's. */
static void count_rows(grid_source *self)
{
    grid_scan *scan = &self->scan;
    const line_kind kind = scan->cells.kind;
    if (scan->kind == ITEM_NONE || (scan->kind == ITEM_LINE && kind < LINE_TITLE))
        return;
    if (scan->kind != ITEM_LINE || kind != LINE_ROW) {
        self->rows_due = 0;
    } else if (self->rows_due > 0) {
        self->rows_due--;
    } else if (scan->cells.count > 0) {
        self->rows_due = (scan->height > 0 ? scan->height : scan->cells.count) - 1;
        scan->is_in_text_grid = scan->text != NULL;
    }
    scan->is_in_text_grid &= self->rows_due > 0;
}

void source_step(grid_source *self)
{
    grid_scan *scan = &self->scan;
    scan->kind = scan->has_ended ? ITEM_END : ITEM_NONE;
    scan->text = NULL;
    scan->is_introduction = false;
    scan->entry = scan->rows = 0;
    self->deletions = NULL;
    if (scan->remark)
        remark_clear(scan->remark);
    if (!self->has_started && scan->format == FORMAT_DETECT)
        check_kind_of_file(scan);
    self->has_started = true;
    if (scan->has_ended)
        return;
    if (scan->format == FORMAT_OPENSUDOKU)
        opensudoku_step(&self->xml, scan);
    else if (self->table.rows.is_due)
        spreadsheet_step(&self->table.rows, scan);
    else
        take_next(self);
    if (scan->format == FORMAT_OPENSUDOKU)
        note_lack_of_remarks(scan, "XML");
    count_rows(self);
}

bool source_is_ready(const grid_source *self)
{
    return self->scan.has_ended || self->pending || self->xml.is_suspended ||
           (self->paste.waiting_count > 0 && !is_within_grid(self)) || self->table.rows.is_due ||
           json_reader_is_ready(&self->json, &self->scan) || input_is_ready(self->scan.from);
}
