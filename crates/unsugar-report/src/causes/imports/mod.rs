//! Imports: which file ran, how often, and what was bound.

mod circular_import;
mod file_shadows_module;
mod import_cached;
mod import_copies_binding;
mod main_guard;
mod module_or_member;
mod name_not_imported;
mod own_globals;
mod ran_on_import;
mod relative_in_script;
mod script_imported_again;
mod star_import;
mod submodule_not_imported;

causes! {
    file_shadows_module: at_event,
    circular_import: at_event,
    script_imported_again: at_event,
    import_copies_binding: at_event,
    own_globals: at_event,
    star_import: at_event,
    main_guard: at_event,
    name_not_imported: at_event,
    ran_on_import: at_event,
    import_cached: at_event,
    submodule_not_imported: at_event,
    module_or_member: at_event,
    relative_in_script: at_event,
}
