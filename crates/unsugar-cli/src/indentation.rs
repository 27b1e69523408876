//! Code that is indented as a whole, which IPython takes, and `python -c` from 3.14.

/// Without the spaces and tabs that all its lines share, as by `textwrap.dedent`.
pub fn dedent(code: &str) -> String {
    let lines = || code.split_inclusive('\n');
    let is_blank = |line: &str| matches!(line.trim_start_matches([' ', '\t']), "" | "\n");
    let indents = (lines().filter(|line| !is_blank(line)))
        .map(|line| &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]);
    let shared = indents.reduce(|shared, indent| {
        &shared[..shared.bytes().zip(indent.bytes()).take_while(|(a, b)| a == b).count()]
    });
    match shared.unwrap_or_default().len() {
        0 => code.to_owned(),
        margin => lines()
            .map(|line| match is_blank(line) {
                true => line.trim_start_matches([' ', '\t']),
                false => &line[margin..],
            })
            .collect(),
    }
}
