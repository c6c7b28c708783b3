// The hook on the files that C and C++ open: see Language.hook_files.
// It includes as little as it can, since solutions define their own abs, rand and strcmp.
#include <stdio.h>

#define JUDGE_QUOTED(text) #text
#define JUDGE_SYMBOL(prefix, name) JUDGE_QUOTED(prefix) name
char *judge_getenv(const char *) __asm__(JUDGE_SYMBOL(__USER_LABEL_PREFIX__, "getenv"));

static int judge_serves(const char *path, int writes, int line) {
    if (!path) return 0;
    int standard = __builtin_strstr(path, writes ? "dev/stdout" : "dev/stdin") ||
                   __builtin_strstr(path, writes ? "dev/fd/1" : "dev/fd/0");
    int relative = path[0] && path[0] != '/' && path[0] != '\\' && path[1] != ':';
    FILE *own = !writes && relative ? fopen(path, "r") : NULL;
    if (own) return fclose(own), 0;
    if (!standard && (__builtin_strstr(path, "/dev/") == path ||
                      __builtin_strstr(path, "/proc/") == path)) return 0;
    if (judge_getenv("JUDGE_REPORT")) {
        fprintf(stderr, "\njudge-opens %c %d %s\n", "rw"[writes], line, path);
        fflush(stderr);
    }
    const char *told = judge_getenv(writes ? "JUDGE_OUTPUT" : "JUDGE_INPUT");
    int told_line = 0;
    if (told) sscanf(told, "%d", &told_line);
    if (!standard && !(told && (!writes || told_line == line))) return 0;
    if (!writes) rewind(stdin);
    return 1;
}

static inline FILE *judge_open(const char *path, const char *mode, FILE *stream, int line) {
    if (stream == stderr) return judge_getenv("JUDGE_REPORT") ? stream : freopen(path, mode, stream);
    if (judge_serves(path, mode[0] != 'r', line)) return mode[0] == 'r' ? stdin : stdout;
    return stream ? freopen(path, mode, stream) : fopen(path, mode);
}

static inline int judge_close(FILE *file) {
    return file == stdin ? 0 : file == stdout ? fflush(file) : fclose(file);
}

#ifdef __cplusplus
#include <cstdio>
namespace std { using ::judge_open; using ::judge_close; }
#endif

#ifdef JUDGE_STREAMS
#include <fstream>
namespace std {
// It goes through stdio, because sync_with_stdio(false) replaces the buffers of cin and cout.
struct judge_buffer : filebuf {
    char letter;
    int underflow() override {
        int got = getchar();
        if (got != EOF) letter = static_cast<char>(got), setg(&letter, &letter, &letter + 1);
        return got;
    }
    int overflow(int put) override { return put == EOF ? 0 : putchar(put); }
    streamsize xsgetn(char *text, streamsize size) override { return streambuf::xsgetn(text, size); }
    streamsize xsputn(const char *text, streamsize size) override { return fwrite(text, 1, size, stdout); }
};

template <class File, bool Reads, bool Writes> struct judge_file : File {
    static ios::openmode usual() { return Reads && Writes ? ios::in | ios::out : Reads ? ios::in : ios::out; }
    filebuf *served = nullptr;  // Never freed: cin or cout may go on using it.

    judge_file() {}
    explicit judge_file(const string &path, ios::openmode mode = usual(), int line = __builtin_LINE()) {
        open(path, mode, line);
    }
    judge_file(judge_file &&other) { *this = move(other); }
    judge_file &operator=(judge_file &&other) {
        served = other.served;
        File::operator=(move(other));
        if (served) ios::rdbuf(served);
        return *this;
    }
    void open(const string &path, ios::openmode mode = usual(), int line = __builtin_LINE()) {
        bool reads = Reads && (!Writes || (mode & ios::in)), writes = Writes && (!Reads || mode != ios::in);
        if ((reads && judge_serves(path.c_str(), 0, line)) || (writes && judge_serves(path.c_str(), 1, line)))
            ios::rdbuf(served = new judge_buffer);
        else File::open(path, mode);
    }
    filebuf *rdbuf() const { return served ? served : File::rdbuf(); }
    bool is_open() const { return served || File::rdbuf()->is_open(); }
    void close() { if (!served) File::close(); }
};
typedef judge_file<ifstream, true, false> judge_ifstream;
typedef judge_file<ofstream, false, true> judge_ofstream;
typedef judge_file<fstream, true, true> judge_fstream;
}
#define ifstream judge_ifstream
#define ofstream judge_ofstream
#define fstream judge_fstream
#endif

#define fopen(path, mode) judge_open(path, mode, NULL, __LINE__)
#define freopen(path, mode, stream) judge_open(path, mode, stream, __LINE__)
#define fclose(file) judge_close(file)
#ifdef _WIN32
#define fopen_s(file, path, mode) (!(*(file) = fopen(path, mode)))
#define freopen_s(file, path, mode, stream) (!(*(file) = freopen(path, mode, stream)))
#endif
