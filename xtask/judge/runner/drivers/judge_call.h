// Reads arguments and writes results by their types, which come from the function itself.
// It is included before the solution, out of the reach of that file's macros.
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace judge_call {

struct Reader {
    const char* at;

    bool take(char wanted) {
        while (*at == ' ' || *at == ',') ++at;
        return *at == wanted && ++at;
    }

    void need(bool is_there, const char* what) const {
        if (is_there) return;
        std::fprintf(stderr, "the arguments do not fit solution: expected %s at %.30s\n", what, at);
        std::exit(1);
    }

    template <class T>
    typename std::enable_if<std::is_arithmetic<T>::value>::type read(T& value) {
        take('+');
        char* end = nullptr;
        if (std::is_floating_point<T>::value) value = static_cast<T>(std::strtod(at, &end));
        else if (std::is_signed<T>::value) value = static_cast<T>(std::strtoll(at, &end, 10));
        else value = static_cast<T>(std::strtoull(at, &end, 10));
        need(end != at, "a number");
        at = end;
    }

    void read(bool& value) {
        value = take('t');
        need(value || take('f'), "true or false");
        at += value ? 3 : 4;
    }

    void read(char& value) {
        std::string text;
        read(text);
        value = text[0];
    }

    void read(std::string& text) {
        need(take('"'), "a string");
        for (char next; (next = *at++) != '"'; text += next) {
            if (next != '\\') continue;
            const std::size_t escape = std::string("nrtbf").find(next = *at++);
            if (escape != std::string::npos) next = "\n\r\t\b\f"[escape];
            if (next != 'u') continue;
            next = static_cast<char>(std::stoi(std::string(at, 4), nullptr, 16));
            at += 4;
        }
    }

    template <class T>
    void read(std::vector<T>& items) {
        need(take('['), "a list");
        while (!take(']')) {
            T item{};
            read(item);
            items.push_back(std::move(item));
        }
    }
};

struct Writer {
    std::string text;

    template <class T>
    typename std::enable_if<std::is_integral<T>::value>::type write(T value) {
        text += std::to_string(value);
    }

    void write(double value) {
        char digits[40];
        std::snprintf(digits, sizeof digits, "%.17g", value);
        text += digits;
    }

    void write(bool value) { text += value ? "true" : "false"; }

    void write(char value) { write(std::string(1, value)); }

    void write(const char* value) { write(std::string(value)); }

    void write(const std::string& value) {
        text += '"';
        for (const char next : value) {
            if (next == '"' || next == '\\' || next == '\n') text += '\\';
            text += next == '\n' ? 'n' : next;
        }
        text += '"';
    }

    template <class T>
    void write(const std::vector<T>& items) {
        text += '[';
        for (std::size_t index = 0; index < items.size(); ++index) {
            if (index > 0) text += ", ";
            write(items[index]);
        }
        text += ']';
    }
};

// C++11 has no std::index_sequence.
template <std::size_t... Index>
struct Indices {};

template <std::size_t Count, std::size_t... Index>
struct IndicesBelow : IndicesBelow<Count - 1, Count - 1, Index...> {};

template <std::size_t... Index>
struct IndicesBelow<0, Index...> {
    using type = Indices<Index...>;
};

template <class Result, class... Parameters, std::size_t... Index>
void once(Result (*function)(Parameters...), const std::string& line, Indices<Index...>) {
    std::tuple<typename std::decay<Parameters>::type...> arguments;
    Reader reader{line.c_str() + 1};
    (void)std::initializer_list<int>{(reader.read(std::get<Index>(arguments)), 0)...};
    reader.need(reader.take(']'), "no more arguments");

    Writer writer{"#returned#"};
    writer.write(function(std::forward<Parameters>(std::get<Index>(arguments))...));
    writer.text += '\n';
    std::cout.flush();
    std::fwrite(writer.text.data(), 1, writer.text.size(), stdout);
    std::fflush(stdout);
}

template <class Result, class... Parameters>
void each(Result (*function)(Parameters...)) {
    std::vector<std::string> lines;
    for (std::string line; std::getline(std::cin, line);) lines.push_back(line);
    for (const std::string& line : lines) once(function, line, typename IndicesBelow<sizeof...(Parameters)>::type{});
}

}  // namespace judge_call
