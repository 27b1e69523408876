//! The files of a wheel's `.dist-info` that say what it runs on.
//!
//! <https://packaging.python.org/en/latest/specifications/core-metadata/>

use super::tags;
use std::collections::BTreeSet;
use unsugar::Version;

/// Fields as in an email, and what follows them.
struct Fields<'a> {
    /// Each with its continuation lines and its line ending.
    fields: Vec<String>,
    body: &'a str,
    newline: &'static str,
}

impl<'a> Fields<'a> {
    fn parse(text: &'a str) -> Self {
        let is_crlf = text.split('\n').next().is_some_and(|line| line.ends_with('\r'));
        let newline = if is_crlf { "\r\n" } else { "\n" };
        let (mut fields, mut length) = (Vec::<String>::new(), 0);
        for line in text.split_inclusive('\n').take_while(|line| !line.starts_with(['\r', '\n'])) {
            length += line.len();
            let line = [line.trim_end_matches(['\r', '\n']), newline].concat();
            match fields.last_mut().filter(|_| line.starts_with([' ', '\t'])) {
                Some(field) => *field += &line,
                None => fields.push(line),
            }
        }
        Self { fields, body: &text[length..], newline }
    }

    /// Puts what `change` makes of the values of `name` where the first of them stood.
    fn replace<E>(
        &mut self,
        name: &str,
        change: impl FnOnce(Vec<String>) -> Result<Vec<String>, E>,
    ) -> Result<(), E> {
        let is_named = |field: &String| {
            field.split(':').next().is_some_and(|it| it.eq_ignore_ascii_case(name))
        };
        let first = self.fields.iter().position(is_named).unwrap_or(self.fields.len());
        let old = self.fields.extract_if(.., |field| is_named(field));
        let values = change(old.map(|field| field[name.len() + 1..].trim().to_owned()).collect())?;
        self.fields
            .splice(first..first, values.iter().map(|it| format!("{name}: {it}{}", self.newline)));
        Ok(())
    }

    fn text(&self) -> String {
        self.fields.concat() + self.body
    }
}

/// `METADATA`, for the target and with the `requirements`.
pub fn metadata(
    text: &str,
    target: Version,
    requirements: &BTreeSet<&str>,
) -> Result<String, String> {
    let mut fields = Fields::parse(text);
    fields.replace("Requires-Python", |old| {
        requires_python(&old.join(","), target).map(|new| vec![new])
    })?;
    fields.replace("Requires-Dist", |mut values| {
        let missing = requirements.iter().filter(|it| !values.iter().any(|value| value == *it));
        values.extend(Vec::from_iter(missing.map(|it| (*it).to_owned())));
        Ok::<_, String>(values)
    })?;
    Ok(fields.text())
}

/// `WHEEL`, with its tags lowered.
pub fn wheel(text: &str, target: Version) -> Result<String, String> {
    let mut fields = Fields::parse(text);
    fields.replace("Tag", |old| {
        let lowered = old.iter().map(|tag| tags::lowered(tag, target));
        lowered.collect::<Result<BTreeSet<_>, _>>().map(Vec::from_iter)
    })?;
    Ok(fields.text())
}

/// Brings the lower bound down to the target, and keeps the rest.
fn requires_python(old: &str, target: Version) -> Result<String, String> {
    let (mut clauses, mut lower_bound) = (Vec::new(), None);
    for clause in old.split(',').map(str::trim).filter(|clause| !clause.is_empty()) {
        let version = clause.trim_start_matches(['<', '>', '=', '!', '~', ' ']);
        let operator = clause[..clause.len() - version.len()].trim();
        let numbers: Vec<u32> = version
            .split('.')
            .map_while(|part| part.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok())
            .collect();
        let number = |index: usize| numbers.get(index).copied().unwrap_or_default();
        let admits_target = (number(0), number(1)) <= (3, target.0.into());
        match operator {
            _ if numbers.is_empty() => return Err(format!("cannot read Requires-Python: {old}")),
            "!=" if (number(0), number(1), numbers.len()) == (3, target.0.into(), 2) => {}
            "<" | "<=" | "!=" => clauses.push(clause.to_owned()),
            ">" | ">=" | "~=" | "==" | "===" if admits_target => {
                lower_bound = Some(clause.to_owned())
            }
            ">" | ">=" => {}
            "~=" if numbers.len() == 2 => clauses.push("<4".to_owned()),
            "~=" | "==" | "===" => clauses.push(format!("<3.{}", number(1).saturating_add(1))),
            _ => return Err(format!("cannot read Requires-Python: {old}")),
        }
    }
    clauses.insert(0, lower_bound.unwrap_or_else(|| format!(">={target}")));
    Ok(clauses.join(","))
}

#[test]
fn only_the_lower_bound_moves() {
    for (old, new) in [
        ("", ">=3.9"),
        (">=3.12", ">=3.9"),
        ("<4, >= 3.10.2", ">=3.9,<4"),
        (">3.11,!=3.13.0,!=3.9.*", ">=3.9,!=3.13.0"),
        (">=3.14.0rc1", ">=3.9"),
        ("~=3.12", ">=3.9,<4"),
        ("~=3.12.1", ">=3.9,<3.13"),
        ("==3.12.*", ">=3.9,<3.13"),
        (">=3.8", ">=3.8"),
    ] {
        assert_eq!(requires_python(old, Version(9)).as_deref(), Ok(new));
    }
    assert!(requires_python("^3.12", Version(9)).is_err());
}
