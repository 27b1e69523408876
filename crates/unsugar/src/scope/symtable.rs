//! Compares the table with CPython's, over the standard library of the interpreter `$PYTHON`:
//!
//! `PYTHON=python3.13 cargo test --package unsugar --lib -- --ignored`

use super::resolve::Resolution;
use super::{Scope, ScopeId, ScopeKind, Scopes};
use crate::Version;
use std::collections::BTreeMap;
use std::process::Command;

/// Prints the minor version, and then for each file its path and a line for each scope.
const ORACLE: &str = r#"
import _symtable as s, pathlib, sys, sysconfig
KINDS = {s.TYPE_MODULE: "Module", s.TYPE_CLASS: "Class", s.TYPE_FUNCTION: "Function"}
STORAGE = {s.LOCAL: "Local", s.CELL: "Cell", s.FREE: "Free",
           s.GLOBAL_IMPLICIT: "GlobalImplicit", s.GLOBAL_EXPLICIT: "GlobalExplicit"}

def scopes(table):
    if table.type in KINDS:
        names = (f"{name}={STORAGE[flags >> s.SCOPE_OFF & s.SCOPE_MASK]}"
                 for name, flags in table.symbols.items())
        yield " ".join([KINDS[table.type], *names])
    for child in table.children:
        yield from scopes(child)

print(sys.version_info.minor)
for path in sorted(pathlib.Path(sysconfig.get_path("stdlib")).rglob("*.py")):
    if "site-packages" not in path.parts:
        try:
            table = s.symtable(path.read_text("utf-8"), "", "exec")
        except (SyntaxError, ValueError):
            continue
        print("", path, *scopes(table), sep="\n")
"#;

/// Variables that the compiler makes for itself.
fn is_plumbing(name: &str) -> bool {
    name.starts_with('.')
        || matches!(name, "__classdict__" | "__type_params__" | "__conditional_annotations__")
}

type Table<'a> = (&'a str, BTreeMap<&'a str, String>);

fn ours<'a>(scopes: &Scopes<'a>) -> Vec<Table<'a>> {
    let mut tables: BTreeMap<ScopeId, Table> = BTreeMap::new();
    for (id, scope) in scopes.iter().enumerate() {
        // CPython merges an inlined comprehension into the scope around it, whose own names win.
        let host = scopes.outwards(id).find(|id| !scopes[*id].is_inlined).unwrap();
        let Some(kind) = kind(&scopes[host]) else { continue };
        let (_, table) = tables.entry(host).or_insert((kind, BTreeMap::new()));
        for name in scope.names(|_, symbol| symbol.is_used()) {
            let resolution = match scopes.resolution(id, name) {
                Resolution::Class => Resolution::Local,
                resolution => resolution,
            };
            let is_cell =
                scope.kind != ScopeKind::Class && scopes.cell_variables(id).contains(&name);
            assert_eq!(resolution == Resolution::Cell, is_cell);
            table.entry(name).or_insert(format!("{resolution:?}"));
        }
        for name in scopes.free_variables(id) {
            table.entry(name).or_insert("Free".to_owned());
        }
    }
    tables.into_values().collect()
}

fn kind(scope: &Scope<'_>) -> Option<&'static str> {
    match scope.kind {
        _ if scope.is_never_run => None,
        ScopeKind::Module => Some("Module"),
        ScopeKind::Class => Some("Class"),
        ScopeKind::Function | ScopeKind::Comprehension | ScopeKind::Generator => Some("Function"),
        ScopeKind::TypeParameters | ScopeKind::LazyType | ScopeKind::Annotations => None,
    }
}

fn theirs(line: &str) -> Table<'_> {
    let mut words = line.split(' ');
    let kind = words.next().unwrap();
    let symbols = words.filter_map(|word| word.split_once('='));
    (kind, symbols.map(|(name, storage)| (name, storage.to_owned())).collect())
}

fn describe((kind, mut symbols): Table<'_>) -> String {
    symbols.retain(|name, _| !is_plumbing(name));
    match kind {
        // Its names are all global, whatever CPython calls them.
        "Module" => kind.to_owned(),
        _ => format!("{kind} {symbols:?}"),
    }
}

#[test]
#[ignore = "needs a Python"]
fn agrees_with_cpython_on_its_standard_library() {
    let python = std::env::var("PYTHON").expect("PYTHON names an interpreter");
    let output = Command::new(python).args(["-Xutf8", "-Wignore", "-c", ORACLE]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let output = String::from_utf8(output.stdout).unwrap();
    let mut files = output.split("\n\n");
    let target = Version(files.next().unwrap().parse().unwrap());
    let (mut compared, mut differences) = (0, Vec::new());
    for mut lines in files.map(str::lines) {
        let path = lines.next().unwrap();
        let source = std::fs::read_to_string(path).unwrap();
        let (parsed, arena) =
            (ruff_python_parser::parse_module(&source).expect(path), bumpalo::Bump::new());
        let scopes = Scopes::analyse(parsed.syntax(), target, &arena).expect(path);
        // The two list scopes in different orders, so each is counted.
        let mut surplus: BTreeMap<String, i32> = BTreeMap::new();
        for table in lines.map(theirs) {
            *surplus.entry(describe(table)).or_default() -= 1;
            compared += 1;
        }
        for table in ours(&scopes) {
            *surplus.entry(describe(table)).or_default() += 1;
        }
        surplus.retain(|_, count| *count != 0);
        differences
            .extend(surplus.iter().map(|(table, count)| format!("{path} {count:+} {table}")));
    }
    println!("{compared} scopes");
    assert!(compared > 1000);
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}
