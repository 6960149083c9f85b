// What an instrumented copy of a C++ program calls. judge_watch.py says how, and gives the log.
//
// It includes nothing, since any header brings names that a program may have taken, such as `map`.
// So it only hands values over as bytes and text, and judge_watch.cpp does the rest.
#pragma once

namespace judge_watch {

typedef decltype(sizeof 0) Size;
enum Effect { HANDED, REFERENCED, STORED, UNSET };
enum Shape { TEXT, ROW, BOARD };

// A row as it lies in memory. A cell is `parts` numbers of `width` bytes each.
struct Cells {
    const void* data;
    Size count;
    // `c` for a character, `i` for signed, `u` for unsigned and `f` for floating.
    char kind;
    Size width, parts;
};

struct Look {
    const char* key;
    Effect effect;
    // Negative where they are not known.
    long long first_index, second_index;
};

void start_text(Size room);
bool has_room();
void put(const char* text);
void put_cell(const void* cell, char kind, Size width);
void* scratch(Size bytes);
void start_caption(int line);
void end_mention(const char* name);
bool log_reaching();
bool is_wanted(Shape shape);
void end_text(const Look& look, bool is_scalar);
void look_at_rows(const Look& look, Shape shape, const void* rows, Size count, Cells (*row)(const void*, Size));
void finish();

// The higher the number, the better an overload fits.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

template <class T> struct Cell {};
#define JUDGE_CELL(T, KIND) \
    template <> struct Cell<T> { enum { kind = KIND, width = sizeof(T), parts = 1, is_scalar = 1 }; };
JUDGE_CELL(bool, 'u') JUDGE_CELL(char, 'c') JUDGE_CELL(signed char, 'i') JUDGE_CELL(unsigned char, 'u')
JUDGE_CELL(short, 'i') JUDGE_CELL(unsigned short, 'u') JUDGE_CELL(int, 'i') JUDGE_CELL(unsigned, 'u')
JUDGE_CELL(long, 'i') JUDGE_CELL(unsigned long, 'u') JUDGE_CELL(long long, 'i') JUDGE_CELL(unsigned long long, 'u')
JUDGE_CELL(float, 'f') JUDGE_CELL(double, 'f') JUDGE_CELL(long double, 'f')
#undef JUDGE_CELL

// The last of three dimensions, as in `visited[n][m][2]`, is drawn inside the cell.
template <class T, Size N, bool IS_SHORT, class = void> struct ArrayCell {};
template <class T, Size N> struct ArrayCell<T, N, true, decltype(void(Cell<T>::is_scalar))> {
    enum { kind = Cell<T>::kind, width = sizeof(T), parts = N };
};
template <class T, Size N> struct Cell<T[N]> : ArrayCell<T, N, N <= 8> {};

// No template takes an array whose size is a variable, so the copy hands it over as one of these.
template <class T> struct Span {
    const T* first;
    Size count;
    const T* data() const { return first; }
    Size size() const { return count; }
    const T* begin() const { return first; }
    const T* end() const { return first + count; }
    const T& operator[](Size index) const { return first[index]; }
};
template <class T> struct Grid {
    const T* first;
    Size rows, cols;
    Size size() const { return rows; }
    Span<T> operator[](Size row) const { return {first + row * cols, cols}; }
};
template <class T> Span<T> span(const T* first, Size bytes) { return {first, bytes / sizeof(T)}; }
template <class T> Grid<T> grid(const T* first, Size bytes, Size row_bytes) {
    return {first, row_bytes ? bytes / row_bytes : 0, row_bytes / sizeof(T)};
}

template <class T, Size N> Size count_of(const T (&)[N]) { return N; }
template <class T> auto count_of(const T& items) -> decltype(items.size()) { return items.size(); }

template <class T, int KIND = Cell<T>::kind> Cells cells_at(const T* first, Size count) {
    return {first, count, char(KIND), Cell<T>::width, Cell<T>::parts};
}
// As vector<bool> and deque, whose cells do not lie side by side.
template <class Row, class T = typename Row::value_type, int = Cell<T>::is_scalar>
auto cells_of(const Row& row, Rank<0>) -> decltype(void(row[0]), Cells()) {
    T* copy = static_cast<T*>(scratch(row.size() * sizeof(T)));
    for (Size index = 0; index < row.size(); index++) copy[index] = row[index];
    return cells_at(copy, row.size());
}
template <class Row> auto cells_of(const Row& row, Rank<1>) -> decltype(cells_at(row.data(), row.size())) {
    return cells_at(row.data(), row.size());
}
template <class T, Size N> auto cells_of(const T (&row)[N], Rank<1>) -> decltype(cells_at<T>(row, N)) {
    return cells_at<T>(row, N);
}

template <class T> void write(const T& value);
template <class T> void write(const T&, Rank<0>) { put("?"); }
template <class T> auto write(const T& pair, Rank<1>) -> decltype(void(pair.first), void(pair.second)) {
    put("("), write(pair.first), put(", "), write(pair.second), put(")");
}
// A queue or a stack keeps its items in a protected member.
template <class T, class Items = typename T::container_type> void write(const T& value, Rank<2>) {
    struct Open : T {
        static const Items& items(const T& value) { return value.*&Open::c; }
    };
    write(Open::items(value));
}
template <class T> void write_items(const T& items) {
    const char* gap = "";
    put("[");
    for (const auto& item : items) {
        if (!has_room()) return;
        put(gap), write(item);
        gap = ", ";
    }
    put("]");
}
template <class T> auto write(const T& items, Rank<3>) -> decltype(void(items.begin())) { write_items(items); }
template <class T, Size N> void write(const T (&items)[N], Rank<3>) { write_items(items); }
template <class T> auto write(const T& text, Rank<4>) -> decltype(put(text.c_str())) { put(text.c_str()); }
template <class T, int = Cell<T>::is_scalar> void write(const T& number, Rank<4>) {
    put_cell(&number, Cell<T>::kind, sizeof number);
}
template <class T> void write(const T& value) { write(value, Rank<4>()); }

template <class T> constexpr bool is_scalar(const T&, Rank<0>) { return false; }
template <class T, int = Cell<T>::is_scalar> constexpr bool is_scalar(const T&, Rank<1>) { return true; }

template <class T> void look_at_text(const Look& look, const T& value) {
    if (!is_wanted(TEXT)) return;
    start_text(2000), write(value), end_text(look, is_scalar(value, Rank<1>()));
}
template <class T> void look_at(const Look& look, const T& value, Rank<0>) { look_at_text(look, value); }
template <class T> auto look_at(const Look& look, const T& row, Rank<1>) -> decltype(void(cells_of(row, Rank<1>()))) {
    look_at_rows(look, ROW, &row, 1, [](const void* all, Size) { return cells_of(*static_cast<const T*>(all), Rank<1>()); });
}
template <class T>
auto look_at(const Look& look, const T& rows, Rank<2>) -> decltype(void(count_of(rows)), void(cells_of(rows[0], Rank<1>()))) {
    look_at_rows(look, BOARD, &rows, count_of(rows),
                 [](const void* all, Size row) { return cells_of((*static_cast<const T*>(all))[row], Rank<1>()); });
}
template <class T> auto look_at(const Look& look, const T& text, Rank<3>) -> decltype(void(text.c_str())) {
    look_at_text(look, text);
}

template <class T> long long index_of(const T&, Rank<0>) { return -1; }
template <class T, int = Cell<T>::is_scalar> long long index_of(const T& index, Rank<1>) { return index; }

struct Site {
    bool reach() const { return log_reaching(); }

    template <class T, class First = int, class Second = int>
    Site look(const char* key, const T& value, int effect, const First& first = -1, const Second& second = -1) const {
        look_at({key, Effect(effect), index_of(first, Rank<1>()), index_of(second, Rank<1>())}, value, Rank<3>());
        return *this;
    }
};

inline void mention() {}
template <class T, class... Others> void mention(const char* name, const T& value, const Others&... others) {
    start_text(40), write(value), end_mention(name);
    mention(others...);
}

// Takes the line, and then names and values in turn.
template <class... Mentioned> Site at(int line, const Mentioned&... mentioned) {
    start_caption(line);
    mention(mentioned...);
    return Site();
}

// `kept(x = 1).then(report)` is `x = 1`, with the report made after it.
template <class T> struct Kept {
    T value;
    T then(Site) { return static_cast<T&&>(value); }
};
template <class T> Kept<T> kept(T&& value) { return {static_cast<T&&>(value)}; }

}  // namespace judge_watch
