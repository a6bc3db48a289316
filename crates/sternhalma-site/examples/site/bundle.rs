//! Joins the scripts and styles that a first game needs into one file of each, which compresses to
//! little more than half of what they do apart.
//!
//! A general bundler would take many minutes to compile. This one knows only the forms that the page
//! uses, named imports and exports with no ring among them, and refuses any other.

use std::sync::LazyLock;

use anyhow::{Context, bail};
use regex_lite::{Captures, Regex};

use crate::files::{Files, take_text};

const MAIN: &str = "js/main.js";
/// A server's page may never need these, so the source imports them only when it does.
const LOCAL_HOST: [&str; 2] = ["js/local/routes.js", "js/local/live.js"];

macro_rules! patterns {
    ($($name:ident = $pattern:literal;)+) => {
        $(static $name: LazyLock<Regex> = LazyLock::new(|| Regex::new($pattern).unwrap());)+
    };
}

patterns! {
    IMPORT = r#"(?m)^import (\{[^}]*\}) from "([^"]+)";"#;
    LATER_IMPORT = r#"\bimport\("([^"]+)"\)"#;
    EXPORT = r"(?m)^export ((?:const|class|function|async function) (\w+))";
    UNKNOWN = r"(?m)^(import|export)\b.*";
    RELATIVE = r"import\(`|import\.meta";
    COMMENT_OR_INDENT = r"(?ms)^ */\*.*?\*/|^ +";
    STYLES = r#"\s*<link rel="stylesheet" href="/([^"]+)">"#;
}

fn resolve(file: &str, specifier: &str) -> String {
    let mut parts = Vec::from_iter(file.split('/'));
    for part in [".."].into_iter().chain(specifier.split('/')) {
        match part {
            "." => {}
            ".." => _ = parts.pop(),
            name => parts.push(name),
        }
    }
    parts.join("/")
}

/// The constant that holds a module's exports.
fn constant(file: &str) -> String {
    let name = file.trim_start_matches("js").trim_end_matches(".js");
    name.replace('/', "$").replace('-', "_")
}

/// Lists a module after all that it imports.
fn gather(files: &Files, file: &str, order: &mut Vec<String>) -> anyhow::Result<()> {
    if !order.iter().any(|listed| listed == file) {
        let bytes = files
            .get(file)
            .with_context(|| format!("{file} is missing"))?;
        for import in IMPORT.captures_iter(str::from_utf8(bytes)?) {
            gather(files, &resolve(file, &import[2]), order)?;
        }
        order.push(file.to_owned());
    }
    Ok(())
}

/// A module's code as it can stand in the main one.
fn inline(file: &str, source: &str, joined: &[String]) -> anyhow::Result<String> {
    let code = IMPORT.replace_all(source, |import: &Captures| {
        let names = import[1].replace(" as ", ": ");
        format!("const {names} = {};", constant(&resolve(file, &import[2])))
    });
    let code =
        LATER_IMPORT.replace_all(&code, |import: &Captures| match resolve(file, &import[1]) {
            other if joined.contains(&other) => format!("Promise.resolve({})", constant(&other)),
            other => format!(r#"import("../{other}")"#),
        });
    let code = EXPORT.replace_all(&code, "$1");
    let has_moved = resolve(file, ".") != resolve(MAIN, ".");
    if let Some(line) = (UNKNOWN.find(&code)).or(RELATIVE.find(&code).filter(|_| has_moved)) {
        bail!("{file} has `{}`, which cannot be bundled", line.as_str());
    }
    Ok(code.into_owned())
}

/// Each module that is joined leaves a stub at its address, for the views that are loaded later.
pub fn scripts(files: &mut Files) -> anyhow::Result<()> {
    let mut order = Vec::new();
    for file in LOCAL_HOST.into_iter().chain([MAIN]) {
        gather(files, file, &mut order)?;
    }
    let mut bundle = String::new();
    for file in order.iter().filter(|&file| file != MAIN) {
        let source = take_text(files, file)?;
        let names = EXPORT.captures_iter(&source).map(|it| it[2].to_owned());
        let (names, own) = (Vec::from_iter(names).join(", "), constant(file));
        let code = inline(file, &source, &order)?;
        bundle +=
            &format!("export const {own} = (() => {{\n{code}\nreturn {{ {names} }};\n}})();\n");
        let up = "../".repeat(file.matches('/').count());
        let stub = format!(
            "import {{ {own} }} from \"{up}{MAIN}\";\nexport const {{ {names} }} = {own};\n"
        );
        files.insert(file.clone(), stub.into());
    }
    bundle += &inline(MAIN, &take_text(files, MAIN)?, &order)?;
    files.insert(MAIN.into(), bundle.into());
    Ok(())
}

pub fn styles(files: &mut Files) -> anyhow::Result<()> {
    let (page, mut bundle) = (take_text(files, "index.html")?, String::new());
    for link in STYLES.captures_iter(&page) {
        bundle += &take_text(files, &link[1])?;
    }
    let link = "  <link rel=\"stylesheet\" href=\"/css/main.css\">\n  </head>";
    let page = STYLES.replace_all(&page, "").replace("</head>", link);
    files.insert("css/main.css".into(), bundle.into());
    files.insert("index.html".into(), page.into());
    Ok(())
}

pub fn without_comments(styles: &str) -> String {
    COMMENT_OR_INDENT.replace_all(styles, "").into_owned()
}

#[test]
fn a_form_that_it_does_not_know_is_refused_by_name() {
    for code in [
        "export let count = 0;",
        "import all from \"./x.js\";",
        "import.meta.url;",
    ] {
        let error = inline("js/game/a.js", code, &[]).unwrap_err().to_string();
        assert!(error.starts_with("js/game/a.js has `"), "{error}");
    }
}
