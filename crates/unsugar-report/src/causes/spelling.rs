//! Names that are nearly alike.

/// The one of `known` that `name` could be a slip for.
pub(super) fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let plain = |name: &str| name.trim().trim_matches('_').to_lowercase();
    let most = match plain(name).chars().count() {
        ..4 => 0,
        4..9 => 1,
        _ => 2,
    };
    // `row1` and `row2` are meant to differ, and so are `get_row` and `set_row`.
    let digits = |name: &str| name.matches(|it: char| it.is_ascii_digit()).collect::<String>();
    let is_getter_of =
        |a: &str, b: &str| plain(a).starts_with("get") && plain(b).starts_with("set");
    let is_meant = |other: &str| {
        digits(other) != digits(name) || is_getter_of(name, other) || is_getter_of(other, name)
    };
    let others = known.into_iter().filter(|other| *other != name && !is_meant(other));
    let distances = others.map(|other| (strsim::osa_distance(&plain(name), &plain(other)), other));
    distances.filter(|it| it.0 <= most).min().map(|it| it.1)
}
