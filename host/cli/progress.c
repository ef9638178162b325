#include "cli/progress.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { BAR_WIDTH = 24, LINE_SIZE = 256, MINUTE = 60, HOUR = 3600, DAY = 86400 };

static const double FIRST_SHOWN_SECONDS = 1;
static const double LONGEST_LINE_GAP_SECONDS = 600;

static struct {
    progress_mode mode;
    bool is_terminal;
    bool is_bar_showing;
    double start;
    double next_line;
    char last_notice[LINE_SIZE];
} display;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static void describe_time_left(char *text, size_t size, double seconds)
{
    const double whole = ceil(seconds);
    if (seconds < 0)
        snprintf(text, size, "estimating");
    else if (whole >= 2 * DAY)
        snprintf(text, size, "%.1f days left", whole / DAY);
    else
        snprintf(text, size, "%d:%02d:%02d left", (int)whole / HOUR, (int)whole % HOUR / MINUTE,
                 (int)whole % MINUTE);
}

static void draw_bar(double fraction, const char *time_left)
{
    char bar[BAR_WIDTH + 1] = "";
    memset(bar, '-', BAR_WIDTH);
    memset(bar, '#', (size_t)(fraction * BAR_WIDTH));
    fprintf(stderr, "\r[%s] %5.1f%%  %s\033[K", bar, floor(1000 * fraction) / 10, time_left);
    display.is_bar_showing = true;
}

/* Lines thin out, so that the log of a long run stays short. */
static bool is_line_due(double elapsed)
{
    if (elapsed < display.next_line)
        return false;
    display.next_line = elapsed + fmin(fmax(elapsed / 10, 1), LONGEST_LINE_GAP_SECONDS);
    return true;
}

static bool is_bar_due(double elapsed)
{
    return elapsed >= FIRST_SHOWN_SECONDS || display.mode == PROGRESS_FORCED;
}

bool progress_is_shown(void)
{
    return display.mode == PROGRESS_FORCED ||
           (display.mode == PROGRESS_ON_TERMINAL && display.is_terminal);
}

void progress_report(double fraction, double seconds_left)
{
    const double elapsed = now() - display.start;
    char time_left[LINE_SIZE];
    describe_time_left(time_left, sizeof time_left, seconds_left);
    if (display.is_terminal && fraction >= 1)
        progress_clear();
    else if (display.is_terminal && is_bar_due(elapsed))
        draw_bar(fmax(fraction, 0), time_left);
    else if (!display.is_terminal && (is_line_due(elapsed) || fraction >= 1))
        fprintf(stderr, "polya: %.1f%% done, %s\n", floor(1000 * fraction) / 10, time_left);
}

void progress_report_count(uint64_t done, const char *items)
{
    const double elapsed = now() - display.start;
    if (display.is_terminal && is_bar_due(elapsed)) {
        fprintf(stderr, "\r%s done: %ju\033[K", items, (uintmax_t)done);
        display.is_bar_showing = true;
    } else if (!display.is_terminal && is_line_due(elapsed)) {
        fprintf(stderr, "polya: %s done: %ju\n", items, (uintmax_t)done);
    }
}

double progress_seconds(void)
{
    return now() - display.start;
}

static void on_progress(void *user, double fraction, double seconds_left)
{
    (void)user;
    progress_report(fraction, seconds_left);
}

static void on_notice(void *user, polya_notice_level level, const char *text)
{
    (void)user;
    if (level == POLYA_NOTICE_INFO &&
        (display.mode == PROGRESS_QUIET || strcmp(text, display.last_notice) == 0))
        return;
    snprintf(display.last_notice, sizeof display.last_notice, "%s", text);
    progress_clear();
    fprintf(stderr, "polya: %s\n", text);
}

void progress_show(polya_context *ctx, progress_mode mode)
{
    display.mode = mode;
    display.is_terminal = isatty(STDERR_FILENO);
    display.start = now();
    display.next_line = FIRST_SHOWN_SECONDS;
    polya_context_on_notice(ctx, on_notice, NULL);
    if (progress_is_shown())
        polya_context_on_progress(ctx, on_progress, NULL);
}

void progress_clear(void)
{
    if (display.is_bar_showing)
        fputs("\r\033[K", stderr);
    display.is_bar_showing = false;
}
