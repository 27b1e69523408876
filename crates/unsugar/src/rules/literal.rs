//! `True` → `bool(1)`, `None` → `types.NoneType()`, `b"ab"` → `bytes("ab", "latin-1")`

use crate::code::{Code, Effect};
use crate::lower::Lowerer;
use crate::{Rule, Version};
use ruff_python_ast::{BytesLiteral, Expr};
use ruff_text_size::Ranged;

/// From here, the `types` module has the type of `None`.
const NONE_TYPE: Version = Version(10);

impl<'a> Lowerer<'a> {
    /// `None` for a number or a string.
    pub fn literal(&self, expr: &Expr) -> Option<Code<'a>> {
        let at = Rule::Literal.at(expr);
        let Expr::BytesLiteral(bytes) = expr else {
            let code = self.template(at, "{}", &[self.singleton(&self.layout.source[at.range])?]);
            return Some(Code { effect: Effect::None, repeatable: true, ..code });
        };
        let parts = bytes.value.iter().map(|part| as_text(part, &self.layout.source[part.range()]));
        let arguments = [self.string(&Vec::from_iter(parts).join(" ")), self.quoted("latin-1")];
        Some(self.call_standard(at, "bytes", &arguments).with_effect(Effect::None))
    }

    /// What stands for `word`, if that is one of the four constants that have a keyword.
    pub fn singleton(&self, word: &str) -> Option<Code<'a>> {
        let (path, arguments) = match word {
            "True" => ("bool", "(1)"),
            "False" => ("bool", "(0)"),
            "None" if self.targets(NONE_TYPE) => ("types.NoneType", "()"),
            "None" => return Some(self.string(self.concat(self.spelt("eval"), "(\"None\")"))),
            "..." => ("Ellipsis", ""),
            _ => return None,
        };
        Some(Code::text(self.concat(self.spelt(path), arguments)))
    }
}

/// A string literal with a character for each byte. `source` is the literal of bytes.
fn as_text(bytes: &BytesLiteral, source: &str) -> String {
    let quoted = source.trim_start_matches(['b', 'B', 'r', 'R']);
    if bytes.flags.prefix().is_raw() {
        return format!("r{quoted}");
    }
    let (mut text, mut rest) = (String::new(), quoted);
    while let Some((before, after)) = rest.split_once('\\') {
        text.extend([before, "\\"]);
        match after.as_bytes() {
            // These are escapes only in a string.
            [letter @ (b'u' | b'U' | b'N'), ..] => text.extend(['\\', char::from(*letter)]),
            // A byte keeps only the last eight bits.
            [digit @ b'4'..=b'7', b'0'..=b'7', b'0'..=b'7', ..] => text.push(char::from(digit - 4)),
            _ => text.push_str(&after[..1]),
        }
        rest = &after[1..];
    }
    text + rest
}
