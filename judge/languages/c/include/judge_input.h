// For judge debug. The program opens its own input, as no redirect works in every debugger.
#include <stdio.h>

__attribute__((constructor(101))) static void judge_input(void) {
    if (!freopen(JUDGE_INPUT_FILE, "r", stdin)) perror(JUDGE_INPUT_FILE);
    setvbuf(stdout, NULL, _IONBF, 0);
}
