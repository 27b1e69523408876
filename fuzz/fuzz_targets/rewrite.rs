//! The rewriter never panics, and whatever it writes is a program that it accepts.
#![no_main]

use libfuzzer_sys::{Corpus, fuzz_target};
use unsugar::{Binding, Options, Rule, Style, Version, rewrite, rewrite_to_compile};

/// Options that follow from the text, so that any Python file is a seed and a find is one file.
fn options_for(source: &str) -> Options {
    let hash = (source.bytes()).fold(0_u64, |hash, byte| {
        (hash.rotate_left(5) ^ u64::from(byte)).wrapping_mul(0x517c_c1b7_2722_0a95)
    });
    let bit = |index: usize| (hash >> (63 - index)) & 1 == 1;
    let every_rule = bit(0);
    let rules = (Rule::ALL.iter().enumerate()).filter(|(index, _)| every_rule || bit(16 + index));
    Options {
        rules: rules.map(|(_, rule)| *rule).collect(),
        target: Version(Version::OLDEST.0 + (hash >> 52) as u8 % 8),
        binding: match bit(1) && bit(2) && bit(3) {
            true => Binding::Standalone,
            false => Binding::Import,
        },
        style: if bit(12) && bit(13) { Style::Plain } else { Style::Exact },
        source_map: bit(4),
        runtime: (bit(14) && bit(15)).then(|| "own".to_owned()),
        cell: bit(5) && bit(6),
        ..Options::default()
    }
}

fuzz_target!(|source: &str| -> Corpus {
    if source.starts_with('\u{feff}') {
        return Corpus::Reject;
    }
    let options = options_for(source);
    let write = if source.len().is_multiple_of(2) { rewrite } else { rewrite_to_compile };
    let Ok(output) = write(source, &options) else {
        // Inputs that only explore the parser's errors would crowd out the programs.
        return Corpus::Reject;
    };
    let code = &output.code;
    if let Err(error) = rewrite(code, &options) {
        panic!("the output is refused: {error}\n{options:?}\n{code}");
    }
    for mapping in output.map.nodes().iter().chain(output.map.copied()) {
        assert!(source.get(mapping.original.clone()).is_some(), "{mapping:?}");
        assert!(code.get(mapping.generated.clone()).is_some(), "{mapping:?}");
    }
    for warning in &output.warnings {
        assert!(source.get(warning.range.clone()).is_some(), "{warning:?}");
    }
    Corpus::Keep
});
