//! Functions, methods and generators.

use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashMap};
use unsugar_cpython::{Class, Object, Shared, interpreter, name, numbering};
use unsugar_record::{Definition, Location, Shape, SmolStr, Value};

use super::{Describer, Reach, name_of, native, slot};

const CO_VARARGS: usize = 4;
const CO_VARKEYWORDS: usize = 8;
const MOST_DEFINITIONS: usize = 1 << 15;

/// By the number of the code, and the address of the function's qualified name.
static KNOWN: Shared<FxHashMap<(u64, usize), Arc<Definition>>> =
    Shared::new(FxHashMap::with_hasher(FxBuildHasher));

pub fn forget_definitions() {
    KNOWN.with(std::mem::take);
}

/// Of a function that is written in Python, or of its code.
pub fn definition(function: &Object) -> Option<Arc<Definition>> {
    let (code, qualified_name) = match interpreter::function_parts(function) {
        Some((code, name)) => (code, Some(name)),
        None => (interpreter::is_code(function).then(|| function.to_owned())?, None),
    };
    let key = (numbering::number(&code), qualified_name.as_ref().map_or(0, |it| it.address()));
    if let Some(known) = KNOWN.with(|known| known.get(&key).cloned()) {
        return Some(known);
    }
    let mut definition = read(&code)?;
    if let Some(name) = qualified_name {
        definition.qualified_name = name_of(&name);
        definition.defaults =
            native(function, name!("__defaults__"))?.as_tuple().map_or(0, <[_]>::len);
    }
    let definition = Arc::new(definition);
    KNOWN.with(|known| {
        if known.len() >= MOST_DEFINITIONS {
            known.clear();
        }
        known.insert(key, definition.clone());
    });
    Some(definition)
}

fn read(code: &Object) -> Option<Definition> {
    let count = |name| native(code, name)?.bound().extract::<usize>().ok();
    let (positional, flags) = (count(name!("co_argcount"))?, count(name!("co_flags"))?);
    let variables = native(code, name!("co_varnames"))?;
    let mut variables = variables.as_tuple()?.iter().map(|name| name_of(name));
    let name = name_of(&*native(code, name!("co_name"))?);
    Some(Definition {
        qualified_name: name.clone(),
        name,
        location: Location {
            file: name_of(&*native(code, name!("co_filename"))?),
            line: count(name!("co_firstlineno"))? as u32,
        },
        positional: variables.by_ref().take(positional).collect(),
        keyword_only: variables.take(count(name!("co_kwonlyargcount"))?).collect(),
        defaults: 0,
        takes_more_positional: flags & CO_VARARGS != 0,
        takes_more_keywords: flags & CO_VARKEYWORDS != 0,
    })
}

impl Describer {
    pub(super) fn method(&mut self, method: &Object) -> Option<Shape> {
        let definition = definition(&*native(method, name!("__func__"))?)?;
        Some(Shape::Method(definition, self.receiver(method)))
    }

    pub(super) fn builtin(&mut self, function: &Object) -> Option<Shape> {
        let name: SmolStr = match function.builtin_function_name() {
            Some(name) => name.to_str().ok()?.into(),
            None => name_of(&*native(function, name!("__name__"))?),
        };
        let is_global = interpreter::builtin_name(function).is_some();
        Some(Shape::Builtin(name, if is_global { Value::None } else { self.receiver(function) }))
    }

    fn receiver(&mut self, method: &Object) -> Value {
        let outer = std::mem::replace(&mut self.reach, Reach::GLANCE);
        let receiver =
            native(method, name!("__self__")).filter(|it| !it.class().is(method.class()));
        let receiver = receiver.map(|it| self.value(&it));
        self.reach = outer;
        receiver.unwrap_or_default()
    }
}

/// `prefix` starts the names of its attributes.
pub fn suspended(generator: &Object, prefix: &str) -> Option<Shape> {
    let part = |name| slot(generator, &[prefix, name].concat());
    let frame = part("_frame").filter(|frame| !frame.is_none());
    Some(Shape::Suspended(definition(&*part("_code")?)?, frame.map(|frame| frame.address())))
}
