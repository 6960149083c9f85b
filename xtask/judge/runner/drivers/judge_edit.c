/* The switch that edits sit behind. With a trace file, its argument is a line to log instead. */

#include <stdio.h>
#include <stdlib.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <signal.h>
#include <sys/time.h>
#endif

enum { INTERVAL_MS = 2, MAX_LINES = 1 << 16 };

static FILE* trace;
static volatile int current_line;
static volatile int is_logging;

static void log_line(int line) {
    if (is_logging || line == 0) return;
    is_logging = 1;
    fprintf(trace, "%d\n", line);
    fflush(trace);
    is_logging = 0;
}

#ifdef _WIN32
static DWORD WINAPI sample(void* unused) {
    for ((void)unused;; Sleep(INTERVAL_MS)) log_line(current_line);
    return 0;
}

static void start_sampling(void) { CreateThread(NULL, 0, sample, NULL, 0, NULL); }
#else
static void sample(int unused) {
    (void)unused;
    log_line(current_line);
}

static void start_sampling(void) {
    struct itimerval timer = {{0, INTERVAL_MS * 1000}, {0, INTERVAL_MS * 1000}};
    signal(SIGPROF, sample);
    setitimer(ITIMER_PROF, &timer, NULL);
}
#endif

int judge_edit(int number) {
    static int chosen = -1;
    static char has_run[MAX_LINES];
    if (chosen < 0) {
        const char* edit = getenv("GRID_JUDGE_EDIT");
        const char* file = getenv("GRID_JUDGE_TRACE_FILE");
        chosen = edit ? atoi(edit) : 0;
        trace = file ? fopen(file, "w") : NULL;
        /* Unbuffered, since a signal handler must not allocate. */
        if (trace && setvbuf(trace, NULL, _IONBF, 0) == 0) start_sampling();
    }
    if (trace) {
        current_line = number;
        if (!has_run[number % MAX_LINES]) log_line(number);
        has_run[number % MAX_LINES] = 1;
    }
    return number == chosen;
}
