/* _core.Trace, and the printing of results. */
#include "ext.h"

static PyObject *trace_from_json(PyObject *module, PyObject *argument)
{
    module_state *state = state_of_module(module);
    sd_string json;
    sd_error error;
    if (!parse_string(argument, &json))
        return NULL;
    return wrap_new(state, TRACE_TYPE, sd_trace_from_json(state->context, json, &error), &error);
}

typedef const sd_text *result_writer(const sd_result *, const sd_catalogue *, sd_error *);

/* The arguments are a result's fields and a catalogue. */
static PyObject *write_result(PyObject *module, PyObject *args, result_writer *write)
{
    module_state *state = state_of_module(module);
    handle_argument puzzle = {state, GRID_TYPE, false, NULL};
    handle_argument first = {state, GRID_TYPE, true, NULL}, second = first;
    handle_argument catalogue = {state, CATALOGUE_TYPE, false, NULL};
    int status;
    sd_error error;
    if (!PyArg_ParseTuple(args, "iO&O&O&O&", &status, parse_handle, &puzzle, parse_handle, &first,
                          parse_handle, &second, parse_handle, &catalogue))
        return NULL;
    if (status < 0 || status > SD_STUCK ||
        (first.object && second.object &&
         !sd_regions_equal(sd_grid_regions(first.object), sd_grid_regions(second.object))))
        return PyErr_Format(PyExc_ValueError, "these are not the fields of a result");
    sd_result result = {(sd_status)status, puzzle.object, {first.object, second.object}};
    return wrap_text(write(&result, catalogue.object, &error), &error);
}

static PyObject *result_text(PyObject *module, PyObject *args)
{
    return write_result(module, args, sd_result_text_in);
}

static PyObject *result_verdict(PyObject *module, PyObject *args)
{
    return write_result(module, args, sd_result_verdict_in);
}

PyMethodDef trace_functions[] = {
    {"trace_from_json", trace_from_json, METH_O, NULL},
    {"result_text", result_text, METH_VARARGS, NULL},
    {"result_verdict", result_verdict, METH_VARARGS, NULL},
    {0},
};

static PyObject *Trace_result(PyObject *self, PyObject *Py_UNUSED(none))
{
    return wrap_result(state_of_handle(self), sd_trace_result(object_of(self)));
}

static PyObject *Trace_length(PyObject *self, PyObject *Py_UNUSED(none))
{
    return PyLong_FromSize_t(sd_trace_length(object_of(self)));
}

static PyObject *Trace_guesses(PyObject *self, PyObject *Py_UNUSED(none))
{
    return PyLong_FromSize_t(sd_trace_guesses(object_of(self)));
}

static PyObject *Trace_tallies(PyObject *self, PyObject *Py_UNUSED(none))
{
    PyObject *tallies = PyList_New(0);
    sd_string technique;
    size_t uses;
    for (size_t i = 0; tallies && sd_trace_tally(object_of(self), i, &technique, &uses); i++)
        append_new(&tallies, Py_BuildValue("s#n", technique.chars, (Py_ssize_t)technique.length,
                                           (Py_ssize_t)uses));
    return tallies;
}

static PyObject *Trace_step(PyObject *self, PyObject *argument)
{
    int64_t index;
    sd_error error;
    if (!parse_integer(argument, &index))
        return NULL;
    return wrap_new(state_of_handle(self), STEP_TYPE, sd_trace_step(object_of(self), index, &error),
                    &error);
}

static PyObject *Trace_grid_at(PyObject *self, PyObject *argument)
{
    int64_t index;
    sd_error error;
    if (!parse_integer(argument, &index))
        return NULL;
    return wrap_new(state_of_handle(self), GRID_TYPE,
                    sd_trace_grid_at(object_of(self), index, &error), &error);
}

static PyObject *Trace_equals(PyObject *self, PyObject *argument)
{
    handle_argument other = {state_of_handle(self), TRACE_TYPE, false, NULL};
    bool equal;
    sd_error error;
    if (!parse_handle(argument, &other))
        return NULL;
    return sd_trace_equal(object_of(self), other.object, &equal, &error) ? PyBool_FromLong(equal)
                                                                         : raise_error(&error);
}

TEXT_IN_METHOD(Trace_text_in, sd_trace_text_in)
TEXT_IN_METHOD(Trace_counts_in, sd_trace_counts_in)
TEXT_METHOD(Trace_to_json, sd_trace_to_json)

static PyMethodDef Trace_methods[] = {
    {"result", Trace_result, METH_NOARGS, NULL},
    {"length", Trace_length, METH_NOARGS, NULL},
    {"guesses", Trace_guesses, METH_NOARGS, NULL},
    {"tallies", Trace_tallies, METH_NOARGS, NULL},
    {"step", Trace_step, METH_O, NULL},
    {"grid_at", Trace_grid_at, METH_O, NULL},
    {"equals", Trace_equals, METH_O, NULL},
    {"text_in", Trace_text_in, METH_O, NULL},
    {"counts_in", Trace_counts_in, METH_O, NULL},
    {"to_json", Trace_to_json, METH_NOARGS, NULL},
    {0},
};

static PyType_Slot Trace_slots[] = {
    {Py_tp_dealloc, handle_dealloc}, {Py_tp_methods, Trace_methods}, {0}};

PyType_Spec trace_spec = {"stepdoku._core.Trace", sizeof(handle), 0, HANDLE_FLAGS, Trace_slots};
