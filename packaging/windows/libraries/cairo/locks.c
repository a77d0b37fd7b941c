#include "cairoint.h"

/* As a DLL, cairo makes its locks when it is loaded. Linked statically it makes them on first use,
   which some calls forget and two threads can do at once. */
__attribute__((constructor)) void make_cairo_locks(void) { CAIRO_MUTEX_INITIALIZE(); }
