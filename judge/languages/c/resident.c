/* resident MEMORY_MB PROGRAM...: starts the program on one input after another. See Language.warm.
   On any trouble it ends, and ordinary runs take over. */
#define _GNU_SOURCE
#include <dirent.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#define MAXRSS_PER_MB (1L << 20)
#else
#define MAXRSS_PER_MB (1L << 10)
#endif

extern char **environ;

static void must(int holds) {
    if (!holds) _exit(1);
}

static int nameless_file(void) {
#ifdef MFD_CLOEXEC
    int in_memory = memfd_create("stream", MFD_CLOEXEC);
    if (in_memory >= 0) return in_memory;
#endif
    int file = open(".stream", O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    must(file >= 0 && unlink(".stream") == 0);
    return file;
}

static void empty_scratch(DIR *folder) {
    rewinddir(folder);
    for (struct dirent *entry; (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") && strcmp(entry->d_name, "..")) must(unlink(entry->d_name) == 0);
}

int main(int count, char **words) {
    FILE *requests = fdopen(fcntl(0, F_DUPFD_CLOEXEC, 3), "r");
    FILE *replies = fdopen(fcntl(1, F_DUPFD_CLOEXEC, 3), "w");
    DIR *scratch = opendir(".");
    must(count > 2 && requests && replies && scratch);
    must(dup2(nameless_file(), 0) == 0 && dup2(nameless_file(), 1) == 1);
    must(dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), 2) == 2);
    fputs("ready\n", replies);
    for (long size; fflush(replies) == 0 && fscanf(requests, "%ld", &size) == 1; empty_scratch(scratch)) {
        char *data = malloc(size + 1);
        must(data && fread(data, 1, size + 1, requests) == (size_t)size + 1); /* after a line break */
        for (int stream = 0; stream < 2; stream++) must(!ftruncate(stream, 0) && !lseek(stream, 0, SEEK_SET));
        must(pwrite(0, data + 1, size, 0) == size);

        pid_t child;
        int status;
        struct rusage usage;
        must(posix_spawn(&child, words[2], NULL, NULL, words + 2, environ) == 0);
        must(wait4(child, &status, 0, &usage) == child);

        size = lseek(1, 0, SEEK_END);
        must((data = realloc(data, size + 1)) && pread(1, data, size, 0) == size);
        fprintf(replies, "%d %ld\n", status || usage.ru_maxrss > atol(words[1]) * MAXRSS_PER_MB, size);
        fwrite(data, 1, size, replies);
        free(data);
    }
    return 0;
}
