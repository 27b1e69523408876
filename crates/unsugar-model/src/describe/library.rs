//! Values of the standard library, NumPy and pandas, read from their storage.

use pyo3::prelude::*;
use unsugar_cpython::{Class, Flag, Object, Raised, Type, name};
use unsugar_record::{self as record, Array, Shape, SmolStr};

use super::{MOST_BITS, bits, name_of, native, repr, stored};

const MOST_COLUMNS: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Library {
    /// Its `repr` is written in C, and asks nothing but its time zone.
    Printable,
    Enum,
    Fraction,
    Path,
    NumpyScalar,
    NumpyArray,
    Pandas,
}

impl Library {
    pub fn of(live: &Type, class: &record::Class) -> Option<Self> {
        let is_native = live.has_flag(Flag::IMMUTABLE);
        Some(match (class.package(), class.name.as_str()) {
            ("datetime", "date" | "datetime" | "time" | "timedelta" | "timezone")
            | ("decimal", "Decimal")
                if is_native =>
            {
                Self::Printable
            }
            ("fractions", "Fraction") => Self::Fraction,
            ("numpy", "ndarray") if is_native => Self::NumpyArray,
            ("numpy", _)
                if is_native
                    && ["number", "bool", "bool_"]
                        .iter()
                        .any(|it| class.extends_from("numpy", it)) =>
            {
                Self::NumpyScalar
            }
            ("pandas", "DataFrame" | "Series") => Self::Pandas,
            _ if class.extends_from("enum", "Enum") => Self::Enum,
            _ if class.extends_from("pathlib", "PurePath") => Self::Path,
            _ => return None,
        })
    }

    pub fn shape(self, object: &Object, class: &record::Class) -> Option<Shape> {
        let class = &class.name;
        let text = match self {
            Self::NumpyArray => return Some(Shape::Array(Box::new(array(object)?))),
            Self::Pandas => return Some(Shape::Array(Box::new(table(object)?))),
            Self::Printable => {
                let zone = native(object, name!("tzinfo")).filter(|zone| !zone.is_none());
                let is_plain = zone.is_none_or(|zone| zone.class().has_flag(Flag::IMMUTABLE));
                return is_plain
                    .then(|| repr(object).filter(|it| it.len() < 200).map(Shape::Literal))?;
            }
            Self::Enum => {
                format!(
                    "{class}.{}",
                    name_of(&*stored(object, name!("_name_")).filter(|it| it.is_str())?)
                )
            }
            Self::Fraction => {
                let part = |name| plain(&*stored(object, name)?);
                format!("{class}({}, {})", part(name!("_numerator"))?, part(name!("_denominator"))?)
            }
            Self::Path => format!("{class}('{}')", path(object)?),
            Self::NumpyScalar => {
                let item = object.class().lookup(name!("item"))?.call(&[object]);
                format!("np.{class}({})", plain(&*item.map_err(Raised::clear).ok()?)?)
            }
        };
        Some(Shape::Literal(text.into()))
    }
}

fn plain(number: &Object) -> Option<SmolStr> {
    let is = |class| number.class().is(class);
    let is_plain =
        is(Type::float()) || is(Type::bool()) || (is(Type::int()) && bits(number)? <= MOST_BITS);
    is_plain.then(|| repr(number))?
}

fn path(path: &Object) -> Option<String> {
    let parts = stored(path, name!("_raw_paths")).or_else(|| stored(path, name!("_parts")))?;
    let parts = (0..).map_while(|index| parts.list_item(index));
    let joined: std::path::PathBuf = parts.map(|part| String::from(name_of(&part))).collect();
    Some(joined.display().to_string())
}

fn array(array: &Object) -> Option<Array> {
    let element = native(array, name!("dtype")).and_then(|dtype| native(&dtype, name!("type")));
    Some(Array {
        shape: native(array, name!("shape"))?.bound().extract().ok()?,
        element: element.and_then(|it| Some(super::class(it.as_type()?).name.clone())),
        columns: Vec::new(),
    })
}

/// A frame or a series keeps its labels in a manager, with the columns first.
fn table(table: &Object) -> Option<Array> {
    let manager = stored(table, name!("_mgr"))?;
    let axes = stored(&manager, name!("axes"))?;
    let axes: Vec<_> = (0..).map_while(|index| axes.list_item(index)).collect();
    let shape =
        axes.iter().rev().map(|axis| labels(axis, 0).map(|it| it.0)).collect::<Option<_>>()?;
    if let [columns, _] = &axes[..] {
        return Some(Array { shape, element: None, columns: labels(columns, MOST_COLUMNS)?.1 });
    }
    let blocks = stored(&manager, name!("blocks"))?;
    let values = stored(blocks.as_tuple()?.first()?, name!("values"))?;
    let by_class = || super::class(values.class()).name.trim_end_matches("Array").into();
    let element = Some(array(&values).and_then(|it| it.element).unwrap_or_else(by_class));
    Some(Array { shape, element, columns: Vec::new() })
}

/// The length of an index, and its labels if they are strings and no more than `most`.
fn labels(index: &Object, most: usize) -> Option<(usize, Vec<SmolStr>)> {
    let codes = || stored(index, name!("_codes"))?.list_item(0);
    let data =
        stored(index, name!("_range")).or_else(codes).or_else(|| stored(index, name!("_data")))?;
    let data = (stored(&data, name!("_ndarray")).or_else(|| stored(&data, name!("_pa_array"))))
        .unwrap_or(data);
    let class = super::class(data.class());
    if class.method("__len__").is_some() {
        return None;
    }
    let length = data.bound().len().ok()?;
    let list = (length <= most).then(|| {
        let method = data
            .class()
            .lookup(name!("tolist"))
            .or_else(|| data.class().lookup(name!("to_pylist")))?;
        method.call(&[&data]).map_err(Raised::clear).ok()
    });
    let list = list.flatten();
    let labels = (0..).map_while(|index| list.as_ref()?.list_item(index));
    let names: Option<_> = labels.map(|label| label.is_str().then(|| name_of(&label))).collect();
    Some((length, names.unwrap_or_default()))
}
