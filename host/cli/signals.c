#include "cli/signals.h"

#include "cli/report.h"
#include "cli/temporaries.h"

#include <polya/stop.h>

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

static const struct itimerval DEADLINE = {.it_value.tv_usec = 600000, .it_interval.tv_usec = 50000};
static const struct itimerval THEFT_CHECKS = {.it_value.tv_usec = 20000,
                                              .it_interval.tv_usec = 20000};

/* Supervisors such as timeout send a signal twice, but sooner than a hand can. */
enum { REPEAT_MILLISECONDS = 100 };

static _Atomic(polya_context *) target;
static _Atomic(const char *) last_words = "polya: stopped before the work was complete\n";
static atomic_int received;
static atomic_llong received_at;
static atomic_bool is_insistent, has_save_failed;

static long long milliseconds(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return 1000LL * time.tv_sec + time.tv_nsec / 1000000;
}

static void request_cancel(void)
{
    polya_context *ctx = target;
    if (ctx)
        polya_context_cancel(ctx);
}

static void on_stop_signal(int number)
{
    const long long now = milliseconds();
    if (atomic_compare_exchange_strong(&received_at, &(long long){0}, now)) {
        received = number;
        setitimer(ITIMER_REAL, &DEADLINE, NULL);
    } else if (number == SIGINT && now - received_at > REPEAT_MILLISECONDS) {
        is_insistent = true;
    }
    request_cancel();
}

static bool is_error_output_blocked(void)
{
    return poll(&(struct pollfd){STDERR_FILENO, POLLOUT, 0}, 1, 0) == 0;
}

static _Noreturn void end_now(const char *words)
{
    temporaries_remove();
    if (!is_error_output_blocked()) {
        static const char erase_bar[] = "\r\033[K";
        if (isatty(STDERR_FILENO))
            (void)!write(STDERR_FILENO, erase_bar, sizeof erase_bar - 1);
        (void)!write(STDERR_FILENO, words, strlen(words));
    }
    _exit(signals_exit_code());
}

/* A message that waits for its reader must not hold up the save. Its write restarts on the null
 * device. */
static void drop_error_output(void)
{
    const int null = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(null, STDERR_FILENO);
    close(null);
}

static void on_alarm(int number)
{
    (void)number;
    const int error = errno;
    const polya_context *ctx = target;
    if (!received)
        request_cancel();
    else if (!ctx || !polya_context_has_unsaved_work(ctx))
        end_now(last_words);
    else if (is_insistent)
        end_now("polya: stopped at once; the checkpoint is that of its last save\n");
    else if (!has_save_failed && is_error_output_blocked())
        drop_error_output();
    errno = error;
}

static void handle(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static void mask(int how, int number)
{
    sigset_t one;
    sigemptyset(&one);
    sigaddset(&one, number);
    sigprocmask(how, &one, NULL);
}

static void handle_stop_signals(void)
{
    handle(SIGINT, on_stop_signal);
    handle(SIGTERM, on_stop_signal);
    handle(SIGHUP, on_stop_signal);
}

/* At its first build, LLVM installs handlers that pass one signal on, but die of two at once, as
 * timeout sends them. A build takes CPU time, so a timer of that looks for them until they come. */
static void take_signals_back(int number)
{
    (void)number;
    struct sigaction current;
    if (sigaction(SIGTERM, NULL, &current) == 0 && current.sa_handler != on_stop_signal) {
        handle_stop_signals();
        setitimer(ITIMER_VIRTUAL, &(struct itimerval){0}, NULL);
    }
}

static void on_temporary_file(void *user, const char *path, bool exists)
{
    (void)user;
    temporaries_note(path, exists);
    take_signals_back(0); /* Another driver may bring its own LLVM. */
}

void signals_cancel_on(polya_context *ctx)
{
    target = ctx;
    if (!ctx)
        return;
    polya_context_on_temporary_file(ctx, on_temporary_file, NULL);
    /* Under nohup it is blocked for good, since LLVM would not leave it ignored. */
    struct sigaction hangup;
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler == SIG_IGN)
        mask(SIG_BLOCK, SIGHUP);
    handle(SIGALRM, on_alarm);
    mask(SIG_UNBLOCK, SIGALRM);
    handle_stop_signals();
    handle(SIGVTALRM, take_signals_back);
    setitimer(ITIMER_VIRTUAL, &THEFT_CHECKS, NULL);
    signal(SIGXFSZ, SIG_IGN); /* A file size limit is then an ordinary failed write. */
}

/* The deadline uses the same timer. */
void signals_cancel_after(unsigned seconds)
{
    if (!received)
        alarm(seconds);
}

int signals_received(void)
{
    return received;
}

int signals_exit_code(void)
{
    return has_save_failed ? EXIT_SYSTEM_FAILED : EXIT_SIGNAL_BASE + received;
}

void signals_set_last_words(const char *words)
{
    last_words = words;
}

void signals_note_failed_save(void)
{
    has_save_failed = true;
    last_words = "polya: stopped, and the checkpoint could not be saved\n";
}
