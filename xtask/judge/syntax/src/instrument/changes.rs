//! Where a copy reports: after statements, within expressions, and as a loop goes round or a
//! function starts. What has changed is for the driver to find.

use itertools::Itertools;

use super::folds::reads_input;
use super::reports::key_of;
use super::scopes::function_around;
use super::uses::{always_runs, is_target, Use};
use super::{is_a_plain_statement, Instrumenter, CALL_NUMBER};
use crate::hazards::is_among;
use crate::kinds::{BLOCK, CALL, LOOP, SUBSCRIPT};
use crate::tree::{Family, Node};

const PARAMETERS: &[&str] = &["parameters", "formal_parameters", "parameter_list"];
const ORDERING: &str =
    "add emplace heapify heappop heappush nth_element offer poll pop push sort stable_sort";

impl<'a> Instrumenter<'a> {
    pub(super) fn report_changes(&mut self, node: Node<'a>) {
        if function_around(node) == Some(node) {
            self.report_parameters(node);
        } else if node.is(LOOP) {
            self.report_first_values(node, &self.loop_variables(node), Vec::new());
        } else if is_a_plain_statement(node) {
            let guards = self.declared_in(node).filter_map(|name| self.guard(name)).join("");
            let unset = self.declared_in(node).filter_map(|name| self.forgetting(name)).join("");
            self.after_statement(node, &(guards + &unset + &self.report_after(node)));
            if self.may_call_a_comparator(node) {
                self.open(node.range().start, format!("{}pause({CALL_NUMBER}); ", self.driver));
            }
        } else if self.is_a_call_of_its_own(node) || self.is_a_store_of_its_own(node) {
            self.after_expression(node, &self.report_after(node));
        } else if is_target(node) {
            self.tell_of_store(node);
        }
    }

    /// Whether a library puts items in order here, and the program runs only when that calls it.
    fn may_call_a_comparator(&self, statement: Node<'a>) -> bool {
        let is_in_a_lambda = |call: &Node| {
            let mut around = call.ancestors().take_while(|outer| *outer != statement);
            around.any(|outer| outer.is(&["lambda", "lambda_expression"]))
        };
        let calls = statement.descendants().filter(|node| node.is(CALL));
        let calls = calls.filter(|call| !is_in_a_lambda(call)).collect_vec();
        let orders =
            |call: &Node| call.called_name().is_some_and(|name| is_among(ORDERING, name.text()));
        calls.iter().any(orders) && !calls.iter().any(|&call| self.syntax.defines_callee(call))
    }

    /// In C++, a method also holds the fields of its object.
    fn report_parameters(&mut self, function: Node<'a>) {
        let mut header = function.descendants().take_while(|node| !node.is(BLOCK));
        let list = header.find(|node| node.is(PARAMETERS));
        let mut parameters = list.into_iter().flat_map(Node::descendants).collect_vec();
        parameters.retain(|name| self.scopes.declaration_of(*name) == Some(*name));
        parameters.retain(|name| name.text() != "self");
        let is_static = function.text().starts_with("static");
        let fields = if is_static { Vec::new() } else { self.fields_of(function.parent()) };
        self.report_first_values(function, &parameters, fields);
    }

    /// A Java field may be passed on and stored to before any statement that names it has ended.
    pub(super) fn hold_fields(&mut self, declaration: Node<'a>) {
        let body = declaration.parent();
        if body.kind() != "class_body" || body.parent().parent() != self.syntax.root() {
            return;
        }
        let is_static = declaration.children()[0].text().contains("static");
        for used in self.scopes.uses_in(declaration) {
            if used.name == used.declaration && self.holds(used.name) {
                let hold = format!("hold({}, {})", key_of(used.name), used.name.text());
                let block = format!("{{ JudgeWatch.at({}, 0).{hold}.end(0); }}", used.name.line());
                self.close(declaration, if is_static { format!("static {block}") } else { block });
            }
        }
    }

    /// C++ cannot list the fields of a struct by itself.
    pub(super) fn write_fields(&mut self, body: Node<'a>) {
        let fields = self.fields_of(body);
        let list = fields.iter().map(|field| format!("\"{0}\", {0}", field.text())).join(", ");
        let method = format!("public: void judge_write() const {{ judge_watch::fields({list}); }}");
        self.open(body.range().end - 1, method);
    }

    fn fields_of(&self, body: Node<'a>) -> Vec<Node<'a>> {
        let parts = body.tokens_and_children().filter(|part| part.kind() == "field_declaration");
        let fields = parts.flat_map(|declaration| self.declared_in(declaration));
        fields.filter(|field| field.parent().kind() != "function_declarator").collect()
    }

    /// Without those of a lambda or a struct within it.
    fn declared_in(&self, statement: Node<'a>) -> impl Iterator<Item = Node<'a>> + '_ {
        let is_outer = |node: &Node| node.role() != "value" && !node.is(PARAMETERS);
        let parts = statement.tokens_and_children().filter(|part| part.role() == "declarator");
        let names = parts.flat_map(move |part| part.descendants().take_while(is_outer));
        names.filter(|name| self.scopes.is_declaration(*name))
    }

    /// Of a loop's variables or a function's parameters, at the top of its body.
    fn report_first_values(&mut self, owner: Node<'a>, names: &[Node<'a>], fields: Vec<Node<'a>>) {
        let guards = names.iter().chain(&fields).filter_map(|&name| self.guard(name)).join("");
        let uses = names.iter().filter_map(|&name| {
            Some(Use { name, declaration: self.scopes.declaration_of(name)?, is_assigned: true })
        });
        let uses = uses.collect_vec();
        if !guards.is_empty() || uses.iter().any(|used| self.look(used).is_some()) {
            self.at_the_top_of(owner, &(guards + &self.report(owner, &uses, false)));
        }
    }

    fn report_after(&self, part: Node<'a>) -> String {
        let mut uses = self.scopes.uses_in(part);
        uses.retain(|used| always_runs(used.name, part));
        self.report(part, &uses, reads_input(part))
    }

    /// A library's call that no statement's report covers. In C++, a `return` may have no value to wrap.
    fn is_a_call_of_its_own(&self, node: Node<'a>) -> bool {
        let returns =
            |outer: Node| outer.kind() == "return_statement" && !self.syntax.is_c_or_cpp();
        let mut around = node.ancestors().take_while(|outer| !holds_expressions(outer));
        node.is(CALL)
            && around.any(|outer| outer.role() == "condition" || returns(outer))
            && !self.syntax.defines_callee(node)
    }

    /// One in a condition, a `return` or a branch, which no statement's report is sure to cover.
    fn is_a_store_of_its_own(&self, node: Node<'a>) -> bool {
        let is_a_store =
            node.is(&["assignment_expression", "update_expression", "named_expression"]);
        let holder = node.ancestors().find(holds_expressions).unwrap_or(node);
        if !is_a_store || is_a_plain_statement(holder) && always_runs(node, holder) {
            return false;
        }
        // A loop's own variable is reported at the top of its body.
        let repeat = node.ancestors().find(|outer| outer.role() == "update").map(Node::parent);
        let counters = repeat.map(|repeat| self.loop_variables(repeat)).unwrap_or_default();
        let uses = self.scopes.uses_in(node);
        !uses.iter().any(|used| used.is_assigned && counters.contains(&used.declaration))
    }

    /// No comparison finds a store of the value that was there, and an array may be too large to compare.
    fn tell_of_store(&mut self, target: Node<'a>) {
        let into = format!(" {}into({CALL_NUMBER}, ", self.driver);
        if self.syntax.family == Family::Cpp {
            let declared = self.scopes.declaration_of(target).unwrap_or(target);
            if target.is(SUBSCRIPT) || declared.parent().kind() == "reference_declarator" {
                self.wrap(target, into, ")");
            }
            return;
        }
        // What a third subscript picks is a part of a cell.
        let accesses =
            std::iter::successors(Some(target), |access| access.children().first().copied());
        let accesses = accesses.take_while(|access| access.is(SUBSCRIPT)).collect_vec();
        let Some(cell) = accesses.get(accesses.len().saturating_sub(2)) else { return };
        if let [row, index] = cell.children()[..] {
            if !index.is(&["slice", "list_splat"]) {
                self.wrap(row, into.trim_start(), ")");
                self.wrap(index, format!("{}index(", self.driver), ")");
            }
        }
    }
}

fn holds_expressions(node: &Node) -> bool {
    is_a_plain_statement(*node) || node.is(BLOCK) || node.kind() == "switch_rule"
}
