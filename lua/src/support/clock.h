/* A monotonic clock, which standard C lacks. */
#ifndef SDLUA_SUPPORT_CLOCK_H
#define SDLUA_SUPPORT_CLOCK_H

/* Seconds on a clock that never goes back. */
double sdlua_now(void);

#endif
