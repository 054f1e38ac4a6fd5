/* What the files of the Lua module share.
 *
 * Any Lua call that allocates may raise, which skips C cleanup. So the owner comes first: a
 * function pushes an empty box, and only then asks the core for the object to put in it.
 *
 * A function named check_* raises on misuse. One that takes an sd_error reports as the core does,
 * and its caller ends with sdlua_fail. Stack indexes are absolute. */
#ifndef SDLUA_BINDING_H
#define SDLUA_BINDING_H

#include "compat.h"

#include <stepdoku.h>

/* ---- state.c: what the module keeps for each Lua state --------------------------------------- */

void sdlua_open_state(lua_State *L);
const sd_context *sdlua_context(lua_State *L);

/* False once the state is closing. All of the core's objects have then been freed. */
bool sdlua_is_open(lua_State *L);

/* Tells the collector of the memory that the core has taken since it was last told. */
void sdlua_report_memory(lua_State *L);

/* stepdoku.memory_used() */
int sdlua_memory_used(lua_State *L);

/* Pushes a seed that differs between calls, states and processes. */
void sdlua_push_fresh_seed(lua_State *L);

/* ---- objects.c: userdata, their types, and failure ------------------------------------------- */

#define SDLUA_GRID "stepdoku.Grid"
#define SDLUA_REGIONS "stepdoku.Regions"
#define SDLUA_STEP "stepdoku.Step"
#define SDLUA_TRACE "stepdoku.Trace"
#define SDLUA_RESULT "stepdoku.Result"
#define SDLUA_JOB "stepdoku.Job"
#define SDLUA_GAME "stepdoku.Game"
#define SDLUA_TEMPORARY "stepdoku.temporary"

/* Any part but the name may be NULL. */
typedef struct {
    const char *name;
    const luaL_Reg *metamethods; /* __gc is that of a box, unless it is among them */
    const luaL_Reg *methods;
    const luaL_Reg *fields; /* each is called with the object, and pushes the field's value */
    lua_CFunction item;     /* the same for object[number] */
    lua_CFunction construct;
    const luaL_Reg *statics;
} sdlua_type;

extern const sdlua_type sdlua_grid_type, sdlua_regions_type, sdlua_step_type, sdlua_trace_type,
    sdlua_result_type, sdlua_job_type, sdlua_game_type, sdlua_temporary_type;

void sdlua_register_type(lua_State *L, const sdlua_type *type);

/* Pushes a table of the type's static functions, which constructs when called. */
void sdlua_push_class(lua_State *L, const sdlua_type *type);

/* Pushes a zeroed userdata of a registered type. */
void *sdlua_new_object(lua_State *L, const char *type, size_t size);

/* Owns one object of the core, until the collector releases it. */
typedef struct {
    const void *object;
} sdlua_box;

sdlua_box *sdlua_new_box(lua_State *L, const char *type);

/* Pushes a box with a reference of its own to the object, or nil for NULL. Returns 1. */
int sdlua_push_borrowed(lua_State *L, const char *type, const void *object);

/* The object in a box. For a value of another type, the first raises and the second gives NULL. */
const void *sdlua_check_box(lua_State *L, int index, const char *type);
const void *sdlua_test_box(lua_State *L, int index, const char *type);

/* Raises the error for using an object after its finaliser. */
int sdlua_refuse_closed(lua_State *L, const char *type);

/* Fills in an error as the core would, and returns NULL. */
void *sdlua_set_error(sd_error *error, sd_code code, const char *format, ...);

/* Starts the message with an item's place in its list, as in "puzzle 3: ". */
void sdlua_number_error(sd_error *error, const char *noun, size_t index);

/* Returns nil, message, kind and cells for bad data, and raises for anything else. */
int sdlua_fail(lua_State *L, const sd_error *error);

/* Raises for bad data too. It is for results whose nil would go unnoticed: a layout's would read as
 * an option left out, and an iterator's as the end of the loop. */
int sdlua_raise(lua_State *L, const sd_error *error);

/* Return the box on top of the stack, or the string of its sd_text; or fail if it is empty. */
int sdlua_return_box(lua_State *L, const sdlua_box *box, const sd_error *error);
int sdlua_return_text(lua_State *L, sdlua_box *box, const sd_error *error);

/* ---- passed_on.c: a failure that is passed on as arguments ----------------------------------- */

/* Raises the message of any nil and message on the stack, from index `first` up. */
void sdlua_raise_passed_on(lua_State *L, int first);

/* Adds functions to the table on top of the stack, each with that check of its arguments. */
void sdlua_set_functions(lua_State *L, const luaL_Reg *functions);

/* ---- values.c: arguments and options in, small tables out ------------------------------------ */

/* These take no other type, and `name` is the value's in their messages. */
int64_t sdlua_check_integer(lua_State *L, int index, const char *name);
sd_string sdlua_check_string(lua_State *L, int index, const char *name);
double sdlua_check_seconds(lua_State *L, int index, const char *name);
void sdlua_check_table(lua_State *L, int index, const char *name);

/* The value must be a string. */
sd_string sdlua_to_string(lua_State *L, int index);

bool sdlua_string_is(sd_string string, const char *literal);

/* The cell whose row is at `index` and whose column follows it. The first leaves the range to the
 * core; the second raises for a cell that the layout lacks. */
sd_coordinates sdlua_check_coordinates(lua_State *L, int index);
int sdlua_check_cell(lua_State *L, int index, const sd_regions *regions);

/* Reads {row=, col=, value=} or {row, col, value}. A NULL `value` asks only for a cell. */
sd_coordinates sdlua_check_candidate(lua_State *L, int index, int64_t *value);

/* Pushes an array of the integers in a list. */
const int64_t *sdlua_check_values(lua_State *L, int index, size_t *count);

/* Makes the options the last argument: nil, or a table with no keys but the NULL-ended `names`. */
void sdlua_check_options(lua_State *L, int options, const char *const *names);

/* Pushes an option and returns its stack index, or returns 0 if it is not set. */
int sdlua_option(lua_State *L, int options, const char *name);

/* The strings stay on the stack. A count that is not set is UINT64_MAX, and a seed is fresh. */
bool sdlua_flag_option(lua_State *L, int options, const char *name, bool fallback);
sd_string sdlua_string_option(lua_State *L, int options, const char *name, const char *fallback);
uint64_t sdlua_count_option(lua_State *L, int options, const char *name);
sd_string sdlua_seed_option(lua_State *L, int options);

/* Set a field of the table on top of the stack. */
void sdlua_set_integer(lua_State *L, const char *key, lua_Integer value);
void sdlua_set_number(lua_State *L, const char *key, double value);
void sdlua_set_string(lua_State *L, const char *key, const char *value);

/* Pushes an integer's decimal digits, which 5.1 would round. */
void sdlua_push_digits(lua_State *L, int64_t integer);

/* Pops a value onto the end of the list below it. */
void sdlua_append(lua_State *L);

/* Pushes a set of values as a sorted list. Returns 1. */
int sdlua_push_values(lua_State *L, sd_mask values);

/* ---- tables.c: results that are tables, with == and tostring --------------------------------- */

#define SDLUA_BATCH_RESULT "stepdoku.BatchResult"
#define SDLUA_CANDIDATE "stepdoku.Candidate"
#define SDLUA_CELL "stepdoku.Cell"
#define SDLUA_EFFORT "stepdoku.Effort"
#define SDLUA_EVENT "stepdoku.Event"
#define SDLUA_EXACT_COVER "stepdoku.ExactCover"
#define SDLUA_HINT "stepdoku.Hint"
#define SDLUA_LINK "stepdoku.Link"
#define SDLUA_RATING "stepdoku.Rating"
#define SDLUA_RECORD "stepdoku.Record"
#define SDLUA_TECHNIQUE "stepdoku.Technique"
#define SDLUA_UNIT "stepdoku.Unit"

void sdlua_register_table_types(lua_State *L);

/* Pushes an empty table of one of those types, with room for its fields. */
void sdlua_new_table(lua_State *L, const char *type, int fields);

/* Pushes {row=, col=}, counted from 1. */
void sdlua_push_cell(lua_State *L, int row, int col);

/* Makes a candidate of the cell on top of the stack. */
void sdlua_set_value(lua_State *L, int value);

/* ---- lists.c: lists, and lists of lists ------------------------------------------------------ */

/* The length of a table that has no holes and no other keys, apart from table.pack's "n", which
 * shows holes at the end too. */
size_t sdlua_check_list(lua_State *L, int index, const char *name);

/* A list of rows, or a flat list seen as one row. */
typedef struct {
    int list;
    bool nested, has_holes;
    size_t *widths; /* in a userdata on the stack */
    size_t row_count, total;
} sdlua_rows;

bool sdlua_measure_rows(lua_State *L, int list, sdlua_rows *rows, sd_error *error);

/* Pushes one list of all the rows' items, with false for holes, and returns its stack index. */
int sdlua_flatten_rows(lua_State *L, const sdlua_rows *rows);

/* Whether the list is flat, and its items are lines of text and not single cells. */
bool sdlua_holds_lines(lua_State *L, const sdlua_rows *rows, int items);

/* Pushes the rows' strings and integers as a block of text, with "." for the empty ones. */
sd_string sdlua_join_rows(lua_State *L, const sdlua_rows *rows, int items);

/* Pushes room for an array. */
void *sdlua_new_array(lua_State *L, size_t count, size_t size);

static inline sd_shape sdlua_shape(const sdlua_rows *rows)
{
    return (sd_shape){rows->widths, rows->row_count};
}

/* ---- sources.c: whatever will do for a grid, a layout or symbols ----------------------------- */

/* These return an object for a box that the caller has ready, and leave the stack as it was. */
const sd_grid *sdlua_read_grid(lua_State *L, int index, const sd_regions *regions,
                               const sd_symbols *symbols, sd_error *error);
const sd_regions *sdlua_read_labels(lua_State *L, int index, sd_error *error);
const sd_symbols *sdlua_read_symbols(lua_State *L, int index, sd_error *error);

/* These leave the option's box on the stack, and give NULL if it is not set. */
bool sdlua_regions_option(lua_State *L, int options, const sd_regions **regions, sd_error *error);
bool sdlua_symbols_option(lua_State *L, int options, const sd_symbols **symbols, sd_error *error);

/* Checks the arguments (size, options), either of which may be left out, and leaves the options at
 * index 2. The second then gives the stack index of the size, from either place, or 0. */
void sdlua_check_sized_options(lua_State *L, const char *const *names);
int sdlua_size_argument(lua_State *L);

/* Does both, and returns the layout that they ask for, whose box stays on the stack. */
const sd_regions *sdlua_choose_regions(lua_State *L, const char *const *names, sd_error *error);

/* ---- regions.c and result.c ------------------------------------------------------------------ */

/* Pushes {kind=, index=, cells=}. */
void sdlua_push_unit(lua_State *L, const sd_regions *regions, int number);

int sdlua_push_result(lua_State *L, const sd_result *result);
int sdlua_push_solutions(lua_State *L, const sd_result *result);

/* Pushes the puzzle's Result if nothing fails and a millisecond is enough. That spares the
 * commonest call the collection of a Job. */
bool sdlua_solve_at_once(lua_State *L, sd_string text);

/* ---- clock.c and job.c: running the core's jobs ---------------------------------------------- */

/* Seconds on a clock that never goes back. */
double sdlua_now(void);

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

/* Calls `body` with the job as light userdata, and returns how many results it leaves. Lua code
 * that runs meanwhile, as a finaliser may at any allocation, can neither run the job nor free it.
 * So what `body` borrows from the outcome stays. */
int sdlua_while_busy(lua_State *L, sdlua_job *job, lua_CFunction body);

/* For a call's own loop over a list: answers Ctrl-C, and counts all the time since `start` against
 * the job's timeout. Fails once that has run out. */
bool sdlua_keep_time(lua_State *L, sdlua_job *job, double start, size_t item, sd_error *error);

/* The three ways to make a call: they return its outcome, a job, and an iterator of outcomes. */
int sdlua_call_and_wait(lua_State *L, const sdlua_call *call);
int sdlua_call_as_job(lua_State *L, const sdlua_call *call);
int sdlua_call_as_iterator(lua_State *L, const sdlua_call *call);

/* ---- own.c: the functions among the `techniques` of a call ----------------------------------- */

/* Gives them to the job on top of the stack, if it has started. */
void sdlua_keep_own_techniques(lua_State *L, sdlua_job *job, int options);

/* Calls the one that the core asks for, and passes on its answer. */
void sdlua_ask_own_technique(lua_State *L, sdlua_job *job);

/* ---- calls.c, batch.c and ratings.c: the module's functions that run jobs -------------------- */

/* Adds solve, explain and their like to the table on top of the stack. */
void sdlua_register_calls(lua_State *L);

/* Game(grid, options) and game:hint(options). */
extern const sdlua_call sdlua_game_call, sdlua_game_hint_call;

/* Adds watch, compare and the encodings likewise. */
void sdlua_register_teaching(lua_State *L);

/* generate, generate_many and Regions.jigsaw. */
sdlua_job *sdlua_start_generate(lua_State *L, sd_error *error);
int sdlua_generate_many(lua_State *L);
extern const sdlua_call sdlua_jigsaw_call;

int sdlua_start_job(lua_State *L);
int sdlua_solve_many(lua_State *L);
int sdlua_rate_many(lua_State *L);

/* ---- files.c, reading.c, writing.c and equivalents.c ----------------------------------------- */

int sdlua_formats(lua_State *L);
int sdlua_read(lua_State *L);
int sdlua_write(lua_State *L);
int sdlua_grid_to_text(lua_State *L);
int sdlua_shuffle(lua_State *L);
int sdlua_canonical(lua_State *L);

#endif
