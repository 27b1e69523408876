//! The arguments of a call do not fit the parameters. In a method, the instance is the first.
//!
//! ```python
//! class Outbox:
//!     def send(message): return message
//! Outbox().send("hello")
//! ```

use crate::causes::prelude::*;
use unsugar_record::Definition;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let callee = at.callee().filter(|_| {
        at.raised("TypeError") && at.callbacks().all(|it| it.frame().name() == "__new__")
    })?;
    let value = callee.value();
    let class = value.as_class();
    let function = value.definition().or_else(|| {
        class?.method("__new__").filter(|_| at.callbacks().len() == 0).or(class?.method("__init__"))
    });
    let Some(function) = function else {
        require(
            class?.first_of(&["__init__"])?.name == "object"
                && class?.first_of(&["__new__"])?.name == "object"
                && at.operands().len() > 1,
        )?;
        return found!(
            Likely,
            fix = at.run.definition_of(class?),
            "`{}` has no `__init__`, so it takes no arguments.",
            class?.name
        );
    };
    let spread = at
        .operands()
        .filter(|it| *it.role() == Role::Element)
        .map(|it| it.value().length())
        .sum::<Option<usize>>()?;
    let implicit = usize::from(!matches!(value.shape(), Shape::Function(_)));
    let (given, names) = (implicit + at.arguments().count() + spread, &function.positional);
    let keywords: Vec<&str> = at
        .operands()
        .flat_map(|it| match it.role() {
            Role::Keyword(name) => vec![&**name],
            Role::Mapping => it.value().elements().filter_map(Value::as_text).collect(),
            _ => Vec::new(),
        })
        .collect();
    let required = &names[..names.len().saturating_sub(function.defaults)];
    let missing: Vec<_> =
        required.iter().skip(given).filter(|it| !keywords.contains(&it.as_str())).collect();
    let surplus =
        if function.takes_more_positional { 0 } else { given.saturating_sub(names.len()) };
    let twice = names.iter().take(given).position(|it| keywords.contains(&it.as_str()));
    let unknown = keywords.iter().find(|it| {
        !function.takes_more_keywords
            && !names.iter().chain(&function.keyword_only).any(|name| name == *it)
    });
    let place = at.run.show.definition(function);
    let title = format!(
        "`{}`{}",
        function.qualified_name.rsplit("<locals>.").next()?,
        place.as_ref().map(|it| format!(" ({})", at.run.line_of(it))).unwrap_or_default()
    );
    let filling = filling(at, function, implicit);
    let owner = callee.object();
    let is_self = |name: &str| matches!(name, "self" | "cls");
    match (missing.first(), twice, unknown) {
        (.., Some(name)) => {
            let near = nearest(name, names.iter().chain(&function.keyword_only).map(|it| &**it))
                .map(|it| format!(" It has `{it}`."))
                .unwrap_or_default();
            found!(
                Likely,
                "{title} has no parameter named `{name}`.{near}{}",
                replaced(callee, function)
            )
        }
        (_, Some(index), _) => found!(
            Sure,
            "Positional arguments fill the parameters of {title} first, from the left: {filling}. \
             So the keyword gives `{}` a second value.",
            names[index]
        ),
        (Some(_), ..)
            if implicit == 0
                && is_self(&names[0])
                && let Some(class) = owner.filter(|it| it.value().as_class().is_some()) =>
        {
            let taken = at.argument(0).map_or("nothing fills `self`".to_owned(), |it| {
                format!("{} was taken as `{}`", it.with_value(), names[0])
            });
            found!(
                Sure,
                fix = class.binding().filter(|it| it.node().statement().kind == Kind::Assign).or(
                    Some(class.origin()).filter(
                        |it| *it.role() != Role::Target && !matches!(it.kind(), Kind::Class(_))
                    )
                ),
                "{} is the class itself, not an instance: no parentheses made one. On the class, \
                 {title} is a plain function with no instance bound to it, so {taken}.",
                class.code()
            )
        }
        (Some(name), ..) if implicit == 0 && is_self(&names[0]) && owner.is_some() => found!(
            Sure,
            fix = callee.binding(),
            "{title} was found on the instance, or is static, so it is not bound: `self` is \
             passed only to a function that is found on the class. So `{name}` is missing."
        ),
        (Some(name), ..) => {
            let bundle = at.arguments().find(|it| {
                it.value().length() == Some(missing.len() + 1) && it.value().container().is_some()
            });
            let star = bundle.map(|it| {
                format!(
                    " {} is one argument. A `{}` before it would unpack it into several.",
                    it.code(),
                    if it.value().is_a("dict") { "**" } else { "*" }
                )
            });
            let order = Some(&filling)
                .filter(|it| !it.is_empty())
                .map(|it| format!(": {it}"))
                .unwrap_or_default();
            found!(
                if star.is_some() { Sure } else { Possible },
                "{title} got no argument for `{name}`{order}.{}{}",
                star.unwrap_or_default(),
                replaced(callee, function)
            )
        }
        _ if surplus == 0 => None,
        _ if surplus == 1 && implicit == 1 && !names.first().is_some_and(|it| is_self(it)) => {
            match callee
                .binding()
                .filter(|it| !matches!(it.node().statement().kind, Kind::Function(_)))
            {
                Some(stored) => found!(
                    Sure,
                    fix = stored,
                    "{} ({}) made the function a class attribute, and so a method: called on an \
                     instance, it is bound, and gets that instance as an extra first argument \
                     (`self`). `staticmethod` prevents that.",
                    code(stored.node().statement().text()),
                    stored.line()
                ),
                None => found!(
                    Sure,
                    fix = place,
                    "A method gets its instance as an implicit first argument, and {title} has no \
                     `self` parameter to take it. So it was given {given} arguments, one too many."
                ),
            }
        }
        _ if let Some(many) =
            at.operands().find(|it| *it.role() == Role::Element && it.value().is_a("str")) =>
        {
            found!(
                Sure,
                "`*` unpacked the string {} into its characters, each a separate argument, which \
                 is too many for {title}.",
                many.shown()
            )
        }
        _ if implicit == 1
            && owner.and_then(At::life).is_some_and(|it| {
                at.argument(0).and_then(At::life) == Some(it)
                    || owner.is_some_and(|it| it.builtin() == Some("super"))
                        && at.argument(0).and_then(At::name) == Some("self")
            }) =>
        {
            found!(
                Sure,
                "{} is a bound method, which passes the instance as `self` by itself. Passing it \
                 again gives {title} one argument too many.",
                callee.code()
            )
        }
        _ => {
            let named = listed(function.keyword_only.iter().map(|it| code(it)));
            let named = if named.is_empty() {
                named
            } else {
                format!(" {named} can be given only by keyword.")
            };
            found!(
                if named.is_empty() { Possible } else { Sure },
                "{title} takes {}{}, and was given {given}.{named}{}",
                counted(names.len(), "positional argument"),
                if implicit == 1 { ", counting the instance as `self`" } else { "" },
                replaced(callee, function)
            )
        }
    }
}

/// `` the instance fills `self`, and 3 fills `x` ``
fn filling(call: At, function: &Definition, implicit: usize) -> String {
    let arguments = std::iter::repeat_n("the instance".to_owned(), implicit)
        .chain(call.arguments().map(At::code));
    listed(
        arguments
            .zip(&function.positional)
            .map(|(argument, name)| format!("{argument} fills `{name}`")),
    )
}

/// Where what is called is not the function that its name was defined as.
fn replaced(callee: At, function: &Definition) -> String {
    let decorated = callee
        .trail()
        .find(|it| it.moment() == Moment::Decorated)
        .filter(|_| callee.name() != Some(&function.name));
    decorated
        .map(|it| {
            format!(
                " The decorator on {} put that function in the place of {}.",
                it.line(),
                callee.code()
            )
        })
        .unwrap_or_default()
}
