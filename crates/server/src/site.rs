//! The page's files.

use std::path::{Path, absolute};

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use same_file::is_same_file;
use tower_http::compression::CompressionLayer;
use tower_http::services::ServeDir;
use walkdir::WalkDir;

pub fn router(folder: &Path) -> Router {
    Router::new()
        .fallback_service(ServeDir::new(folder).precompressed_gzip())
        .layer(CompressionLayer::new())
        .layer(middleware::from_fn(set_caching))
}

/// Whether some address would lead to a file, which need not exist yet, or to those beside it.
pub fn would_serve(folder: &Path, file: &Path) -> bool {
    let Ok(file) = absolute(file) else {
        return false;
    };
    // Requests follow links, so comparing the two paths would not do.
    let mut served = WalkDir::new(folder)
        .follow_links(true)
        .into_iter()
        .flatten();
    served.any(|entry| {
        let mut private = file.ancestors().take(2);
        private.any(|path| is_same_file(entry.path(), path).unwrap_or(false))
    })
}

async fn set_caching(request: Request, next: Next) -> Response {
    let has_hash = has_hash(request.uri().path());
    let mut response = next.run(request).await;
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let caching = if has_hash && is_found {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    response
}

/// Whether Trunk has named a file after its contents, as in `base-9f8e7d6c5b4a3210.css`.
fn has_hash(path: &str) -> bool {
    let name = path.rsplit_once('.').map_or(path, |(name, _)| name);
    let hash = name.trim_end_matches("_bg").rsplit_once('-');
    hash.is_some_and(|(_, hash)| hash.len() >= 8 && u64::from_str_radix(hash, 16).is_ok())
}
