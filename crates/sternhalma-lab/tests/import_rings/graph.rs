use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// A module's name, after those of its ancestors.
pub type Module = Vec<String>;

/// Pairs of an importer and what it imports.
pub type Imports = BTreeSet<(Module, Module)>;

/// For each node, the nodes that it leads to, each with an import that shows it.
type Graph<'a> = BTreeMap<&'a [String], BTreeMap<&'a [String], String>>;

/// Describes the shortest ring through each module that is in one. Seen from outside, a module
/// takes in all its descendants, so two folders must not import each other either.
pub fn rings(imports: &Imports) -> Vec<String> {
    let mut levels: BTreeMap<&[String], Graph> = BTreeMap::new();
    for (from, to) in imports.iter().filter(|(from, to)| from != to) {
        let shared = from.iter().zip(to).take_while(|(a, b)| a == b).count();
        let [source, target] = [from, to].map(|module| &module[..module.len().min(shared + 1)]);
        let graph = levels.entry(&from[..shared]).or_default();
        let example = format!("{} imports {}", from.join("::"), to.join("::"));
        graph.entry(source).or_default().insert(target, example);
    }
    let mut found = BTreeSet::new();
    for graph in levels.values() {
        found.extend(graph.keys().filter_map(|start| ring_through(graph, start)));
    }
    found.into_iter().collect()
}

fn ring_through(graph: &Graph, start: &[String]) -> Option<String> {
    let mut seen = BTreeSet::new();
    let mut queue = VecDeque::from([(start, Vec::new())]);
    while let Some((node, way)) = queue.pop_front() {
        for (&next, example) in graph.get(node).into_iter().flatten() {
            let mut way = [&way[..], &[example.as_str()]].concat();
            if next == start {
                way.sort_unstable();
                return Some(way.join(", "));
            } else if seen.insert(next) {
                queue.push_back((next, way));
            }
        }
    }
    None
}
