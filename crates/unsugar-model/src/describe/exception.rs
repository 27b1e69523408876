//! Exceptions, by their arguments: their `__str__` may be the program's.

use unsugar_cpython::{Class, Name, Object, Type, collection, interpreter, name};
use unsugar_record::{self as record, Exception, Shape};

use super::{Describer, Reach, name_of, native, text_from};

const MESSAGE_LENGTH: usize = 400;
const MOST_ARGUMENTS: usize = 8;

impl Describer {
    pub(super) fn exception(&mut self, exception: &Object, class: &record::Class) -> Shape {
        let all = interpreter::exception_arguments(exception);
        let all = all.as_ref().and_then(|it| it.as_tuple()).unwrap_or_default();
        let outer = self.reach;
        let is_message = all.len() == 1 && self.depth == 1 && !class.extends_builtin("KeyError");
        self.reach = Reach {
            text: if is_message { MESSAGE_LENGTH } else { outer.text.max(Reach::BRIEF.text) },
            items: if self.depth == 1 { outer.items.max(MOST_ARGUMENTS) } else { outer.items },
            ..outer
        };
        let count = if self.has_room() { all.len().min(MOST_ARGUMENTS) } else { 0 };
        self.reach.items = self.reach.items.saturating_sub(count);
        let arguments = all[..count].iter().map(|argument| self.value(argument)).collect();
        self.reach.text = outer.text.max(Reach::USUAL.text);
        let [_, context, cause] = interpreter::history(exception);
        let earlier = cause.or(context).filter(|_| outer.reads_objects && self.has_room());
        let earlier = earlier.map(|earlier| self.value(&earlier));
        self.reach.text = outer.text;
        Shape::Exception(Box::new(Exception {
            arguments,
            worded: worded(exception, class),
            earlier,
        }))
    }
}

/// `str` of the built-in exceptions that word a message from fields, if those are plain values.
fn worded(exception: &Object, class: &record::Class) -> Option<String> {
    let fields: &[&Name] = match () {
        () if !class.is_builtin => return None,
        () if class.extends_builtin("SyntaxError") => &[name!("msg")],
        () if class.extends_builtin("UnicodeError") => {
            &[name!("encoding"), name!("reason"), name!("start")]
        }
        () if class.extends_builtin("OSError") => {
            &[name!("errno"), name!("strerror"), name!("filename"), name!("filename2")]
        }
        () => return None,
    };
    let is_plain = |(index, name): (usize, &&Name)| {
        native(exception, name).is_some_and(|it| {
            let is = |class| it.class().is(class);
            let number = is(Type::int()).then(|| it.bound().extract::<i32>().ok()).flatten();
            // Without its first fields, the message is made of the arguments, which may be anything,
            // and the `str` of bytes may warn. Some releases do not check for a negative `start`.
            is(Type::str())
                || match index {
                    0 | 1 => number.is_some(),
                    _ => it.is_none() || is(Type::bytes()) || number >= Some(0),
                }
        })
    };
    let message = fields
        .iter()
        .enumerate()
        .all(is_plain)
        .then(|| text_from(collection::str(exception)).as_deref().map(name_of))??;
    Some(match message.char_indices().nth(MESSAGE_LENGTH) {
        Some((end, _)) => format!("{}…", &message[..end]),
        None => message.into(),
    })
}
