// How a watched variable lies in memory, learnt from its type: see judge_watch.h.
// Containers are known by their members, since including their headers would take names that
// solutions use for their own, such as map and queue.
enum { JUDGE_UNKNOWN, JUDGE_NUMBER, JUDGE_RECORD, JUDGE_ARRAY, JUDGE_LIST, JUDGE_MAP };
enum { JUDGE_MOST_INDICES = 4 };

typedef struct judge_shape judge_shape;
typedef void judge_describer(judge_shape *);
typedef void judge_visitor(void *walk, const void *key, const void *item);

struct judge_shape {
    int kind, is_signed, is_queue, points, rank, indices, series;
    size_t size, offset;
    const char *name;
    judge_shape *parts, *next, *key;  // A record's parts are its fields; others have one, the item.
    // A container gives its length, and either its items' address or a visit to the first `most`.
    size_t (*items)(const void *at, const char **data, size_t most, judge_visitor *, void *walk);
};

// A variable or a field, with the size of x, x[0], x[0][0]..., and the describer of the last.
typedef struct {
    const char *name;
    const void *at;
    judge_describer *describe;
    size_t sizes[JUDGE_MOST_INDICES + 2];
} judge_place;

static void *judge_allocate(size_t size);
static void *judge_nowhere(void);

static void judge_add(judge_shape *whole, judge_place place, const void *base) {
    size_t offset = (size_t)((const char *)place.at - (const char *)base);
    if (whole->kind == JUDGE_RECORD && offset >= whole->size) return;  // It is a reference.
    for (size_t *size = place.sizes; *size; size++, offset = 0, place.name = "") {
        if (whole->rank + whole->indices > JUDGE_MOST_INDICES) return;
        judge_shape *part = (judge_shape *)judge_allocate(sizeof *part), **last = &whole->parts;
        while (*last) last = &(*last)->next;
        part->name = place.name, part->offset = offset, part->size = *size;
        part->rank = whole->rank + whole->indices;
        whole = *last = part;
        if (size[1]) part->kind = JUDGE_ARRAY, part->indices = 1;
        else if (place.describe) place.describe(part);
    }
}

static void judge_unsigned(judge_shape *shape) { shape->kind = JUDGE_NUMBER; }
static void judge_signed(judge_shape *shape) { shape->kind = JUDGE_NUMBER, shape->is_signed = 1; }

#define JUDGE_FIELD(...) { judge_place judge_p = __VA_ARGS__; judge_add(judge_s, judge_p, judge_self); }

#ifndef __cplusplus
#define JUDGE_PLAIN(x) 1
#define JUDGE_TYPE(x, ...) _Generic((x), __VA_ARGS__ \
    char: judge_signed, signed char: judge_signed, short: judge_signed, signed: judge_signed, \
    long: judge_signed, signed long long: judge_signed, _Bool: judge_unsigned, \
    unsigned char: judge_unsigned, unsigned short: judge_unsigned, unsigned: judge_unsigned, \
    unsigned long: judge_unsigned, unsigned long long: judge_unsigned, default: (judge_describer *)0)
#define JUDGE_FIELDS(tag, fields) static void judge_fields_##tag(judge_shape *judge_s) { \
    struct tag *judge_self = judge_nowhere(); judge_s->kind = JUDGE_RECORD; fields }
#else
#define JUDGE_PLAIN(x) judge_types::plain(&(x))
#define JUDGE_TYPE(x, ...) judge_types::describer(&(x))
#define JUDGE_FIELDS(tag, fields) public: void judge_fields(judge_shape *judge_s) { \
    auto judge_self = this; judge_s->kind = JUDGE_RECORD; fields }

namespace judge_types {
template <int N> struct choice : choice<N + 1> {};  // Of the overloads that fit, the lowest is taken.
template <> struct choice<9> {};
template <bool> struct only_if {};
template <> struct only_if<true> { typedef void type; };
template <class T> struct is_class { static const bool no = !__is_class(T); };
template <class T> void describe(judge_shape *shape);
template <class T> judge_describer *describer(const volatile T *) { return describe<T>; }
template <class T> bool plain(const volatile T *) { return __is_trivial(T); }
template <class T> void add(judge_shape *whole, const char *name, const T *at, const void *base) {
    judge_add(whole, judge_place{name, at, describe<T>, {sizeof(T)}}, base);
}
template <class T> void holds(judge_shape *shape, int kind, int indices = 1) {
    shape->kind = kind, shape->indices = indices;
    add<T>(shape, "", nullptr, nullptr);
}

// How many whole numbers make up a key; more than any rank if it holds anything else.
inline int width(const judge_shape *shape) {
    if (shape->kind == JUDGE_NUMBER) return 1;
    if (shape->kind != JUDGE_RECORD || !shape->parts) return JUDGE_MOST_INDICES + 1;
    int sum = 0;
    for (judge_shape *part = shape->parts; part; part = part->next) sum += width(part);
    return sum;
}
template <class T> auto visit(const typename T::value_type &item, judge_visitor *to, void *walk, choice<0>)
    -> decltype(void(sizeof(typename T::mapped_type))) { to(walk, &item.first, &item.second); }
template <class T> void visit(const typename T::value_type &item, judge_visitor *to, void *walk, choice<1>) {
    to(walk, &item, &item);
}
template <class T> size_t linked(const void *at, const char **, size_t most, judge_visitor *to, void *walk) {
    const T &all = *(const T *)at;
    for (auto item = all.begin(), end = all.end(); most-- && item != end; ++item)
        judge_types::visit<T>(*item, to, walk, choice<0>());
    return all.size();
}
template <class T> size_t packed(const void *at, const char **data, size_t, judge_visitor *, void *) {
    return *data = (const char *)((const T *)at)->data(), ((const T *)at)->size();
}
template <class T, class Item> void keyed(judge_shape *shape) {
    judge_shape keys = {};
    add<typename T::key_type>(&keys, "", nullptr, nullptr);
    shape->key = keys.parts, shape->items = linked<T>;
    holds<Item>(shape, JUDGE_MAP, width(shape->key));
}
template <int> void get();
template <int I, class T> void elements(judge_shape *, T *, choice<1>) {}
template <int I, template <class...> class Tuple, class... A>
typename only_if<(I < sizeof...(A) && I < 10)>::type elements(judge_shape *shape, Tuple<A...> *at, choice<0>) {
    static const char name[] = {'.', '0' + I, 0};
    judge_types::add(shape, name, &get<I>(*at), at);
    judge_types::elements<I + 1>(shape, at, choice<0>());
}

struct member {};  // Of a set. It has no bytes to read, and the value 1.
inline void shaped(judge_shape *shape, member *, choice<0>) { shape->kind = JUDGE_NUMBER, shape->size = 0; }
template <class T> auto shaped(judge_shape *shape, T *at, choice<0>) -> decltype(at->judge_fields(shape)) {
    at->judge_fields(shape);
}
template <class T> auto shaped(judge_shape *shape, T *at, choice<1>)
    -> typename only_if<is_class<T>::no && sizeof(*at % 2) <= 8>::type {
    shape->kind = JUDGE_NUMBER, shape->is_signed = __is_enum(T) || T(-1) < T(0);
}
template <class T, size_t N> void shaped(judge_shape *shape, T (*)[N], choice<0>) { holds<T>(shape, JUDGE_ARRAY); }
template <template <class, size_t> class Array, class T, size_t N>
auto shaped(judge_shape *shape, Array<T, N> *at, choice<1>) -> decltype(at->fill(*at->data())) {
    holds<T>(shape, JUDGE_ARRAY);
}
template <class T> auto shaped(judge_shape *shape, T *at, choice<2>) -> decltype(void(sizeof(typename T::first_type))) {
    shape->kind = JUDGE_RECORD;
    judge_types::add(shape, ".first", &at->first, at), judge_types::add(shape, ".second", &at->second, at);
}
template <class T> auto shaped(judge_shape *shape, T *at, choice<2>) -> decltype(at->pop(), void(sizeof(typename T::container_type))) {
    describe<typename T::container_type>(shape);  // It is the first member.
    shape->is_queue = 1;
}
template <class T> auto shaped(judge_shape *shape, T *, choice<3>) -> decltype(void(sizeof(typename T::mapped_type))) {
    keyed<T, typename T::mapped_type>(shape);
}
template <class T> auto shaped(judge_shape *shape, T *, choice<4>) -> decltype(void(sizeof(typename T::key_type))) {
    keyed<T, member>(shape);
}
template <class T> auto shaped(judge_shape *shape, T *at, choice<5>) -> decltype(at->clear(), void(*at->data())) {
    shape->items = packed<T>, holds<typename T::value_type>(shape, JUDGE_LIST);
}
template <class T> auto shaped(judge_shape *shape, T *at, choice<6>) -> decltype(at->pop_back(), void(at->size())) {
    shape->items = linked<T>, holds<typename T::value_type>(shape, JUDGE_LIST);
}
template <class T> auto shaped(judge_shape *, T *at, choice<7>) -> decltype(void(at->valueless_by_exception())) {}
template <template <class...> class Tuple, class... A>
auto shaped(judge_shape *shape, Tuple<A...> *at, choice<8>) -> decltype(void(get<0>(*at))) {
    shape->kind = JUDGE_RECORD, judge_types::elements<0>(shape, at, choice<0>());
}
inline void shaped(judge_shape *, const volatile void *, choice<9>) {}

template <class T> void describe(judge_shape *shape) { judge_types::shaped(shape, (T *)judge_nowhere(), choice<0>()); }
}
#endif
