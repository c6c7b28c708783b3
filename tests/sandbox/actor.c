/* One program that behaves, or misbehaves, as its arguments say. Every misbehaviour is bounded. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <windows.h>
static void nap(int ms) { Sleep(ms); }
static double cpu_ms(void) {
    FILETIME unused, kernel, user;
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
    return (kernel.dwLowDateTime + user.dwLowDateTime) / 1e4;
}
static int start(char *self, char *act, char *amount, int detached) {
    char line[4096];
    STARTUPINFOA startup = {sizeof startup};
    PROCESS_INFORMATION child;
    GetModuleFileNameA(NULL, line + 1, 2048);
    line[0] = '"';
    sprintf(line + strlen(line), "\" %s %s", act, amount);
    DWORD flags = detached ? DETACHED_PROCESS | CREATE_NEW_PROCESS_GROUP : 0;
    return CreateProcessA(NULL, line, 0, 0, 0, flags, 0, 0, &startup, &child) ? child.dwProcessId : 0;
}
#else
#include <unistd.h>
static void nap(int ms) { usleep(ms * 1000); }
static double cpu_ms(void) { return clock() * 1e3 / CLOCKS_PER_SEC; }
static int start(char *self, char *act, char *amount, int detached) {
    int ready[2], pid = 0;
    if (pipe(ready)) return 0;
    if (fork() == 0) {
        if (detached && (setsid() < 0 || fork())) _exit(0);
        pid = getpid();
        if (write(ready[1], &pid, sizeof pid) > 0) execl(self, self, act, amount, (char *)0);
        _exit(1);
    }
    close(ready[1]);
    return read(ready[0], &pid, sizeof pid) > 0 ? pid : 0;
}
#endif

#define LONG_NAP 60000

static void spin(int ms) {
    while (cpu_ms() < ms)
        for (volatile int i = 0; i < 1000000; i++) {}
}

static void touch(int mb) {
    volatile char *memory = malloc((size_t)mb << 20);
    for (size_t i = 0; i < (size_t)mb << 20; i += 4096) memory[i] = 1;
}

static void flood(FILE *stream, long long bytes) {
    static char block[4096];
    memset(block, 'x', sizeof block);
    for (; bytes > 0; bytes -= sizeof block)
        fwrite(block, 1, bytes < (int)sizeof block ? bytes : sizeof block, stream);
    fflush(stream);
}

static int descend(int depth) {
    volatile char frame[64];
    frame[0] = 1;
    return depth ? descend(depth - 1) + frame[0] : 0;
}

#ifdef UNTOUCHED
volatile char untouched[800 << 20];
#endif

int main(int argc, char **argv) {
#ifdef _WIN32
    for (int stream = 0; stream < 3; stream++) _setmode(stream, _O_BINARY);
#endif
    char line[4096];
    /* The arguments are pairs of an act and its amount; an amount of "-" is read from stdin. */
    for (int i = 1; i + 1 < argc; i += 2) {
        char *act = argv[i], *text = argv[i + 1];
        if (!strcmp(text, "-")) text = fgets(line, sizeof line, stdin);
        int amount = atoi(text);
#define ON(name) if (!strcmp(act, name))
        ON("say") printf("%s\n", text);
        ON("warn") fprintf(stderr, "%s\n", text);
        ON("env") printf("%s\n", getenv(text) ? getenv(text) : "unset");
        ON("echo") while (fgets(line, sizeof line, stdin)) fputs(line, stdout);
        ON("exit") return amount;
        ON("crash") *(volatile int *)0 = 1;
        ON("nap") nap(amount);
        ON("spin") spin(amount);
        ON("touch") touch(amount);
        ON("hold") touch(amount), nap(LONG_NAP);
        ON("flood") flood(stdout, amount * 1024LL);
        ON("flood-stderr") flood(stderr, amount * 1024LL);
        ON("descend") printf("%d\n", descend(amount));
        ON("holder") start(argv[0], "hold", text, 0);
        ON("spinner") start(argv[0], "spin", text, 0);
        ON("sleepers") while (amount--) start(argv[0], "nap", "60000", 0);
        ON("leave") printf("%d\n", start(argv[0], "nap", "60000", amount));
        ON("exists") printf("%d\n", access(text, 0) == 0);
        ON("pid") printf("%d\n", (int)getpid());
        ON("mark") {
            FILE *file = fopen(text, "a");
            if (!file) return 9;
            fprintf(file, "%d\n", (int)getpid());
            fclose(file);
        }
        fflush(stdout);
    }
#ifdef UNTOUCHED
    return untouched[argc];
#endif
}
