//! A watched run, with each event tied to those that it used.
//!
//! The tape holds only what happened, in order. `replay` follows it once, as the interpreter did,
//! and [`At`], [`Frame`] and [`Life`] then answer questions about any moment of it.

mod at;
mod call;
mod class;
mod control;
mod flow;
mod frame;
mod life;
mod phrase;
mod replay;

pub(crate) use at::At;
pub(crate) use class::OwnAttribute;
pub(crate) use frame::Frame;
pub(crate) use life::{Life, is_immutable, is_mutable};

use crate::show::Show;
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::OnceCell;
use unsugar_record::outline::{Kind, ScopeId, Syntax};
use unsugar_record::{Class, Definition, Event, Excerpt, File, Identity, Module, NodeId};

/// An event's place among those that were kept.
pub(crate) type Id = u32;
type FrameId = u32;
type LifeId = u32;
type VariableId = u32;

/// Stands for none, in the links that every event has.
const NONE: u32 = u32::MAX;

pub(crate) struct Run<'t> {
    pub files: &'t [File],
    pub show: Show<'t>,
    events: Vec<&'t Event>,
    links: Vec<Links>,
    /// The operands and callbacks of all events.
    inputs: Vec<Id>,
    frames: Vec<FrameFacts>,
    /// The frames that are modules.
    modules: Vec<FrameId>,
    lives: Vec<LifeFacts>,
    /// The objects that have had each identity, and from when.
    identities: FxHashMap<Identity, Vec<(Id, LifeId)>>,
    by_node: FxHashMap<(u32, NodeId), Vec<Id>>,
    variable_ids: FxHashMap<VariableKey<'t>, VariableId>,
    /// The bindings and deletions of each variable.
    variables: Vec<Vec<Id>>,
    /// The stores to each attribute.
    attributes: FxHashMap<(LifeId, &'t str), Vec<Id>>,
    /// The events that follow some which were dropped, and how many those were.
    pub gaps: Vec<(Id, u64)>,
    sections: Vec<(Id, &'t str)>,
    /// The variables and attributes of each name, in all files.
    named: FxHashMap<&'t str, Vec<Syntax<'t>>>,
    /// The event that is asked about, and those whose values reach it unchanged.
    question: OnceCell<(Id, FxHashSet<Id>)>,
}

#[derive(Clone, Copy)]
struct Links {
    frame: FrameId,
    /// For an exception, the node that it is found to have come from.
    node: NodeId,
    /// Where its operands start in `inputs`, and where its callbacks do. Those end at the next's start.
    operands: u32,
    callbacks: u32,
    /// The event that had this same value before.
    source: Id,
    /// The first event that used it.
    user: Id,
    life: LifeId,
    variable: VariableId,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum VariableKey<'t> {
    /// By the address of the globals.
    Global(usize, &'t str),
    Local(FrameId, ScopeId, &'t str),
    Cell(u64),
}

/// One run of a module, a class body, a function or a generator expression.
struct FrameFacts {
    file: u32,
    scope: ScopeId,
    caller: FrameId,
    /// The caller's event that it ran for, or that made its generator.
    made_by: Id,
    events: Vec<Id>,
}

/// One object, for as long as it lived.
struct LifeFacts {
    born: Id,
    changes: Vec<Id>,
    /// The events that had it as their value.
    sightings: Vec<Id>,
    /// That of a generator or coroutine.
    frame: FrameId,
}

impl<'t> Run<'t> {
    pub fn new(excerpt: &'t Excerpt, show: Show<'t>) -> Self {
        let mut run = replay::replay(excerpt, show);
        for node in excerpt.files.iter().flat_map(|file| file.outline.all()) {
            let name = match node.kind {
                Kind::ImportStar(_) => Some("*"),
                _ => node.name().filter(|_| !node.is_statement()),
            };
            name.into_iter().for_each(|name| run.named.entry(name).or_default().push(node));
        }
        run
    }

    pub fn at(&'t self, id: Id) -> At<'t> {
        At { run: self, id }
    }

    fn some(&'t self, id: Id) -> Option<At<'t>> {
        (id != NONE).then(|| self.at(id))
    }

    fn each(
        &'t self,
        ids: &'t [Id],
    ) -> impl DoubleEndedIterator<Item = At<'t>> + ExactSizeIterator + Clone {
        ids.iter().map(|&id| self.at(id))
    }

    pub fn all(&'t self) -> impl DoubleEndedIterator<Item = At<'t>> {
        (0..self.events.len() as Id).map(|id| self.at(id))
    }

    pub fn frames(&'t self) -> impl DoubleEndedIterator<Item = Frame<'t>> {
        (0..self.frames.len() as FrameId).map(|id| Frame { run: self, id })
    }

    /// Each run of a watched module.
    pub fn modules(&'t self) -> impl DoubleEndedIterator<Item = (Frame<'t>, &'t Module)> + Clone {
        let frames = self.modules.iter().map(|&id| Frame { run: self, id });
        frames.filter_map(|frame| Some((frame, frame.module()?)))
    }

    fn file_index(&self, node: Syntax) -> u32 {
        let index = self.files.iter().rposition(|file| std::ptr::eq(&*file.outline, node.outline));
        index.expect("every node is of one of the files") as u32
    }

    pub fn path(&self, node: Syntax) -> &'t str {
        &self.files[self.file_index(node) as usize].path
    }

    pub fn place(&self, node: Syntax) -> crate::show::Place {
        self.show.place(self.path(node), node.line())
    }

    /// Every event of a node.
    pub fn runs(
        &'t self,
        node: Syntax,
    ) -> impl DoubleEndedIterator<Item = At<'t>> + ExactSizeIterator + Clone + use<'t> {
        self.each(self.runs_in(self.file_index(node), node.id))
    }

    fn runs_in(&self, file: u32, node: NodeId) -> &[Id] {
        self.by_node.get(&(file, node)).map_or(&[], Vec::as_slice)
    }

    /// Every variable and attribute of that name, in all files.
    pub fn named(
        &'t self,
        name: &str,
    ) -> impl DoubleEndedIterator<Item = Syntax<'t>> + Clone + use<'t> {
        let named: &FxHashMap<&str, _> = &self.named;
        named.get(name).map_or(&[][..], Vec::as_slice).iter().copied()
    }

    /// The `from … import *` statements of the file that `node` is in.
    pub fn star_imports(&'t self, node: Syntax<'t>) -> impl Iterator<Item = Syntax<'t>> {
        self.named("*").filter(move |it| std::ptr::eq(it.outline, node.outline))
    }

    /// The latest event of `node` between two others.
    pub fn last_between(&'t self, node: Syntax, after: Id, before: At) -> Option<At<'t>> {
        let runs = self.runs_in(self.file_index(node), node.id);
        runs[..runs.partition_point(|&id| id < before.id)]
            .last()
            .filter(|&&id| id > after)
            .map(|&id| self.at(id))
    }

    /// The `def` or lambda of a function, if it is in a watched file.
    pub fn written(&self, function: &Definition) -> Option<Syntax<'t>> {
        let files = self.files.iter().rev().filter(|file| file.path == function.location.file);
        files.flat_map(|file| file.outline.all()).find(|node| frame::is_code_of(*node, function))
    }

    /// The event at which a `class` statement made the class.
    pub fn definition_of(&'t self, class: &Class) -> Option<At<'t>> {
        let life = self.life_of(Identity::Number(class.number), NONE)?;
        // Only the hooks that its statement calls can have seen it sooner.
        life.sightings().take(200).find(|it| matches!(it.kind(), Kind::Class(_)))
    }

    /// The object that had `identity` at event `id`.
    fn life_of(&'t self, identity: Identity, id: Id) -> Option<Life<'t>> {
        let all = self.identities.get(&identity)?;
        Some(Life { run: self, id: all[..all.partition_point(|it| it.0 <= id)].last()?.1 })
    }

    /// Whether no event between the two was dropped.
    pub fn is_whole(&self, from: Id, to: Id) -> bool {
        !self.gaps.iter().any(|&(gap, _)| from < gap && gap <= to)
    }
}
