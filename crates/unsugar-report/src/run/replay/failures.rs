//! Which node raised an exception that only a traceback's line tells of.

use super::super::FrameId;
use super::Replay;
use unsugar_record::outline::{Kind, Role, Syntax};
use unsugar_record::{Detail, Event, Moment, Value};

impl<'t> Replay<'t> {
    pub(super) fn failed_node(&self, frame: FrameId, event: &Event) -> Syntax<'t> {
        let facts = &self.run.frames[frame as usize];
        let outline = &*self.run.files[facts.file as usize].outline;
        let top = outline.node(outline.scopes[facts.scope as usize].node);
        let Some(&Detail::Traceback(line, ref library)) = event.detail.as_deref() else {
            return top;
        };
        let is_on_line = |node: &Syntax| (node.lines.0..=node.lines.1).contains(&line);
        let last = self.last_event(frame).map(|id| (self.run.events[id as usize], self.node(id)));
        if let Some((Event { moment: Moment::Failed, value, .. }, node)) = last
            && value.is_same(&event.value)
        {
            return node;
        }
        let is_own = library.is_none()
            && event.value.identity().is_none_or(|it| !self.exceptions.contains_key(&it));
        let name = || {
            let is_missing =
                |node: &Syntax| node.variable().is_some_and(|it| names(&event.value, &it.name));
            let is_read = |node: &Syntax| {
                !node.is_target()
                    || matches!(node.statement().kind, Kind::Augmented(_) | Kind::Delete)
            };
            (is_own && event.value.is_a("NameError"))
                .then(|| top.descendants().filter(is_on_line).filter(is_read).find(is_missing))?
        };
        // Whatever takes the last value as its last operand was under way.
        let under_way = || {
            let (_, operand) = last.filter(|it| {
                matches!(it.0.moment, Moment::Evaluated | Moment::Tested | Moment::Decorated)
            })?;
            let whole = match operand.kind {
                Kind::Function(_) | Kind::Class(_) => operand,
                _ => operand
                    .outwards()
                    .skip(1)
                    .find(|it| !matches!(it.kind, Kind::Starred | Kind::Slice))?,
            };
            let is_over = matches!(whole.kind, Kind::Expression | Kind::If | Kind::While)
                || whole.is_target() && whole.statement().kind == Kind::For;
            let is_raising = whole
                .statement()
                .descendants()
                .take_while(|it| it.kind != Kind::Block)
                .any(|it| is_on_line(&it));
            let is_decorated = whole.children_as(Role::Decorator).any(|it| is_on_line(&it));
            (!is_over && (is_raising || is_decorated)).then_some(whole)
        };
        let statement = || {
            let is_here = |node: &Syntax| {
                node.scope == facts.scope && node.is_statement()
                    || matches!(node.kind, Kind::Clause { .. })
            };
            top.descendants().filter(is_here).find(is_on_line)
        };
        name().or_else(under_way).or_else(statement).unwrap_or(top)
    }
}

/// Whether a NameError is about that variable. Only its message says, for an unbound local.
fn names(error: &Value, variable: &str) -> bool {
    let message = error.as_exception().and_then(|it| it.arguments.first()?.as_text());
    message.is_some_and(|message| message.split('\'').nth(1) == Some(variable))
}
