//! Attributes, and the classes and methods that they belong to.

use super::{At, Frame, Life, Run};
use unsugar_record::outline::{Kind, Role, Syntax};
use unsugar_record::{Class, Moment};

/// How many of an object's latest sightings are searched for the methods that ran on it.
const MOST_SIGHTINGS: usize = 1000;
/// How many places that use one name are looked at.
const MOST_PLACES: usize = 200;

impl<'t> At<'t> {
    /// The object and the name of the attribute that it read.
    pub fn attribute(self) -> Option<(At<'t>, &'t str)> {
        self.result()?;
        self.object().zip(self.name())
    }

    /// The same, for a read that raised AttributeError.
    pub fn missing_attribute(self) -> Option<(At<'t>, &'t str)> {
        let is_read = !self.node().is_target() || self.moment() == Moment::Failed;
        self.object().zip(self.name()).filter(|_| is_read && self.raised("AttributeError"))
    }

    /// The same, for `getattr` and `hasattr`.
    pub fn attribute_by_name(self) -> Option<(At<'t>, &'t str)> {
        self.builtin().filter(|it| matches!(*it, "getattr" | "hasattr"))?;
        self.argument(0).zip(self.argument(1)?.value().as_text())
    }

    /// Where its value's attributes are looked up: in itself if it is a class, or else in its class.
    pub fn class(self) -> Option<&'t Class> {
        self.value().as_class().or(self.value().class())
    }

    pub fn is_class(self) -> bool {
        self.value().as_class().is_some()
    }

    pub fn called_class(self) -> Option<&'t Class> {
        self.callee()?.value().as_class()
    }
}

impl<'t> Frame<'t> {
    /// The class in the instance's MRO that a method is written in.
    pub fn owner(self) -> Option<&'t Class> {
        self.run.owner_of(self.node(), self.instance()?.class()?)
    }

    /// Whether `object` is the instance of this method.
    pub fn is_method_of(self, object: At) -> bool {
        object.life().is_some() && self.instance().and_then(At::life) == object.life()
    }
}

impl<'t> Life<'t> {
    /// The methods that began on it before `at`, the latest first.
    pub fn methods_before(self, at: At) -> impl Iterator<Item = Frame<'t>> + Clone + use<'t> {
        let is_instance =
            |it: &At| it.moment() == Moment::Bound && it.frame().instance() == Some(*it);
        self.sightings_before(at).take(MOST_SIGHTINGS).filter(is_instance).map(At::frame)
    }

    /// Whether it is sure that `method` has not run on it by then.
    pub fn never_ran(self, method: Syntax, at: At) -> bool {
        let since = self.made().and(self.sightings().next()).map_or(0, |it| it.id);
        self.run.is_whole(since, at.id)
            && self.sightings_before(at).nth(MOST_SIGHTINGS).is_none()
            && self.methods_before(at).all(|it| it.node() != method)
    }
}

/// A `self.name` in a method.
#[derive(Clone, Copy)]
pub(crate) struct OwnAttribute<'t> {
    pub node: Syntax<'t>,
    pub method: Syntax<'t>,
    pub owner: &'t Class,
}

impl<'t> Run<'t> {
    /// The `def` of the class's method of that name, if that is watched.
    pub fn method(&self, class: &Class, name: &str) -> Option<Syntax<'t>> {
        self.written(class.method(name)?)
    }

    /// The class in the MRO of `class` whose body has `statement`.
    pub fn owner_of(&'t self, statement: Syntax, class: &'t Class) -> Option<&'t Class> {
        let header = statement.outwards().nth(2)?;
        let mut namesakes = class.mro().filter(|it| header.name() == Some(&it.name));
        namesakes.find(|it| self.definition_of(it).is_some_and(|it| it.node() == header))
    }

    /// Each `self.name` in the methods of a class and of its bases.
    pub fn own_attributes(
        &'t self,
        class: &'t Class,
        name: &str,
    ) -> impl Iterator<Item = OwnAttribute<'t>> + Clone + use<'t> {
        self.named(name).take(MOST_PLACES).filter_map(move |node| {
            let object = node.child(Role::Object)?.variable()?;
            let method = node.outwards().find(|it| matches!(it.kind, Kind::Function(_)))?;
            let takes_instance =
                method.decorators().all(|it| !matches!(it, "classmethod" | "staticmethod"));
            method.parameters().next()?.variable().filter(|it| takes_instance && *it == object)?;
            Some(OwnAttribute { node, method, owner: self.owner_of(method, class)? })
        })
    }
}
