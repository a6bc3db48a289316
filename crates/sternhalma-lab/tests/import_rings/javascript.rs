use crate::graph::Imports;
use crate::sources::Sources;

/// The static imports. A folder is no module here, and a type named in a comment loads nothing.
pub fn imports(sources: &Sources) -> Imports {
    let mut imports = Imports::new();
    for (file, text) in sources {
        for target in text.lines().filter_map(specifier) {
            imports.insert((vec![file.clone()], vec![resolve(file, target)]));
        }
    }
    imports
}

fn specifier(line: &str) -> Option<&str> {
    let (before, specifier) = line.strip_suffix("\";")?.rsplit_once(" \"")?;
    (before == "import" || before.ends_with(" from")).then_some(specifier)
}

fn resolve(file: &str, specifier: &str) -> String {
    let mut parts: Vec<&str> = file.split('/').collect();
    parts.pop();
    for part in specifier.split('/') {
        match part {
            "." => {}
            ".." => drop(parts.pop()),
            name => parts.push(name),
        }
    }
    parts.join("/")
}
