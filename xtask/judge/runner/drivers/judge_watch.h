// What an instrumented copy of a C++ program calls. The log is that of judge_watch.py.
//
// It includes few headers, since each brings names that a program may have taken.

#pragma once

#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>
#include <type_traits>
#include <utility>

namespace judge_watch {

const long MAX_STEPS = 19000, MAX_BYTES = 8000000;
const size_t MAX_ITEMS = 200, MAX_SIDE = 500;

// The higher the number, the better an overload fits.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

struct State {
    std::FILE* log;
    bool boards_only;
    // Of an array whose size is fixed, and so may be far above the input's.
    size_t side;
    long count, bytes;
    std::string variables;
    std::map<std::string, std::string> last;
};

inline State* initial_state() {
    State* initial = new State();
    initial->log = std::fopen(std::getenv("GRID_JUDGE_TRACE_FILE"), "w");
    char choice = 'a';
    unsigned side = 0;
    std::sscanf(std::getenv("GRID_JUDGE_TRACE"), "watch %c%u", &choice, &side);
    initial->boards_only = choice == 'b';
    initial->side = side;
    return initial;
}

// Never destroyed, since the program's own destructors may still report.
inline State& state() {
    static State* only = initial_state();
    return *only;
}

inline std::string quoted(const std::string& text) {
    std::string json = "\"";
    for (char letter : text) {
        if (letter == '"' || letter == '\\') json += '\\';
        json += (unsigned char)letter < ' ' ? ' ' : letter;
    }
    return json + '"';
}

template <class T> std::string written(const T& value);

template <class T> std::string write(const T&, Rank<0>) { return "?"; }
template <class T> auto write(const T& value, Rank<1>) -> decltype(value.first, std::string()) {
    return "(" + written(value.first) + ", " + written(value.second) + ")";
}
// A queue or a stack keeps its items in a protected member.
template <class T> auto write(const T& value, Rank<2>) -> decltype(typename T::container_type(), std::string()) {
    struct Open : T {
        static const typename T::container_type& items(const T& value) { return value.*&Open::c; }
    };
    return written(Open::items(value));
}
template <class T> auto write(const T& items, Rank<3>) -> decltype(std::begin(items), std::string()) {
    std::string text;
    size_t count = 0, most = std::is_array<T>::value ? 2 * state().side : MAX_ITEMS;
    for (const auto& item : items) {
        text += count++ ? ", " : "";
        if (count > most) return "[" + text + "...]";
        text += written(item);
    }
    return "[" + text + "]";
}
template <class T> auto write(const T& value, Rank<4>) -> typename std::enable_if<std::is_arithmetic<T>::value, std::string>::type {
    return std::to_string(value);
}

template <class T> std::string written(const T& value) { return write(value, Rank<4>()); }
template <> inline std::string written(const char& letter) { return letter ? std::string(1, letter) : ""; }
template <> inline std::string written(const std::string& text) { return text; }

template <class T> std::string board(const T&, Rank<0>) { return ""; }
template <class T> auto board(const T& rows, Rank<1>)
    -> typename std::enable_if<std::is_arithmetic<typename std::decay<decltype(*std::begin(*std::begin(rows)))>::type>::value, std::string>::type {
    std::string json;
    size_t height = 0, width = 0, most = std::is_array<T>::value ? state().side : MAX_SIDE;
    for (const auto& row : rows) {
        std::string cells;
        size_t count = 0;
        for (const auto& cell : row) {
            if (count == most) break;
            cells += (count++ ? "," : "") + quoted(written(cell));
        }
        // Rows that are still empty have yet to be read, and rows of other lengths are no board.
        if (count == 0) continue;
        if (height > 0 && count != width) return "";
        width = count;
        json += (height++ ? ",[" : "[") + cells + "]";
        if (height == most) break;
    }
    return height ? "[" + json + "]" : "";
}

// A variable that the line names, for the captions of the changes that follow.
template <class T> void mention(const char* name, const T& value) {
    std::string& variables = state().variables;
    if (std::is_arithmetic<T>::value) variables += (variables.empty() ? "" : ", ") + (name + ("=" + written(value)));
}

template <class T> void look(int line, const char* name, const T& value) {
    State& s = state();
    if (!s.log) return;
    std::string rows = board(value, Rank<1>());
    std::string text = rows.empty() && !s.boards_only ? written(value) : "";
    if (rows + text == s.last[name] || text == "?") return;
    s.last[name] = rows + text;
    if (rows.empty() && s.boards_only) return;
    if (s.count == MAX_STEPS || s.bytes > MAX_BYTES) {
        std::fputs("{\"is_cut\":true}\n", s.log);
        std::exit(0);
    }
    s.bytes += std::fprintf(s.log, "{\"name\":\"%s\",\"line\":%d,\"variables\":%s,\"count\":%ld,\"board\":%s,\"text\":%s}\n", name, line,
                            quoted(s.variables).c_str(), ++s.count, rows.empty() ? "null" : rows.c_str(), quoted(text).c_str());
    std::fflush(s.log);
}

inline void next() { state().variables.clear(); }

inline void mention_all() {}
template <class T, class... Rest> void mention_all(const char* name, const T& value, const Rest&... rest) {
    mention(name, value);
    mention_all(rest...);
}

// Takes names and values in turn. Each record is written over the one before.
template <class... Arguments> bool record(const Arguments&... arguments) {
    State& s = state();
    next();
    mention_all(arguments...);
    std::rewind(s.log);
    std::fprintf(s.log, "{\"crash\":%s}\n", quoted(s.variables).c_str());
    std::fflush(s.log);
    return true;
}

}  // namespace judge_watch
