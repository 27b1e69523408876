//! Classes: how a class and its instances are made.

mod abstract_class;
mod bases_conflict;
mod dataclass_fields;
mod enum_alias;
mod first_base_wins;
mod generated_method_replaced;
mod init_subclass_ran;
mod new_decides;
mod parent_init_skipped;
mod set_name_skipped;

causes! {
    bases_conflict: at_event,
    first_base_wins: at_event,
    new_decides: at_event,
    init_subclass_ran: at_event,
    set_name_skipped: at_event,
    dataclass_fields: at_event,
    generated_method_replaced: at_event,
    enum_alias: at_event,
    abstract_class: at_event,
    parent_init_skipped: at_event,
}
