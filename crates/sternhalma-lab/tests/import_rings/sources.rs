use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// Each file's text, by its path inside a folder.
pub type Sources = BTreeMap<String, String>;

pub fn read(folder: &Path, extension: &str) -> Sources {
    let mut sources = Sources::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        if path.is_dir() {
            let inner = read(&path, extension).into_iter();
            sources.extend(inner.map(|(file, text)| (format!("{name}/{file}"), text)));
        } else if path.extension().is_some_and(|other| other == extension) {
            sources.insert(name.to_owned(), fs::read_to_string(&path).unwrap());
        }
    }
    sources
}
