use std::fs;

use tempfile::TempDir;

use crate::client::Client;

#[tokio::test]
async fn files_are_compressed_cached_by_their_names_and_confined() {
    let folder = TempDir::new().unwrap();
    let site = folder.path().join("site");
    fs::create_dir(&site).unwrap();
    fs::write(folder.path().join("secret"), "outside").unwrap();
    let hashed = "page-9f8e7d6c5b4a321_bg.wasm";
    for name in ["index.html", "service-worker.js", "icon-192.png", hashed] {
        fs::write(site.join(name), "text ".repeat(100)).unwrap();
    }
    let client = Client::new(&["--site", site.to_str().unwrap()]).with("accept-encoding", "gzip");

    let wasm = client.get(&format!("/{hashed}")).await.headers;
    assert_eq!(wasm["content-type"], "application/wasm");
    assert_eq!(wasm["content-encoding"], "gzip");
    assert_eq!(wasm["cache-control"], "public, max-age=31536000, immutable");
    for (path, status) in [
        ("/", 200),
        ("/service-worker.js", 200),
        ("/icon-192.png", 200),
        ("/gone-9f8e7d6c5b4a3210.js", 404),
        ("/../secret", 404),
        ("/%2e%2e/secret", 404),
    ] {
        let answer = client.get(path).await;
        assert_eq!(answer.status, status, "{path}");
        assert_eq!(answer.headers["cache-control"], "no-cache");
        assert_eq!(answer.headers["x-content-type-options"], "nosniff");
        assert!(answer.headers.contains_key("content-security-policy"));
    }
    assert_eq!(
        client.get("/api/health").await.headers["cache-control"],
        "no-store"
    );
}

#[test]
fn a_folder_without_the_page_is_refused() {
    let error = Client::open(TempDir::new().unwrap().into(), &["--site", "src"]).err();
    assert!(error.unwrap().to_string().contains("has no index.html"));
}

#[cfg(unix)]
#[test]
fn a_data_file_that_the_site_would_serve_is_refused() {
    use std::os::unix::fs::symlink;
    use std::sync::Arc;

    let site = Arc::new(TempDir::new().unwrap());
    fs::write(site.path().join("index.html"), "").unwrap();
    let assert_refused = |folder: &Arc<TempDir>| {
        let opened = Client::open(folder.clone(), &["--site", site.path().to_str().unwrap()]);
        assert!(opened.err().unwrap().to_string().contains("download it"));
    };
    assert_refused(&site);
    assert_refused(&TempDir::new_in(site.path()).unwrap().into());
    assert_eq!(site.path().read_dir().unwrap().count(), 1);

    let linked = Arc::new(TempDir::new().unwrap());
    symlink(linked.path(), site.path().join("linked")).unwrap();
    assert_refused(&linked);
    let linking = Arc::new(TempDir::new().unwrap());
    fs::write(site.path().join("kept"), "").unwrap();
    symlink(site.path().join("kept"), linking.path().join("games.db")).unwrap();
    assert_refused(&linking);
}
