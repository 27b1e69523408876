//! Names that are nearly alike.

/// The one of `known` that `name` could be a slip for.
pub(super) fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let plain = |name: &str| name.trim().trim_matches('_').to_lowercase();
    let most = match plain(name).chars().count() {
        ..4 => 0,
        4..9 => 1,
        _ => 2,
    };
    // `row1` and `row2` are meant to differ.
    let digits = |name: &str| name.matches(|it: char| it.is_ascii_digit()).collect::<String>();
    let others = known.into_iter().filter(|other| *other != name && digits(other) == digits(name));
    let distances = others.map(|other| (strsim::osa_distance(&plain(name), &plain(other)), other));
    distances.filter(|it| it.0 <= most).min().map(|it| it.1)
}
