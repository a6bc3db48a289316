//! Reads tokens rather than a syntax tree, so that a path inside a macro's arguments counts too.

use std::collections::BTreeMap;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::graph::{Imports, Module};
use crate::sources::Sources;

type Path = Vec<String>;

#[derive(Default)]
struct Scope {
    paths: Vec<Path>,
    /// What each name that a `use` brings in stands for.
    names: BTreeMap<String, Path>,
}

struct Crate<'a> {
    sources: &'a Sources,
    modules: BTreeMap<Module, Scope>,
}

/// Every path that leads to another module, outside tests. Re-exports are followed to their source.
pub fn imports(sources: &Sources) -> Imports {
    let mut tree = Crate {
        sources,
        modules: BTreeMap::new(),
    };
    let root = vec!["crate".to_owned()];
    tree.read(&root, tree.file(["lib.rs", "main.rs"].map(String::from)));
    let mut imports = Imports::new();
    for (module, scope) in &tree.modules {
        let targets = (scope.paths.iter()).filter_map(|path| tree.resolve(module, path));
        imports.extend(targets.map(|target| (module.clone(), target)));
    }
    imports
}

impl Crate<'_> {
    fn file(&self, names: [String; 2]) -> TokenStream {
        let text = names.iter().find_map(|name| self.sources.get(name));
        text.expect(&names[0]).parse().unwrap()
    }

    fn read(&mut self, module: &Module, tokens: TokenStream) {
        self.modules.entry(module.clone()).or_default();
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let mut rest = &tokens[..];
        while let [first, after @ ..] = rest {
            rest = after;
            match (first, after) {
                (TokenTree::Group(group), _) if is_test_only(group.stream()) => {
                    let end = after.iter().position(ends_item);
                    rest = &after[end.map_or(after.len(), |end| end + 1)..];
                }
                (TokenTree::Group(group), _) => self.read(module, group.stream()),
                (TokenTree::Ident(word), [TokenTree::Group(_), after @ ..]) if word == "pub" => {
                    rest = after;
                }
                (TokenTree::Ident(word), [name, body, after @ ..]) if word == "mod" => {
                    self.read_child(&[module.clone(), vec![name.to_string()]].concat(), body);
                    rest = after;
                }
                (TokenTree::Ident(word), _) if word == "use" => {
                    let scope = self.modules.get_mut(module).unwrap();
                    for (name, path) in take_paths(&mut rest, Vec::new()) {
                        scope.names.insert(name, path.clone());
                        scope.paths.push(path);
                    }
                }
                (TokenTree::Ident(word), _) if take_separator(&mut rest) => {
                    let paths = take_paths(&mut rest, vec![word.to_string()]);
                    let scope = self.modules.get_mut(module).unwrap();
                    scope.paths.extend(paths.into_iter().map(|(_, path)| path));
                }
                _ => {}
            }
        }
    }

    fn read_child(&mut self, child: &Module, body: &TokenTree) {
        let stem = child[1..].join("/");
        let tokens = match body {
            TokenTree::Group(inline) => inline.stream(),
            _ => self.file([format!("{stem}.rs"), format!("{stem}/mod.rs")]),
        };
        self.read(child, tokens);
    }

    /// The module that defines what a path names, unless it is in another crate.
    fn resolve(&self, from: &Module, path: &[String]) -> Option<Module> {
        let mut module = from.clone();
        for (index, name) in path.iter().enumerate() {
            let child = [module.clone(), vec![name.clone()]].concat();
            match name.as_str() {
                "crate" => module.truncate(1),
                "super" => drop(module.pop()),
                "self" => {}
                _ if self.modules.contains_key(&child) => module = child,
                _ if index == 0 => return None,
                _ => match self.modules[&module].names.get(name) {
                    Some(source) => return self.resolve(&module, source),
                    None => break,
                },
            }
        }
        Some(module)
    }
}

fn is_test_only(attribute: TokenStream) -> bool {
    attribute.to_string().replace(' ', "") == "cfg(test)"
}

fn ends_item(token: &TokenTree) -> bool {
    match token {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        _ => token.to_string() == ";",
    }
}

fn take_separator(tokens: &mut &[TokenTree]) -> bool {
    let is_colon = |token: &TokenTree| matches!(token, TokenTree::Punct(it) if it.as_char() == ':');
    let is_separator = tokens.len() > 2 && tokens[..2].iter().all(is_colon);
    if is_separator {
        *tokens = &tokens[2..];
    }
    is_separator
}

/// Reads what follows `prefix` in a path or a `use` tree, as each path and the name that it binds.
fn take_paths(tokens: &mut &[TokenTree], mut prefix: Path) -> Vec<(String, Path)> {
    match tokens.split_off_first() {
        Some(TokenTree::Group(group)) => {
            let inner: Vec<TokenTree> = group.stream().into_iter().collect();
            let branches = inner.split(|token| token.to_string() == ",");
            branches
                .flat_map(|mut branch| take_paths(&mut branch, prefix.clone()))
                .collect()
        }
        Some(segment) => {
            prefix.push(segment.to_string());
            if take_separator(tokens) {
                return take_paths(tokens, prefix);
            }
            let name = match tokens {
                [TokenTree::Ident(word), alias, ..] if word == "as" => alias,
                _ => segment,
            };
            vec![(name.to_string(), prefix)]
        }
        None => Vec::new(),
    }
}
