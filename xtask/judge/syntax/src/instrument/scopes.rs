//! Which declaration a name stands for. A local and a global of one name are two variables.

use std::collections::HashMap;

use itertools::Itertools;

use crate::kinds::{BLOCK, DECLARATION, FUNCTION, LOOP, MEMBER, PATTERN};
use crate::tree::{Node, Syntax};

const CLASS_BODY: &[&str] = &["class_body", "field_declaration_list", "enum_body_declarations"];
const OTHER_SCOPES: &[&str] =
    &["lambda_expression", "catch_clause", "switch_block", "if_statement"];
/// What Python binds within one of these is gone by the end of the statement.
pub const PYTHON_INNER: &[&str] = &[
    "lambda",
    "list_comprehension",
    "set_comprehension",
    "dictionary_comprehension",
    "generator_expression",
];
const TARGET_LISTS: &[&str] = &["list_pattern", "list_splat_pattern"];

/// The names in the declarations of a program, by their text.
pub struct Scopes<'a> {
    syntax: &'a Syntax,
    declared: HashMap<&'a str, Vec<Node<'a>>>,
    /// Those of C++ that stand outside every function, class and `#if`, in the order of the text.
    pub globals: Vec<Node<'a>>,
}

impl Syntax {
    /// In alphabetical order.
    pub fn variable_names(&self) -> Vec<&str> {
        let names = Scopes::new(self).declared.into_keys();
        names.filter(|name| !["_", "self"].contains(name)).sorted().collect()
    }
}

impl<'a> Scopes<'a> {
    pub fn new(syntax: &'a Syntax) -> Self {
        let declares =
            |node: &Node| if syntax.is_python() { binds(*node) } else { declares(syntax, *node) };
        let names = syntax.nodes().filter(declares).collect_vec();
        let globals = names.iter().copied().filter(|&name| is_global(syntax, name)).collect();
        Self { syntax, declared: names.into_iter().into_group_map_by(|name| name.text()), globals }
    }

    /// `name` is an identifier, Python's `self.x`, Java's `this.x` or C++'s `::x`.
    pub fn declaration_of(&self, name: Node<'a>) -> Option<Node<'a>> {
        if is_marked_global(name) {
            return self.globals.iter().copied().find(|global| global.text() == &name.text()[2..]);
        }
        if is_own_field(name) && !self.syntax.is_python() {
            let mut fields = self.declared.get(name.child("field")?.text())?.iter().copied();
            return fields.rfind(|field| {
                scope_of(*field).is(CLASS_BODY) && scope_of(*field).holds(&name.range())
            });
        }
        let candidates = self.declared.get(name.text())?.iter().copied();
        if is_own_field(name) {
            return candidates.into_iter().next();
        }
        if self.syntax.is_python() {
            let mut scopes =
                python_scope_of(name).ancestors().filter(|scope| is_python_scope(*scope));
            return scopes.find_map(|scope| {
                candidates.clone().find(|other| python_scope_of(*other) == scope)
            });
        }
        let is_visible = |declared: &Node| {
            let scope = scope_of(*declared);
            scope.holds(&name.range())
                && (declared.range().start <= name.range().start || scope.is(CLASS_BODY))
        };
        candidates.filter(is_visible).max_by_key(|declared| scope_of(*declared).range().start)
    }

    /// Whether each call has one of its own, which no function within that one uses.
    pub fn is_local(&self, declaration: Node<'a>) -> bool {
        let scope_of = if self.syntax.is_python() { python_scope_of } else { scope_of };
        let scope = scope_of(declaration);
        let Some(function) = function_around(scope) else { return false };
        let is_used_within = |name: Node<'a>| {
            name.text() == declaration.text()
                && function_around(name) != Some(function)
                && self.declaration_of(name) == Some(declaration)
        };
        let is_shared = scope.is(CLASS_BODY) || is_own_field(declaration);
        !is_shared && !function.descendants().any(is_used_within)
    }

    pub fn is_declaration(&self, name: Node) -> bool {
        !self.syntax.is_python() && declares(self.syntax, name)
    }
}

/// Itself, if it is one. Java's lambda cannot declare a name of its method's, and so counts as part of that.
pub fn function_around(node: Node) -> Option<Node> {
    let is_a_lambda_of_cpp = |outer: &Node| outer.child("captures").is_some();
    node.ancestors().find(|outer| outer.is(FUNCTION) || is_a_lambda_of_cpp(outer))
}

fn is_global(syntax: &Syntax, name: Node) -> bool {
    let declaration = name.ancestors().find(|outer| outer.is(DECLARATION));
    !name.is_within(&["parameter_list"])
        && declaration.is_some_and(|outer| outer.parent() == syntax.root())
}

pub fn is_own_field(node: Node) -> bool {
    let object = node.child("object").map(Node::text);
    node.is(MEMBER) && matches!(object, Some("self" | "this"))
}

pub fn is_marked_global(node: Node) -> bool {
    node.kind() == "qualified_identifier" && node.text().starts_with("::")
}

/// The whole of `a, (b, *c)`, for any name in it.
pub fn target_around(node: Node) -> Node {
    let is_listed = |node: &Node| node.parent().is(PATTERN) || node.parent().is(TARGET_LISTS);
    node.ancestors().find(|outer| !is_listed(outer)).unwrap_or(node)
}

fn declares(syntax: &Syntax, name: Node) -> bool {
    if !name.is(&["identifier", "field_identifier"]) {
        return false;
    }
    let parent = name.parent();
    if parent.kind() == "function_declarator" {
        // `vector<int> a(n)` only looks like a function.
        let mut bodies = syntax
            .nodes()
            .filter(|node| node.is(FUNCTION))
            .filter_map(|node| node.child("declarator"));
        return !bodies.any(|header| {
            header.descendants().any(|other| {
                other.parent().kind() == "function_declarator" && other.text() == name.text()
            })
        });
    }
    let is_named = name.role() == "name"
        && parent.is(&["variable_declarator", "formal_parameter", "enhanced_for_statement"]);
    name.role() == "declarator"
        || is_named
        || parent.is(&["reference_declarator", "structured_binding_declarator"])
}

fn scope_of(declared: Node) -> Node {
    let is_scope = |node: &Node| {
        [BLOCK, LOOP, FUNCTION, CLASS_BODY, OTHER_SCOPES].iter().any(|kinds| node.is(kinds))
            // A prototype's parameters and a record's are seen nowhere else.
            || node.is(&["parameter_list", "formal_parameters"]) && !is_in_a_header(*node)
    };
    declared
        .ancestors()
        .find(is_scope)
        .unwrap_or_else(|| declared.ancestors().last().unwrap_or(declared))
}

fn is_in_a_header(parameters: Node) -> bool {
    let mut around =
        parameters.ancestors().skip(1).skip_while(|outer| outer.kind().ends_with("_declarator"));
    around.next().is_some_and(|owner| owner.is(FUNCTION) || owner.is(OTHER_SCOPES))
}

fn binds(node: Node) -> bool {
    if node.kind() != "identifier" && !is_own_field(node) {
        return false;
    }
    let target = target_around(node);
    let owner = target.parent();
    let is_assigned = target.role() == "left"
        && owner.is(&["assignment", "augmented_assignment", "for_statement"]);
    let is_named = target.role() == "name"
        && owner.is(&["named_expression", "default_parameter", "typed_default_parameter"]);
    is_assigned || is_named || owner.is(&["parameters", "typed_parameter"])
}

fn is_python_scope(node: Node) -> bool {
    node.is(&["function_definition", "module"])
}

/// The innermost function that does not declare the name `global` or `nonlocal`, or else the module.
fn python_scope_of(name: Node) -> Node {
    let declares_so = |scope: Node, kind: &str| {
        let statements = scope.descendants().filter(|node| node.kind() == kind);
        let own = statements
            .filter(|node| node.ancestors().find(|outer| is_python_scope(*outer)) == Some(scope));
        own.flat_map(Node::children).any(|other| other.text() == name.text())
    };
    let scopes = name.ancestors().filter(|outer| is_python_scope(*outer)).collect_vec();
    let module = scopes[scopes.len() - 1];
    if declares_so(scopes[0], "global_statement") {
        return module;
    }
    scopes.into_iter().find(|&scope| !declares_so(scope, "nonlocal_statement")).unwrap_or(module)
}
