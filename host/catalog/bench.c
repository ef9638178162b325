/* The benchmark. Each workload gets a share of the time that is left, and runs its sizes in rising
 * order while the next seems to fit. That projection only chooses sizes: every figure in the report
 * is the measured time of a whole run whose answer was checked. */
#include "base/array.h"
#include "base/machine.h"
#include "base/table.h"
#include "catalog/workloads.h"
#include "device/choice.h"

#include <polya/bench.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Sizes are far apart, so most workloads stop well short of their limit. */
static const double LIMIT_IN_EQUAL_SHARES = 1.6;

/* Of a workload's limit, the sizes that the CPU runs too may take this much. */
static const double COMPARED_SHARE = 0.75;

static const double NEARLY_DONE = 0.999;

enum { SIGNIFICANT_DIGITS = 3 };

/* The chosen devices, or the CPU. */
typedef struct {
    device_list devices;
    double seconds; /* For the last size that they ran. */
} contender;

/* The settings of the context that the runs replace. */
typedef struct {
    char device_choice[DEVICE_CHOICE_SIZE];
    bool requires_device;
    polya_progress_callback *on_progress;
    polya_notice_callback *on_notice;
    void *progress_user, *notice_user;
} caller_settings;

typedef struct {
    polya_context *ctx;
    caller_settings caller;
    polya_table *report;
    contender chosen, cpu;
    bool is_compared; /* There is a CPU device, and it is not the chosen one. */
    double budget;
    double spent, warm_up_seconds;
    double run_start; /* Negative in a warm-up. */
    double fraction;  /* As last reported. */
    size_t finished, selected;
} benchmark;

static bool is_named(const workload *work, const char *name)
{
    const size_t length = strlen(name);
    return strncmp(work->name, name, length) == 0 &&
           (work->name[length] == '\0' || work->name[length] == '-');
}

static bool is_selected(const workload *work, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (is_named(work, names[i]))
            return true;
    return count == 0;
}

static polya_status check_name(fault *why, const char *name)
{
    for (size_t i = 0; i < workload_count; i++)
        if (is_named(&workloads[i], name))
            return POLYA_OK;
    fault_set(why, "no workload is named '%.60s'; there are ", name);
    for (size_t i = 0; i < workload_count; i++)
        fault_append(why, "%s%s", i > 0 ? ", " : "", workloads[i].name);
    return POLYA_EINPUT;
}

/* The progress of the whole goes by the clock, whatever a run says of its own. */
static void report_progress(void *user, double run_fraction, double run_seconds_left)
{
    (void)run_fraction, (void)run_seconds_left;
    benchmark *self = user;
    const double spent =
        self->spent + (self->run_start < 0 ? 0 : machine_seconds() - self->run_start);
    const double by_clock = self->budget > 0 ? spent / self->budget : 0;
    const double by_count = (double)self->finished / (double)self->selected;
    self->fraction = fmin(fmax(self->fraction, fmax(by_clock, by_count)), NEARLY_DONE);
    if (self->caller.on_progress)
        self->caller.on_progress(self->caller.progress_user, self->fraction,
                                 fmax(self->budget - spent, 0));
}

/* Each long run would name its device anew. */
static void pass_on_warnings(void *user, polya_notice_level level, const char *text)
{
    const benchmark *self = user;
    if (level != POLYA_NOTICE_INFO && self->caller.on_notice)
        self->caller.on_notice(self->caller.notice_user, level, text);
}

static polya_status run_size(benchmark *self, contender *on, const workload *work,
                             const workload_size *size)
{
    polya_context *ctx = self->ctx;
    device_choose_by_number(ctx, &on->devices);
    polya_status status = context_check_canceled(ctx);
    if (status == POLYA_OK)
        status = work->run(ctx, &on->seconds, size->question, size->expected);
    if (status == POLYA_ECHECK)
        fault_locate(&ctx->why, "%s:%s FAILED on device %s (%s): ", work->name, size->name,
                     ctx->device_choice, device_list_text(&on->devices, device_name).text);
    report_progress(self, 1, 0);
    return status;
}

/* The first run of a workload builds and tests its kernels. */
static polya_status warm_up(benchmark *self, const workload *work)
{
    const double start = machine_seconds();
    self->run_start = -1;
    polya_status status = run_size(self, &self->chosen, work, work->sizes);
    if (status == POLYA_OK && self->is_compared)
        status = run_size(self, &self->cpu, work, work->sizes);
    self->warm_up_seconds += machine_seconds() - start;
    return status;
}

static polya_status time_size(benchmark *self, const workload *work, const workload_size *size,
                              bool with_cpu)
{
    self->run_start = machine_seconds();
    polya_status status = run_size(self, &self->chosen, work, size);
    if (status == POLYA_OK && with_cpu)
        status = run_size(self, &self->cpu, work, size);
    self->spent += machine_seconds() - self->run_start;
    return status;
}

/* From `size`, which has been timed, to the last that seems to end before `limit` is spent. */
static polya_status climb(benchmark *self, const workload_size **size, const workload *work,
                          bool with_cpu, double limit)
{
    polya_status status = POLYA_OK;
    for (const workload_size *next = *size + 1; status == POLYA_OK && next->name; next++) {
        const double last_seconds = self->chosen.seconds + (with_cpu ? self->cpu.seconds : 0);
        if (self->spent + last_seconds * next->cost / (*size)->cost >= limit)
            break;
        status = time_size(self, work, next, with_cpu);
        *size = next;
    }
    return status;
}

/* `cpu` is NULL if it did not run this size. */
static void add_row(benchmark *self, const workload *work, const workload_size *size,
                    const contender *cpu)
{
    table_add(self->report, "%s:%s", work->name, size->name);
    table_add(self->report, "%s", device_list_text(&self->chosen.devices, device_name).text);
    table_add_real(self->report, self->chosen.seconds, SIGNIFICANT_DIGITS);
    if (cpu && self->chosen.seconds > 0) {
        table_add_real(self->report, cpu->seconds, SIGNIFICANT_DIGITS);
        table_add_real(self->report, cpu->seconds / self->chosen.seconds, SIGNIFICANT_DIGITS);
    } else {
        table_add(self->report, "%s", "");
        table_add(self->report, "%s", "");
    }
}

static polya_status run_workload(benchmark *self, const workload *work)
{
    const double start = self->spent;
    const double shares_left = (double)(self->selected - self->finished);
    const double allowed = (self->budget - start) * fmin(LIMIT_IN_EQUAL_SHARES / shares_left, 1);
    const workload_size *size = work->sizes;
    polya_status status = warm_up(self, work);
    if (status == POLYA_OK)
        status = time_size(self, work, size, self->is_compared);

    const workload_size *compared = NULL;
    if (status == POLYA_OK && self->is_compared) {
        status = climb(self, &size, work, true, start + COMPARED_SHARE * allowed);
        add_row(self, work, size, &self->cpu);
        compared = size;
    }
    if (status == POLYA_OK)
        status = climb(self, &size, work, false, start + allowed);
    const bool is_cpu_chosen = self->cpu.devices.count > 0 && !self->is_compared;
    if (size != compared)
        add_row(self, work, size, is_cpu_chosen ? &self->chosen : NULL);
    self->finished++;
    return status;
}

static polya_status find_contenders(benchmark *self)
{
    polya_context *ctx = self->ctx;
    const device_list *chosen = &self->chosen.devices;
    const device_list *cpu = &self->cpu.devices;
    device_list all;
    polya_status status = device_find_chosen(ctx, &self->chosen.devices);
    if (status == POLYA_OK)
        status = device_find_all(ctx, &all);
    if (status != POLYA_OK)
        return status;
    device_choose(&self->cpu.devices, &all, "cpu");
    self->is_compared = cpu->count > 0 && (chosen->count > 1 || chosen->items[0] != cpu->items[0]);

    const char *rival = cpu->count > 0 ? ", which is the CPU" : "; there is no CPU device";
    context_notify(ctx, POLYA_NOTICE_INFO, "timing %s%s%s",
                   device_list_text(chosen, device_name).text,
                   self->is_compared ? " against " : rival,
                   self->is_compared ? device_name(cpu->items[0]) : "");
    return POLYA_OK;
}

static void describe_contenders(const benchmark *self)
{
    polya_table *report = self->report;
    const device_list *chosen = &self->chosen.devices;
    const device_list *cpu = &self->cpu.devices;
    char threads[sizeof "4294967295"] = "";
    if (cpu->count > 0)
        snprintf(threads, sizeof threads, "%u", device_cpu_threads(cpu->items[0]));
    table_set_label(report, TABLE_DEVICE, device_list_text(chosen, device_name).text);
    table_set_label(report, TABLE_PLATFORM, device_list_text(chosen, device_platform).text);
    table_set_label(report, TABLE_DRIVER, device_list_text(chosen, device_driver).text);
    table_set_label(report, TABLE_CPU_DEVICE, device_list_text(cpu, device_name).text);
    table_set_label(report, TABLE_CPU_PLATFORM, device_list_text(cpu, device_platform).text);
    table_set_label(report, TABLE_CPU_DRIVER, device_list_text(cpu, device_driver).text);
    table_set_label(report, TABLE_CPU_THREADS, threads);
    table_set_seconds(report, self->spent + self->warm_up_seconds);
}

static polya_status run_selected(benchmark *self, const char *const *names, size_t name_count)
{
    polya_context *ctx = self->ctx;
    for (size_t i = 0; i < workload_count; i++)
        self->selected += is_selected(&workloads[i], names, name_count);

    self->caller = (caller_settings){.requires_device = ctx->requires_device,
                                     .on_progress = ctx->on_progress,
                                     .progress_user = ctx->progress_user,
                                     .on_notice = ctx->on_notice,
                                     .notice_user = ctx->notice_user};
    memcpy(self->caller.device_choice, ctx->device_choice, sizeof ctx->device_choice);
    polya_context_on_progress(ctx, report_progress, self);
    polya_context_on_notice(ctx, pass_on_warnings, self);
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < workload_count; i++)
        if (is_selected(&workloads[i], names, name_count))
            status = run_workload(self, &workloads[i]);
    polya_context_on_notice(ctx, self->caller.on_notice, self->caller.notice_user);
    polya_context_on_progress(ctx, self->caller.on_progress, self->caller.progress_user);
    memcpy(ctx->device_choice, self->caller.device_choice, sizeof ctx->device_choice);
    ctx->requires_device = self->caller.requires_device;
    return status;
}

polya_status polya_bench(polya_context *ctx, polya_table **report, const char *const *names,
                         size_t name_count, uint32_t seconds)
{
    static const table_column columns[] = {
        {"workload", POLYA_COLUMN_TEXT},  {"device", POLYA_COLUMN_TEXT},
        {"seconds", POLYA_COLUMN_NUMBER}, {"cpu_seconds", POLYA_COLUMN_NUMBER},
        {"speedup", POLYA_COLUMN_NUMBER},
    };
    benchmark self = {.ctx = ctx, .report = table_new(columns, LENGTH(columns)), .budget = seconds};
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < name_count; i++)
        status = check_name(&ctx->why, names[i]);
    if (status == POLYA_OK)
        status = find_contenders(&self);
    if (status == POLYA_OK)
        status = run_selected(&self, names, name_count);
    if (status == POLYA_OK) {
        describe_contenders(&self);
        context_report_progress(ctx, 1, 0);
        context_notify(ctx, POLYA_NOTICE_INFO,
                       "every answer was right. Building and testing the kernels took %.0f s, "
                       "which is in no figure",
                       ceil(self.warm_up_seconds));
    }
    return table_finish(&ctx->why, report, self.report, status);
}
