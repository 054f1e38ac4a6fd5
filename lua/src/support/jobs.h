/* The one loop that runs the core's jobs. A user meets it as a call that waits, as an iterator, or
 * as a Job. */
#ifndef SDLUA_SUPPORT_JOBS_H
#define SDLUA_SUPPORT_JOBS_H

#include "compat.h"

typedef struct sdlua_job sdlua_job;

typedef enum {
    SDLUA_ALL_OR_NOTHING, /* a timeout is a failure */
    SDLUA_ALL_OR_PART,    /* at the timeout, it returns what it has */
    SDLUA_ALL_OR_RAISE,   /* a failure raises */
    SDLUA_ONE_BY_ONE,     /* it returns an iterator, and a failure raises */
} sdlua_delivery;

/* One of the calls that can take long. */
typedef struct {
    const char *name;
    /* Reads the call's arguments, which start at index 1. Pushes the job, last of all, and starts
     * it: its `core` stays NULL on failure. Returns NULL for a failure before there is a job. */
    sdlua_job *(*start)(lua_State *L, sd_error *error);
    int (*push_outcome)(lua_State *L, const sd_outcome *outcome);
    sdlua_delivery delivery;
} sdlua_call;

struct sdlua_job {
    sd_job *core;
    const sd_grid *grid; /* that it works on, or NULL */
    const sdlua_call *call;
    lua_CFunction answer; /* a body for sdlua_while_busy, called when the core asks for a step */
    sd_progress progress;
    double timeout, time_used; /* in seconds of running */
    double fraction_done;      /* the most that the core has reported */
    bool timed_out, cancelled;
    bool busy, must_close; /* see sdlua_while_busy */
};

/* Pushes a job with no core yet, and with the `timeout` of the options. */
sdlua_job *sdlua_new_job(lua_State *L, int options);

/* Runs until the job stops or its time is up, but for no longer than `seconds`. */
void sdlua_run_job(lua_State *L, sdlua_job *job, double seconds);

/* Whether a job that has stopped running got to its end. If not, the error says why. */
bool sdlua_job_succeeded(sdlua_job *job, sd_error *error);

/* Releases what the job holds. */
void sdlua_close_job(sdlua_job *job);

/* Calls `body` with the job as light userdata, and returns how many results it leaves. Any
 * allocation may run a finaliser, which is Lua code. Until `body` returns, such code can neither
 * run the job nor free it, so whatever `body` borrows from the outcome stays valid. */
int sdlua_while_busy(lua_State *L, sdlua_job *job, lua_CFunction body);

/* For a call's own loop over a list: answers Ctrl-C, and counts all the time since `start` against
 * the job's timeout. Fails once that has run out. */
bool sdlua_keep_time(lua_State *L, sdlua_job *job, double start, size_t item, sd_error *error);

/* The three ways to make a call: they return its outcome, a job, and an iterator of outcomes. */
int sdlua_call_and_wait(lua_State *L, const sdlua_call *call);
int sdlua_call_as_job(lua_State *L, const sdlua_call *call);
int sdlua_call_as_iterator(lua_State *L, const sdlua_call *call);

/* What job:result() returns. */
int sdlua_return_job_result(lua_State *L, sdlua_job *job);

#endif
