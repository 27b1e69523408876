//! The arguments of a call do not fit the parameters.
//!
//! ```python
//! def area(width, height): return width * height
//! area(3, width=4)
//! ```

use super::mismatch::Mismatch;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.raised("TypeError"))?;
    let Some(it) = Mismatch::of(at).filter(|_| !at.message().contains("positional-only")) else {
        return first_of(at, &[no_init, no_keywords, key_arity]);
    };
    let mut finding =
        [unknown_keyword, given_twice, too_few, too_many].iter().find_map(|detect| detect(&it))?;
    let decorated = it.callee.trail().find(|it| it.moment() == Moment::Decorated);
    if let Some(decorated) = decorated.filter(|_| {
        it.callee.value().definition().is_some() && it.callee.name() != Some(&it.function.name)
    }) {
        let (line, callee) = (decorated.line(), it.callee);
        finding.text +=
            &format!(" The decorator on {line} put that function in the place of {callee}.");
    }
    if let Some(partial) = it.partial {
        finding.text += &format!(" {} adds its arguments to those of the call.", partial.cited());
    }
    Some(finding)
}

fn unknown_keyword(it: &Mismatch) -> Option<Finding> {
    let mut names = it.function.positional.iter().chain(&it.function.keyword_only).map(|it| &**it);
    let name = it.keywords.iter().find(|keyword| names.clone().all(|it| it != **keyword))?;
    require(!it.function.takes_more_keywords)?;
    let near = optional(nearest(name, &mut names), |it| format!(" It has `{it}`."));
    found!(Likely, "{} has no parameter named {}.{near}", it.title(), code(name))
}

fn given_twice(it: &Mismatch) -> Option<Finding> {
    let mut filled = it.function.positional.iter().take(it.given);
    let name = filled.find(|name| it.keywords.contains(&name.as_str()))?;
    found!(
        Sure,
        "Positional arguments fill the parameters of {} first, from the left{}. So the keyword \
         gives `{name}` a second value.",
        it.title(),
        filling(it)
    )
}

fn too_few(it: &Mismatch) -> Option<Finding> {
    let (title, missing) = (it.title(), it.missing());
    let Some(name) = missing.first() else { return keyword_only(it) };
    if *it.call.role() == Role::Decorator && it.call.operands().len() == 1 && takes_function(it) {
        return found!(
            Sure,
            "With parentheses, `@{}` first calls {title} with no argument. It expects the \
             function as `{name}`, so it is used without them.",
            literal(it.call.node().text())
        );
    }
    let is_bundle =
        |it: &At| it.value().container().and(it.value().length()) == Some(missing.len() + 1);
    let star = optional(it.call.arguments().find(is_bundle), |bundle| {
        let star = if bundle.value().is_a("dict") { "**" } else { "*" };
        format!(" {bundle} is one argument. A `{star}` before it would unpack it into several.")
    });
    let certainty = if star.is_empty() { Possible } else { Sure };
    found!(certainty, "{title} got no argument for `{name}`{}.{star}", filling(it))
}

/// Whether it calls or returns its first argument, as a decorator does and a factory of them does not.
fn takes_function(it: &Mismatch) -> bool {
    let Some(name) = it.function.positional.first() else { return false };
    let written = it.call.run.written(it.function).into_iter().flat_map(Syntax::descendants);
    let mut uses = written.filter(|it| it.variable().is_some_and(|it| it.name == *name));
    name.starts_with("func")
        || uses.any(|it| it.role == Role::Callee || it.has_parent(Kind::Return))
}

fn keyword_only(it: &Mismatch) -> Option<Finding> {
    let message = it.call.message();
    let name =
        it.function.keyword_only.iter().find(|name| message.contains(&format!("'{name}'")))?;
    found!(
        Sure,
        "`{name}` comes after a `*` in {}, so it is keyword-only: no positional argument fills it.",
        it.title()
    )
}

fn too_many(it: &Mismatch) -> Option<Finding> {
    require(it.surplus() > 0)?;
    let named = listed(it.function.keyword_only.iter().map(|it| code(it)));
    found!(
        if named.is_empty() { Possible } else { Sure },
        "{} takes {}{}, and was given {}.{}",
        it.title(),
        counted(it.function.positional.len(), "positional argument"),
        optional(it.function.positional.first().filter(|_| it.is_bound), |name| format!(
            ", counting {} as `{name}`",
            it.receiver()
        )),
        it.given,
        optional(it.function.keyword_only.first(), |_| format!(
            " {named} can be given only by keyword."
        ))
    )
}

fn filling(it: &Mismatch) -> String {
    optional(Some(it.filling()).filter(|it| !it.is_empty()), |it| format!(": {it}"))
}

fn no_init(at: At) -> Option<Finding> {
    let class = at.called_class().filter(|_| at.message().ends_with("takes no arguments"))?;
    let statement = at.run.definition_of(class)?;
    found!(Likely, fix = statement, "`{}` has no `__init__`, so it takes no arguments.", class.name)
}

fn no_keywords(at: At) -> Option<Finding> {
    let message = at.message();
    let callee = at.callee()?;
    let which = match message.split_once("positional-only arguments passed as keyword arguments: ")
    {
        Some((_, names)) => {
            format!("{callee} takes {} as positional-only", code(names.trim_matches('\'')))
        }
        None if message.ends_with("takes no keyword arguments") => {
            format!("The parameters of {callee} are positional-only")
        }
        None => return None,
    };
    found!(Sure, "{which}: pass the value without its name.")
}

fn key_arity(at: At) -> Option<Finding> {
    let key = at.keyword("key").filter(|_| at.callbacks().len() == 0)?;
    let function = key.value().definition()?;
    require(at.message().contains(&format!("{}() missing", function.name)))?;
    found!(
        Sure,
        fix = key,
        "{} calls its `key` with one argument, a whole item, which is not unpacked or compared \
         with another. {key} needs more.",
        at.callee()?
    )
}
