//! Decorates a class before its statement binds the name, by standing in for its metaclass.

use pyo3::exceptions::{PyKeyError, PyRuntimeError, PyTypeError};
use unsugar_cpython::collection::{self, borrowed};
use unsugar_cpython::holder::Holder;
use unsugar_cpython::{
    self as cpython, Arguments, Builtin, Class, Object, Owned, OwnedType, Result, Type,
    interpreter, name, raise,
};

use super::imports::unless;
use super::messages::{raise_quoting, text};
use crate::attribute::getattr_optional;
use crate::recorder::Off;
use crate::subscript::getitem;

/// The list of decorators, the real metaclass, the dict of its keywords, and the `__class__` cell
/// with the class that belongs in it.
static HELD: Holder<5> = Holder::new(c"unsugar.operator.ClassDecorators", METHODS);

#[rustfmt::skip]
static METHODS: &[Builtin] = &[
    builtin!("__prepare__" "($self, name, bases, /)", "The real metaclass's namespace.", |held, arguments| prepare(held, arguments)),
    builtin!("__call__" "($self, name, bases, namespace, /)", "The class, decorated.", |held, arguments| build(held, arguments)),
];

pub fn class_decorators(decorators: &[&Object]) -> Result<Owned> {
    HELD.create([Some(collection::list(decorators)?), None, None, None, None])
}

pub fn decorating(arguments: Arguments) -> Result<Owned> {
    let &[held] = arguments.positional else {
        return Err(cpython::wrong_count("decorating", 1, Some(1), arguments.positional.len()));
    };
    let [_, metaclass, keywords, ..] = HELD.fields(held)?;
    let others = collection::dict()?;
    for (name, value) in arguments.keyword_names.iter().zip(arguments.keyword_values) {
        if collection::same_text(name, name!("metaclass")) {
            metaclass.set(Object::to_owned(value));
        } else {
            collection::dict_set(&others, name, value)?;
        }
    }
    keywords.set(others);
    super::displays::build_dict(&[name!("metaclass"), held])
}

pub fn decorated(held: &Object) -> Result<()> {
    let [.., cell, class] = HELD.fields(held)?;
    (cell.take().zip(class.take()))
        .map_or(Ok(()), |(cell, class)| interpreter::set_cell(&cell, &class))
}

fn prepare(held: &Object, arguments: Arguments) -> Result<Owned> {
    let [_, metaclass, keywords, ..] = HELD.fields(held)?;
    let bases = arguments.positional.get(1).and_then(|bases| bases.as_tuple()).unwrap_or_default();
    let mut chosen = (metaclass.get()).unwrap_or_else(|| {
        bases.first().map_or_else(|| Type::metatype().hold(), |base| base.class().hold()).into()
    });
    if let Some(class) = chosen.as_type() {
        chosen = most_derived(class, bases)?.into();
    }
    metaclass.set(chosen.clone());
    let Some(prepare) = getattr_optional(Off, &chosen, name!("__prepare__"))? else {
        return collection::dict();
    };
    let namespace = call(&prepare, arguments.positional, keywords.get())?;
    match chosen.as_type() {
        Some(class) if !collection::is_mapping(&namespace) => {
            let (class, found) = (class.name(200), namespace.class().name(200));
            raise!(PyTypeError, "{class}.__prepare__() must return a mapping, not {found}")
        }
        _ => Ok(namespace),
    }
}

fn most_derived(metaclass: &Type, bases: &[&Object]) -> Result<OwnedType> {
    bases.iter().try_fold(metaclass.hold(), |winner, base| match base.class() {
        other if winner.is_subtype(other) => Ok(winner),
        other if other.is_subtype(&*winner) => Ok(other.hold()),
        _ => raise!(
            PyTypeError,
            "metaclass conflict: the metaclass of a derived class must be a (non-strict) \
             subclass of the metaclasses of all its bases"
        ),
    })
}

fn build(held: &Object, arguments: Arguments) -> Result<Owned> {
    let [decorators, metaclass, keywords, displaced_cell, displaced_class] = HELD.fields(held)?;
    let (&[name, _, namespace], Some(metaclass), Some(decorators)) =
        (arguments.positional, metaclass.take(), decorators.take())
    else {
        return raise!(PyTypeError, "only a class statement can call this, and only once");
    };
    // Read past any override, and before the metaclass can remove it.
    let mut cell = match collection::is_dict(namespace) {
        true => namespace.dict_item(name!("__classcell__"))?,
        false => None,
    };
    let class = call(&metaclass, arguments.positional, keywords.take())?;
    if let Some(cell) =
        cell.as_deref().filter(|cell| interpreter::is_cell(cell) && class.as_type().is_some())
    {
        check_cell(cell, name, &class)?;
    }
    let mut pending: Vec<Owned> = collection::list_items(&decorators).collect();
    drop(decorators);
    let mut result = class.clone();
    while let Some(decorator) = pending.pop() {
        result = decorator.call(&[&result])?;
    }
    if result.is(&class) || result.as_type().is_none() {
        return Ok(result);
    }
    // The statement insists that the cell holds the class which it binds.
    if cell.is_none() && !namespace.class().is(Type::dict()) {
        cell = unless::<PyKeyError>(getitem(Off, namespace, name!("__classcell__")))?;
    }
    if let Some(cell) = cell.filter(|cell| interpreter::is_cell(cell)) {
        displaced_class.set(interpreter::cell_value(&cell));
        interpreter::set_cell(&cell, &result)?;
        displaced_cell.set(cell);
    }
    Ok(result)
}

fn check_cell(cell: &Object, name: &Object, class: &Object) -> Result<()> {
    let shown = |object| {
        Result::Ok(text(&collection::repr(object)?.text().chars().take(200).collect::<String>()))
    };
    match interpreter::cell_value(cell) {
        Some(held) if held.is(class) => Ok(()),
        Some(held) => raise_quoting::<PyTypeError, _>(
            "__class__ set to {} defining {} as {}",
            &[&*shown(&held)?, &*shown(name)?, &*shown(class)?],
        ),
        None => raise_quoting::<PyRuntimeError, _>(
            "__class__ not set defining {} as {}. Was __classcell__ propagated to type.__new__?",
            &[&*shown(name)?, &*shown(class)?],
        ),
    }
}

/// `function(*positional, **keywords)`
fn call(function: &Object, positional: &[&Object], keywords: Option<Owned>) -> Result<Owned> {
    let entries = keywords.map(|keywords| collection::dict_entries(&keywords));
    let (names, values): (Vec<_>, Vec<_>) = entries.into_iter().flatten().unzip();
    function.call_with(Arguments {
        positional,
        keyword_names: borrowed(&names),
        keyword_values: borrowed(&values),
    })
}
