#include "context.h"

#include "cpu.h"
#include "error.h"

#include <stdlib.h>
#include <string.h>

/* Goes before every block, because the allocator wants to be told the old size. */
typedef union {
    size_t size;
    uint64_t alignment[2];
} block_header;

static void *standard_allocator(void *user, void *block, size_t old_size, size_t new_size)
{
    (void)user;
    (void)old_size;
    if (new_size > 0)
        return block ? realloc(block, new_size) : malloc(new_size);
    free(block);
    return NULL;
}

static void *resize_block(const sd_context *context, void *block, size_t count, size_t size,
                          sd_error *error)
{
    block_header *header = block ? (block_header *)block - 1 : NULL;
    if (size > 1 && count > SIZE_MAX / 2 / size)
        return sd_fail_memory(error);
    size_t total = count * size + sizeof *header;
    header = context->allocator(context->user, header, header ? header->size : 0, total);
    if (!header)
        return sd_fail_memory(error);
    header->size = total;
    return header + 1;
}

void *sd_allocate(const sd_context *context, size_t count, size_t size, sd_error *error)
{
    return resize_block(context, NULL, count, size, error);
}

void *sd_allocate_zeros(const sd_context *context, size_t count, size_t size, sd_error *error)
{
    void *block = sd_allocate(context, count, size, error);
    return block ? memset(block, 0, count * size) : NULL;
}

void sd_free(const sd_context *context, const void *block)
{
    if (block) {
        block_header *header = (block_header *)block - 1;
        context->allocator(context->user, header, header->size, 0);
    }
}

void *sd_reserve(const sd_context *context, void *items, size_t *capacity, size_t needed,
                 size_t size, sd_error *error)
{
    if (items && needed <= *capacity)
        return items;
    size_t roomier = *capacity + *capacity / 2 + 32;
    if (roomier < needed)
        roomier = needed;
    items = resize_block(context, items, roomier, size, error);
    if (items)
        *capacity = roomier;
    return items;
}

static void start_object(sd_object *object, const sd_context *context, void (*destroy)(void *))
{
    atomic_init(&object->references, 1);
    object->context = context;
    object->destroy = destroy;
}

void *sd_object_new(const sd_context *context, size_t size, size_t extra,
                    void (*destroy)(void *object), sd_error *error)
{
    sd_object *object = sd_allocate(context, size + extra, 1, error);
    if (!object)
        return NULL;
    memset(object, 0, size);
    start_object(object, sd_retain(context), destroy);
    return object;
}

static sd_object *counted_object(const void *pointer)
{
    const sd_object *object = pointer;
    return (sd_object *)(object->pinned ? &object->context->object : object);
}

const void *sd_retain(const void *object)
{
    if (object)
        atomic_fetch_add_explicit(&counted_object(object)->references, 1, memory_order_relaxed);
    return object;
}

static bool drop_reference(sd_object *object)
{
    return atomic_fetch_sub_explicit(&object->references, 1, memory_order_acq_rel) == 1;
}

static void free_object(sd_object *object)
{
    if (object->destroy)
        object->destroy(object);
    sd_free(object->context, object);
}

void sd_release(const void *object)
{
    sd_object *counted = object ? counted_object(object) : NULL;
    if (!counted || !drop_reference(counted))
        return;
    sd_object *context = (sd_object *)&counted->context->object;
    bool is_context = counted == context;
    free_object(counted);
    if (!is_context && drop_reference(context))
        free_object(context);
}

/* The object gives up its reference to the context, or the two would keep each other alive. */
void sd_object_pin(sd_object *object)
{
    object->pinned = true;
    sd_release(object->context);
}

static void destroy_context(void *object)
{
    sd_context *context = object;
    for (int size = 0; size <= SD_MAX_COMMON_SIZE; size++)
        if (context->common[size])
            free_object((sd_object *)context->common[size]);
}

sd_context *sd_context_bare(sd_allocator *allocator, void *user, sd_error *error)
{
    sd_context draft = {
        .allocator = allocator ? allocator : standard_allocator,
        .user = user,
        .cpu = sd_cpu_choose(),
    };
    sd_context *context = sd_allocate(&draft, 1, sizeof *context, error);
    if (!context)
        return NULL;
    memcpy(context, &draft, sizeof draft);
    start_object(&context->object, context, destroy_context);
    return context;
}

const char *sd_context_cpu(const sd_context *context)
{
    return sd_cpu_name(context->cpu);
}
