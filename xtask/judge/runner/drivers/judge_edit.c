/* The switch that edits sit behind. It counts the passes, and logs their lines to a trace file. */
#include <stdint.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <signal.h>
#include <sys/time.h>
#endif

enum { INTERVAL_MS = 2, MAX_LINES = 1 << 16, DEEP_BYTES = 32 << 20, FIRST_ROUND = 1024 };

int judge_chosen = -1;
static double passes_left = 1e300;

static FILE* trace;
static volatile int current_line;
static volatile int is_logging;

static void log_line(const char* remark, int line) {
    if (is_logging || line == 0) return;
    is_logging = 1;
    fprintf(trace, "%s%d\n", remark, line);
    fflush(trace);
    is_logging = 0;
}

#ifdef _WIN32
static DWORD WINAPI sample(void* unused) {
    for ((void)unused;; Sleep(INTERVAL_MS)) log_line("", current_line);
    return 0;
}

static void start_sampling(void) { CreateThread(NULL, 0, sample, NULL, 0, NULL); }
#else
static void sample(int unused) {
    (void)unused;
    log_line("", current_line);
}

static void start_sampling(void) {
    struct itimerval timer = {{0, INTERVAL_MS * 1000}, {0, INTERVAL_MS * 1000}};
    signal(SIGPROF, sample);
    setitimer(ITIMER_PROF, &timer, NULL);
}
#endif

static void start(void) {
    const char* edit = getenv("GRID_JUDGE_EDIT");
    const char* file = getenv("GRID_JUDGE_TRACE_FILE");
    judge_chosen = 0;
    if (edit) sscanf(edit, "%d %lf", &judge_chosen, &passes_left);
    trace = file ? fopen(file, "w") : NULL;
    /* Unbuffered, since a signal handler must not allocate. */
    if (trace && setvbuf(trace, NULL, _IONBF, 0) == 0) start_sampling();
}

/* Logs the lines that run once the stack is deep, a few of them. */
static void watch_the_stack(int line) {
    static __thread uintptr_t top;
    static int logged;
    uintptr_t here = (uintptr_t)&line;
    if (here > top) top = here;
    if (top - here > DEEP_BYTES && logged < 20) {
        logged++;
        log_line("deep ", line);
    }
}

/* Logs each line once, and once more whenever the count of passes has doubled. */
static void note_the_pass(int line) {
    static char has_run[MAX_LINES];
    static uint64_t passes;
    passes++;
    if (passes >= FIRST_ROUND && (passes & (passes - 1)) == 0) {
        memset(has_run, 0, sizeof has_run);
        log_line("again ", line);
    }
    if (!has_run[line % MAX_LINES]) log_line(passes < FIRST_ROUND ? "" : "late ", line);
    has_run[line % MAX_LINES] = 1;
}

int judge_edit(int line) {
    if (judge_chosen < 0) start();
    if (--passes_left < 0) {
        fputs("#out of passes#\n", stderr);
        exit(1);
    }
    if (trace) {
        current_line = line;
        note_the_pass(line);
        watch_the_stack(line);
    }
    return judge_chosen;
}
