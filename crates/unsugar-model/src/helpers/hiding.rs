//! Keeps a lowering's temporaries from the built-in functions that read the calling frame, and
//! from code that is given the module's globals.

use unsugar_cpython::collection::{self, same_text};
use unsugar_cpython::{
    self as cpython, Arguments, Builtin, Class, Object, Owned, Result, Type, interpreter, name,
    none,
};

use crate::attribute::getattr;
use crate::recorder::Off;

/// From 3.13, `eval` and `exec` take their namespaces by keyword too.
const NAMESPACES_BY_KEYWORD: bool = cfg!(Py_3_13);

/// What a stand-in does, given the real function and the names to hide.
type StandIn = fn(&Object, &[&Object], Arguments) -> Result<Owned>;

pub fn hiding(function: &Object, names: &[&Object]) -> Result<Owned> {
    #[rustfmt::skip]
    static STAND_INS: [Builtin; 3] = [
        builtin!("locals" "(*args, **kwargs)", "locals or vars, with some variables hidden.", |held, arguments| run(locals, held, arguments)),
        builtin!("dir" "(*args, **kwargs)", "dir, with some variables hidden.", |held, arguments| run(dir, held, arguments)),
        builtin!("eval" "(*args, **kwargs)", "eval or exec, with some variables hidden.", |held, arguments| run(eval, held, arguments)),
    ];
    let stand_in = match interpreter::builtin_name(function).map(|name| name.to_bytes()) {
        Some(b"locals" | b"vars") => &STAND_INS[0],
        Some(b"dir") => &STAND_INS[1],
        Some(b"eval" | b"exec") => &STAND_INS[2],
        _ => return Ok(function.to_owned()),
    };
    create(stand_in, function, names)
}

pub fn visible(namespace: &Object, names: &[&Object]) -> Result<Owned> {
    if !namespace.is(&interpreter::frame_globals()) || !namespace.class().is(Type::dict()) {
        return Ok(namespace.to_owned());
    }
    let copy = Type::dict().call(&[namespace])?;
    remove(&copy, names).map(|()| copy)
}

pub fn setting_aside(function: &Object, names: &[&Object]) -> Result<Owned> {
    #[rustfmt::skip]
    static STAND_IN: Builtin = builtin!("call" "(*args, **kwargs)", "A call with some globals set aside.", |held, arguments| run(call_without, held, arguments));
    create(&STAND_IN, function, names)
}

fn call_without(function: &Object, names: &[&Object], arguments: Arguments) -> Result<Owned> {
    let (globals, aside) = (interpreter::frame_globals(), collection::dict()?);
    for name in names {
        if let Some(value) = globals.dict_item(name)? {
            collection::dict_set(&aside, name, &value)?;
            collection::dict_delete(&globals, name)?;
        }
    }
    let result = function.call_with(arguments).map_err(interpreter::catch);
    collection::dict_update(&globals, &aside)?;
    result.map_err(interpreter::reraise)
}

fn create(stand_in: &'static Builtin, function: &Object, names: &[&Object]) -> Result<Owned> {
    let held = cpython::tuple(&[&[function], names].concat())?;
    stand_in.create(&held, name!("unsugar.operator"))
}

fn run(stand_in: StandIn, held: &Object, arguments: Arguments) -> Result<Owned> {
    let Some([function, names @ ..]) = held.as_tuple() else {
        unreachable!("`create` made the tuple")
    };
    stand_in(function, names, arguments)
}

fn locals(function: &Object, names: &[&Object], arguments: Arguments) -> Result<Owned> {
    let namespace = function.call_with(arguments)?;
    if arguments.positional.is_empty() && in_function()? {
        remove(&namespace, names)?;
    }
    Ok(namespace)
}

fn dir(function: &Object, names: &[&Object], arguments: Arguments) -> Result<Owned> {
    let listed = function.call_with(arguments)?;
    if !arguments.positional.is_empty() {
        return Ok(listed);
    }
    if !cfg!(Py_3_13) && in_function()? {
        // `dir` has refreshed the frame's own snapshot, which would keep the temporaries alive.
        remove(&*interpreter::frame_locals()?, names)?;
    }
    let is_visible = |name: &Owned| !names.iter().any(|hidden| same_text(name, hidden));
    let visible: Vec<_> = collection::list_items(&listed).filter(is_visible).collect();
    collection::list(collection::borrowed(&visible))
}

fn eval(function: &Object, names: &[&Object], arguments: Arguments) -> Result<Owned> {
    let is_namespace =
        |name: &Object| same_text(name, name!("globals")) || same_text(name, name!("locals"));
    let keywords = arguments.keyword_names.iter().zip(arguments.keyword_values);
    let (named, others): (Vec<_>, Vec<_>) =
        keywords.partition(|(name, _)| NAMESPACES_BY_KEYWORD && is_namespace(name));
    let [source, given @ ..] = arguments.positional else {
        return function.call_with(arguments);
    };
    let mut namespaces = given.iter().chain(named.iter().map(|(_, value)| *value));
    if given.len() + named.len() > 2
        || namespaces.any(|namespace| !namespace.is_none())
        || !in_function()?
    {
        return function.call_with(arguments);
    }
    let visible = interpreter::frame_locals()?;
    remove(&visible, names)?;
    let (keyword_names, keyword_values): (Vec<&Object>, Vec<&Object>) = others.into_iter().unzip();
    function.call_with(Arguments {
        positional: &[source, none(), &visible],
        keyword_names: &keyword_names,
        keyword_values: &keyword_values,
    })
}

/// Whether the caller is a function, whose `locals()` is a snapshot and not its real namespace.
pub fn in_function() -> Result<bool> {
    let code = getattr(Off, &*interpreter::frame()?, name!("f_code"))?;
    interpreter::is_function_code(&code)
}

fn remove(snapshot: &Object, names: &[&Object]) -> Result<()> {
    for name in names {
        if collection::is_dict(snapshot) && snapshot.dict_item(name)?.is_some() {
            collection::dict_delete(snapshot, name)?;
        }
    }
    Ok(())
}
