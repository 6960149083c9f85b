//! What the five grammars call the same things.

use crate::tree::Node;

type Kinds = &'static [&'static str];

pub const BINARY: Kinds =
    &["binary_operator", "comparison_operator", "boolean_operator", "binary_expression"];
pub const UNARY: Kinds = &["unary_operator", "not_operator", "unary_expression"];
pub const ASSIGNMENT: Kinds =
    &["assignment", "augmented_assignment", "assignment_expression", "compound_assignment_expr"];
pub const SUBSCRIPT: Kinds =
    &["subscript", "array_access", "subscript_expression", "index_expression"];
pub const MEMBER: Kinds = &["attribute", "field_access", "field_expression"];
pub const CALL: Kinds = &["call", "method_invocation", "call_expression"];
pub const ARGUMENTS: Kinds = &["argument_list", "arguments"];
/// Lists and tuples, as they are written out.
pub const SEQUENCE: Kinds = &[
    "list",
    "tuple",
    "expression_list",
    "initializer_list",
    "array_initializer",
    "array_expression",
    "tuple_expression",
];
pub const PATTERN: Kinds = &["pattern_list", "tuple_pattern", "structured_binding_declarator"];
pub const INTEGER: Kinds =
    &["integer", "decimal_integer_literal", "number_literal", "integer_literal"];
pub const STRING: Kinds = &["string", "string_literal", "character_literal", "char_literal"];

pub const BLOCK: Kinds = &["module", "block", "compound_statement", "constructor_body"];
pub const SIMPLE_STATEMENT: Kinds =
    &["expression_statement", "return_statement", "break_statement", "continue_statement"];
pub const DECLARATION: Kinds = &[
    "declaration",
    "local_variable_declaration",
    "field_declaration",
    "let_declaration",
    "const_item",
    "static_item",
];
/// What gives a declared variable its `value`.
pub const DECLARATOR: Kinds = &["init_declarator", "variable_declarator", "let_declaration"];
pub const LOOP: Kinds = &[
    "for_statement",
    "while_statement",
    "do_statement",
    "enhanced_for_statement",
    "for_range_loop",
    "for_expression",
    "while_expression",
    "loop_expression",
];
pub const FUNCTION: Kinds =
    &["function_definition", "method_declaration", "constructor_declaration", "function_item"];

impl<'a> Node<'a> {
    /// One that holds no block. In Rust, an `if` or a loop is an expression statement too.
    pub fn is_simple_statement(self) -> bool {
        self.is(SIMPLE_STATEMENT) && !self.descendants().any(|inner| inner.is(BLOCK))
    }

    /// With its sign.
    pub fn integer(self) -> Option<i64> {
        let is_signed =
            self.is(UNARY) && self.children().first().is_some_and(|own| own.is(INTEGER));
        if !self.is(INTEGER) && !is_signed {
            return None;
        }
        self.text().replace(['_', ' '], "").parse().ok()
    }

    /// The `i` of `a[i]`.
    pub fn index(self) -> Option<Self> {
        if !self.is(SUBSCRIPT) {
            return None;
        }
        let last = *self.children().last()?;
        match last.kind() {
            "subscript_argument_list" => last.children().first().copied(),
            _ => Some(last),
        }
    }

    /// Without the brackets that an `if` puts around it.
    pub fn unbracketed(self) -> Self {
        match self.children()[..] {
            [inner] if self.is(&["parenthesized_expression", "condition_clause"]) => inner,
            _ => self,
        }
    }

    /// The `max` of `max(a, b)`, `std::max(a, b)` and `Math.max(a, b)`.
    pub fn called_name(self) -> Option<Self> {
        if !self.is(CALL) {
            return None;
        }
        let function = self.child("function").or(self.child("name"))?;
        let function = if function.kind().ends_with("_function") {
            *function.children().first()?
        } else {
            function
        };
        function.descendants().filter(|node| node.is_leaf() && node.is_named()).last()
    }

    /// Whether it is a name that stands for itself, and not for a member, a function or a type.
    pub fn is_variable(self) -> bool {
        let is_a_member = matches!(self.role(), "attribute" | "field" | "function" | "macro");
        let is_a_title = self.role() == "name"
            && !self.parent().is(&["variable_declarator", "formal_parameter"]);
        self.kind() == "identifier" && !is_a_member && !is_a_title
    }

    /// Whether it is the name in a declaration, or in Python anything that binds it.
    pub fn declares(self) -> bool {
        let outer = self.ancestors().find(|node| !node.parent().is(PATTERN)).unwrap_or(self);
        let is_bound = outer.role() == "left"
            && outer.parent().is(&["assignment", "for_statement", "for_in_clause"]);
        let is_named = matches!(outer.role(), "declarator" | "pattern" | "name");
        let is_parameter =
            outer.parent().is(&["parameters", "reference_declarator", "closure_parameters"]);
        self.kind() == "identifier"
            && (is_bound || is_named || is_parameter)
            && !outer.parent().is(CALL)
    }
}
