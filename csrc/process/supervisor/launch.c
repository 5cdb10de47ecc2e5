#include "process/supervisor/launch.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

/* Deep recursion that a judge accepts must pass here too. */
enum { STACK_BYTES = 256 << 20 };

static void set_limit(int resource, rlim_t wanted) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0) return;
    limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
    setrlimit(resource, &limit);
}

/* As execvp, which is not used because it hands a file that is not a program to the shell. Returns an errno. */
static int execute(char *const *argv) {
    if (strchr(argv[0], '/')) {
        execv(argv[0], argv);
        return errno;
    }
    const char *folders = getenv("PATH");
    int error = ENOENT;
    for (const char *folder = folders ? folders : "/usr/bin:/bin";; folder++) {
        int length = (int)strcspn(folder, ":");
        char path[PATH_MAX];
        if (snprintf(path, sizeof path, "%.*s%s%s", length, folder, length ? "/" : "", argv[0]) < (int)sizeof path) {
            execv(path, argv);
            if (errno != ENOENT && errno != ENOTDIR) error = errno;
        }
        folder += length;
        if (!*folder) return error;
    }
}

static int become(const char *folder, char *const *argv) {
    if (*folder && (chdir(folder) != 0 || setenv("TMPDIR", folder, 1) != 0)) return errno;
    setsid();
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    set_limit(RLIMIT_STACK, STACK_BYTES);
    set_limit(RLIMIT_CORE, 0);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    return execute(argv);
}

pid_t gw_launch(const char *folder, char *const *argv) {
    /* The child writes an errno to this pipe, or closes it by starting the program. */
    int ends[2], error = 0;
    if (pipe(ends) != 0) return -1;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    pid_t child = fork();
    if (child == 0) {
        error = become(folder, argv);
        _exit(write(ends[1], &error, sizeof error) < 0);
    }
    if (child < 0) error = errno;
    close(ends[1]);
    if (child > 0 && read(ends[0], &error, sizeof error) <= 0) error = 0;
    close(ends[0]);
    errno = error;
    return error ? -1 : child;
}
