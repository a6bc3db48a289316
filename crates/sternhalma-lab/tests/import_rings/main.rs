//! No two modules import each other, in any crate or in the page.

mod graph;
mod javascript;
mod rust;
mod sources;

use std::fs;
use std::path::Path;

use crate::graph::rings;
use crate::sources::Sources;

const CRATES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

#[test]
fn no_crate_has_a_ring() {
    let mut found = Vec::new();
    for entry in fs::read_dir(CRATES).unwrap() {
        let entry = entry.unwrap();
        if entry.path().join("src").exists() {
            let imports = rust::imports(&sources::read(&entry.path().join("src"), "rs"));
            assert!(!imports.is_empty(), "{entry:?}");
            let name = entry.file_name().into_string().unwrap();
            found.extend(rings(&imports).iter().map(|ring| format!("{name}: {ring}")));
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn the_page_has_no_ring() {
    let folder = Path::new(CRATES).join("sternhalma-server/web/js");
    let imports = javascript::imports(&sources::read(&folder, "js"));
    assert!(!imports.is_empty());
    let found = rings(&imports);
    assert!(found.is_empty(), "{}", found.join("\n"));
}

fn sources(files: &[(&str, &str)]) -> Sources {
    let owned = |&(path, text): &(&str, &str)| (path.to_owned(), text.to_owned());
    files.iter().map(owned).collect()
}

fn rust_rings(root: &str) -> Vec<String> {
    rings(&rust::imports(&sources(&[("lib.rs", root)])))
}

#[test]
fn a_ring_is_found_however_it_is_spelt() {
    for root in [
        "mod a { use crate::b::B; } mod b { use super::a::{self, A}; }",
        "mod a { use crate::{b::*}; } mod b { fn f() { print!(\"{}\", crate::a::A); } }",
        "mod a { use crate::C; } mod b { use crate::A; } pub use {a::A, b::B as C};",
        "mod a { use crate::b::B; } mod b { use crate::c::C; } mod c { use crate::a::A; }",
        "mod a { struct A(b::B); mod b { use super::A; } }",
        "mod a { mod x { use crate::b::y::Y; } mod z {} } mod b { mod y {} use crate::a::z::Z; }",
    ] {
        assert_eq!(rust_rings(root).len(), 1, "{root}");
    }
}

#[test]
fn tests_comments_and_re_exports_make_no_ring() {
    for root in [
        "mod a { use crate::B; } mod b {} pub use {a::A, b::B};",
        "mod a { use crate::b::B; } mod b { #[cfg(test)] mod tests { use crate::a::A; } }",
        "mod a { use crate::b::B; } mod b { /** See [`crate::a::A`]. */ struct B; }",
        "mod a { use b::B; mod b { pub(in crate::a) struct B; } }",
    ] {
        assert_eq!(rust_rings(root), [""; 0], "{root}");
    }
}

#[test]
fn a_ring_is_followed_through_files() {
    let files = sources(&[
        ("main.rs", "mod a; mod b;"),
        ("a/mod.rs", "mod x;"),
        ("a/x.rs", "use crate::b::B;"),
        ("b.rs", "use crate::a::A;"),
    ]);
    assert_eq!(
        rings(&rust::imports(&files)),
        ["crate::a::x imports crate::b, crate::b imports crate::a"]
    );
    let files = sources(&[
        ("a.js", "import {\n  x,\n} from \"./b/c.js\";"),
        ("b/c.js", "export * from \"../a.js\";\nimport \"./d.js\";"),
        ("b/d.js", "/** @import { C } from \"./c.js\" */"),
    ]);
    assert_eq!(
        rings(&javascript::imports(&files)),
        ["a.js imports b/c.js, b/c.js imports a.js"]
    );
}
