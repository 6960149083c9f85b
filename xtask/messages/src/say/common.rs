//! Files, and what every part says.

catalog! {
    verbatim(text) = "{text}";
    error(cause) = "error: {cause}";
    nothing() = "(nothing)";
    more_lines(count) = "... {}", count.of("more line");
    and_more(names, count) = "{names} and {count} more";
    at_line(file, line) = "{file}:{line}";
    cannot_read(file) = "cannot read {file}";
    cannot_write(file) = "cannot write {file}";
    cannot_create(file) = "cannot create {file}";
    no_such_file(file) = "cannot read {file}: there is no such file";
    exists_already(file) = "{file} exists already; choose another name";
    expected_one_of(names) = "expected one of {names}";
}
