//! From 3.12, the loop stands in the function around it (PEP 709), and then its variables go:
//!
//! ```python
//! _list0 = _op.build_list()
//! for x in xs:
//!     _op.list_append(_list0, a)
//! x = None
//! del x
//! ```

use super::{Collection, Comprehension, Results};
use crate::code::{Code, Role};
use crate::lower::{Lowerer, is_standard};
use crate::scope::{ScopeId, Variable};

impl<'a> Lowerer<'a> {
    pub(super) fn inlined(&mut self, whole: Comprehension<'a>, collection: Collection) -> Code<'a> {
        let (at, outer_variables) = (whole.at, self.names.inlined.len());
        let result = self.start_collection(at, collection);
        let variables = self.move_into_frame(whole.inside.scope);
        self.in_place_of(whole.inside, |this| {
            let results = Results::AddedTo(collection, result);
            this.for_loop(whole.head, &mut |this| this.loop_body(whole, 0, results));
        });
        self.names.inlined.truncate(outer_variables);
        if !self.releases_temporaries() {
            return result;
        }
        // With nothing to iterate over, they were never bound.
        variables.iter().for_each(|variable| self.set(at, *variable, Code::text("None")));
        self.delete_names(Role::Release, at, &variables);
        result
    }

    /// Each run of a comprehension has variables of its own, which a closure or an early read
    /// would notice.
    pub(super) fn can_inline(&self, whole: Comprehension<'a>) -> bool {
        let scope = &self.scopes[whole.inside.scope];
        let hindrances = scope.names(|name, symbol| {
            let is_renamed_in_sight = || scope.introspects() && self.is_taken(name);
            symbol.is_local()
                && (symbol.is_captured || symbol.is_read_first || is_renamed_in_sight())
        });
        scope.is_inlined
            && self.frame.is_function()
            && self.frame.namespace.is_none()
            && hindrances.is_empty()
    }

    /// Gives the variables of `owner` a place in the frame, under a new name if need be.
    fn move_into_frame(&mut self, owner: ScopeId) -> Vec<Code<'a>> {
        let names = self.scopes[owner].names(|_, symbol| symbol.is_local());
        let place = |name| {
            let new = if self.is_taken(name) { self.fresh_name(name) } else { name };
            // An exception would leave it bound, for `locals()` to find.
            self.frame.temporaries.push(new);
            self.names.inlined.push((Variable { owner, name }, new));
            Code::text(new)
        };
        names.into_iter().map(place).collect()
    }

    /// Whether the frame has another use for `name`.
    fn is_taken(&self, name: &str) -> bool {
        self.scopes[self.frame.scope].symbols.contains_key(name)
            || (self.is_plain() && is_standard(name))
            || self.names.inlined.iter().any(|(other, _)| other.name == name)
    }
}
