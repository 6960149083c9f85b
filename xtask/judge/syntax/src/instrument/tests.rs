use expect_test::expect;
use runner::Language::{self, Cpp, Java, Python};

use super::Watched;
use crate::Syntax;

/// The copy, with short names for the driver and for the number of the call.
fn copy(language: Language, source: &str, watched: Watched) -> String {
    let text = Syntax::parse(language, source).unwrap().instrumented(watched, &[]).unwrap();
    let names = ["judge_watch.", "judge_watch::", "JudgeWatch."];
    names.iter().fold(text.replace("judge_frame", "F"), |text, name| text.replace(name, "$"))
}

fn is_one_step(language: Language, source: &str) -> bool {
    !copy(language, source, Watched::Arrays).contains("$into(")
}

#[test]
fn python_holds_each_array_that_a_statement_names() {
    let source = "def top(boss, x):\n    if boss[x] != x:\n        boss[x] = top(boss, boss[x])\n    return boss.count(x)\nq = [0]\nq.pop()\n";
    expect![[r#"

        import judge_watch
        F = 0
        def top(boss, x):
            F = $enter()
            $at(1, F).hold("boss@1", boss).hold("x@1", x).end(0)
            if boss[x] != x:
                $into(F, boss)[$index(x)] = top(boss, boss[x]); $at(3, F, "x", x, "boss", boss).hold("boss@1", boss).hold("x@1", x).end(0)
            return  $after(boss.count(x), $at(4, F, "boss", boss, "x", x).hold("boss@1", boss).hold("x@1", x).end(0))
        q = [0]; $at(5, F, "q", q).end(0)
        $pause(F); q.pop(); $at(6, F, "q", q).end(0)
    "#]].assert_eq(&copy(Python, source, Watched::Arrays));
}

#[test]
fn a_statement_is_one_report_and_a_local_belongs_to_its_call() {
    let source = "def f(a):\n    total = 0\n    def add():\n        nonlocal total\n        total += 1\n    a, b = 1, a\n";
    expect![[r#"

        import judge_watch
        F = 0
        def f(a):
            F = $enter()
            $at(1, F).see("a@1", a, F, 1).end(0)
            total = 0; $at(2, F).see("total@2", total, 0, 1).end(0)
            def add():
                F = $enter()
                nonlocal total
                total += 1; $at(5, F).see("total@2", total, 0, 1).end(0)
            a, b = 1, a; $at(6, F, "a", a).see("a@1", a, F, 1).see("b@6", b, F, 1).end(0)
    "#]]
    .assert_eq(&copy(Python, source, Watched::All));
}

#[test]
fn java_reports_after_a_fill_and_within_a_return() {
    let source = "class A { static int[][] d = new int[2][2];\nstatic int f(int i) {\nfor (int[] row : d) Arrays.fill(row, -1);\nreturn d[i][0] = 1; } }";
    expect![[r#"
        import judge.JudgeWatch;class A { static int[][] d = new int[2][2];static { $at(1, 0).hold("d@1", d).end(0); }
        static int f(int i) {final long F = $enter();
        for (int[] row : d) Arrays.fill(row, -1);$at(3, F).end(0);
        return  $after($into(F, d[i])[$index(0)] = 1, $at(4, F, "i", i).see("d@1", d, 0, 0).end(0)); } }"#]].assert_eq(&copy(Java, source, Watched::Named(&["d".into()])));
}

#[test]
fn cpp_guards_each_array_while_it_lives() {
    let source = "struct P { int x; };\nint d[9];\nvoid f(vector<int>& v, int n) {\nint a[n];\nint& own = d[n];\nown = v[0];\n}";
    expect![[r##"
        #include "$h"
        #line 1
        struct P { int x; public: void judge_write() const { $fields("x", x); }};
        int d[9];
        void f(vector<int>& v, int n) {const auto F = $enter();auto&& judge_51 = $held("v@3", v, false);$at(3, F).end(0);
        int a[n];auto&& judge_67 = $held("a@4", $span(a, sizeof a), true);$at(4, F, "n", n).end(0);
        int& own = d[n];auto&& judge_78 = $held("own@5", own, false);$at(5, F, "n", n).end(0);
         $into(F, own) = v[0];$at(6, F, "v", v).end(0);
        }
        auto&& judge_25 = $held("d@2", ::d, false); auto judge_25_ = $at(2, 0).end(0);"##]].assert_eq(&copy(Cpp, source, Watched::Arrays));
}

#[test]
fn a_loop_is_one_step_if_it_only_reads_or_fills() {
    let cpp = |body: &str| {
        format!("int a[9], x;\nint top(int x) {{ return x; }}\nint main() {{ {body} }}")
    };
    for (body, expected) in [
        ("for (int i = 0; i < 9; i++) a[i] = -1;", true),
        ("for (int i = 0; i < 9; i++) { cin >> x; a[i] = x; if (a[i]) x++; }", true),
        ("for (int i = 0; i < 9; i++) a[i] = i;", false),
        ("for (int i = 4; i < 9; i += 2) a[i] = 1;", false),
        ("for (int i = 1; i < 9; i++) { cin >> x; a[i] = a[i - 1] + x; }", false),
        ("for (int i = 0; i < 9; i++) { cin >> x; a[top(x)] = i; }", false),
        ("for (int t = 0; t < 9; t++) { cin >> x; while (x--) a[x] = 1; }", false),
    ] {
        assert_eq!(is_one_step(Cpp, &cpp(body)), expected, "{body}");
    }
    assert!(is_one_step(Python, "a = [0] * 9\nfor i in range(9):\n    a[i] = int(input())\n"));
}

#[test]
fn the_variables_are_known_without_a_run() {
    let syntax = Syntax::parse(Python, "def f(self, n):\n    for _ in n: self.dp = best = 0\n");
    assert_eq!(syntax.unwrap().variable_names(), ["best", "n", "self.dp"]);
}
