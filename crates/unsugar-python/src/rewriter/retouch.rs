//! Edits to the syntax tree that change nothing a program does, only what tools see of it.
//!
//! They restore what text cannot say, so they come after every node has its place in the source.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyList, PyString};

/// The position of the compiler's own instructions, which give no line event.
pub const NOWHERE: isize = -1;
pub const POSITION: [&str; 4] = ["lineno", "col_offset", "end_lineno", "end_col_offset"];

type Node<'py> = Bound<'py, PyAny>;

/// The `_ast` module, as a maker of nodes.
pub struct Retouch<'py>(pub Bound<'py, PyModule>);

impl<'py> Retouch<'py> {
    /// The compiler repeats the test of a `while` at its end, and jumps back to the body. If both
    /// stand for one header, each round gives two line events. A `continue` leaves one.
    pub fn test_once_a_round(&self, generated_while: &Node<'py>) -> PyResult<()> {
        block(generated_while, "body")?.append(self.node("Continue", [])?)
    }

    /// Splits the `finally` that deletes temporaries into `except` and `else`, if no jump leaves it.
    /// Only the first needs a line, so that the frame which an exception leaves has one.
    pub fn release_unseen(&self, generated_try: &Node<'py>) -> PyResult<()> {
        let finally = block(generated_try, "finalbody")?;
        if finally.is_empty()
            || !block(generated_try, "handlers")?.is_empty()
            || !finally.iter().all(|line| self.is(&line, "Delete"))
            || self.jumps_out(&block(generated_try, "body")?)?
        {
            return Ok(());
        }
        let py = self.0.py();
        let orelse = block(generated_try, "orelse")?;
        for delete in &finally {
            let name = |target: Node<'py>| self.name(target.getattr("id")?, "Del");
            let names = block(&delete, "targets")?.into_iter().map(name);
            let targets = PyList::new(py, names.collect::<PyResult<Vec<_>>>()?)?;
            orelse.append(self.node("Delete", [("targets", targets.into_any())])?)?;
        }
        let raise = self.node("Raise", [])?;
        let handler = self.node("ExceptHandler", [("body", finally.clone().into_any())])?;
        for key in POSITION {
            let value = finally.get_item(0)?.getattr(key)?;
            raise.setattr(key, &value)?;
            handler.setattr(key, value)?;
        }
        finally.append(raise)?;
        block(generated_try, "handlers")?.append(handler)?;
        generated_try.setattr("finalbody", PyList::empty(py))
    }

    /// `if 0: self.name = 0`, from which the compiler fills `__static_attributes__`.
    pub fn static_attribute(&self, name: &str) -> PyResult<Node<'py>> {
        let py = self.0.py();
        let text = |text: &str| PyString::new(py, text).into_any();
        let only = |node| PyList::new(py, [node]).map(Bound::into_any);
        let zero = || self.node("Constant", [("value", PyInt::new(py, 0).into_any())]);
        let target = [
            ("value", self.name(text("self"), "Load")?),
            ("attr", text(name)),
            ("ctx", self.0.call_method0("Store")?),
        ];
        let targets = only(self.node("Attribute", target)?)?;
        let assign = self.node("Assign", [("targets", targets), ("value", zero()?)])?;
        self.node("If", [("test", zero()?), ("body", only(assign)?)])
    }

    pub fn is(&self, node: &Node<'py>, class: &str) -> bool {
        (self.0.getattr(class)).is_ok_and(|class| node.get_type().is(class))
    }

    fn jumps_out(&self, statements: &Bound<'py, PyList>) -> PyResult<bool> {
        let mut pending: Vec<_> = statements.iter().map(|node| (node, false)).collect();
        while let Some((node, in_loop)) = pending.pop() {
            let is_loop = match node.get_type().name()?.to_str()? {
                "Return" => return Ok(true),
                "Break" | "Continue" if !in_loop => return Ok(true),
                "FunctionDef" | "AsyncFunctionDef" | "ClassDef" => continue,
                class => matches!(class, "While" | "For" | "AsyncFor"),
            };
            let fields = node.getattr("__dict__")?.cast_into::<PyDict>()?;
            for field in ["body", "orelse", "handlers", "finalbody", "cases"] {
                if let Some(inner) = fields.get_item(field)? {
                    let in_loop = in_loop || (is_loop && field == "body");
                    pending.extend(inner.cast::<PyList>()?.iter().map(|node| (node, in_loop)));
                }
            }
        }
        Ok(false)
    }

    fn name(&self, id: Node<'py>, context: &str) -> PyResult<Node<'py>> {
        self.node("Name", [("id", id), ("ctx", self.0.call_method0(context)?)])
    }

    /// A new node, without a position.
    fn node<const N: usize>(
        &self,
        class: &str,
        fields: [(&str, Node<'py>); N],
    ) -> PyResult<Node<'py>> {
        let keywords = PyDict::new(self.0.py());
        for (key, value) in fields {
            keywords.set_item(key, value)?;
        }
        for key in POSITION {
            keywords.set_item(key, NOWHERE)?;
        }
        self.0.call_method(class, (), Some(&keywords))
    }
}

fn block<'py>(node: &Node<'py>, field: &str) -> PyResult<Bound<'py, PyList>> {
    Ok(node.getattr(field)?.cast_into()?)
}
