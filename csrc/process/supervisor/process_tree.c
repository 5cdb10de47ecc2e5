#include "process/supervisor/process_tree.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#ifdef __APPLE__
#include <libproc.h>
enum { PEAK_UNIT = 1 };
#else
enum { PEAK_UNIT = 1024 };
#endif

enum { MAX_MEMBERS = 4096, TEXT_BYTES = 8192, PATH_BYTES = 64 };

/* Fields of /proc/PID/stat, counting from 1. The four times are its own and its reaped children's. */
enum { STATE_FIELD = 3, FIRST_TIME_FIELD = 14, LAST_TIME_FIELD = 17, RESIDENT_FIELD = 24 };

typedef struct members {
    pid_t ids[MAX_MEMBERS];
    int count;
    bool awake;
} members;

void gw_tree_adopt(void) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

/* Reads one of a thread's files, or with no thread one of the process's. What cannot be read is empty. */
static void read_proc(pid_t process, long thread, const char *name, char text[TEXT_BYTES]) {
    char path[PATH_BYTES];
    if (thread)
        (void)snprintf(path, sizeof path, "/proc/%d/task/%ld/%s", (int)process, thread, name);
    else
        (void)snprintf(path, sizeof path, "/proc/%d/%s", (int)process, name);
    int file = open(path, O_RDONLY);
    ssize_t length = file < 0 ? 0 : read(file, text, TEXT_BYTES - 1);
    text[length > 0 ? length : 0] = '\0';
    if (file >= 0) close(file);
}

/* The second field is the program's name in brackets, which may itself hold spaces and brackets. */
static const char *stat_field(const char *text, int field) {
    const char *place = strrchr(text, ')');
    for (int passed = 2; place && passed < field; passed++) place = strchr(place + 1, ' ');
    return place ? place + 1 : "";
}

static void add_children(members *found, pid_t process, long thread) {
    char text[TEXT_BYTES], *end = text;
    read_proc(process, thread, "children", text);
    while (found->count < MAX_MEMBERS) {
        long child = strtol(end, &end, 10);
        /* A number with no space after it was cut short, and so names a stranger. */
        if (child <= 0 || *end != ' ') return;
        found->ids[found->count++] = (pid_t)child;
    }
}

static bool is_awake(pid_t process, long thread) {
    char text[TEXT_BYTES];
    read_proc(process, thread, "stat", text);
    char state = *stat_field(text, STATE_FIELD);
    return state == 'R' || state == 'D';
}

static void visit_threads(members *found, pid_t process) {
    char path[PATH_BYTES];
    (void)snprintf(path, sizeof path, "/proc/%d/task", (int)process);
    DIR *threads = opendir(path);
    if (!threads) return;
    for (const struct dirent *entry; (entry = readdir(threads));) {
        long thread = strtol(entry->d_name, NULL, 10);
        if (thread <= 0) continue;
        add_children(found, process, thread);
        found->awake = found->awake || is_awake(process, thread);
    }
    closedir(threads);
}

static void add_usage(gw_tree_usage *usage, pid_t process) {
#ifdef __APPLE__
    struct rusage_info_v2 info;
    if (proc_pid_rusage(process, RUSAGE_INFO_V2, (rusage_info_t *)&info) == 0)
        usage->memory_bytes += (int64_t)info.ri_resident_size;
#endif
    char text[TEXT_BYTES];
    read_proc(process, 0, "stat", text);
    for (int field = FIRST_TIME_FIELD; field <= LAST_TIME_FIELD; field++)
        usage->cpu_seconds += (double)strtoll(stat_field(text, field), NULL, 10) / (double)sysconf(_SC_CLK_TCK);
    usage->memory_bytes += strtoll(stat_field(text, RESIDENT_FIELD), NULL, 10) * sysconf(_SC_PAGESIZE);
}

gw_tree_usage gw_tree_measure(pid_t leader) {
    members found = {0};
    gw_tree_usage usage = {0};
    add_children(&found, getpid(), getpid());
    if (found.count == 0) found.ids[found.count++] = leader;
    for (int index = 0; index < found.count; index++) {
        visit_threads(&found, found.ids[index]);
        add_usage(&usage, found.ids[index]);
    }
    usage.awake = found.awake;
    return usage;
}

/* Only the supervisor's own children are signalled, since their ids stay theirs until it reaps them. Their children
 * then become its own. */
static bool end_children(void) {
    members found = {0};
    add_children(&found, getpid(), getpid());
    for (int index = 0; index < found.count; index++) {
        kill(-found.ids[index], SIGKILL);
        kill(found.ids[index], SIGKILL);
    }
    for (int index = 0; index < found.count; index++) waitpid(found.ids[index], NULL, 0);
    return found.count > 0;
}

int gw_tree_end(pid_t leader) {
    int status = 0;
    kill(-leader, SIGKILL);
    waitpid(leader, &status, 0);
    while (waitpid(-leader, NULL, 0) > 0) continue;
    while (waitpid(-1, NULL, WNOHANG) >= 0 && end_children()) continue;
    return status;
}

gw_tree_usage gw_tree_reaped(void) {
    struct rusage used = {0};
    getrusage(RUSAGE_CHILDREN, &used);
    double seconds = (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec);
    double microseconds = (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec);
    return (gw_tree_usage){.cpu_seconds = seconds + microseconds * 1e-6,
                           .memory_bytes = (int64_t)used.ru_maxrss * PEAK_UNIT};
}
