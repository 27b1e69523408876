//! Attributes: where one was found, or was not.

mod cached_property;
mod calls_itself;
mod cannot_assign;
mod class_attribute_shared;
mod descriptor_keeps_value;
mod descriptor_not_used;
mod getattr_answers;
mod getter_error_hidden;
mod instance_hides_class;
mod misspelt_assignment;
mod never_set;
mod no_such_attribute;
mod not_an_instance_attribute;
mod overridden;
mod private_name;
mod property_decides;
mod self_forgotten;
mod set_on_class;
mod set_twice;
mod super_goes_sideways;

causes! {
    class_attribute_shared: at_event,
    getter_error_hidden: in_operation at_event,
    instance_hides_class: at_event,
    set_on_class: at_event,
    private_name: at_event,
    misspelt_assignment: at_event,
    self_forgotten: at_event,
    never_set: at_event,
    not_an_instance_attribute: at_event,
    no_such_attribute: in_operation at_event,
    calls_itself: at_event,
    descriptor_keeps_value: at_event,
    descriptor_not_used: at_event,
    cannot_assign: at_event,
    getattr_answers: at_event,
    cached_property: at_event,
    property_decides: at_event,
    super_goes_sideways: at_event,
    overridden: at_event,
    set_twice: at_event,
}

/// What a read found of an attribute that was meant to be assigned.
fn state(read: crate::run::At) -> String {
    read.result().map_or("was never set".to_owned(), |_| format!("is still {}", read.shown()))
}
