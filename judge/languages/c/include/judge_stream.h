// Stands in for a file stream that a solution left in: it reads stdin and writes stdout.
// It goes through stdio, because sync_with_stdio(false) replaces the buffers of cin and cout.
#pragma once
#include <cstdio>
#include <iostream>

class judge_stream : public std::iostream {
    struct standard_streams : std::streambuf {
        char letter;
        int underflow() override {
            int got = std::getchar();
            if (got != EOF) {
                letter = static_cast<char>(got);
                setg(&letter, &letter, &letter + 1);
            }
            return got;
        }
        int overflow(int put) override { return put == EOF ? 0 : std::putchar(put); }
        std::streamsize xsputn(const char *text, std::streamsize length) override {
            return std::fwrite(text, 1, length, stdout);
        }
    };

public:
    // The buffer is never freed: cin or cout may go on using it after this stream is gone.
    template <class... Path>
    explicit judge_stream(const Path &...) : std::iostream(new standard_streams) {}
    judge_stream(judge_stream &&) : std::iostream(new standard_streams) {}
    judge_stream &operator=(judge_stream &&) { return *this; }
    template <class... Path> void open(const Path &...) {}
    bool is_open() const { return true; }
    void close() {}
};
