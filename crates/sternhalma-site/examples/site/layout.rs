//! Where each file goes. All that can change lies in one folder, named for its hash, so that a
//! host's or a browser's cache can never mix two versions.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, bail};

use crate::files::{self, Files, take_text};

/// The page's first tag says what the page comes with.
const WITH_SERVER: &str = r#"data-with="server""#;
const WITH_MODULE: &str = r#"data-with="module""#;
const WITH_BOTH: &str = r#"data-with="server module""#;

pub struct Site {
    /// The folder's name.
    pub version: String,
    pub files: Files,
}

fn is_version(name: &str) -> bool {
    let hash = name.strip_prefix("app-").unwrap_or_default();
    hash.len() == 12 && hash.bytes().all(|digit| digit.is_ascii_hexdigit())
}

/// `root` is the way to the site's root, and `head` is more for the page's head.
fn page(source: &str, with: &str, root: &str, version: &str, head: &str) -> Vec<u8> {
    let head = format!(
        r#"{head}<link rel="manifest" href="{root}manifest.webmanifest">
    <link rel="apple-touch-icon" href="{root}icon-192.png">
    <title>"#
    );
    let page = source.replace(r#"="/"#, &format!(r#"="{root}{version}/"#));
    let page = page.replace(WITH_SERVER, with).replace("<title>", &head);
    page.into()
}

impl Site {
    /// `app` is the page with the module, and `root` the files whose addresses must never change.
    pub fn new(mut app: Files, mut root: Files) -> anyhow::Result<Self> {
        let version = format!("app-{}", files::hash(app.iter().chain(&root)));
        let source = take_text(&mut app, "index.html")?;
        let policy = take_text(&mut app, "security-policy.txt")?;
        let worker = take_text(&mut root, "service-worker.js")?;

        // A host of files sends no policy of its own.
        let policy = format!(
            "<meta http-equiv=\"Content-Security-Policy\" content=\"{}\">\n    ",
            policy.trim()
        );
        let alone = page(&source, WITH_MODULE, "", &version, &policy);
        // Some hosts redirect or rewrite a .html file, and this copy must arrive as it is.
        app.insert("static.page".into(), alone.clone());
        let served = page(&source, WITH_BOTH, "/", &version, "");
        app.insert("served.html".into(), served);

        let outside = (root.iter()).map(|(name, bytes)| (format!("../{name}"), bytes));
        let all = app.iter().map(|(name, bytes)| (name.clone(), bytes));
        let digests = all.chain(outside).map(|(name, bytes)| {
            // Some hosts recompress images, which does no harm.
            let is_image = name.ends_with(".png") || name.ends_with(".webp");
            let digest = (!is_image).then(|| files::integrity(bytes));
            (name, digest.unwrap_or_default())
        });
        let list = serde_json::to_vec(&BTreeMap::from_iter(digests))?;
        app.insert("files.json".into(), list);

        root.insert("index.html".into(), alone);
        let worker = worker.replace("app-VERSION", &version);
        root.insert("service-worker.js".into(), worker.into());
        let inside = |(name, bytes)| (format!("{version}/{name}"), bytes);
        root.extend(app.into_iter().map(inside));
        Ok(Self {
            version,
            files: root,
        })
    }

    /// Replaces an earlier version, and leaves every other file alone. The files that name the new
    /// version come last, so a host that serves the folder meanwhile has a whole site.
    pub fn write(&self, folder: &Path) -> anyhow::Result<()> {
        let mut earlier = Vec::new();
        if folder.exists() {
            let entries = fs::read_dir(folder);
            for entry in entries.with_context(|| format!("cannot read {}", folder.display()))? {
                let name = entry?.file_name();
                earlier.extend(name.into_string().ok().filter(|name| is_version(name)));
            }
        }
        let taken = self.files.keys().find(|name| folder.join(name).exists());
        if let (Some(name), true) = (taken, earlier.is_empty()) {
            bail!(
                "{} belongs to another site; choose a new or empty folder",
                folder.join(name).display()
            );
        }
        let (inside, outside): (Vec<_>, Vec<_>) =
            (self.files.iter()).partition(|(name, _)| name.starts_with(&self.version));
        for (name, bytes) in inside.into_iter().chain(outside) {
            files::write(&folder.join(name), bytes)?;
        }
        for name in earlier.iter().filter(|&name| *name != self.version) {
            fs::remove_dir_all(folder.join(name))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(script: &str) -> Site {
        let files = |list: &[(&str, &str)]| {
            let file = |&(name, text): &(&str, &str)| (name.to_owned(), text.into());
            list.iter().map(file).collect()
        };
        let page = r#"<html data-with="server"><title></title><script src="/main.js">"#;
        let app = files(&[
            ("index.html", page),
            ("security-policy.txt", "default-src 'none'\n"),
            ("main.js", script),
        ]);
        Site::new(app, files(&[("service-worker.js", "app-VERSION")])).unwrap()
    }

    #[test]
    fn a_new_version_replaces_the_old_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let (old, new) = (site("1"), site("2"));
        old.write(folder.path()).unwrap();
        fs::write(folder.path().join("CNAME"), "example.org").unwrap();
        new.write(folder.path()).unwrap();

        let mut written = files::read(folder.path(), "").unwrap();
        assert_eq!(take_text(&mut written, "CNAME").unwrap(), "example.org");
        assert_eq!(written, new.files);
        assert_ne!(old.version, new.version);
        let script = format!(r#"src="{}/main.js""#, new.version);
        assert!(
            take_text(&mut written, "index.html")
                .unwrap()
                .contains(&script)
        );
    }

    #[test]
    fn another_site_is_not_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("index.html"), "mine").unwrap();
        let error = site("1").write(folder.path()).unwrap_err();
        assert!(error.to_string().contains("another site"), "{error}");
        let left = files::read(folder.path(), "").unwrap();
        assert_eq!(left, Files::from([("index.html".into(), "mine".into())]));
    }
}
