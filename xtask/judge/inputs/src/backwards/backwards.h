// Stands in for testlib.h, so that a validator prints an input instead of reading one.
//
// Each call that would read is a site. Stdin holds the plan, which gives each site a pick of
// choosing its values. The input goes to stdout, and what happened to stderr. plan.rs and
// trial.rs give both forms. Stdin may hold an input instead, which is read to learn its sizes.

#pragma once

#include <algorithm>
#include <cassert>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <limits>
#include <map>
#include <numeric>
#include <set>
#include <sstream>
#include <string>
#include <vector>

namespace backwards {

typedef long long Number;
typedef unsigned long long Count;

// What a repeat such as `+` may reach.
const Number OPEN_LENGTH = 1000000;

// In the order of `Pick` in plan.rs.
enum Pick {
    AT, ONCE, COPY, SAME, MIDDLE, RANDOM, SHUFFLED, RISING, FALLING, STEP, RING, CARRY,
    EACH_ONCE_THEN, ALTERNATING, WINDING, COUNTED, COUNTED_AMONG_OTHERS
};

// In the order of `Task` in trial.rs.
enum Task { TRY, PRINT, READ };

struct Site {
    std::string key;
    const char* role;
    Pick pick;
    Number argument;
    Count visits;
    Number limit, highest, last;
    bool is_open;
    // Its place among the sites, and how often a loop has asked it whether to go on.
    size_t number;
    Number looks;
};

struct State {
    std::map<std::string, std::pair<int, Number> > plan;
    std::vector<std::string> forms;
    Count max_cells = 0, cells = 0, all_passes = 0, random = 1, previous_size = 1;
    int task = TRY;
    bool marks_cases = false, has_ended = false, owes_a_blank = false;
    std::deque<Site> sites;
    std::vector<std::vector<std::pair<std::string, Site*> > > by_line;
    std::map<int, Count> passes;
    std::string text;
    Number previous = 0;
    Count row = 0, column = 0, width = 0;

    State() {
        std::ios::sync_with_stdio(false);
        size_t form_count = 0;
        std::cin >> max_cells >> task >> form_count;
        forms.resize(form_count);
        for (std::string& form : forms) std::cin >> form;
        if (task == READ) {
            std::cin.ignore();
            return;
        }
        for (std::string key; std::cin >> key;) std::cin >> plan[key].first >> plan[key].second;
    }
};

inline State& state() {
    static State* only = new State;
    return *only;
}

inline bool is_reading() { return state().task == READ; }

[[noreturn]] inline void finish(const char* ending, Count passes) {
    State& s = state();
    std::cerr << ending << ' ' << s.cells << ' ' << s.sites.size() + s.passes.size() << ' '
              << passes << ' ' << s.all_passes << ' ' << s.marks_cases << '\n';
    for (const Site& site : s.sites) {
        std::cerr << site.key << ' ' << site.role << ' ' << site.visits << ' ' << site.highest << ' '
                  << site.limit << ' ' << site.is_open << '\n';
    }
    std::fwrite(s.text.data(), 1, s.text.size(), stdout);
    std::fflush(stdout);
    std::_Exit(0);
}

inline void check(bool holds, int line) {
    Count& passes = state().passes[line];
    if (!holds) finish("rejected", passes);
    passes++;
    state().all_passes++;
}

inline void spend() {
    state().column++;
    if (++state().cells > state().max_cells) finish("long", 0);
}

inline void print(const std::string& text) {
    State& s = state();
    if (s.task != PRINT) return;
    if (s.owes_a_blank && text != "\n") s.text += ' ';
    s.owes_a_blank = false;
    s.text += text;
}

inline void end_line() {
    State& s = state();
    if (is_reading()) std::cin.ignore();
    print("\n");
    s.row++;
    s.width = s.column;
    s.column = 0;
}

// `a[3]` and `a[4]` are one site. `part` tells the sites of one pattern apart.
inline Site& site_at(int line, const std::string& name, const char* role, const std::string& part = "") {
    State& s = state();
    size_t length = 0;
    while (length < name.size() && (std::isalpha((unsigned char)name[length]) || name[length] == '_')) length++;
    std::string own = name.substr(0, length) + ":" + part;
    if (s.by_line.size() <= (size_t)line) s.by_line.resize(line + 1);
    for (auto& known : s.by_line[line]) {
        if (known.first == own) return *known.second;
    }
    Site site = {std::to_string(line) + ":" + own, role, AT, role[0] == 'f' ? 0 : 5, 0, LLONG_MIN, LLONG_MIN, 0, false, s.sites.size(), 0};
    if (s.plan.count(site.key)) {
        site.pick = (Pick)s.plan[site.key].first;
        site.argument = s.plan[site.key].second;
    }
    s.sites.push_back(site);
    s.by_line[line].push_back(std::make_pair(own, &s.sites.back()));
    return s.sites.back();
}

inline Count next_random() {
    Count mixed = state().random += 0x9E3779B97F4A7C15ULL;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9ULL;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBULL;
    return mixed ^ mixed >> 31;
}

// The `index`th of all the offsets up to `last`, in an order that looks random.
inline Count shuffled(Count index, Count last, Count salt) {
    int bits = 1;
    while (bits < 64 && last >> bits) bits++;
    Count mask = ~0ULL >> (64 - bits);
    do {
        for (int round = 0; round < 3; round++) {
            index = (index * 0x9E3779B97F4A7C15ULL + salt) & mask;
            index ^= index >> (bits + 1) / 2;
        }
    } while (index > last);
    return index;
}

inline bool is_wall() {
    const State& s = state();
    return s.row % 2 == 0 && s.column != (s.row % 4 == 0 ? 0 : s.width - 1);
}

// How far above `low` the site's next value lies.
inline Count offset(const Site& site, Number low, Number high) {
    const State& s = state();
    Count last = (Count)high - (Count)low, size = last + (last != ~0ULL), nth = site.visits;
    auto near = [&](Number value) { return (Count)std::max(low, std::min(high, value)) - (Count)low; };
    Count steps = std::max<Number>(site.argument, 2) - 1;
    Count climbed = nth >= steps ? last : last / steps * nth + last % steps * nth / steps;
    switch (site.pick) {
        case AT: return near(site.argument);
        case ONCE: return near(nth == 0 ? site.argument : 0);
        case COPY: return near((size_t)site.argument < s.sites.size() ? s.sites[site.argument].last : low);
        case SAME: return near(s.previous);
        case MIDDLE: return last / 2;
        case RANDOM: return next_random() % size;
        case SHUFFLED: return shuffled(nth % size, last, std::hash<std::string>()(site.key) + nth / size);
        case RISING: return climbed;
        case FALLING: return last - climbed;
        case STEP: return nth % size;
        case RING: return s.previous < low ? nth / size % size : (near(s.previous) + 1 + nth / size) % size;
        case CARRY: return nth / s.previous_size % size;
        case EACH_ONCE_THEN: return nth <= last ? nth : std::min<Count>(site.argument, last);
        case ALTERNATING: return (s.width == 1 && s.column == 0 ? nth : s.column) % 2 ? last : 0;
    case COUNTED:
    case COUNTED_AMONG_OTHERS: {
        Count counted = std::min<Count>(site.argument, last);
        Number times = site.number > 0 ? s.sites[site.number - 1].last : 1;
        if ((Number)nth < times || last == 0) return counted;
        if (site.pick == COUNTED) return counted == 0 ? last : 0;
        return (counted + 1 + next_random() % last) % size;
    }
        case WINDING: return is_wall() == (site.argument == 0) ? last : 0;
    }
    return 0;
}

inline Number note(Site& site, Number value, Number low, Number high) {
    if (value < low || value > high) finish("rejected", site.visits);
    site.visits++;
    site.limit = std::max(site.limit, high);
    site.highest = std::max(site.highest, value);
    site.last = state().previous = value;
    state().previous_size = std::max<Count>((Count)high - (Count)low + 1, 1);
    return value;
}

inline Number choose(Site& site, Number low, Number high) {
    if (low > high) finish("rejected", site.visits);
    return note(site, (Number)((Count)low + offset(site, low, high)), low, high);
}

template <class Value>
Value take() {
    Value value;
    if (!(std::cin >> value)) finish("rejected", 0);
    return value;
}

// Whether a loop that runs to the end of something has another round. `has_more` is what an input
// that is being read says.
inline bool goes_on(int line, const char* name, bool has_more) {
    Site& site = site_at(line, name, "rounds");
    site.is_open = true;
    if (is_reading()) {
        note(site, site.looks + has_more, 0, LLONG_MAX);
    } else {
        if (site.looks == 0) choose(site, 0, OPEN_LENGTH);
        has_more = site.looks < site.last;
    }
    site.looks = has_more ? site.looks + 1 : 0;
    return has_more;
}

// A letter or a group of a pattern, with its repeat.
struct Piece {
    std::string letters, part;
    std::vector<std::vector<Piece> > branches;
    Number fewest = 1, most = 1;
};

struct PatternParser {
    std::string text;
    size_t at;

    bool eat(char wanted) { return at < text.size() && text[at] == wanted && ++at; }
    bool is_at_end() const { return at >= text.size(); }
    char letter() { eat('\\'); return is_at_end() ? '\\' : text[at++]; }

    Piece group() {
        Piece group;
        group.branches.resize(1);
        while (!is_at_end() && !eat(')')) {
            if (eat('|')) group.branches.emplace_back();
            // testlib passes over a space that has no backslash.
            else if (!eat(' ')) group.branches.back().push_back(piece());
        }
        return group;
    }

    Piece piece() {
        size_t start = at;
        Piece piece;
        if (eat('(')) piece = group();
        else piece.letters = eat('[') ? letter_set() : std::string(1, letter());
        piece.part = std::to_string(start + 1);
        if (eat('?')) piece.fewest = 0;
        else if (eat('*')) piece.fewest = 0, piece.most = OPEN_LENGTH;
        else if (eat('+')) piece.most = OPEN_LENGTH;
        else if (eat('{')) {
            piece.fewest = piece.most = number(0);
            if (eat(',')) piece.most = number(OPEN_LENGTH);
            eat('}');
        }
        return piece;
    }

    Number number(Number otherwise) {
        while (eat(' ')) {}
        size_t start = at;
        while (!is_at_end() && std::isdigit((unsigned char)text[at])) at++;
        return at > start ? std::atoll(text.c_str() + start) : otherwise;
    }

    std::string letter_set() {
        bool is_negated = eat('^');
        std::set<int> named;
        while (!is_at_end() && !eat(']')) {
            if (eat(' ')) continue;
            int first = letter(), last = first;
            if (text.compare(at, 2, "-]") != 0 && eat('-')) last = letter();
            for (int own = first; own <= last; own++) named.insert(own);
        }
        std::string letters;
        for (int own = is_negated ? '!' : ' '; own <= '~'; own++) {
            if (named.count(own) != is_negated) letters += (char)own;
        }
        return letters;
    }
};

inline void spell(const Piece& piece, int line, const std::string& name, std::string& word) {
    Number length = piece.fewest;
    if (piece.most != piece.fewest) {
        Site& site = site_at(line, name, "length", piece.part + "#");
        site.is_open = piece.most == OPEN_LENGTH;
        length = choose(site, piece.fewest, piece.most);
    }
    size_t choices = piece.letters.size() + piece.branches.size();
    Site* site = choices == 1 ? nullptr : &site_at(line, name, "symbol", piece.part);
    for (Number index = 0; index < length; index++) {
        size_t chosen = site ? choose(*site, 0, (Number)choices - 1) : 0;
        if (piece.branches.empty()) {
            word += piece.letters[chosen];
            spend();
            continue;
        }
        for (const Piece& inner : piece.branches[chosen]) spell(inner, line, name, word);
    }
}

// A line may be empty, but a token cannot be read unless it has a letter.
enum class Text { Token, Line };

inline Piece parse(const std::string& pattern, Text kind) {
    Piece whole = PatternParser{pattern, 0}.group();
    if (kind == Text::Token && whole.branches.size() == 1 && whole.branches[0].size() == 1) {
        Piece& only = whole.branches[0][0];
        if (only.fewest == 0 && only.most > 0) only.fewest = 1;
    }
    return whole;
}

// Only a pattern of one piece tells whose length the word has.
inline std::string take_word(Text kind, const Piece& whole, const std::string& name, int line) {
    std::string word;
    if (kind == Text::Token) word = take<std::string>();
    while (kind == Text::Line && std::cin.peek() != '\n' && std::cin.peek() != EOF) word += (char)std::cin.get();
    if (whole.branches.size() != 1 || whole.branches[0].size() != 1) return word;
    const Piece& only = whole.branches[0][0];
    if (only.branches.empty() && only.most != only.fewest) {
        Site& site = site_at(line, name, "length", only.part + "#");
        site.is_open = only.most == OPEN_LENGTH;
        note(site, word.size(), 0, site.is_open ? LLONG_MAX : only.most);
    }
    return word;
}

// With no pattern, it is one of the plan's forms.
inline std::string word(Text kind, std::string pattern, const std::string& name, int line) {
    static std::map<std::pair<std::string, Text>, Piece> parsed;
    const std::vector<std::string>& forms = state().forms;
    if (pattern.empty() && !is_reading()) pattern = forms[choose(site_at(line, name, "form", "?"), 0, forms.size() - 1)];
    std::pair<std::string, Text> key(pattern, kind);
    if (!parsed.count(key)) parsed[key] = parse(pattern, kind);
    if (is_reading()) return take_word(kind, parsed[key], name, line);
    std::string word;
    spell(parsed[key], line, name, word);
    print(word);
    return word;
}

// A default argument that is the line of the call.
struct Line {
    int number;
    explicit Line(int number = __builtin_LINE()) : number(number) {}
};

}  // namespace backwards

struct pattern {
    std::string text;
    pattern(const std::string& text) : text(text) {}
    pattern(const char* text) : text(text) {}
    // The real validator has the last word on every input that a program fails.
    bool matches(const std::string&) const { return true; }
    std::string src() const { return text; }
};

#define HERE backwards::Line line = backwards::Line(__builtin_LINE())

struct InStream {
    typedef const std::string& Name;

    long long readLong(long long low, long long high, Name name = "", HERE) {
        backwards::Site& site = backwards::site_at(line.number, name, "number");
        if (backwards::is_reading()) return backwards::note(site, backwards::take<long long>(), low, high);
        long long value = backwards::choose(site, low, high);
        if (backwards::state().task == backwards::PRINT) backwards::print(std::to_string(value));
        backwards::spend();
        return value;
    }
    long long readLong(HERE) { return unbounded(LLONG_MAX, line); }
    int readInt(HERE) { return unbounded(INT_MAX, line); }
    int readInt(int low, int high, Name name = "", HERE) { return readLong(low, high, name, line); }
    unsigned long long readUnsignedLong(unsigned long long low, unsigned long long high, Name name = "", HERE) {
        return readLong(low, std::min<unsigned long long>(high, LLONG_MAX), name, line);
    }

    std::vector<long long> readLongs(int count, long long low, long long high, Name name = "", int = 1, HERE) {
        std::vector<long long> values;
        for (int index = 0; index < count; index++) {
            if (index > 0) readSpace();
            values.push_back(readLong(low, high, name, line));
        }
        return values;
    }
    std::vector<int> readInts(int count, int low, int high, Name name = "", int = 1, HERE) {
        std::vector<long long> values = readLongs(count, low, high, name, 1, line);
        return std::vector<int>(values.begin(), values.end());
    }

    double readStrictDouble(double low, double high, int, int digits, Name name = "", HERE) {
        if (backwards::is_reading()) return backwards::take<double>();
        double scale = std::pow(10, digits = std::min(digits, 6));
        backwards::Site& site = backwards::site_at(line.number, name, "number");
        double value = backwards::choose(site, std::ceil(low * scale), std::floor(high * scale)) / scale;
        char text[400];
        std::snprintf(text, sizeof text, "%.*f", digits, value);
        backwards::print(text);
        backwards::spend();
        return value;
    }
    double readDouble(double low, double high, Name name = "", HERE) {
        return readStrictDouble(low, high, 1, 1, name, line);
    }

    std::string readToken(const pattern& form = "", Name name = "", HERE) {
        return backwards::word(backwards::Text::Token, form.text, name, line.number);
    }
    std::vector<std::string> readTokens(int count, const pattern& form = "", Name name = "", int = 1, HERE) {
        std::vector<std::string> tokens;
        for (int index = 0; index < count; index++) {
            if (index > 0) readSpace();
            tokens.push_back(readToken(form, name, line));
        }
        return tokens;
    }
    std::string readWord(const pattern& form = "", Name name = "", HERE) { return readToken(form, name, line); }
    std::string readLine(const pattern& form = "", Name name = "", HERE) {
        std::string text = backwards::word(backwards::Text::Line, form.text, name, line.number);
        readEoln();
        return text;
    }
    std::string readString(const pattern& form = "", Name name = "", HERE) { return readLine(form, name, line); }

    char readChar(HERE) {
        if (backwards::is_reading()) return (char)std::cin.get();
        const std::string& letters = backwards::state().forms[0];
        return readToken(letters.substr(0, letters.size() - 1), "", line)[0];
    }
    char readChar(char wanted) {
        if (backwards::is_reading()) std::cin.ignore();
        backwards::print(std::string(1, wanted));
        return wanted;
    }
    char readSpace() { return readChar(' '); }
    void readEoln() { backwards::end_line(); }
    [[noreturn]] void readEof() {
        if (backwards::state().owes_a_blank) readEoln();
        backwards::finish("legal", 0);
    }

    // A line goes on with a space for some rounds, and then ends.
    char curChar(HERE) {
        int next = backwards::is_reading() ? std::cin.peek() : ' ';
        bool has_more = backwards::goes_on(line.number, "items", next != '\n' && next != EOF);
        return has_more ? (char)next : '\n';
    }
    // It is a space if anything follows on the line, and otherwise the line's end.
    void skipBlanks() {
        if (backwards::is_reading()) std::cin >> std::ws;
        backwards::state().owes_a_blank = backwards::state().column > 0;
    }
    bool eof(HERE) {
        bool& has_ended = backwards::state().has_ended;
        bool has_more = backwards::is_reading() && std::cin.peek() != EOF;
        has_ended = has_ended || !backwards::goes_on(line.number, "lines", has_more);
        return has_ended;
    }
    bool seekEof(HERE) {
        if (backwards::is_reading()) std::cin >> std::ws;
        else if (backwards::state().column > 0) readEoln();
        return eof(line);
    }
    void setTestCase(int) { backwards::state().marks_cases = true; }

private:
    long long unbounded(long long most, backwards::Line line) {
        backwards::site_at(line.number, "", "number").is_open = true;
        return readLong(-most, most, "", line);
    }
};

#undef HERE

static InStream inf;

#define ensure(holds) backwards::check(bool(holds), __LINE__)
#define ensuref(holds, ...) backwards::check(bool(holds), __LINE__)
#define quitf(...) backwards::finish("rejected", 0)

inline void registerValidation(int = 0, char** = nullptr) {}
inline void setTestCase(int number) { inf.setTestCase(number); }
inline void unsetTestCase() {}

inline std::string format(const char* form, ...) {
    char text[4096];
    va_list arguments;
    va_start(arguments, form);
    std::vsnprintf(text, sizeof text, form, arguments);
    va_end(arguments);
    return text;
}

template <class Value>
std::string toString(const Value& value) {
    std::ostringstream text;
    text << value;
    return text.str();
}

template <class Value>
std::string vtos(const Value& value) {
    return toString(value);
}
