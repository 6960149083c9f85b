/// Calls `solution` with each line of stdin, a JSON list of arguments.
pub mod judge_call {
    use std::iter::Peekable;
    use std::str::Chars;

    pub struct Reader<'a>(Peekable<Chars<'a>>);

    pub trait Argument {
        fn read(reader: &mut Reader) -> Self;
    }

    pub trait Returned {
        fn json(&self) -> String;
    }

    pub trait Function<Arguments> {
        fn call(&self, reader: &mut Reader) -> String;
    }

    pub fn each<Arguments>(function: impl Function<Arguments>) {
        let lines: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();
        for line in lines {
            let result = function.call(&mut Reader(line.chars().peekable()));
            println!("#returned#{}", result);
        }
    }

    impl Reader<'_> {
        fn take(&mut self, wanted: char) -> bool {
            while self.0.next_if(|next| ", ".contains(*next)).is_some() {}
            self.0.next_if_eq(&wanted).is_some()
        }

        fn need(&mut self, wanted: char, what: &str) {
            if !self.take(wanted) {
                misfit(what);
            }
        }

        fn word(&mut self) -> String {
            self.take(' ');
            std::iter::from_fn(|| self.0.next_if(|next| !",]".contains(*next))).collect()
        }

        fn escaped(&mut self) -> Option<char> {
            match self.0.next()? {
                'n' => Some('\n'),
                'r' => Some('\r'),
                't' => Some('\t'),
                'b' => Some('\x08'),
                'f' => Some('\x0C'),
                'u' => {
                    let digits: String = self.0.by_ref().take(4).collect();
                    char::from_u32(u32::from_str_radix(&digits, 16).ok()?)
                }
                other => Some(other),
            }
        }
    }

    fn misfit(expected: &str) -> ! {
        eprintln!("the arguments do not fit the parameters of solution: expected {}", expected);
        std::process::exit(1)
    }

    macro_rules! scalars {
        ($($type:ty),*) => {$(
            impl Argument for $type {
                fn read(reader: &mut Reader) -> Self {
                    reader.word().parse().unwrap_or_else(|_| misfit(stringify!($type)))
                }
            }

            impl Returned for $type {
                fn json(&self) -> String {
                    format!("{:?}", self)
                }
            }
        )*};
    }

    scalars!(bool, i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64);

    impl Argument for String {
        fn read(reader: &mut Reader) -> Self {
            reader.need('"', "a string");
            let mut text = String::new();
            loop {
                match reader.0.next() {
                    Some('"') | None => return text,
                    Some('\\') => text.extend(reader.escaped()),
                    Some(next) => text.push(next),
                }
            }
        }
    }

    impl Argument for char {
        fn read(reader: &mut Reader) -> Self {
            String::read(reader).parse().unwrap_or_else(|_| misfit("one character"))
        }
    }

    impl<T: Argument> Argument for Vec<T> {
        fn read(reader: &mut Reader) -> Self {
            reader.need('[', "a list");
            let mut items = Vec::new();
            while !reader.take(']') {
                items.push(T::read(reader));
            }
            items
        }
    }

    // A borrowed argument is leaked, since a process makes only a few calls.

    impl Argument for &str {
        fn read(reader: &mut Reader) -> Self {
            Box::leak(String::read(reader).into_boxed_str())
        }
    }

    impl<T: Argument> Argument for &[T] {
        fn read(reader: &mut Reader) -> Self {
            Vec::read(reader).leak()
        }
    }

    impl<T: Argument> Argument for &mut [T] {
        fn read(reader: &mut Reader) -> Self {
            Vec::read(reader).leak()
        }
    }

    impl<T: Argument> Argument for &T {
        fn read(reader: &mut Reader) -> Self {
            Box::leak(Box::new(T::read(reader)))
        }
    }

    impl<T: Argument> Argument for &mut T {
        fn read(reader: &mut Reader) -> Self {
            Box::leak(Box::new(T::read(reader)))
        }
    }

    impl Returned for &str {
        fn json(&self) -> String {
            format!("\"{}\"", self.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"))
        }
    }

    impl Returned for String {
        fn json(&self) -> String {
            self.as_str().json()
        }
    }

    impl Returned for char {
        fn json(&self) -> String {
            self.to_string().json()
        }
    }

    impl<T: Returned> Returned for Vec<T> {
        fn json(&self) -> String {
            list(self)
        }
    }

    impl<T: Returned, const LEN: usize> Returned for [T; LEN] {
        fn json(&self) -> String {
            list(self)
        }
    }

    fn list(items: &[impl Returned]) -> String {
        let items: Vec<String> = items.iter().map(Returned::json).collect();
        format!("[{}]", items.join(", "))
    }

    /// Implements `Function` for so many parameters, and for every smaller number.
    macro_rules! functions {
        () => {};
        ($first:ident $($rest:ident)*) => {
            impl<Solution, Output, $first, $($rest),*> Function<($first, $($rest),*)> for Solution
            where
                Solution: Fn($first, $($rest),*) -> Output,
                Output: Returned,
                $first: Argument,
                $($rest: Argument,)*
            {
                #[allow(non_snake_case)]
                fn call(&self, reader: &mut Reader) -> String {
                    reader.need('[', "a list of arguments");
                    let $first = $first::read(reader);
                    $(let $rest = $rest::read(reader);)*
                    reader.need(']', "no more arguments");
                    self($first, $($rest),*).json()
                }
            }

            functions!($($rest)*);
        };
    }

    functions!(A B C D E F G H I J);
}
