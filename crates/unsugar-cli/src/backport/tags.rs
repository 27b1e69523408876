//! A wheel's compatibility tags.
//!
//! <https://packaging.python.org/en/latest/specifications/platform-compatibility-tags/>

use unsugar::Version;

/// The `12` of `py312` or `cp312`.
fn minor(python: &str) -> Option<Version> {
    python.trim_start_matches(char::is_alphabetic).strip_prefix('3')?.parse().ok().map(Version)
}

/// `python-abi-platform`, such that the target accepts it. The error is a message for the user.
pub fn lowered(tag: &str, target: Version) -> Result<String, String> {
    let [pythons, abi, platform] = tag.split('-').collect::<Vec<_>>()[..] else {
        return Err(format!("{tag:?} is not a compatibility tag"));
    };
    let mut lowered = Vec::new();
    for python in pythons.split('.') {
        let is_newer = minor(python).is_some_and(|version| version > target);
        if is_newer && abi != "none" {
            return Err(format!(
                "its extension modules were compiled for {python}-{abi}, which Python {target} cannot load"
            ));
        }
        let python = if is_newer { format!("py3{}", target.0) } else { python.to_owned() };
        if !lowered.contains(&python) {
            lowered.push(python);
        }
    }
    Ok(format!("{}-{abi}-{platform}", lowered.join(".")))
}

/// The name of a wheel's file, with its tag lowered.
pub fn file_name(name: &str, target: Version) -> Result<String, String> {
    let dashes = Vec::from_iter(name.match_indices('-').map(|(index, _)| index));
    match dashes[..] {
        [_, start, _, _] | [_, _, start, _, _] => {
            let tag = &name[start + 1..name.len() - ".whl".len()];
            Ok(format!("{}-{}.whl", &name[..start], lowered(tag, target)?))
        }
        _ => Err("a wheel's name is NAME-VERSION-PYTHON-ABI-PLATFORM.whl, and this is not".into()),
    }
}
