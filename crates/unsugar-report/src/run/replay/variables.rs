//! Which binding each name reads, and which store each attribute does.

use super::super::{FrameId, Id, LifeId, NONE, VariableId, VariableKey};
use super::Replay;
use unsugar_record::outline::{Kind, Role, ScopeKind, Syntax, Variable};
use unsugar_record::{Detail, Identity, Moment, Shape};

impl<'t> Replay<'t> {
    fn namespace(&self, frame: FrameId) -> usize {
        self.run.files[self.run.frames[frame as usize].file as usize].namespace.unwrap_or_default()
    }

    fn key(&self, frame: FrameId, variable: &'t Variable) -> VariableKey<'t> {
        let cells = self.running.get(&frame).map_or(&[][..], |it| &it.cells);
        let facts = &self.run.frames[frame as usize];
        let scopes = &self.run.files[facts.file as usize].outline.scopes;
        let is_shared = scopes[variable.owner as usize].shared.contains(&variable.name);
        match cells.iter().find(|it| is_shared && it.0 == variable.name) {
            _ if variable.owner == 0 => VariableKey::Global(self.namespace(frame), &variable.name),
            Some(&(_, cell)) => VariableKey::Cell(cell),
            None => VariableKey::Local(frame, variable.owner, &variable.name),
        }
    }

    fn variable(&mut self, key: VariableKey<'t>) -> VariableId {
        *self.run.variable_ids.entry(key).or_insert_with(|| {
            self.run.variables.push(Vec::new());
            self.run.variables.len() as VariableId - 1
        })
    }

    /// The variable's latest binding, if it gave the value of event `id`.
    fn current(&mut self, id: Id, key: VariableKey<'t>) -> Option<Id> {
        let variable = self.variable(key);
        self.run.links[id as usize].variable = variable;
        let binding = *self.run.variables[variable as usize].last()?;
        self.still_holds(binding, id).then_some(binding)
    }

    /// After dropped events, an equal number or string may be from a later binding.
    fn still_holds(&self, binding: Id, read: Id) -> bool {
        let (bound, value) = (self.value(binding), self.value(read));
        let is_definite = || {
            value.object().is_some() || self.node(binding).scope == 0 && self.is_bound_once(binding)
        };
        let is_unseen =
            !bound.is_known() && self.run.events[binding as usize].moment != Moment::Unbound;
        (bound.is_same(value) || is_unseen) && (self.run.is_whole(binding, read) || is_definite())
    }

    fn is_bound_once(&self, binding: Id) -> bool {
        self.run
            .variables
            .get(self.run.links[binding as usize].variable as usize)
            .is_some_and(|it| it.len() == 1)
    }

    pub(super) fn read(&mut self, id: Id, frame: FrameId, name: Syntax<'t>) -> Option<Id> {
        let variable = name.variable()?;
        let found = self.current(id, self.key(frame, variable));
        match name.outline.scopes[variable.owner as usize].kind {
            ScopeKind::Class => found.or_else(|| {
                self.current(id, VariableKey::Global(self.namespace(frame), &variable.name))
            }),
            _ => found,
        }
    }

    /// The binding in another module that `from module import member` has copied.
    pub(super) fn imported(&mut self, id: Id, module: &str, member: &'t str) -> Option<Id> {
        let last_name = module.rsplit('.').next().unwrap_or_default();
        let own = self.namespace(self.run.links[id as usize].frame);
        let fits = |name: &str| last_name.is_empty() || name.rsplit('.').next() == Some(last_name);
        let candidates =
            self.modules.iter().rev().filter(|it| it.namespace != own && fits(&it.name));
        let variables = candidates
            .filter_map(|it| self.run.variable_ids.get(&VariableKey::Global(it.namespace, member)));
        variables
            .filter_map(|&it| self.run.variables[it as usize].last().copied())
            .find(|&it| self.value(it).is_same(self.value(id)))
    }

    pub(super) fn stored_attribute(&mut self, id: Id, name: &'t str) -> Option<Id> {
        let object = *self.operands(id).first()?;
        let value = self.value(object);
        if let Some(module) = value.as_module() {
            return self.current(id, VariableKey::Global(module.namespace, name));
        }
        let class = value.as_class().or(value.class())?;
        let classes = class.mro().filter_map(|it| {
            Some(self.run.identities.get(&Identity::Number(it.number))?.last()?.1)
        });
        let holders = self.life(object).into_iter().chain(classes);
        let mut stores =
            holders.filter_map(|life| self.run.attributes.get(&(life, name))?.last().copied());
        stores
            .find(|&store| self.node(store).statement().kind != Kind::Delete)
            .filter(|&store| self.still_holds(store, id))
    }

    /// Notes what an event binds or stores.
    pub(super) fn assign(&mut self, id: Id, frame: FrameId, node: Syntax<'t>) {
        let event = self.run.events[id as usize];
        match (event.moment, node.kind()) {
            (Moment::Bound | Moment::Unbound, Kind::Name(variable)) => {
                self.bind(id, self.key(frame, variable))
            }
            (Moment::Raised, Kind::Name(variable)) => {
                self.run.links[id as usize].variable = self.variable(self.key(frame, variable))
            }
            (Moment::Stored, Kind::Attribute(name))
                if let Some(&object) = self.operands(id).first() =>
            {
                match (self.value(object).as_module(), self.life(object)) {
                    (Some(module), _) => self.bind(id, VariableKey::Global(module.namespace, name)),
                    (_, Some(life)) => {
                        self.run.attributes.entry((life, name)).or_default().push(id)
                    }
                    _ => {}
                }
            }
            (Moment::Evaluated, Kind::Class(_))
                if matches!(event.value.shape(), Shape::Class(_)) =>
            {
                self.life(id).into_iter().for_each(|class| self.adopt_body(id, class));
            }
            (Moment::Entered, _) if let Some(Detail::Module(module)) = event.detail.as_deref() => {
                self.run.modules.push(frame);
                self.modules.push(module)
            }
            _ => {}
        }
    }

    fn bind(&mut self, id: Id, key: VariableKey<'t>) {
        let variable = self.variable(key);
        self.run.links[id as usize].variable = variable;
        self.run.variables[variable as usize].push(id);
        let frame = match key {
            VariableKey::Local(frame, ..) => frame,
            _ => NONE,
        };
        self.hold_by_variable(id, frame);
    }

    /// The variables of a class's body become its attributes.
    fn adopt_body(&mut self, id: Id, class: LifeId) {
        let callbacks = &self.run.inputs[self.run.links[id as usize].callbacks as usize..];
        let Some(&entered) = callbacks.iter().find(|&&it| self.node(it) == self.node(id)) else {
            return;
        };
        for binding in
            self.run.frames[self.run.links[entered as usize].frame as usize].events.clone()
        {
            let node = self.node(binding);
            if let (Moment::Bound, Some(name)) =
                (self.run.events[binding as usize].moment, node.name())
                && node.scope().kind == ScopeKind::Class
                && !matches!(node.role, Role::Parameter(_))
            {
                self.run.attributes.entry((class, name)).or_default().push(binding);
                self.hold_for_good(binding);
            }
        }
    }
}
