//! Scopes, and the errors of `global`, `nonlocal` and `:=`.

use super::Checker;
use ruff_python_ast::{ExprName, Identifier};
use ruff_text_size::TextRange;
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::mem;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Module,
    Class,
    Function,
    AsyncFunction,
    Comprehension,
    Annotation,
    /// Type parameters, their bounds, or the value of a `type` statement.
    Typing,
}

/// What a scope does with a name, as bits.
pub(super) mod role {
    pub const READ: u16 = 1;
    pub const ASSIGNED: u16 = 1 << 1;
    pub const IMPORTED: u16 = 1 << 2;
    pub const PARAMETER: u16 = 1 << 3;
    pub const TYPE_PARAMETER: u16 = 1 << 4;
    pub const ANNOTATED: u16 = 1 << 5;
    pub const GLOBAL: u16 = 1 << 6;
    pub const NONLOCAL: u16 = 1 << 7;
    pub const ITERATION_VARIABLE: u16 = 1 << 8;
    pub const BOUND: u16 = ASSIGNED | IMPORTED | PARAMETER | TYPE_PARAMETER;
}

/// An entry of the compiler's stack of blocks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Block {
    Loop,
    ExceptStar,
    Other,
}

pub(super) struct Scope<'a> {
    pub kind: Kind,
    /// The class whose name private names get.
    pub class: &'a str,
    /// Few scopes are ever asked about a name, so names wait here until one is.
    unindexed: Vec<(&'a str, u16)>,
    roles: FxHashMap<Cow<'a, str>, u16>,
    /// Whether any name is global or nonlocal here.
    declares: bool,
    /// Names declared `nonlocal` further in, whose binding is not yet found.
    seeking: Vec<(Cow<'a, str>, TextRange)>,
    pub blocks: Vec<Block>,
    /// The first statement to fill the stack of blocks, which a generator's own block overflows.
    pub fullest_block: Option<TextRange>,
    pub returns_value: Option<TextRange>,
    pub yields: bool,
    pub awaits: bool,
    pub inside_try: bool,
    pub inside_iterable: bool,
    pub inside_loop_target: bool,
}

impl<'a> Scope<'a> {
    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            class: "",
            unindexed: Vec::new(),
            roles: FxHashMap::default(),
            declares: false,
            seeking: Vec::new(),
            blocks: Vec::new(),
            fullest_block: None,
            returns_value: None,
            yields: false,
            awaits: false,
            inside_try: false,
            inside_iterable: false,
            inside_loop_target: false,
        }
    }

    pub fn is_function(&self) -> bool {
        matches!(self.kind, Kind::Function | Kind::AsyncFunction)
    }

    pub fn note(&mut self, name: &'a str, role: u16) {
        self.unindexed.push((name, role));
    }

    pub fn roles_of(&mut self, name: &str) -> u16 {
        self.roles_of_mangled(&mangled(self.class, name))
    }

    fn roles_of_mangled(&mut self, name: &str) -> u16 {
        for (name, role) in self.unindexed.drain(..) {
            *self.roles.entry(mangled(self.class, name)).or_default() |= role;
        }
        self.roles.get(name).copied().unwrap_or_default()
    }
}

pub(super) fn mangled<'a>(class: &str, name: &'a str) -> Cow<'a, str> {
    let class = class.trim_start_matches('_');
    if name.starts_with("__") && !name.ends_with("__") && !class.is_empty() {
        format!("_{class}{name}").into()
    } else {
        name.into()
    }
}

impl<'a> Checker<'a> {
    /// Runs `visit` in a new scope, and returns what that scope came to hold.
    pub(super) fn within(&mut self, kind: Kind, visit: impl FnOnce(&mut Self)) -> Scope<'a> {
        let mut inner = Scope::new(kind);
        inner.class = self.scope.class;
        inner.inside_iterable = self.scope.inside_iterable;
        self.outer.push(mem::replace(&mut self.scope, inner));
        visit(self);
        let outer = self.outer.pop().expect("pushed above");
        let mut inner = mem::replace(&mut self.scope, outer);
        for (name, range) in mem::take(&mut inner.seeking) {
            self.seek_binding(&mut inner, name, range);
        }
        inner
    }

    /// Looks in the finished scope for a `nonlocal` name's binding, or passes the search outwards.
    fn seek_binding(&mut self, finished: &mut Scope<'a>, name: Cow<'a, str>, range: TextRange) {
        if finished.kind == Kind::Class {
            if !matches!(&*name, "__class__" | "__classdict__") {
                self.scope.seeking.push((name, range));
            }
            return;
        }
        let roles = finished.roles_of_mangled(&name);
        if roles & role::GLOBAL != 0 {
            self.reject(range, no_binding(&name));
        } else if roles & role::TYPE_PARAMETER != 0 {
            let message = format!("nonlocal binding not allowed for type parameter '{name}'");
            self.reject(range, message);
        } else if roles & role::BOUND == 0 {
            self.scope.seeking.push((name, range));
        }
    }

    pub(super) fn leave_module(&mut self) {
        if let Some((name, range)) = self.scope.seeking.first() {
            self.reject(*range, no_binding(name));
        }
    }

    /// `global name` or `nonlocal name`.
    pub(super) fn declare(&mut self, name: &'a Identifier, role: u16) {
        let keyword = keyword(role);
        let earlier = self.scope.roles_of(name);
        let conflicts = [
            (role::PARAMETER, "is parameter and", ""),
            (role::READ, "is used prior to", " declaration"),
            (role::ANNOTATED, "is annotated before", " declaration"),
            (role::ASSIGNED, "is assigned to before", " declaration"),
        ];
        if let Some((_, before, after)) = conflicts.iter().find(|(it, ..)| earlier & it != 0) {
            self.reject(name, format!("name '{name}' {before} {keyword}{after}"));
        } else if earlier & (role::GLOBAL | role::NONLOCAL) & !role != 0 {
            self.reject(name, format!("name '{name}' is nonlocal and global"));
        }
        self.scope.note(name, role);
        self.scope.declares = true;
        if role == role::NONLOCAL {
            let sought = (mangled(self.scope.class, name), name.range);
            match self.outer.last_mut() {
                Some(outer) => outer.seeking.push(sought),
                None => self.reject(name, "nonlocal declaration not allowed at module level"),
            }
        }
    }

    /// `name: annotation`
    pub(super) fn annotate(&mut self, name: &'a ExprName) {
        if self.scope.kind != Kind::Module && self.scope.declares {
            let declared = self.scope.roles_of(&name.id) & (role::GLOBAL | role::NONLOCAL);
            if declared != 0 {
                let (id, keyword) = (&name.id, keyword(declared));
                self.reject(name, format!("annotated name '{id}' can't be {keyword}"));
            }
        }
        self.scope.note(&name.id, role::ANNOTATED | role::ASSIGNED);
    }

    /// The target of `:=` in a comprehension, which belongs to the scope around it.
    pub(super) fn bind_outside_comprehension(&mut self, name: &'a ExprName) {
        let id = &name.id;
        self.scope.note(id, role::NONLOCAL);
        self.scope.declares = true;
        let mut problem = None;
        for scope in self.outer.iter_mut().chain([&mut self.scope]).rev() {
            let within = "assignment expression within a comprehension cannot be used in";
            let kind = scope.kind;
            match kind {
                Kind::Comprehension if scope.roles_of(id) & role::ITERATION_VARIABLE != 0 => {
                    problem = Some(format!(
                        "assignment expression cannot rebind comprehension iteration variable '{id}'"
                    ));
                }
                Kind::Comprehension | Kind::Annotation => continue,
                Kind::Class => problem = Some(format!("{within} a class body")),
                Kind::Typing => problem = Some(format!("{within} a generic or a type alias")),
                Kind::Function | Kind::AsyncFunction => scope.note(id, role::ASSIGNED),
                Kind::Module => {}
            }
            break;
        }
        if let Some(message) = problem {
            self.reject(name, message);
        }
    }

    pub(super) fn bind_iteration_variable(&mut self, name: &'a ExprName) {
        let id = &name.id;
        if self.scope.declares && self.scope.roles_of(id) & role::NONLOCAL != 0 {
            let message = format!(
                "comprehension inner loop cannot rebind assignment expression target '{id}'"
            );
            self.reject(name, message);
        }
        self.scope.note(id, role::ITERATION_VARIABLE);
    }
}

fn keyword(role: u16) -> &'static str {
    if role & role::GLOBAL != 0 { "global" } else { "nonlocal" }
}

fn no_binding(name: &str) -> String {
    format!("no binding for nonlocal '{name}' found")
}
