// The half of judge_watch.h that needs the standard library: what has changed, and the log.
#include "judge_watch.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <map>
#include <string>
#include <vector>

namespace judge_watch {
namespace {

const long MAX_STEPS = 60000, NO_CALL = -1;
const double FIRST_SECONDS = 0.7, SECONDS_EACH = 30e-6, MAX_SECONDS = 3;
const Size MAX_TEXT_WIDTH = 2000, MAX_CAPTION_WIDTH = 40;

struct RowCopy {
    std::string bytes;
    Size count = 0;
};

// What a declaration refers to, and the copy of that which the log has.
struct Array {
    std::string key;
    // The innermost call's is last.
    std::vector<View> views;
    std::vector<RowCopy> copy;
    const char* kind = "made";
    double seconds = 0;
    // While it is set, a cell that is not 0 is left over from something else, and is logged as empty.
    bool is_unset = false, is_late = false;
};

// Any other variable, as it was last seen.
struct Text {
    // Null once that is gone.
    const void* object = nullptr;
    long long call = 0;
    std::string copy;
};

void finish();

struct State {
    std::FILE* log = std::fopen(std::getenv("GRID_JUDGE_TRACE_FILE"), "w");
    bool is_for_a_crash = std::strcmp(std::getenv("GRID_JUDGE_TRACE"), "crash") == 0;
    std::map<std::string, Array> arrays;
    std::map<std::string, Text> texts;
    // The call and the cell of each store whose statement has not ended.
    std::vector<std::pair<long long, const char*>> stores;
    std::vector<std::pair<const char*, View>> mentions;
    long long line = 0, call = 0, calls = 0, looks = 0, steps = 0, reached = 0, paused_call = NO_CALL;
    // The lines of the step that is under way, and the value that is being written.
    std::string changes, text;
    Size room = 0;
    State() { std::atexit(finish); }
};

// Never destroyed, since the program's own destructors may still report.
State& state() {
    static State* only = new State();
    return *only;
}

bool has_stopped() { return state().steps >= MAX_STEPS; }

std::string written(const View& view, Size room, Size row = 0, Size col = 0) {
    state().text.clear();
    state().room = room;
    view.write(view.object, row, col);
    return has_room() ? state().text : state().text + "...";
}

void log_step(int reads) {
    std::string caption;
    for (const auto& mention : state().mentions) {
        std::string text = written(mention.second, MAX_CAPTION_WIDTH);
        if (!has_room() || text.find("<?>") != std::string::npos) continue;
        caption += (caption.empty() ? "" : ", ") + (mention.first + ("=" + text));
    }
    State& now = state();
    std::string place = std::to_string(now.line) + '\t' + std::to_string(now.call);
    std::fprintf(now.log, "%sstep\t%s\t%d\t%s\n", now.changes.c_str(), place.c_str(), reads, caption.c_str());
    std::fflush(now.log);
    now.changes.clear();
}

void add_cells(const char* kind, const Array& array, Size row, Size col, Size count, const std::string& value) {
    state().changes += kind + ('\t' + array.key) + (array.views.back().shape == BOARD ? "\tboard\t" : "\trow\t");
    state().changes += std::to_string(row) + '\t' + std::to_string(col) + '\t' + std::to_string(count) + '\t';
    state().changes += array.is_unset && value != "0" ? "\n" : value + '\n';
}

void compare_row(Array& array, Size number, Row row) {
    const View& view = array.views.back();
    std::string texts;
    if (!row.bytes) {
        for (Size col = 0; col < row.count; col++) texts += written(view, MAX_CAPTION_WIDTH, number, col) + '\n';
        row = {row.object, row.count, texts.data(), texts.size(), 0};
    }
    RowCopy& copy = array.copy[number];
    const char* bytes = static_cast<const char*>(row.bytes);
    if (copy.count == row.count && copy.bytes.size() == row.length && std::memcmp(copy.bytes.data(), bytes, row.length) == 0) return;

    Size width = row.width;
    for (Size col = 0, next = 1; col < row.count; col = next++) {
        if (width && col < copy.count && std::memcmp(&copy.bytes[col * width], bytes + col * width, width) == 0) continue;
        while (width && next < row.count && std::memcmp(bytes + col * width, bytes + next * width, width) == 0) next++;
        add_cells(array.kind, array, number, col, next - col, written(view, MAX_CAPTION_WIDTH, number, col));
    }
    if (copy.count > row.count) add_cells(array.kind, array, number, row.count, copy.count - row.count, "");
    copy.bytes.assign(bytes, row.length);
    copy.count = row.count;
}

void add_text(const char* kind, const std::string& key, const Text& text) {
    state().changes += kind + ('\t' + key) + '\t' + std::to_string(text.call) + '\t' + text.copy + '\n';
}

void compare(Array& array) {
    const View& view = array.views.back();
    if (view.shape == TEXT) {
        auto seen = state().texts.find(array.key);
        if (seen != state().texts.end() && seen->second.object == view.object) see_value(array.key.c_str(), view, seen->second.call, false);
        return;
    }
    Size count = view.rows(view.object);
    array.copy.resize(std::max(count, array.copy.size()));
    for (Size number = 0; number < array.copy.size(); number++) {
        compare_row(array, number, number < count ? view.row(view.object, number) : Row());
    }
    array.kind = "cells";
}

void log_store(Array& array, const char* cell) {
    const View& view = array.views.back();
    if (view.shape == TEXT) return;
    for (Size number = 0, count = std::min(view.rows(view.object), array.copy.size()); number < count; number++) {
        Row row = view.row(view.object, number);
        const char* bytes = static_cast<const char*>(row.bytes);
        if (!bytes || !row.width || cell < bytes || cell >= bytes + row.length) continue;
        if (array.copy[number].bytes.size() != row.length) return;
        Size col = (cell - bytes) / row.width;
        std::memcpy(&array.copy[number].bytes[col * row.width], bytes + col * row.width, row.width);
        return add_cells("stored", array, number, col, 1, written(view, MAX_CAPTION_WIDTH, number, col));
    }
}

void compare_if_there_is_time(Array& array) {
    if (array.seconds <= std::min(FIRST_SECONDS + state().looks * SECONDS_EACH, MAX_SECONDS)) {
        std::clock_t start = std::clock();
        compare(array);
        array.seconds += double(std::clock() - start) / CLOCKS_PER_SEC;
    } else if (!array.is_late) {
        array.is_late = true;
        std::fprintf(state().log, "late\t%s\n", array.key.c_str());
    }
}

void finish() {
    if (state().is_for_a_crash) return;
    if (has_stopped()) std::fputs("stopped\n", state().log);
    for (auto& entry : state().arrays) {
        if (!entry.second.views.empty()) compare(entry.second);
    }
    for (const auto& text : state().texts) add_text("text", text.first, text.second);
    start_site(0, 0);
    log_step(0);
}

bool is_or_has(const View& own, const View& other) {
    if (own.shape == TEXT || other.shape == TEXT) return false;
    for (Size number = 0, count = own.rows(own.object); number < count; number++) {
        if (own.row(own.object, number).object == other.object) return true;
    }
    return own.object == other.object;
}

}  // namespace

long long enter() { return ++state().calls; }

void pause(long long call) {
    if (state().paused_call == NO_CALL) state().paused_call = call;
}

bool has_room() { return state().text.size() <= state().room; }
void put(const char* text) {
    for (; *text && has_room(); text++) state().text += *text == '\t' || *text == '\n' ? ' ' : *text;
}
// A char that is no letter is a small number, as in `char visited[9][9]`.
void put(char letter) { state().text += letter >= ' ' && letter <= '~' ? std::string(1, letter) : letter ? std::to_string(+letter) : ""; }
void put(long long number) { state().text += std::to_string(number); }
void put(unsigned long long number) { state().text += std::to_string(number); }
void put(long double number) {
    char text[32];
    std::snprintf(text, sizeof text, "%.10g", static_cast<double>(number));
    put(text);
}

void note_store(long long call, const void* cell) {
    if (!has_stopped()) state().stores.emplace_back(call, static_cast<const char*>(cell));
}

void* take_hold(const char* key, const View& view, bool is_unset) {
    for (const auto& entry : state().arrays) {
        if (!entry.second.views.empty() && is_or_has(entry.second.views.back(), view)) return nullptr;
    }
    Array& array = state().arrays[key];
    array.key = key;
    array.views.push_back(view);
    array.kind = "made";
    array.is_unset = is_unset && array.copy.empty();
    if (array.is_unset) compare(array);
    array.is_unset = false;
    return &array;
}

void release(void* held) {
    Array* array = static_cast<Array*>(held);
    if (!array) return;
    // It will be gone when the last state is logged.
    if (has_stopped() && array->views.size() == 1) compare_if_there_is_time(*array);
    auto seen = state().texts.find(array->key);
    if (seen != state().texts.end() && seen->second.object == array->views.back().object) seen->second.object = nullptr;
    array->views.pop_back();
}

void start_site(int line, long long call) {
    state().mentions.clear();
    state().line = line;
    state().call = call;
}

void add_mention(const char* name, const View& view) {
    if (!has_stopped()) state().mentions.emplace_back(name, view);
}

void see_value(const char* key, const View& view, long long call, bool is_assigned) {
    if (view.shape != TEXT) return;
    Text& text = state().texts[key];
    std::string copy = written(view, MAX_TEXT_WIDTH);
    bool is_news = is_assigned || call != text.call || copy != text.copy || !text.object;
    text.object = view.object;
    text.call = call;
    text.copy = copy;
    if (is_news && !has_stopped()) add_text(is_assigned ? "assigned" : "text", key, text);
}

void end_site(int reads) {
    if (has_stopped()) return;
    State& now = state();
    Size own = now.stores.size();
    while (own > 0 && now.stores[own - 1].first >= now.call) own--;
    now.looks++;
    if (now.paused_call == now.call) now.paused_call = NO_CALL;
    for (auto& entry : now.arrays) {
        Array& array = entry.second;
        if (array.views.empty()) continue;
        for (Size store = own; store < now.stores.size(); store++) log_store(array, now.stores[store].second);
        if (now.paused_call == NO_CALL) compare_if_there_is_time(array);
    }
    now.stores.resize(own);
    if (now.changes.empty()) return;
    log_step(reads);
    now.steps++;
}

bool log_reaching() {
    // Of a crash only the last counts, and nothing runs after it. So each is written over the one before.
    if (state().is_for_a_crash) std::rewind(state().log);
    if (state().is_for_a_crash || (++state().reached <= MAX_STEPS && !has_stopped())) log_step(0);
    return true;
}

}  // namespace judge_watch
