/* Preloaded, it refuses what FAT refuses. */
#include <errno.h>

static int refuse(void) {
  errno = EPERM;
  return -1;
}

int link(void) { return refuse(); }
int linkat(void) { return refuse(); }
int fchmod(void) { return refuse(); }
int fchown(void) { return refuse(); }
