// As much of testlib's interface as the tests' validators use.

#ifndef _TESTLIB_H_
#define _TESTLIB_H_

#include <cstdio>
#include <cstdlib>

struct Input {
    int readInt(int low, int high, const char*) {
        int value;
        if (std::scanf("%d", &value) != 1 || value < low || value > high) std::exit(3);
        return value;
    }
    void readToken(const char*, const char*) {
        if (std::scanf("%*s") == EOF) std::exit(3);
    }
    bool seekEof() {
        if (std::scanf(" ") == EOF) return true;
        return std::ungetc(std::getchar(), stdin) == EOF;
    }
    void readEoln() { expect('\n'); }
    void readEof() { expect(EOF); }
    void expect(int letter) {
        if (std::getchar() != letter) std::exit(3);
    }
} inf;

inline void registerValidation(int, char**) {}

#endif
