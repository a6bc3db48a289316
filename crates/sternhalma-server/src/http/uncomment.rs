//! Leaves the comments out of the page's scripts and styles, where they are a fifth of the download.

/// Drops each comment that begins a line. Every line keeps its number, for a browser's error messages.
pub fn uncomment(source: &str) -> String {
    let mut kept = String::with_capacity(source.len());
    let mut is_in_comment = false;
    for line in source.lines() {
        let mut code = line.trim_start();
        if is_in_comment || code.starts_with("/*") {
            let rest = code.split_once("*/").map(|(_, rest)| rest);
            (code, is_in_comment) = (rest.unwrap_or_default(), rest.is_none());
        } else {
            code = if code.starts_with("//") { "" } else { line };
        }
        kept.extend([code, "\n"]);
    }
    kept
}

#[test]
fn only_comments_that_begin_a_line_go() {
    let source = "// a\n/**\n * b\n */\n  /** c */ go(\"//d\", /* e */ 1);\n* {\n";
    assert_eq!(uncomment(source), "\n\n\n\n go(\"//d\", /* e */ 1);\n* {\n");
}
