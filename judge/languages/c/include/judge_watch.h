// The run time of a watched C or C++ program: see Language.watch, and probes.py for its callers.
// Each variable has a shadow, with which it is compared after a statement that may have written it.
#include <stdio.h>
#include "judge_shapes.h"

#define JUDGE_QUOTED(text) #text
#define JUDGE_SYMBOL(prefix, name) JUDGE_QUOTED(prefix) name
void *judge_signal(int, void (*)(int)) __asm__(JUDGE_SYMBOL(__USER_LABEL_PREFIX__, "signal"));
int judge_atexit(void (*)(void)) __asm__(JUDGE_SYMBOL(__USER_LABEL_PREFIX__, "atexit"));

enum {
    JUDGE_ANY = -1, JUDGE_VARIABLES = 1024, JUDGE_LINES = 1 << 16,
    JUDGE_LOG_BYTES = 3 << 20, JUDGE_HEAP_BYTES = 24 << 20, JUDGE_SPARE_BYTES = 4 << 20,
    // A unit of work is a statement or a comparison. A variable past its share is lost.
    JUDGE_WORK = 4000000, JUDGE_WORK_EACH = 1000000,
    JUDGE_RECORDS_EACH = 40000, JUDGE_RECORDS_OF_FEW = 3000,
    // The windows: of an array in all, of a container of containers, and along any one index.
    JUDGE_CELLS = 1 << 14, JUDGE_ROWS = 110, JUDGE_ITEMS = 2048
};

typedef struct judge_shadow {
    long long value, *key;
    struct judge_shadow *parts;
    char *bytes;  // Of packed items, to pass over those that are as they were.
    size_t count, room;
    int logged, points, visit;  // What points to a container's items can change in the same bytes.
} judge_shadow;

typedef struct {
    int line, calls, writes[3];
    const void *spot;  // If it is known, all that the statement writes is in these bytes.
    size_t extent;
    const char *function;
} judge_statement;

typedef struct judge_frame { judge_statement caller; struct judge_frame *outer; } judge_frame;
typedef struct judge_binding { int id, line; judge_place place; struct judge_binding *outer; } judge_binding;
typedef struct {
    judge_binding *binding;  // The innermost call's, while it is in scope.
    judge_describer *describe;
    judge_shape *shape;
    judge_shadow shadow;
    size_t window;
    long records, work;
    int lost;
} judge_variable;

static struct {
    char before[1 << 14];  // An index just out of a solution's array finds zeros, as it used to.
    int on, ended, announced, series, visits, depth, last_id, ran_count, ran[JUDGE_LINES];
    char has_run[JUDGE_LINES], *log, *heap;
    size_t logged, allocated, window;
    long work, records;
    long long index[2 * JUDGE_MOST_INDICES];
    const char *spot, *spot_end;
    judge_statement now;
    judge_frame *frame;
    judge_variable variables[JUDGE_VARIABLES];
    char after[1 << 14];
} judge_run;

static void *judge_nowhere(void) { return &judge_run; }

// From a heap of its own, which the solution cannot damage by overrunning a block.
static void *judge_allocate(size_t size) {
    if (!judge_run.heap) judge_run.heap = (char *)__builtin_calloc(JUDGE_HEAP_BYTES + JUDGE_SPARE_BYTES, 1);
    size = (size + 15) / 16 * 16, judge_run.work += (long)size / 16;
    if (judge_run.allocated + size > JUDGE_HEAP_BYTES + JUDGE_SPARE_BYTES) return __builtin_calloc(size, 1);
    return judge_run.heap + (judge_run.allocated += size) - size;
}

// The log.

static void judge_put(const char *text) {
    while (*text && judge_run.logged < JUDGE_LOG_BYTES + (1 << 19)) judge_run.log[judge_run.logged++] = *text++;
}

static void judge_put_number(const char *before, long long number) {
    char digits[24], *first = digits + 23;
    unsigned long long left = number < 0 ? 0ULL - number : number;
    for (*first = 0; *--first = (char)('0' + left % 10), left /= 10;) {}
    if (number < 0) *--first = '-';
    judge_put(before), judge_put(first);
}

static void judge_put_lines(void) {
    judge_put("\nr");
    for (int i = 0; i < judge_run.ran_count; i++)
        judge_put_number(" ", judge_run.ran[i]), judge_run.has_run[judge_run.ran[i]] = 0;
    judge_run.ran_count = 0;
}

static void judge_finish(const char *last) {
    if (!judge_run.on) return;
    judge_run.on = 0, judge_run.ended = 1;
    judge_put_lines(), judge_put(last);
    fwrite(judge_run.log, 1, judge_run.logged, stderr), fflush(stderr);
}

static void judge_record(const judge_shape *shape, const long long *value) {
    int weight = judge_run.depth || shape->kind != JUDGE_NUMBER || !value ? 2 : 1;
    if (judge_run.announced < weight) {
        judge_run.announced = weight;
        if (weight == 2) judge_put_lines();
        judge_put_number("\n@ ", judge_run.now.line);
        if (judge_run.now.function) judge_put(" "), judge_put(judge_run.now.function);
    }
    judge_put_number("\n", shape->series);
    if (value) judge_put_number(" ", *value);
    else judge_put(" _");
    for (int i = 0; i < judge_run.depth; i++) judge_put_number(" ", judge_run.index[i]);
    judge_run.records++, judge_run.work += 4;
}

// Whether there is a container among them.
static int judge_declare(judge_shape *shape, const char *outer) {
    int points = 0;
    for (; shape; shape = shape->next) {
        char name[400];
        snprintf(name, sizeof name, "%.300s%.80s", outer, shape->name);
        if (shape->kind == JUDGE_NUMBER || shape->kind >= JUDGE_LIST) {
            judge_put_number("\nv ", shape->series = ++judge_run.series);
            judge_put(" "), judge_put(name), judge_put(shape->kind == JUDGE_NUMBER ? "" : ".#");
        }
        for (int i = 0; i < shape->indices; i++) __builtin_strcat(name, "[]");
        points |= shape->points = judge_declare(shape->parts, name) || shape->kind >= JUDGE_LIST;
    }
    return points;
}

static void judge_drop(const judge_shape *shape, int lost) {
    for (; shape; shape = shape->next) {
        if (shape->series && lost) judge_put_number("\nlost ", shape->series);
        else if (shape->series) judge_record(shape, NULL);
        judge_drop(shape->parts, lost);
    }
}

// Comparing. With `fresh`, zeros are logged too: the cells are new items of a container.

static void judge_compare(const judge_shape *, const char *at, judge_shadow *, int fresh);

static long long judge_number(const judge_shape *shape, const char *at) {
    switch (shape->size) {
    case 0: return 1;
    case 1: return shape->is_signed ? *(const signed char *)at : *(const unsigned char *)at;
    case 2: return shape->is_signed ? *(const short *)at : *(const unsigned short *)at;
    case 4: return shape->is_signed ? (long long)*(const int *)at : *(const unsigned *)at;
    default: return *(const long long *)at;
    }
}

static void judge_set(const judge_shape *shape, judge_shadow *shadow, long long value, int fresh) {
    if (value != shadow->value || (!shadow->logged && (fresh || !judge_run.depth))) judge_record(shape, &value);
    shadow->value = value, shadow->logged = 1;
}

static void judge_reserve(judge_shadow *shadow, size_t count, size_t stride) {
    if (count <= shadow->room) return;
    judge_shadow old = *shadow;
    shadow->room = count > 2 * old.room ? count : 2 * old.room;
    shadow->parts = (judge_shadow *)judge_allocate(shadow->room * sizeof old);
    if (old.room) __builtin_memcpy(shadow->parts, old.parts, old.room * sizeof old);
    if (stride) shadow->bytes = (char *)judge_allocate(shadow->room * stride);
    if (old.bytes) __builtin_memcpy(shadow->bytes, old.bytes, old.room * stride);
}

static void judge_clear(judge_shadow *shadow) {
    for (size_t i = 0; i < shadow->room; i++) judge_clear(shadow->parts + i);
    shadow->value = shadow->count = shadow->logged = shadow->points = 0, judge_run.work++;
}

static void judge_item(const judge_shape *item, const char *at, judge_shadow *whole, size_t i, int fresh) {
    judge_shadow *shadow = whole->parts + i;
    whole->points -= !!shadow->points;
    judge_run.index[judge_run.depth++] = (long long)i;
    judge_compare(item, at, shadow, fresh);
    judge_run.depth--;
    whole->points += !!shadow->points;
}

// Items that lie side by side. Halving finds the few that changed.
static void judge_range(const judge_shape *item, const char *data, judge_shadow *shadow, size_t from, size_t to, int fresh) {
    size_t start = from * item->size, size = (to - from) * item->size;
    int known = shadow->bytes && (!fresh || to <= shadow->count);
    judge_run.work += 1 + (long)size / 1024 * known;
    int points = item->points && (to - from > 1 ? shadow->points : shadow->parts[from].points);
    if (known && !points && !__builtin_memcmp(data + start, shadow->bytes + start, size)) return;
    if (to - from > 1) {
        judge_range(item, data, shadow, from, (from + to) / 2, fresh);
        judge_range(item, data, shadow, (from + to) / 2, to, fresh);
        return;
    }
    judge_item(item, data + start, shadow, from, fresh);
    if (shadow->bytes) __builtin_memcpy(shadow->bytes + start, data + start, size);
}

typedef struct { const judge_shape *shape; judge_shadow *shadow; size_t count; int visit; } judge_walk;

static void judge_key(const judge_shape *shape, const char *at) {
    if (shape->kind == JUDGE_NUMBER) judge_run.index[judge_run.depth++] = judge_number(shape, at);
    for (shape = shape->parts; shape; shape = shape->next) judge_key(shape, at + shape->offset);
}

static void judge_visit(void *walking, const void *key, const void *item) {
    judge_walk *walk = (judge_walk *)walking;
    const judge_shape *shape = walk->shape;
    judge_shadow *all = walk->shadow, *found = NULL;
    size_t i = walk->count++, size = shape->indices * sizeof(long long);
    judge_reserve(all, shape->key ? all->count + 1 : i + 1, 0);
    judge_run.work += 3;
    if (!shape->key) return judge_item(shape->parts, (const char *)item, all, i, 1);
    long long *index = judge_run.index + judge_run.depth;
    judge_key(shape->key, (const char *)key);
    for (size_t tried = 0; tried < all->count && !found; tried++, i++, judge_run.work++)
        if (!__builtin_memcmp(all->parts[i % all->count].key, index, size)) found = all->parts + i % all->count;
    if (!found) {
        found = all->parts + all->count++;
        if (!found->key) found->key = (long long *)judge_allocate(size);
        __builtin_memcpy(found->key, index, size);
    }
    if (found->visit != walk->visit) judge_compare(shape->parts, (const char *)item, found, 1);
    found->visit = walk->visit, judge_run.depth -= shape->indices;
    if (walk->count <= all->count) {  // In the container's order, the next search is short.
        judge_shadow moved = *found;
        *found = all->parts[walk->count - 1], all->parts[walk->count - 1] = moved;
    }
}

static void judge_container(const judge_shape *shape, const char *at, judge_shadow *shadow, int fresh) {
    const judge_shape *item = shape->parts;
    const char *data = NULL;
    size_t most = !item || !item->kind ? 0 : shape->rank || item->kind > JUDGE_RECORD ? JUDGE_ROWS : JUDGE_ITEMS;
    judge_walk walk = {shape, shadow, 0, ++judge_run.visits};
    size_t length = shape->items(at, &data, most, judge_visit, &walk), count = length < most ? length : most;
    if (data && count) {
        judge_reserve(shadow, count, item->points || item->size > 1024 ? 0 : item->size);
        judge_range(item, data, shadow, 0, count, 1);
    }
    if (!count && shadow->count) judge_drop(item, 0);
    for (size_t i = shadow->count; i-- > (shape->key ? 0 : count);) {
        judge_shadow *old = shadow->parts + i, gone;
        if (shape->key && old->visit == walk.visit) continue;
        for (int k = 0; k < shape->indices; k++) judge_run.index[judge_run.depth++] = shape->key ? old->key[k] : (long long)i;
        if (count) judge_drop(item, 0);
        judge_run.depth -= shape->indices;
        judge_clear(old);
        gone = *old, *old = shadow->parts[--shadow->count], shadow->parts[shadow->count] = gone;
    }
    if (!shape->key) shadow->count = count;
    judge_set(shape, shadow, (long long)length, fresh);
    shadow->points = length > 0;
}

static void judge_compare(const judge_shape *shape, const char *at, judge_shadow *shadow, int fresh) {
    const judge_shape *part = shape->parts;
    const char *spot = judge_run.spot;
    judge_run.work++;
    if (shape->kind == JUDGE_NUMBER) return judge_set(shape, shadow, judge_number(shape, at), fresh);
    if (shape->kind >= JUDGE_LIST) {
        judge_run.spot = NULL, judge_container(shape, at, shadow, fresh);
    } else if (shape->kind == JUDGE_RECORD) {
        shadow->points = 0;
        for (size_t i = 0; part; part = part->next, i++) {
            judge_reserve(shadow, i + 1, 0);
            judge_compare(part, at + part->offset, shadow->parts + i, fresh);
            shadow->points |= shadow->parts[i].points;
        }
    } else if (part && part->kind) {
        size_t count = shape->size / part->size, from = 0, to = count = count < judge_run.window ? count : judge_run.window;
        judge_reserve(shadow, count, part->size > 1024 ? 0 : part->size);
        if (spot && spot > at) from = (size_t)(spot - at) / part->size;
        if (spot && judge_run.spot_end < at + to * part->size)
            to = judge_run.spot_end > at ? (size_t)(judge_run.spot_end - at - 1) / part->size + 1 : 0;
        if (shadow->bytes) judge_run.spot = NULL;  // An item's bytes are kept whole.
        if (from < to) judge_range(part, at, shadow, from, to, fresh);
        shadow->count = count;
    }
    judge_run.spot = spot;
}

static double judge_cells(const judge_shape *shape, size_t window) {
    if (!shape) return 0;
    double own = shape->kind == JUDGE_RECORD || shape->kind == JUDGE_ARRAY ? judge_cells(shape->parts, window) : 1;
    size_t count = shape->kind == JUDGE_ARRAY && shape->parts ? shape->size / shape->parts->size : 1;
    return own * (double)(count < window ? count : window) + judge_cells(shape->next, window);
}

static void judge_check(judge_variable *variable, const void *spot, size_t extent) {
    if (!variable->binding || variable->lost || !judge_run.on) return;
    judge_place *place = &variable->binding->place;
    judge_shape *shape = variable->shape, *part = shape;
    long work = judge_run.work, records = judge_run.records;
    int resized = 0;  // As a variable-length array may be, from call to call.
    for (size_t *size = place->sizes; part && *size; part = part->parts) resized |= part->size != *size, part->size = *size++;
    if (!variable->window) judge_declare(shape, "");
    else if (resized) judge_drop(shape, 0), __builtin_memset(&variable->shadow, 0, sizeof variable->shadow);
    if (!variable->window || resized)
        for (variable->window = JUDGE_ITEMS; judge_cells(shape, variable->window) > JUDGE_CELLS && variable->window > 1;)
            variable->window -= variable->window / 16 + 1;
    judge_run.window = variable->window, judge_run.spot = (const char *)spot, judge_run.spot_end = judge_run.spot + extent;
    judge_compare(shape, (const char *)place->at, &variable->shadow, 0);
    variable->work += judge_run.work - work, variable->records += judge_run.records - records;
    int is_few = shape->is_queue || shape->kind == JUDGE_NUMBER || (shape->kind == JUDGE_RECORD && shape->size <= 32 && !shape->points);
    if (variable->work > JUDGE_WORK_EACH || variable->records > (is_few ? JUDGE_RECORDS_OF_FEW : JUDGE_RECORDS_EACH))
        variable->lost = 1, judge_drop(shape, 1);
    if (judge_run.logged > JUDGE_LOG_BYTES || judge_run.allocated > JUDGE_HEAP_BYTES) judge_finish("\nfull\n");
}

// Logs what the statement in hand has written so far.
static void judge_settle(void) {
    judge_statement *now = &judge_run.now;
    judge_variable *all = judge_run.variables;
    int any = now->writes[0] == JUDGE_ANY, first = any ? 1 : now->writes[0], last = any ? judge_run.last_id : first;
    if (!first || !judge_run.on) return;
    judge_run.announced = 0;
    for (int id = first; now->spot && id <= last; id++) {
        judge_place *place = all[id].binding ? &all[id].binding->place : NULL;
        if (place && (size_t)((const char *)now->spot - (const char *)place->at) < place->sizes[0])
            return now->writes[0] = 0, judge_check(all + id, now->spot, now->extent);
    }
    for (int i = 0; i < 3 && !any && now->writes[i]; i++) {
        judge_variable *written = all + now->writes[i];
        any = written->shape && !written->shape->kind;  // It may be a pointer or an iterator.
        judge_check(written, NULL, 0);
    }
    for (int id = 1; any && id <= judge_run.last_id; id++) judge_check(all + id, NULL, 0);
    now->writes[0] = 0;
}

// What the probes call.

static void judge_ran(int line) {
    if (line < JUDGE_LINES && !judge_run.has_run[line]) judge_run.has_run[line] = 1, judge_run.ran[judge_run.ran_count++] = line;
}

static int judge_at(int line, int calls, int first, int second, int third, const void *spot, size_t extent) {
    if (!judge_run.on) return 0;
    judge_settle(), judge_ran(line);
    judge_statement now = {line, calls, {first, second, third}, spot, extent, judge_run.now.function};
    judge_run.now = now;
    if (++judge_run.work > JUDGE_WORK) judge_finish("\nfull\n");
    return 0;
}

static void judge_blame(judge_variable *variable, int line, const char *function) {
    judge_statement now = judge_run.now;
    judge_run.now.line = line, judge_run.now.function = function, judge_run.announced = 0;
    judge_check(variable, NULL, 0);
    judge_run.now = now;
}

static void judge_bind(judge_binding *binding, int unset) {
    judge_variable *variable = judge_run.variables + binding->id;
    judge_place *place = &binding->place;
    // What the stack held before is no state, and would hide a write of the same value.
    if (unset && (judge_run.on || place->sizes[0] <= 1 << 16))
        __builtin_memset((void *)place->at, 0, place->sizes[0]), judge_run.work += (long)place->sizes[0] / 1024;
    if (!variable->shape && !judge_run.ended) {
        judge_shape root = {0};
        judge_add(&root, *place, place->at);
        variable->shape = root.parts, variable->describe = place->describe;
        if (binding->id > judge_run.last_id) judge_run.last_id = binding->id;
    }
    judge_settle();
    // In a template, one declaration can have several types.
    if (!variable->shape || !variable->shape->kind || variable->describe != place->describe || !place->sizes[0]) {
        binding->id = 0;
        return;
    }
    binding->outer = variable->binding, variable->binding = binding;
    if (judge_run.on && !variable->lost) judge_blame(variable, binding->line, judge_run.now.function);
}

static void judge_unbind(judge_binding *binding) {
    if (!binding->id) return;
    judge_settle();
    judge_variable *variable = judge_run.variables + binding->id;
    if ((variable->binding = binding->outer) && judge_run.on && !variable->lost)
        judge_blame(variable, judge_run.frame->caller.line, judge_run.frame->caller.function);
}

static void judge_exiting(void) { judge_settle(), judge_finish("\nend\n"); }

// The fault happens again on return, and then ends the program as it would have.
static void judge_crashing(int number) { judge_signal(number, NULL), judge_finish("\nend\n"); }

static void judge_start(void) {
    if (judge_run.on || judge_run.ended) return;
    // SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE and SIGSEGV, where each platform has them.
#if defined _WIN32
    static const int signals[] = {4, 8, 11, 22, 0};
#elif defined __APPLE__
    static const int signals[] = {4, 5, 6, 8, 10, 11, 0};
#else
    static const int signals[] = {4, 5, 6, 7, 8, 11, 0};
#endif
    for (const int *number = signals; *number; number++) judge_signal(*number, judge_crashing);
    judge_atexit(judge_exiting);
    judge_run.log = (char *)__builtin_calloc(JUDGE_LOG_BYTES + (1 << 19), 1), judge_run.on = 1;
    judge_put("\njudge-watch");
    for (judge_variable *each = judge_run.variables; each <= judge_run.variables + judge_run.last_id; each++)
        if (each->binding) judge_blame(each, each->binding->line, NULL);
}

static void judge_enter(judge_frame *frame, const char *function, int line) {
    frame->caller = judge_run.now, frame->outer = judge_run.frame, judge_run.frame = frame;
    // When the library calls back, as sort does, its container may be half changed.
    if (judge_run.now.calls) judge_settle();
    judge_statement now = {line, 0, {0}, NULL, 0, function};
    judge_run.now = now;
}

static void judge_leave(judge_frame *frame) {
    judge_settle();
    judge_run.now = frame->caller, judge_run.frame = frame->outer;
    if (judge_run.now.line) judge_ran(judge_run.now.line);
}

#define JUDGE_FUNCTION(name, line) \
    judge_frame judge_f __attribute__((cleanup(judge_leave))); judge_enter(&judge_f, name, line);
#define JUDGE_LOCAL(n, unset, ...) \
    judge_binding judge_b##n __attribute__((cleanup(judge_unbind))) = {__VA_ARGS__}; judge_bind(&judge_b##n, unset);
#define JUDGE_GLOBAL(n, unset, ...) __attribute__((constructor)) static void judge_g##n(void) { \
    static judge_binding judge_b; judge_binding judge_c = {__VA_ARGS__}; judge_b = judge_c, judge_bind(&judge_b, 0); }
