//! Classes: how a class and its instances are made.

mod abstract_class;
mod annotation_not_checked;
mod base_class_named;
mod bases_conflict;
mod dataclass_defaults;
mod dataclass_fields;
mod dataclass_order;
mod enum_alias;
mod enum_lookup;
mod first_base_wins;
mod frozen_is_shallow;
mod init_ran_again;
mod init_subclass_ran;
mod misplaced_method;
mod new_decides;
mod parent_skipped;
mod post_init_skipped;
mod set_name_skipped;
mod two_classes;

causes! {
    bases_conflict: at_event,
    parent_skipped: at_event,
    first_base_wins: at_event,
    new_decides: at_event,
    init_ran_again: at_event,
    init_subclass_ran: at_event,
    set_name_skipped: at_event,
    dataclass_fields: at_event,
    dataclass_defaults: at_event,
    dataclass_order: at_event,
    post_init_skipped: at_event,
    frozen_is_shallow: at_event,
    annotation_not_checked: at_event,
    enum_alias: at_event,
    enum_lookup: at_event,
    abstract_class: at_event,
    misplaced_method: at_event,
    base_class_named: at_event,
    two_classes: at_event,
}
