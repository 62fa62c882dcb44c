//! Shrinking the two files that wasm-bindgen writes. Trunk's minifier cannot parse the script.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Shrinks each script in `folder` that has a WebAssembly module beside it.
pub fn shrink_in(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let module_path = entry?.path();
        let name = module_path.file_name().and_then(|name| name.to_str()?.strip_suffix("_bg.wasm"));
        let Some(script_path) = name.map(|name| folder.join(format!("{name}.js"))) else {
            continue;
        };
        let mut module = fs::read(&module_path)?;
        let script = rename_imports(&fs::read_to_string(&script_path)?, &mut module);
        for folder in [&*registry().to_string_lossy(), "/rustc/", "/rust/"] {
            blank_paths(&mut module, folder);
        }
        fs::write(script_path, without_layout(&script))?;
        fs::write(module_path, module)?;
    }
    Ok(())
}

/// The name of each import ends in a hash, which does not compress and is in both files. This swaps
/// each name for a number, padded to the same length so that nothing in the module moves.
fn rename_imports(script: &str, module: &mut [u8]) -> String {
    let names = script.lines().filter_map(|line| line.trim_start().split_once(": function"));
    let names = names.map(|(name, _)| name).filter(|name| name.starts_with("__wbg_"));
    let mut script = script.to_owned();
    for (index, name) in names.enumerate() {
        let short = format!("{:_<1$}", format!("_{index}"), name.len());
        // The imports come before any code or data.
        let place = module.windows(name.len()).position(|bytes| bytes == name.as_bytes());
        if let Some(place) = place {
            module[place..][..name.len()].copy_from_slice(short.as_bytes());
        }
        script = script.replace(name, &short);
    }
    script
}

/// Where Cargo keeps the sources of libraries.
fn registry() -> PathBuf {
    let usual = || env::home_dir().unwrap_or_default().join(".cargo");
    env::var_os("CARGO_HOME").map_or_else(usual, PathBuf::from).join("registry")
}

/// A module names each source file in which it could panic. This blanks those under `folder`: they are
/// not the project's, and would tell visitors about the machine that built the site.
fn blank_paths(module: &mut [u8], folder: &str) {
    for text in module.split_mut(|&byte| byte == 0).filter(|text| text.ends_with(b".rs")) {
        let start = text.windows(folder.len()).rposition(|bytes| bytes == folder.as_bytes());
        start.into_iter().for_each(|start| text[start..].fill(0));
    }
}

/// Drops indentation and lines of comment from a script that has no string that spans lines.
pub fn without_layout(script: &str) -> String {
    let is_comment = |line: &str| {
        line.starts_with("//")
            || line.starts_with("/*")
                && line.split_once("*/").is_some_and(|(_, rest)| rest.is_empty())
    };
    let lines = script.lines().map(str::trim);
    let code = lines.filter(|line| !line.is_empty() && !is_comment(line));
    code.collect::<Vec<_>>().join("\n")
}

#[test]
fn an_import_gets_the_same_new_name_in_both_files() {
    let mut module = *b"[__wbg_b_5d1f][__wbg_a_90ce]";
    let script = "  __wbg_a_90ce: function() {},\n  // Why.\n  __wbg_b_5d1f: function() {},\n";
    let script = without_layout(&rename_imports(script, &mut module));
    assert_eq!(script, "_0__________: function() {},\n_1__________: function() {},");
    assert_eq!(&module, b"[_1__________][_0__________]");
}

#[test]
fn only_the_paths_of_sources_under_the_folder_are_blanked() {
    let mut module = *b"Undo/lib/.rs\0app/b.rs\0/lib/ or not\0";
    blank_paths(&mut module, "/lib/");
    assert_eq!(&module, b"Undo\0\0\0\0\0\0\0\0\0app/b.rs\0/lib/ or not\0");
}

#[test]
fn a_line_goes_only_if_it_is_all_comment() {
    assert_eq!(without_layout("/** Why. */\n  /* a */ b(); /* c */\n"), "/* a */ b(); /* c */");
}
