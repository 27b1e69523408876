//! What a call called, and with what.

use super::{At, Frame};
use unsugar_record::outline::{Kind, Role};
use unsugar_record::{Container, Shape, Value};

/// The methods by which a built-in container changes itself.
const CHANGING_METHODS: &str = "append appendleft extend extendleft insert remove pop \
popleft popitem clear sort reverse rotate update add \
discard setdefault move_to_end subtract difference_update \
intersection_update symmetric_difference_update __setitem__ \
__delitem__";

pub(super) fn changes_container(receiver: &Value, method: &str) -> bool {
    let is_own = receiver
        .class()
        .and_then(|class| class.lookup(method))
        .is_some_and(|it| it.0.is_builtin || it.0.module == "collections");
    is_own
        && matches!(
            receiver.container(),
            Some(Container::List | Container::Dict | Container::Set | Container::Deque)
        )
        && CHANGING_METHODS.split_whitespace().any(|it| it == method)
}

impl<'t> At<'t> {
    pub fn callee(self) -> Option<At<'t>> {
        self.operands().next().filter(|it| *self.kind() == Kind::Call && *it.role() == Role::Callee)
    }

    /// The positional arguments that have no star.
    pub fn arguments(self) -> impl DoubleEndedIterator<Item = At<'t>> + Clone {
        self.operands().filter(|it| *it.role() == Role::Argument)
    }

    pub fn argument(self, index: usize) -> Option<At<'t>> {
        self.arguments().nth(index)
    }

    pub fn keyword(self, name: &str) -> Option<At<'t>> {
        self.operands().find(|it| matches!(it.role(), Role::Keyword(keyword) if keyword == name))
    }

    /// The name of the built-in function or type that it calls, however that is bound.
    pub fn builtin(self) -> Option<&'t str> {
        match self.callee()?.value().shape() {
            Shape::Builtin(name, Value::None) => Some(name),
            Shape::Class(class) if class.is_builtin => Some(&class.name),
            _ => None,
        }
    }

    /// The name of the function or class that it calls, if that is from `package`.
    pub fn library(self, package: &str) -> Option<&'t str> {
        let callee = self.callee()?.value();
        let (name, is_from) = match callee.shape() {
            Shape::Builtin(name, owner) => {
                (name, owner.as_module()?.name.trim_start_matches('_') == package)
            }
            Shape::Class(class) => {
                (&class.name, class.package().trim_start_matches('_') == package)
            }
            Shape::Function(function) => {
                let file = crate::show::imported_as(&function.location.file);
                (
                    &function.name,
                    file.strip_prefix(package).is_some_and(|rest| rest.starts_with(['/', '.'])),
                )
            }
            _ => return None,
        };
        is_from.then_some(name)
    }

    /// The object whose method it calls, and the method's name.
    pub fn method(self) -> Option<(At<'t>, &'t str)> {
        let callee = self.callee()?;
        let receiver = callee.object().filter(|it| it.value().as_module().is_none())?;
        Some((receiver, callee.name()?))
    }

    /// The same, where the method is a built-in type's own.
    pub fn builtin_method(self) -> Option<(At<'t>, &'t str)> {
        self.method().filter(|_| {
            self.callee().is_some_and(|it| matches!(it.value().shape(), Shape::Builtin(..)))
        })
    }

    /// The name of the built-in function, or built-in type's method, that it calls.
    pub fn builtin_name(self) -> Option<&'t str> {
        self.builtin().or(self.builtin_method().map(|it| it.1))
    }

    /// The run of the watched function that it calls itself.
    pub fn called(self) -> Option<Frame<'t>> {
        let callee = self.callee()?.value();
        let function = callee.definition().or_else(|| callee.as_class()?.method("__init__"))?;
        self.callbacks()
            .map(At::frame)
            .find(|frame| super::frame::is_code_of(frame.node(), function))
    }

    /// Itself, and the nearest few calls that it ran inside.
    pub fn with_callers(self) -> impl Iterator<Item = At<'t>> {
        [self].into_iter().chain(self.frame().outwards().take(3).filter_map(Frame::made_by))
    }

    /// For a parameter, the default that it got.
    pub fn binding_default(self) -> Option<At<'t>> {
        self.source()
            .filter(|it| *it.role() == Role::Default && matches!(self.role(), Role::Parameter(_)))
    }

    /// Whether it calls a method that takes an item out of a container.
    pub fn takes_out(self) -> bool {
        self.method().is_some_and(|(_, name)| name.starts_with("pop"))
            || self.builtin() == Some("next")
    }

    /// For an event that changed an object, the expression by which it reached that.
    pub fn changed(self, life: super::Life) -> Option<At<'t>> {
        let receiver = self.method().map(|(receiver, _)| receiver);
        receiver
            .into_iter()
            .chain(self.operands())
            .find(|it| it.life().is_some_and(|it| it.id == life.id))
    }
}
