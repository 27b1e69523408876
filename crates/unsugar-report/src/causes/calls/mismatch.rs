//! A call that raised TypeError before its function began, matched against the parameters.

use crate::causes::prelude::*;
use crate::show::Place;
use unsugar_record::Definition;

pub(in crate::causes) struct Mismatch<'t> {
    pub call: At<'t>,
    pub callee: At<'t>,
    /// The call of `functools.partial` that supplies the first arguments.
    pub partial: Option<At<'t>>,
    arguments: Vec<At<'t>>,
    pub function: &'t Definition,
    /// Whether an instance or a class fills the first parameter.
    pub is_bound: bool,
    /// How many positional arguments there are, with that one.
    pub given: usize,
    pub keywords: Vec<&'t str>,
}

impl<'t> Mismatch<'t> {
    pub fn of(call: At<'t>) -> Option<Self> {
        let callee = call.callee().filter(|_| call.raised("TypeError"))?;
        let partial = Some(callee.origin()).filter(|it| it.library("functools") == Some("partial"));
        let callee = partial.map_or(Some(callee), |it| it.argument(0))?;
        let fixed = partial.into_iter().flat_map(|it| it.operands().skip(2));
        let arguments: Vec<_> = fixed.chain(call.operands().skip(1)).collect();
        require(call.callbacks().all(|it| it.frame().name() == "__new__"))?;
        let function = callee.value().definition().or_else(|| {
            let class = callee.value().as_class()?;
            class
                .method("__new__")
                .filter(|_| call.callbacks().len() == 0)
                .or(class.method("__init__"))
        })?;
        // A function that is not watched may have begun, and raised by itself.
        require(call.message().contains("() ") && call.message().contains(" argument"))?;
        let is_bound = !matches!(callee.value().shape(), Shape::Function(_));
        let (mut given, mut keywords) = (usize::from(is_bound), Vec::new());
        for operand in &arguments {
            match operand.role() {
                Role::Argument => given += 1,
                Role::Element => given += operand.value().length()?,
                Role::Keyword(name) => keywords.push(&**name),
                Role::Mapping => {
                    operand.value().all_items()?;
                    keywords.extend(operand.value().elements().filter_map(Value::as_text));
                }
                _ => {}
            }
        }
        Some(Self { call, callee, partial, arguments, function, is_bound, given, keywords })
    }

    /// The positional parameters that need an argument, and got none.
    pub fn missing(&self) -> Vec<&'t str> {
        let names = &self.function.positional;
        let required = names.iter().take(names.len().saturating_sub(self.function.defaults));
        required.skip(self.given).map(|it| &**it).filter(|it| !self.keywords.contains(it)).collect()
    }

    pub fn surplus(&self) -> usize {
        let surplus = self.given.saturating_sub(self.function.positional.len());
        if self.function.takes_more_positional { 0 } else { surplus }
    }

    /// Whether its first parameter has the name that is usual for a method's.
    pub fn has_self(&self) -> bool {
        self.function.positional.first().is_some_and(|it| it == "self" || it == "cls")
    }

    /// What fills the first parameter, if it is bound.
    pub fn receiver(&self) -> &'static str {
        let member =
            self.callee.attribute().and_then(|(object, name)| object.class()?.lookup(name));
        let is_class = matches!(member, Some((_, Member::ClassMethod(_))));
        if is_class || self.function.name == "__new__" { "the class" } else { "the instance" }
    }

    pub fn place(&self) -> Option<Place> {
        self.call.run.show.definition(self.function)
    }

    /// `` `Outbox.send` (line 3) ``
    pub fn title(&self) -> String {
        let name = self.function.qualified_name.rsplit("<locals>.").next().unwrap_or_default();
        let line = optional(self.place(), |it| format!(" ({})", self.call.run.line_of(&it)));
        format!("`{name}`{line}")
    }

    /// `` the instance fills `self` and `3` fills `x` ``
    pub fn filling(&self) -> String {
        let written =
            self.arguments.iter().copied().filter(|it| !matches!(it.role(), Role::Keyword(_)));
        let written = written.take_while(|it| *it.role() == Role::Argument);
        let arguments = self
            .is_bound
            .then(|| self.receiver().to_owned())
            .into_iter()
            .chain(written.map(At::code));
        let pairs = arguments.zip(&self.function.positional);
        listed(pairs.map(|(argument, name)| format!("{argument} fills `{name}`")))
    }
}
