//! Whether a program keeps to modules and calls that can neither change a file nor start a process.
//!
//! An edit brings in no name that the program lacks, but for a harmless function's opposite. So an
//! edit of such a program is harmless too.

mod known;

use std::collections::HashSet;

use crate::kinds::{CALL, MEMBER};
use crate::tree::{Family, Node, Syntax};

/// The first thing that is not known to be harmless.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hazard {
    pub line: usize,
    pub name: String,
}

impl Syntax {
    pub fn hazard(&self) -> Option<Hazard> {
        let own: HashSet<&str> =
            self.nodes().filter(|node| is_definition(*node)).map(Node::text).collect();
        let node = self.nodes().find(|&node| match self.family {
            Family::Python => is_python_hazard(node),
            Family::Java => is_java_hazard(node, &own),
            Family::C | Family::Cpp => is_c_hazard(node, &own),
            Family::Rust => is_rust_hazard(node),
        })?;
        Some(Hazard { line: node.line(), name: node.text().trim().lines().next()?.into() })
    }
}

pub(crate) fn is_among(list: &str, name: &str) -> bool {
    list.split_ascii_whitespace().any(|known| known == name)
}

/// Of a variable, a type, a macro, or a function that has a body.
fn is_definition(name: Node) -> bool {
    let is_a_prototype =
        name.parent().kind() == "function_declarator" && !name.is_within(&["function_definition"]);
    let is_a_type = name.role() == "name" && name.parent().child("body").is_some()
        || name.parent().is(&["type_parameter", "type_parameter_declaration", "alias_declaration"]);
    let is_a_member = matches!(name.kind(), "field_identifier" | "type_identifier")
        && name.role() == "declarator";
    let is_used =
        name.parent().is(&["qualified_identifier", "template_function", "scoped_identifier"]);
    (name.declares() || is_a_type || is_a_member) && !is_a_prototype && !is_used
}

fn arguments_of(call: Node) -> Vec<Node> {
    call.child("arguments").map(Node::children).unwrap_or_default()
}

fn is_python_hazard(node: Node) -> bool {
    let parent = node.parent();
    let text = node.text();
    if node.is(&["dotted_name", "wildcard_import", "relative_import"]) {
        let Some(statement) = node.ancestors().find(|own| own.kind().contains("import_")) else {
            return false;
        };
        return match statement.child("module_name") {
            Some(module) if module != node => !is_python_member(module.text(), text),
            // Under another name, its members could not be told.
            _ if parent.kind() == "aliased_import" && known::python_members(text).is_some() => true,
            _ => {
                statement.kind() != "future_import_statement"
                    && !is_among(known::PYTHON_MODULES, text)
            }
        };
    }
    if node.kind() != "identifier" || node.is_within(&["dotted_name"]) {
        return false;
    }
    if text.starts_with("__")
        || node.role() == "attribute" && text.starts_with('_') && !text.starts_with("_exit")
    {
        return !is_among(known::PYTHON_SPECIAL, text)
            && node.role() != "name"
            && !parent.text().starts_with("self.");
    }
    if known::python_members(text).is_some() {
        if node.role() != "object" {
            return true;
        }
        let member = parent.child("attribute");
        return !member.is_some_and(|member| is_python_member(text, member.text()));
    }
    match text {
        "open" => !(node.role() == "function" && only_reads(&arguments_of(parent))),
        _ => node.role() != "attribute" && is_among(known::PYTHON_DYNAMIC, text),
    }
}

fn is_python_member(module: &str, member: &str) -> bool {
    let members = known::python_members(module);
    members.map_or(!member.starts_with('_') && known::python_members(member).is_none(), |all| {
        is_among(all, member)
    })
}

/// The arguments of `open`. No edit touches them.
fn only_reads(arguments: &[Node]) -> bool {
    let [file, rest @ ..] = arguments else { return false };
    let is_a_stream = file.integer().is_some();
    let reads = rest.iter().all(|own| {
        ["r", "rb", "rt"].contains(&own.text().trim_matches(['"', '\'']))
            || own.text().starts_with("encoding")
    });
    is_a_stream || reads && !file.kind().ends_with("splat")
}

fn is_java_hazard(node: Node, own: &HashSet<&str>) -> bool {
    let text = node.text();
    if node.kind() == "object_creation_expression" {
        // These write to a file if they are given its name.
        let takes_a_name = node.child("type").is_some_and(|own| {
            own.text().ends_with("PrintWriter") || own.text().ends_with("PrintStream")
        });
        let has_a_stream = arguments_of(node).first().is_some_and(|first| {
            first.text().contains("System.out")
                && first.kind() != "binary_expression"
                && first.kind() != "string_literal"
        });
        return takes_a_name && !has_a_stream;
    }
    if !node.is(&["identifier", "type_identifier"]) {
        return node.is(&["class_literal", "native"]);
    }
    let is_a_type = text.starts_with(char::is_uppercase) && text.contains(char::is_lowercase);
    let is_harmless =
        is_among(known::JAVA_TYPES, text) || text.ends_with("Exception") || text.ends_with("Error");
    // A package's name does nothing. Nor does an import until its name is used, unless it is static.
    let is_imported = node.ancestors().any(|outer| {
        outer.kind() == "package_declaration"
            || outer.kind() == "import_declaration" && !outer.text().contains("static")
    });
    is_among(known::JAVA_DYNAMIC, text)
        || is_a_type && !is_harmless && !own.contains(text) && !is_imported
}

fn is_c_hazard(node: Node, own: &HashSet<&str>) -> bool {
    if node.kind() == "preproc_include" {
        return !node.child("path").is_some_and(|path| {
            is_among(known::C_HEADERS, path.text().trim_matches(['<', '>', '"']))
        });
    }
    if node.kind() == "preproc_arg" {
        let mut words =
            node.text().split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        return node.text().contains("##")
            || words.any(|word| {
                is_among(known::C_SYSTEM, word) || ["freopen", "remove"].contains(&word)
            });
    }
    let is_method = node.child("function").is_some_and(|own| own.is(MEMBER));
    let function = if is_method { None } else { node.called_name() };
    if let Some(name) = function.map(Node::text) {
        let arguments = arguments_of(node);
        return match name {
            "freopen" => {
                arguments.get(1).is_none_or(|mode| !["\"r\"", "\"rt\""].contains(&mode.text()))
            }
            // With one argument, it removes a file.
            "remove" if arguments.len() == 3 => false,
            _ => {
                node.child("function").is_some_and(is_a_plain_name)
                    && !own.contains(name)
                    && !is_among(known::C_FUNCTIONS, name)
                    && !name.starts_with("__builtin_")
            }
        };
    }
    let is_a_name =
        node.is_leaf() && node.kind().ends_with("identifier") && node.kind() != "field_identifier";
    node.is(&["gnu_asm_expression", "linkage_specification"])
        || is_a_name && is_among(known::C_SYSTEM, node.text())
}

fn is_a_plain_name(function: Node) -> bool {
    function.is(&["identifier", "qualified_identifier", "template_function"])
}

fn is_rust_hazard(node: Node) -> bool {
    if !node.is_leaf() || node.kind() == "field_identifier" || node.is_within(&["string_literal"]) {
        return false;
    }
    let exits = node
        .ancestors()
        .take(4)
        .any(|path| path.is(CALL) && path.called_name().is_some_and(|name| name.text() == "exit"));
    let is_a_module = node.kind() == "mod" && node.parent().child("body").is_none();
    // A variable may have such a name too.
    let is_in_a_path = node.is_within(&[
        "scoped_identifier",
        "scoped_type_identifier",
        "use_declaration",
        "macro_invocation",
        "macro_definition",
    ]);
    is_a_module
        || node.kind() == "extern"
        || is_in_a_path && is_among(known::RUST_SYSTEM, node.text()) && !exits
}
