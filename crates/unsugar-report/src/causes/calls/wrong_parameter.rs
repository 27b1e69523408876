//! Positional arguments are matched by position, whatever their names or their meaning.
//!
//! ```python
//! def label(width, height): return f"{width} wide"
//! width, height = 3, 5
//! print(label(height, width))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (frame, name) = (at.frame(), at.name().filter(|_| at.moment() == Moment::Bound)?);
    let call = frame.made_by()?;
    match at.role() {
        Role::Parameter(Parameter::Positional) => {
            let argument = at.source().filter(|it| *it.role() == Role::Argument)?;
            let others = || frame.parameters().filter(|it| *it != at);
            let namesake = others().find(|it| {
                it.name() == argument.name()
                    && it.source().is_none_or(|it| it.name() != argument.name())
            });
            let default = |it: At<'_>| {
                it.node()
                    .outline
                    .nodes
                    .get(it.node().end as usize)
                    .filter(|it| it.role == Role::Default)
                    .map(|_| it.node().end)
            };
            let own_default =
                default(at).and_then(|id| at.run.runs(at.node().outline.node(id)).next_back());
            let is_misfit = own_default.is_some_and(|it| {
                !it.value().is_none()
                    && it.value().type_name() != at.value().type_name()
                    && it.value().as_number().and(at.value().as_number()).is_none()
            });
            let fitting = others().find(|it| {
                is_misfit
                    && it
                        .binding_default()
                        .is_some_and(|it| it.value().type_name() == at.value().type_name())
            });
            let meant = namesake.or(fitting)?;
            found!(
                Sure,
                fix = argument,
                "Positional arguments are matched by their order, not by name or type. In {} \
                 ({}), {} filled the parameter `{name}` of {}, and not {}, which got {}. A \
                 keyword argument names its parameter.",
                call.code(),
                call.line(),
                argument.with_value(),
                frame.title(),
                meant.code(),
                meant.shown()
            )
        }
        Role::Parameter(Parameter::Rest) => {
            let ([only], [argument]) =
                (at.value().all_items()?, &at.operands().collect::<Vec<_>>()[..])
            else {
                let text = at.operands().find(|it| {
                    *it.role() == Role::Element
                        && it.value().as_text().is_some_and(|it| it.len() > 1)
                })?;
                return found!(
                    Sure,
                    fix = text,
                    "`*` in {} ({}) unpacked the string {} into its characters, each a separate \
                     argument.",
                    call.code(),
                    call.line(),
                    text.shown()
                );
            };
            require(
                *argument.role() == Role::Argument && (only.is_a("tuple") || only.is_a("list")),
            )?;
            let is_forwarded =
                argument.binding().is_some_and(|it| *it.role() == Role::Parameter(Parameter::Rest));
            found!(
                if is_forwarded { Sure } else { Likely },
                fix = *argument,
                "{} ({}) passes the {} {} without a `*`, so it is not unpacked: it arrives as a \
                 single argument, and `*{name}` is the tuple {}.",
                call.code(),
                call.line(),
                only.type_name(),
                argument.code(),
                at.shown()
            )
        }
        _ => {
            let extra = frame
                .parameters()
                .find(|it| {
                    matches!(it.role(), Role::Parameter(Parameter::Keywords | Parameter::Rest))
                        && it.value().length() > Some(0)
                })
                .filter(|_| at.binding_default().is_some())?;
            require(
                extra.value().is_a("tuple")
                    && *at.role() == Role::Parameter(Parameter::KeywordOnly)
                    && extra.value().items().last()?.type_name() == at.value().type_name(),
            )?;
            found!(
                Likely,
                fix = call,
                "`{name}` comes after `*{}`, so it is keyword-only. Every positional argument of \
                 {} ({}) went into that, and `{name}` kept its default, {}.",
                extra.name()?,
                call.code(),
                call.line(),
                at.shown()
            )
        }
    }
}
