#ifndef GW_PROCESS_SUPERVISOR_LAUNCH_H
#define GW_PROCESS_SUPERVISOR_LAUNCH_H

#include <sys/types.h>

/* Starts a program as the leader of a new session and process group, in `folder` unless that is empty. Returns its id,
 * or -1 with errno set. */
pid_t gw_launch(const char *folder, char *const *argv);

#endif
