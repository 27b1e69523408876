//! Reads the modules of `runtime/` into pieces that can be copied one by one.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use ruff_python_ast::token::TokenKind;
use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{ExceptHandler, Expr, Parameters, Stmt};
use ruff_text_size::{Ranged, TextRange};

type Names = BTreeSet<&'static str>;

/// Top-level statements, by the name that each binds.
#[derive(Default)]
pub struct Library {
    /// The module that a name comes from, and its clause: `name`, or `other as name`.
    pub imports: BTreeMap<&'static str, (&'static str, &'static str)>,
    pub definitions: BTreeMap<&'static str, Definition>,
}

pub struct Definition {
    pub position: usize,
    /// Without annotations, docstrings, comments and blank lines.
    pub text: String,
    /// The names that it reads from the module or the built-ins.
    pub needs: Names,
}

impl Library {
    pub fn read(modules: &[&'static str]) -> Self {
        let mut library = Self::default();
        modules.iter().for_each(|source| library.add(source));
        library
    }

    /// Adds the definitions of `later`, each in place of any of its name.
    pub fn extended(mut self, later: Self) -> Self {
        let count = self.definitions.len();
        self.imports.extend(later.imports);
        for (name, mut definition) in later.definitions {
            definition.position += count;
            self.definitions.insert(name, definition);
        }
        self
    }

    fn add(&mut self, source: &'static str) {
        let parsed = ruff_python_parser::parse_module(source).expect("the runtime is valid Python");
        for statement in parsed.suite() {
            // A relative import is of definitions that the prelude holds itself.
            if let Stmt::ImportFrom(import) = statement
                && import.level == 0
            {
                let module = import.module.as_ref().map_or("", |name| &source[name.range]);
                for alias in &import.names {
                    let bound = alias.asname.as_ref().unwrap_or(&alias.name);
                    (self.imports).insert(&source[bound.range], (module, &source[alias.range]));
                }
                continue;
            }
            let tokens = parsed.tokens().in_range(statement.range()).iter();
            let comments = tokens.filter(|token| token.kind() == TokenKind::Comment);
            let mut reader = Reader {
                source,
                edits: comments.map(|comment| (comment.range(), "")).collect(),
                ..Reader::default()
            };
            reader.visit_stmt(statement);
            let name = match statement {
                Stmt::FunctionDef(function) => function.name.range,
                Stmt::ClassDef(class) => class.name.range,
                Stmt::Assign(assignment) => assignment.targets[0].range(),
                Stmt::AnnAssign(assignment) => assignment.target.range(),
                _ => continue,
            };
            let definition = Definition {
                position: self.definitions.len(),
                text: reader.edited(statement.range()),
                needs: reader.read,
            };
            let earlier = self.definitions.insert(&source[name], definition);
            assert!(earlier.is_none(), "{} is defined twice", &source[name]);
        }
    }
}

/// Finds what a statement reads, and the text that it does not need in order to run.
#[derive(Default)]
struct Reader {
    source: &'static str,
    read: Names,
    /// The variables of the innermost function, with those of its lambdas and comprehensions.
    bound: Names,
    edits: Vec<(TextRange, &'static str)>,
}

impl Reader {
    fn bind(&mut self, name: impl Ranged) {
        self.bound.insert(&self.source[name.range()]);
    }

    /// Drops what lies between the end of `kept` and the end of `annotation`.
    fn drop_annotation(&mut self, kept: impl Ranged, annotation: &Expr) {
        (self.edits).push((TextRange::new(kept.end(), annotation.end()), ""));
    }

    fn edited(&mut self, statement: TextRange) -> String {
        self.edits.sort_by_key(|(range, _)| range.start());
        let (mut text, mut copied) = (String::new(), statement.start());
        for (range, replacement) in &self.edits {
            text.extend([&self.source[TextRange::new(copied, range.start())], replacement]);
            copied = range.end();
        }
        text += &self.source[TextRange::new(copied, statement.end())];
        let lines = text.lines().map(str::trim_end).filter(|line| !line.is_empty());
        lines.flat_map(|line| [line, "\n"]).collect()
    }
}

impl Visitor<'_> for Reader {
    fn visit_stmt(&mut self, statement: &Stmt) {
        match statement {
            Stmt::FunctionDef(function) => {
                self.bind(&function.name);
                let outer = (mem::take(&mut self.read), mem::take(&mut self.bound));
                if let Some(returns) = &function.returns {
                    self.drop_annotation(&*function.parameters, returns);
                }
                self.visit_parameters(&function.parameters);
                self.visit_body(&function.body);
                let free = &self.read - &self.bound;
                (self.read, self.bound) = (&outer.0 | &free, outer.1);
            }
            Stmt::ClassDef(class) => {
                self.bind(&class.name);
                class.bases().iter().for_each(|base| self.visit_expr(base));
                self.visit_body(&class.body);
            }
            Stmt::AnnAssign(assignment) => {
                self.drop_annotation(&*assignment.target, &assignment.annotation);
                self.visit_expr(&assignment.target);
                assignment.value.iter().for_each(|value| self.visit_expr(value));
            }
            Stmt::Expr(docstring) if docstring.value.is_string_literal_expr() => {
                self.edits.push((docstring.range, ""));
            }
            _ => visitor::walk_stmt(self, statement),
        }
    }

    fn visit_parameters(&mut self, parameters: &Parameters) {
        for parameter in parameters {
            let name = parameter.name();
            self.bind(name);
            match (parameter.default(), parameter.annotation()) {
                (Some(default), _) => {
                    (self.edits).push((TextRange::new(name.end(), default.start()), "="))
                }
                (None, Some(annotation)) => self.drop_annotation(name, annotation),
                (None, None) => {}
            }
        }
    }

    fn visit_except_handler(&mut self, handler: &ExceptHandler) {
        let ExceptHandler::ExceptHandler(clause) = handler;
        clause.name.iter().for_each(|name| self.bind(name));
        visitor::walk_except_handler(self, handler);
    }

    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Name(name) if name.ctx.is_load() => {
                self.read.insert(&self.source[name.range]);
            }
            Expr::Name(name) => self.bind(name),
            _ => visitor::walk_expr(self, expression),
        }
    }
}
