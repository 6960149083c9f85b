// What an instrumented copy of a C++ program calls. judge_watch.py says how, and gives the log.
//
// It includes nothing, since any header brings names that a program may have taken, such as `map`.
// So it only hands values over as views, and judge_watch.cpp does the rest.
#pragma once

namespace judge_watch {

typedef decltype(sizeof 0) Size;
enum Shape { TEXT, ROW, BOARD };

struct Row {
    const void* object;
    Size count;
    // Bytes that change whenever a cell does. They are null if the cells have to be written out to tell.
    const void* bytes;
    Size length;
    // Of a cell within those bytes, or 0.
    Size width;
};

// A value of any type. One that is text has no rows, and `write` takes no notice of the cell.
struct View {
    const void* object;
    Shape shape;
    Size (*rows)(const void* object);
    Row (*row)(const void* object, Size row);
    void (*write)(const void* object, Size row, Size col);
};

long long enter();
void pause(long long call);
bool has_room();
void put(const char* text);
void put(char letter);
void put(long long number);
void put(unsigned long long number);
void put(long double number);
void note_store(long long call, const void* cell);
// Returns what `release` takes, which is null if the value is an array that is held under another name.
void* take_hold(const char* key, const View& view, bool is_unset);
void release(void* array);
void start_site(int line, long long call);
void add_mention(const char* name, const View& view);
void see_value(const char* key, const View& view, long long call, bool is_assigned);
void end_site(int reads);
bool log_reaching();

// The higher the number, the better an overload fits.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

template <class T> struct Number {};
#define JUDGE_NUMBER(T, WIDE) template <> struct Number<T> { typedef WIDE Wide; };
#define JUDGE_INTEGER(T) JUDGE_NUMBER(signed T, long long) JUDGE_NUMBER(unsigned T, unsigned long long)
JUDGE_INTEGER(char) JUDGE_INTEGER(short) JUDGE_INTEGER(int) JUDGE_INTEGER(long) JUDGE_INTEGER(long long)
JUDGE_NUMBER(bool, long long) JUDGE_NUMBER(char, char)
JUDGE_NUMBER(float, long double) JUDGE_NUMBER(double, long double) JUDGE_NUMBER(long double, long double)
#undef JUDGE_INTEGER
#undef JUDGE_NUMBER

// No template takes an array whose size is a variable, so the copy hands it over as one of these.
template <class T> struct Span {
    typedef T value_type;
    const T* first;
    Size count;
    const T* data() const { return first; }
    Size size() const { return count; }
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

template <class T, Size N> T* item_of(const T (&)[N]);
template <class T> typename T::value_type* item_of(const T&);

template <class T> Row row_at(const void* object, const T* first, Size count) {
    // A cell with a destructor, such as a string, keeps its value elsewhere.
    return {object, count, __has_trivial_destructor(T) ? first : nullptr, count * sizeof(T), sizeof(T)};
}
template <class T> Row row_of(const T& row, Rank<0>) { return {&row, count_of(row), nullptr, 0, 0}; }
template <class T> auto row_of(const T& row, Rank<1>) -> decltype(row_at(&row, row.data(), 0)) {
    return row_at(&row, row.data(), row.size());
}
template <class T, Size N> Row row_of(const T (&row)[N], Rank<1>) { return row_at(&row, row, N); }
// GCC's vector<bool> shows where its bits are, and comparing those is a hundred times as quick.
template <class T> auto row_of(const T& bits, Rank<2>) -> decltype(void(bits.begin()._M_p), Row()) {
    Size count = bits.size();
    return {&bits, count, bits.begin()._M_p, (count + 7) / 8, 0};
}

template <class T> void write(const T& value);
template <class T> void write(const T&, Rank<0>) { put("<?>"); }
template <class T> auto write(const T& pair, Rank<1>) -> decltype(void(pair.first), void(pair.second)) {
    put("("), write(pair.first), put(", "), write(pair.second), put(")");
}
template <Size N> void get();
template <Size N, class T> void write_parts(const T&, Rank<0>) { put(")"); }
template <Size N, template <class...> class Tuple, class... Parts, class = char[N < sizeof...(Parts) ? 1 : -1]>
void write_parts(const Tuple<Parts...>& tuple, Rank<1>) {
    put(N ? ", " : "("), write(get<N>(tuple)), write_parts<N + 1>(tuple, Rank<1>());
}
template <template <class...> class Tuple, class... Parts>
auto write(const Tuple<Parts...>& tuple, Rank<2>) -> decltype(void(get<0>(tuple))) {
    write_parts<0>(tuple, Rank<1>());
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
template <class T, class Wide = typename Number<T>::Wide> void write(const T& number, Rank<4>) { put(Wide(number)); }
// The copy gives each of the program's structs a method that passes names and values to `fields`.
template <class T> auto write(const T& own, Rank<5>) -> decltype(own.judge_write()) { put("("), own.judge_write(), put(")"); }
template <class T> void write(const T& value) { write(value, Rank<5>()); }

inline void fields() {}
template <class T, class... Others> void fields(const char* name, const T& value, const Others&... others) {
    put(name), put("="), write(value), put(sizeof...(others) ? ", " : ""), fields(others...);
}

// The item of a vector<bool> may be a stand-in for a bool.
template <class T, class Cell> void write_cell(const T& row, Size col, Cell*) { write<Cell>(row[col]); }
template <class T> void write_cell(const T& row, Size col) { write_cell(row, col, decltype(item_of(row))()); }

template <class T> View text_view(const T& value) {
    return {(const void*)&value, TEXT, nullptr, nullptr, [](const void* own, Size, Size) { write(*(const T*)own); }};
}
template <class T> View view_of(const T& value, Rank<0>) { return text_view(value); }
template <class T> auto view_of(const T& row, Rank<1>) -> decltype(void(row[0]), void(item_of(row)), void(count_of(row)), View()) {
    return {&row, ROW, [](const void*) { return Size(1); }, [](const void* own, Size) { return row_of(*(const T*)own, Rank<2>()); },
            [](const void* own, Size, Size col) { write_cell(*(const T*)own, col); }};
}
template <class T> auto view_of(const T& rows, Rank<2>) -> decltype(void(count_of(rows)), void(count_of(rows[0])), void(rows[0][0]), void(item_of(rows[0])), View()) {
    return {&rows, BOARD, [](const void* own) { return Size(count_of(*(const T*)own)); },
            [](const void* own, Size row) { return row_of((*(const T*)own)[row], Rank<2>()); },
            [](const void* own, Size row, Size col) { write_cell((*(const T*)own)[row], col); }};
}
template <class T> auto view_of(const T& text, Rank<3>) -> decltype(void(text.c_str()), View()) { return text_view(text); }

// The copy declares one beside a variable, which the driver can then look at for as long as both live.
template <class T> struct Held {
    T value;
    void* array;
    Held(const char* key, T&& given, bool is_unset) : value(static_cast<T&&>(given)), array(take_hold(key, view_of(value, Rank<3>()), is_unset)) {}
    ~Held() { release(array); }
};
template <class T> Held<T> held(const char* key, T&& value, bool is_unset) { return {key, static_cast<T&&>(value), is_unset}; }

template <class T> T&& into(long long call, T&& cell) {
    note_store(call, (const void*)&cell);
    return static_cast<T&&>(cell);
}

struct Site {
    bool reach() const { return log_reaching(); }
    Site end(int reads) const { return end_site(reads), *this; }

    template <class T> Site see(const char* key, const T& value, long long call, bool is_assigned) const {
        see_value(key, view_of(value, Rank<3>()), call, is_assigned);
        return *this;
    }
};

inline void mention() {}
template <class T, class... Others> void mention(const char* name, const T& value, const Others&... others) {
    add_mention(name, text_view(value));
    mention(others...);
}

// Takes the line, the call, and then names and values in turn.
template <class... Mentioned> Site at(int line, long long call, const Mentioned&... mentioned) {
    start_site(line, call);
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
