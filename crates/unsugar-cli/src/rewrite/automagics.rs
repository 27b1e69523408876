//! Magics without their `%`. IPython takes a cell of one line for a magic if its first word names
//! one, and no variable has that name. `cd /usr` is valid Python, but no division.

use super::magics::is_word;
use std::collections::BTreeSet;

/// The line magics and aliases of IPython and its kernel.
const MAGICS: &str = "\
    alias alias_magic autoawait autocall autoindent automagic autosave bookmark cat cd clear \
    code_wrap colors conda config connect_info cp cpaste debug dhist dirs doctest_mode ed edit env \
    gui hist history killbgscripts ldir less lf lk ll load load_ext loadpy logoff logon logstart \
    logstate logstop ls lsmagic lx macro magic mamba man matplotlib micromamba mkdir more mv \
    notebook page paste pastebin pdb pdef pdoc pfile pinfo pinfo2 pip popd pprint precision prun \
    psearch psource pushd pwd pycat pylab qtconsole quickref recall rehashx reload_ext rep rerun \
    reset reset_selective rm rmdir run save sc set_env store subshell sx system tb time timeit \
    unalias unload_ext uv who who_ls whos xdel xmode";

/// The keywords that `-x` may follow.
const KEYWORDS: [&str; 4] = ["assert", "await", "not", "raise"];

/// The names that earlier cells have surely bound.
#[derive(Default)]
pub struct Variables(BTreeSet<String>);

impl Variables {
    /// The name of the magic that `cell` may be, and what follows it.
    pub fn automagic<'a>(&self, cell: &'a str) -> Option<(&'a str, &'a str)> {
        let [line] = cell.trim_start().lines().take(2).collect::<Vec<_>>()[..] else {
            return None;
        };
        let (name, rest) =
            line.split_at(line.find(|c| !is_word(c) && c != '.').unwrap_or(line.len()));
        // Extensions and aliases add magics, which show by an option or a path.
        let is_command = name.starts_with(char::is_alphabetic)
            && !name.contains('.')
            && !KEYWORDS.contains(&name)
            && (rest.strip_prefix(" -").or(rest.strip_prefix(" /")))
                .is_some_and(|argument| argument.starts_with(char::is_alphabetic));
        let is_magic = is_command || MAGICS.split(' ').any(|magic| magic == name);
        let is_assigned = rest.trim_start().starts_with(['=', ',']);
        (is_magic && !is_assigned && !self.0.contains(name)).then_some((name, rest))
    }

    /// Notes what a cell's outermost statements bind and delete.
    pub fn learn(&mut self, cell: &str) {
        for line in cell.lines().filter(|line| line.starts_with(|c| is_word(c) || c == '%')) {
            if super::magics::resets(line) {
                self.0.clear();
            }
            let line = line.split('#').next().unwrap_or_default();
            let (keyword, rest) = line.split_once(' ').unwrap_or_default();
            match keyword {
                "def" | "class" | "for" => self.0.extend(words(rest).take(1)),
                "import" | "from" => {
                    let clauses = line.split_once("import ").unwrap_or_default().1.split(',');
                    let bound =
                        clauses.filter_map(|each| words(each.rsplit(" as ").next()?).next());
                    self.0.extend(bound);
                }
                "del" => words(rest).for_each(|name| _ = self.0.remove(&name)),
                _ => self.0.extend(targets(line)),
            }
        }
    }
}

/// The names that `a, b = ...` or `a: T = ...` assigns to.
fn targets(line: &str) -> impl Iterator<Item = String> {
    let assignment = line.split_once('=').filter(|(_, value)| !value.starts_with('='));
    let targets = assignment.and_then(|(targets, _)| targets.split(':').next());
    let is_plain = |targets: &&str| targets.chars().all(|c| is_word(c) || ", ".contains(c));
    let names = targets.filter(is_plain).into_iter().flat_map(|targets| targets.split(','));
    names.map(|name| name.trim().to_owned())
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c| !is_word(c)).filter(|word| !word.is_empty()).map(str::to_owned)
}
