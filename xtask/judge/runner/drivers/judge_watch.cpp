// The half of judge_watch.h that needs the standard library: what has changed, and the log.
#include "judge_watch.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <string>
#include <vector>

namespace judge_watch {
namespace {

const long MAX_CHANGES = 20000;

// One that has been looked at, as it was last seen.
struct Variable {
    Shape shape = TEXT;
    std::string text;
    // The bytes of each row, and how to read them.
    std::vector<std::string> rows;
    Cells layout = Cells();
    long changes = 0;
};

struct State {
    std::FILE* log = std::fopen(std::getenv("GRID_JUDGE_TRACE_FILE"), "w");
    std::string task = std::getenv("GRID_JUDGE_TRACE");
    std::map<std::string, Variable> variables;
    int line = 0;
    long reached = 0;
    std::string caption, text;
    Size room = 0;
    std::vector<long double> scratch;
};

// Never destroyed, since the program's own destructors may still report.
State& state() {
    static State* only = new State();
    return *only;
}

std::string quoted(const std::string& text) {
    std::string json = "\"";
    for (char letter : text) {
        if (letter == '"' || letter == '\\') json += '\\';
        json += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
    return json + '"';
}

template <class T> T read(const void* bytes) {
    T value;
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

std::string number(const void* bytes, char kind, Size width) {
    if (kind == 'c') {
        // A char that is no letter is a small number, as in `char visited[9][9]`.
        char letter = read<char>(bytes);
        return letter >= ' ' && letter <= '~' ? std::string(1, letter) : letter ? std::to_string(+letter) : "";
    }
    if (kind == 'f') {
        char text[32];
        double value = width == sizeof(float) ? read<float>(bytes) : width == sizeof(double) ? read<double>(bytes) : read<long double>(bytes);
        std::snprintf(text, sizeof text, "%.10g", value);
        return text;
    }
    unsigned long long bits = 0;
    std::memcpy(&bits, bytes, width);
    Size spare = 8 * (sizeof bits - width);
    return kind == 'u' ? std::to_string(bits) : std::to_string(static_cast<long long>(bits << spare) >> spare);
}

void add_run(std::string& runs, Size row, Size col, Size count, const std::string& value) {
    runs += runs.empty() ? "[" : ",[";
    runs += std::to_string(row) + "," + std::to_string(col) + "," + std::to_string(count) + "," + quoted(value) + "]";
}

// Of the cells from `start` up to `end`.
void add_runs(std::string& runs, Size row, const Cells& cells, Size start, Size end) {
    Size bytes = cells.width * cells.parts;
    const char* data = static_cast<const char*>(cells.data);
    for (Size col = start, next = start; col < end; col = next) {
        // The rest of a large row is mostly all alike, which one comparison tells.
        if (std::memcmp(data + col * bytes, data + (col + 1) * bytes, (end - col - 1) * bytes) == 0) next = end;
        while (next < end && std::memcmp(data + col * bytes, data + next * bytes, bytes) == 0) next++;
        std::string value;
        for (Size part = 0; part < cells.parts; part++) {
            value += (part && cells.kind != 'c' ? "," : "") + number(data + col * bytes + part * cells.width, cells.kind, cells.width);
        }
        add_run(runs, row, col, next - col, value);
    }
}

// Brings the copy of a row up to date, or only its cell `col` if that is not negative.
void update(std::string& copy, Size row, const Cells& cells, long long col, std::string& runs) {
    Size bytes = cells.width * cells.parts, had = copy.size() / bytes;
    const char* data = static_cast<const char*>(cells.data);
    auto is_same = [&](Size at) { return at < had && std::memcmp(&copy[at * bytes], data + at * bytes, bytes) == 0; };
    Size start = 0, end = cells.count;
    if (had == cells.count && col >= 0) start = col, end = col + 1;
    if (had == cells.count && (start == end || std::memcmp(&copy[start * bytes], data + start * bytes, (end - start) * bytes) == 0)) return;
    while (start < end && is_same(start)) start++;
    while (start < end && is_same(end - 1)) end--;
    add_runs(runs, row, cells, start, end);
    if (had > cells.count) add_run(runs, row, cells.count, had - cells.count, "");
    copy.resize(cells.count * bytes);
    std::copy(data + start * bytes, data + end * bytes, copy.begin() + start * bytes);
}

void log_line(const std::string& more) {
    State& now = state();
    std::fprintf(now.log, "{\"line\":%d,\"caption\":%s%s}\n", now.line, quoted(now.caption).c_str(), more.c_str());
    std::fflush(now.log);
}

void log_variable(const std::string& key, const Variable& variable, const std::string& more) {
    const char* shapes[] = {"text", "row", "board"};
    log_line(",\"key\":" + quoted(key) + ",\"shape\":" + quoted(shapes[variable.shape]) + more);
}

void log_change(const char* key, Variable& variable, const std::string& change) {
    if (++variable.changes <= MAX_CHANGES) log_variable(key, variable, change);
}

// The look at the end is only for what was changed under another name.
bool is_first_seen_at_the_end(const Look& look) { return state().line == 0 && !state().variables.count(look.key); }

}  // namespace

void start_text(Size room) { state().text.clear(), state().room = room; }
bool has_room() { return state().text.size() <= state().room; }
void put(const char* text) {
    while (*text && has_room()) state().text += *text++;
}
void put_cell(const void* cell, char kind, Size width) { state().text += number(cell, kind, width); }
void* scratch(Size bytes) {
    state().scratch.resize(bytes / sizeof(long double) + 1);
    return state().scratch.data();
}

void start_caption(int line) { state().caption.clear(), state().line = line; }
void end_mention(const char* name) {
    State& now = state();
    if (!has_room() || now.text == "?" || now.text.find("[?") != std::string::npos) return;
    now.caption += (now.caption.empty() ? "" : ", ") + (name + ("=" + now.text));
}

bool log_reaching() {
    // Of a crash only the last counts, and nothing runs after it. So each is written over the one before.
    if (state().task == "crash") std::rewind(state().log);
    if (state().task == "crash" || ++state().reached <= MAX_CHANGES) log_line("");
    return true;
}

bool is_wanted(Shape shape) { return shape == BOARD || state().task != "watch boards"; }

void end_text(const Look& look, bool is_scalar) {
    std::string text = state().text + (has_room() ? "" : "...");
    if (text == "?" || text.find("[?") != std::string::npos || look.effect == UNSET || is_first_seen_at_the_end(look)) return;
    Variable& variable = state().variables[look.key];
    bool is_unchanged = text == variable.text || (is_scalar && look.effect == HANDED);
    if (variable.changes > 0 && look.effect != STORED && is_unchanged) return;
    variable.text = text;
    log_change(look.key, variable, ",\"text\":" + quoted(text));
}

void look_at_rows(const Look& look, Shape shape, const void* rows, Size count, Cells (*row_at)(const void*, Size)) {
    if (!is_wanted(shape) || is_first_seen_at_the_end(look)) return;
    Variable& variable = state().variables[look.key];
    variable.shape = shape;
    long long row = shape == BOARD ? look.first_index : 0, col = shape == BOARD ? look.second_index : look.first_index;
    if (row < 0 || Size(row) >= count) row = col = -1;
    if (col >= 0 && Size(col) >= row_at(rows, row).count) col = -1;

    std::string runs;
    if (row >= 0 && count == variable.rows.size()) {
        update(variable.rows[row], row, row_at(rows, row), col, runs);
    } else {
        variable.rows.resize(std::max(count, variable.rows.size()));
        for (Size each = 0; each < variable.rows.size(); each++) {
            if (each < count) variable.layout = row_at(rows, each);
            if (each >= count) variable.layout.count = 0;
            update(variable.rows[each], each, variable.layout, -1, runs);
        }
        variable.rows.resize(count);
    }
    // What an array holds before its first store is no value.
    if (look.effect == UNSET || (runs.empty() && look.effect != STORED)) return;
    std::string at;
    if (look.effect == STORED && col >= 0) {
        if (runs.empty()) add_runs(runs, row, row_at(rows, row), col, col + 1);
        at = ",\"at\":[" + std::to_string(row) + "," + std::to_string(col) + "]";
    }
    log_change(look.key, variable, ",\"runs\":[" + runs + "]" + at);
}

void finish() {
    start_caption(0);
    for (const auto& entry : state().variables) {
        const Variable& variable = entry.second;
        if (variable.changes <= MAX_CHANGES) continue;
        std::string runs;
        for (Size row = 0; row < variable.rows.size(); row++) {
            Cells cells = variable.layout;
            cells.data = variable.rows[row].data();
            add_runs(runs, row, cells, 0, variable.rows[row].size() / (cells.width * cells.parts));
        }
        std::string last = variable.shape == TEXT ? ",\"text\":" + quoted(variable.text) : ",\"runs\":[" + runs + "]";
        log_variable(entry.first, variable, last + ",\"skipped\":" + std::to_string(variable.changes - MAX_CHANGES - 1));
    }
}

}  // namespace judge_watch
