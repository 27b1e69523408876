//! The probes that do an operator's work, through the model.

use unsugar_cpython::{
    self as cpython, Arguments, Class, Flag, Object, Owned, Raised, Result, Type, boolean, name,
    none,
};
use unsugar_record::{Detail, Function, Moment, NodeId, Outcome, Step, StepKind, Value};

use super::probe::{IsFull, Live};
use crate::Declaration;
use crate::describe::{Describer, Reach};
use crate::recorder::{Recording, aside_from_error, is_scalar};

impl Live {
    pub(super) fn test(&self, value: &Object, is_full: IsFull) -> Result<Owned> {
        match value.as_bool() {
            Some(truth) => {
                self.record(self.probe.node, Moment::Tested, Value::Bool(truth), None, 0, is_full);
                Ok(value.to_owned())
            }
            None => self.perform(
                self.probe.node,
                Moment::Tested,
                Function::Truth,
                &[value],
                is_full,
                Ok,
            ),
        }
    }

    pub(super) fn operate(
        &self,
        function: Function,
        is_negated: bool,
        operands: &[&Object],
        is_full: IsFull,
    ) -> Result<Owned> {
        let node = self.probe.node;
        match (function, operands) {
            (Function::Contains, &[item, container]) => {
                let answer = |found: Owned| Ok(boolean(found.is(boolean(!is_negated))).to_owned());
                self.perform(node, Moment::Evaluated, function, &[container, item], is_full, answer)
            }
            _ => self.perform(node, Moment::Evaluated, function, operands, is_full, Ok),
        }
    }

    pub(super) fn attribute(
        &self,
        object: &Object,
        name: &Object,
        is_full: IsFull,
    ) -> Result<Owned> {
        self.operate(Function::GetAttr, false, &[object, name], is_full)
    }

    pub(super) fn fetch_item(
        &self,
        object: &Object,
        key: &Object,
        is_full: IsFull,
    ) -> Result<Owned> {
        cpython::tuple(&[
            object,
            key,
            &*self.operate(Function::GetItem, false, &[object, key], is_full)?,
        ])
    }

    pub(super) fn augment(
        &self,
        function: Function,
        [object, key, old, value]: [&Object; 4],
        (target, is_attribute): (NodeId, bool),
        is_full: IsFull,
    ) -> Result<Owned> {
        let new = self.operate(function, false, &[old, value], is_full)?;
        let store = if is_attribute { Function::SetAttr } else { Function::SetItem };
        self.perform(target, Moment::Stored, store, &[object, key, &new], is_full, |_| {
            Ok(new.clone())
        })?;
        Ok(none().to_owned())
    }

    /// Calls `function`, and records what `then` makes of its result.
    #[inline(always)]
    fn perform(
        &self,
        node: NodeId,
        moment: Moment,
        function: Function,
        operands: &[&Object],
        is_full: IsFull,
        then: impl FnOnce(Owned) -> Result<Owned>,
    ) -> Result<Owned> {
        let declaration = Declaration::of(function).expect("every operator is declared");
        let arguments = Arguments { positional: operands, keyword_names: &[], keyword_values: &[] };
        let (result, dispatch) = match is_full == Some(true) && !is_routine(function, operands) {
            true => dispatched(declaration, arguments),
            false => (declaration.call(arguments), None),
        };
        let result = result.and_then(then);
        match (&result, is_full) {
            (_, None) => {}
            (Ok(value), Some(full)) => self.succeeded(node, moment, value, dispatch, full),
            (Err(Raised), Some(_)) => self.failed(node, function, operands, dispatch),
        }
        result
    }

    #[inline(never)]
    fn succeeded(
        &self,
        node: NodeId,
        moment: Moment,
        value: &Object,
        dispatch: Dispatch,
        is_full: bool,
    ) {
        let mut describer = Describer::new(self.reach(is_full));
        let value = describer.arrival(value, 1);
        let bytes = describer.weight + dispatch.as_ref().map_or(0, |it| it.1);
        self.record(
            node,
            moment,
            value,
            dispatch.map(|it| Detail::Dispatch(it.0)),
            bytes,
            Some(is_full),
        );
    }

    /// The operands are still at hand, so the first failures get them in full however late they come.
    #[cold]
    fn failed(&self, node: NodeId, function: Function, operands: &[&Object], dispatch: Dispatch) {
        aside_from_error(|error| {
            let is_full = self.fails_in_full();
            let mut bytes = dispatch.as_ref().map_or(size_of::<Detail>(), |it| it.1);
            let mut describe = |object: &Object| {
                let mut describer =
                    Describer::new(if is_full { Reach::THOROUGH } else { Reach::GLANCE });
                let value = describer.value(object);
                bytes += describer.weight + size_of::<Value>();
                value
            };
            let error = error.map(&mut describe).unwrap_or_default();
            let step = Step {
                operands: operands.iter().map(|operand| describe(operand)).collect(),
                outcome: Some(Outcome::Raised(error.clone())),
                ..dispatch.map_or(Step::new(StepKind::Operation(function)), |it| it.0)
            };
            self.record(
                node,
                Moment::Failed,
                error,
                Some(Detail::Dispatch(step)),
                bytes,
                Some(is_full),
            );
        });
    }
}

/// The steps of an operation, and the bytes that they take.
type Dispatch = Option<(Step, usize)>;

#[inline(never)]
fn dispatched(declaration: &Declaration, arguments: Arguments) -> (Result<Owned>, Dispatch) {
    let recording = Recording::new(declaration.function, arguments.positional, Reach::STEP);
    let result = declaration.call_recorded(&recording, arguments);
    let (step, bytes) = recording.finish(&result);
    (result, Some((step, bytes)))
}

/// Whether the steps would tell nothing that the operands and the result do not.
fn is_routine(function: Function, operands: &[&Object]) -> bool {
    let is_native = |object: &Object| object.class().has_flag(Flag::IMMUTABLE);
    match (function, operands) {
        (Function::GetAttr | Function::SetAttr, &[object, name, ..]) => {
            let class = object.class();
            let is_plain = |found: Owned| found.is_plain_method() || !found.is_descriptor();
            !class.is(Type::super_())
                && (is_native(object)
                    || (class.lookup(name).is_none_or(is_plain)
                        && class.lookup(name!("__getattr__")).is_none()))
        }
        (Function::Slice, _) => true,
        (Function::Truth | Function::Not, &[object]) => is_native(object),
        (Function::GetItem | Function::SetItem, &[object, key, ..]) => {
            is_native(object) && is_native(key)
        }
        (_, &[a, b]) => is_scalar(a) && a.class().is(b.class()),
        _ => operands.iter().all(|operand| is_scalar(operand)),
    }
}
