use std::path::Path;
use std::{env, fs};

fn main() {
    pyo3_build_config::use_pyo3_cfgs();
    // Windows needs the name of Python's DLL, and the attribute that gives it takes only a literal.
    let library = pyo3_build_config::get().lib_name().unwrap_or_default();
    let file = Path::new(&env::var_os("OUT_DIR").unwrap()).join("symbols.rs");
    fs::write(file, format!("declare_symbols_of!({library:?});")).unwrap();
}
