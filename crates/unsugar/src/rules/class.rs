//! `class C(Base): body` →
//!
//! ```python
//! _written = (Base,)
//! _bases = types.resolve_bases(_written)
//! _metaclass, _namespace, _ = types.prepare_class("C", _bases)
//! def _body(_namespace):
//!     body  # with its variables in the namespace
//! _body(_namespace)
//! C = _metaclass("C", _bases, _namespace)
//! ```

mod annotations;
mod obstacles;

use crate::code::{Code, Jump, Line};
use crate::lower::{FrameKind, Lowerer, Namespace, Opening, Origin, Place};
use crate::prologue::split_docstring;
use crate::scope::{ScopeId, ScopeKind};
use crate::{Function, Rule};
use ruff_python_ast::{Arguments, CmpOp, StmtClassDef};
use rustc_hash::FxHashSet;

/// What the class is made from.
struct Parts<'a> {
    metaclass: Code<'a>,
    bases: Code<'a>,
    namespace: Code<'a>,
    /// The bases before they were resolved.
    written: Option<Code<'a>>,
    keywords: Option<Code<'a>>,
}

impl<'a> Lowerer<'a> {
    /// Whether `class` is to be lowered, and can be.
    pub fn lowers_class(&mut self, class: &'a StmtClassDef) -> bool {
        if !self.on(Rule::Class) {
            return self.is_mapped(&class.name);
        }
        let at = Rule::Class.at(self.layout.header(&class.body));
        self.class_obstacle(class).inspect(|why| self.warn(at, why)).is_none()
    }

    pub fn lowered_class(&mut self, class: &'a StmtClassDef) {
        let at = Rule::Class.at(self.layout.header(&class.body));
        let decorators = self.lead_decorators(&class.decorator_list);
        self.lead(at.range.start());
        let made = match self.decorators_can_wait(class) {
            true => self.without_saving(|this| this.made_class(at, class)),
            false => self.made_class(at, class),
        };
        self.apply(at, Code::source(class.name.range), &class.decorator_list, decorators, made);
    }

    fn made_class(&mut self, at: Origin, class: &'a StmtClassDef) -> Code<'a> {
        let name = self.quoted(&class.name);
        let Parts { metaclass, bases, namespace, written, keywords } =
            self.prepare(at, class, name);
        let function = self.temporary(at, "body");
        let body = self.body_as_function(at, class, function, namespace);
        let opening = Opening::Def { is_async: false, name: function, parameters: namespace };
        self.push_generated(Some(at.range), at, opening, body);
        self.emit(self.call_of(at, function, &[namespace]));
        if let Some(written) = written {
            self.when(at, self.relation(at, bases, CmpOp::IsNot, written), true, |this| {
                this.set_index(at, namespace, this.quoted("__orig_bases__"), written)
            });
        }
        let mut arguments = vec![name, bases, namespace];
        arguments.extend(keywords.map(|keywords| self.template(at, "**{}", &[keywords])));
        self.call_of(at, metaclass, &arguments)
    }

    fn prepare(&mut self, at: Origin, class: &'a StmtClassDef, name: Code<'a>) -> Parts<'a> {
        let arguments = self.class_argument_list(at, class);
        let (bases, keywords) = arguments.split_at(class.bases().len());
        let tuple = self.tuple(at, bases);
        if arguments.is_empty() {
            let metaclass = self.standard("type");
            let namespace = self.method(at, metaclass, "__prepare__", &[name, tuple]);
            let namespace = self.save(at, "namespace", namespace);
            return Parts { metaclass, bases: tuple, namespace, written: None, keywords: None };
        }
        let written = (!bases.is_empty()).then(|| self.save(at, "written", tuple));
        let keywords = (!keywords.is_empty())
            .then(|| self.save(at, "keywords", self.call_standard(at, "dict", keywords)));
        let bases = written.map_or(tuple, |written| {
            self.save(at, "bases", self.call_standard(at, "types.resolve_bases", &[written]))
        });
        let arguments = Vec::from_iter([name, bases].into_iter().chain(keywords));
        let holes = [
            self.temporary(at, "prepared"),
            self.call_standard(at, "types.prepare_class", &arguments),
        ];
        self.line(at, "{} = {}  # Calls the metaclass's __prepare__.", &holes);
        let part = |this: &Self, index| this.index(at, holes[0], this.number(index));
        let metaclass = self.save(at, "metaclass", part(self, 0));
        let namespace = self.save(at, "namespace", part(self, 1));
        keywords.into_iter().for_each(|keywords| self.set(at, keywords, part(self, 2)));
        Parts { metaclass, bases, namespace, written, keywords }
    }

    fn body_as_function(
        &mut self,
        at: Origin,
        class: &'a StmtClassDef,
        function: Code<'a>,
        mapping: Code<'a>,
    ) -> &'a [Line<'a>] {
        let (scope, qualname) = (self.scopes.of(class.range), self.qualified(&class.name));
        let place = Place { scope, prefix: self.concat(qualname, "."), in_loop: false };
        let (docstring, rest) = split_docstring(&class.body);
        let is_prepared = self.scopes.namespaces.prepares_classes
            && !class.arguments.as_deref().is_none_or(Arguments::is_empty);
        self.mangle_in_text(class);
        self.frame_body(FrameKind::ClassFunction, place, docstring, &mut |this| {
            let (taken, stored) = (this.names_from_outside(scope), FxHashSet::default());
            this.frame.namespace =
                Some(Namespace { mapping, is_prepared, stored, taken, annotations: None });
            this.frame.drops_globals = this.can_drop_globals(&class.body);
            this.add_entry(at, "__module__", Code::text("__name__"));
            this.add_entry(at, "__qualname__", this.quoted(qualname));
            this.start_annotations(at, rest);
            if !docstring.is_empty() {
                this.add_entry(at, "__doc__", this.dot(at, function, "__doc__"));
            }
            this.outermost_suite(rest);
            this.deferred_annotations(at, rest);
            if this.scopes[scope].symbol("__class__").is_captured {
                this.class_cell(at);
            }
        })
    }

    /// One that the compiler makes.
    fn add_entry(&mut self, at: Origin, name: &'a str, value: Code<'a>) {
        if let Some(namespace) = &mut self.frame.namespace {
            namespace.stored.insert(name);
            let mapping = namespace.mapping;
            self.set_index(at, mapping, self.quoted(name), value);
        }
    }

    /// `super()` reads `__class__` from the function around it, and `type` fills that cell.
    fn class_cell(&mut self, at: Origin) {
        let (variable, reader) = (Code::text("__class__"), self.temporary(at, "get_class"));
        self.line(at, "{} = {}", &[variable, Code::text("None")]);
        let opening = Opening::Def { is_async: false, name: reader, parameters: Code::text("") };
        self.clause(at, opening, |this| this.jump(at, Jump::Return, Some(variable)));
        let cell = self.index(at, self.dot(at, reader, "__closure__"), self.number(0));
        self.add_entry(at, "__classcell__", cell);
    }

    /// The names by which code in the class at `scope` may mean something outside it.
    fn names_from_outside(&self, scope: ScopeId) -> FxHashSet<&'a str> {
        let scopes = self.scopes;
        let inside = scopes.iter().enumerate().skip(scope);
        let inside = inside.take_while(|(id, _)| scopes.outwards(*id).any(|outer| outer == scope));
        let names = inside.flat_map(|(_, inner)| {
            inner.names(|_, symbol| {
                (symbol.is_used() && !symbol.is_local())
                    || (symbol.is_read && inner.kind == ScopeKind::Class)
            })
        });
        names.chain(["__class__", "__name__"]).collect()
    }

    /// `{}`
    fn empty_dict(&self, at: Origin) -> Code<'a> {
        self.helper(at, Function::BuildDict, &[])
    }
}
