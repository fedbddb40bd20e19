//! Live games between devices. docs/server.md is its manual.
//!
//! A call comes through `connections`, `limits` and `api`, waits for its turn in one of the `rooms`, changes
//! a `game` on a thread of the `referee`, and is answered once the `database` has it. Each `socket` in
//! the room then pushes it. The `timekeeper` ends the games whose time is up and that no call comes to.

mod api;
mod caller;
mod connections;
mod data_file;
mod database;
mod error;
mod file_time;
mod game;
mod limits;
mod referee;
mod rooms;
mod secret;
mod site;
mod socket;
mod timekeeper;
mod view;
mod visit;

#[cfg(test)]
#[path = "../tests/server/time.rs"]
mod time;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::HeaderValue;
use axum::middleware::from_fn_with_state;
use axum::response::Response;
use tokio::net::TcpListener;
use tokio::time::{interval, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tower::util::MapResponseLayer;

use data_file::FileError;
use database::Database;
use limits::{Limiter, Limits, SPARE_CONNECTIONS};
use referee::Referee;
use rooms::Rooms;

/// How long calls have to finish once the server is told to stop.
const GRACE: Duration = Duration::from_secs(5);
const TIDY_EVERY: Duration = Duration::from_mins(10);

const SECURITY_HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; \
         base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
];

fn add_security_headers(mut response: Response) -> Response {
    for (name, value) in SECURITY_HEADERS {
        (response.headers_mut()).insert(name, HeaderValue::from_static(value));
    }
    response
}

/// Live inarow games between devices.
#[derive(Debug, clap::Parser)]
#[command(name = "inarow-server", version)]
pub struct Options {
    /// Where to listen. 0.0.0.0:8081 lets other devices in, and port 0 takes a free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8081")]
    pub listen: String,
    /// The SQLite file, which is made if it is missing
    #[arg(long, value_name = "FILE")]
    pub data: PathBuf,
    /// Copy the data file to this new file, and exit. A server may be using it meanwhile
    #[arg(long, value_name = "FILE", conflicts_with_all = ["listen", "site"])]
    pub backup: Option<PathBuf>,
    /// Serve the built page from this folder too
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
}

/// Why the server cannot start, or make a backup.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("cannot use {} as the data file: {cause}", file.display())]
    Data { file: PathBuf, cause: FileError },
    #[error("cannot back up {}: {cause}", file.display())]
    Backup { file: PathBuf, cause: FileError },
    #[error("{} has no index.html; scripts/build writes the site to dist", .0.display())]
    Site(PathBuf),
    #[error("cannot listen on {address}: {cause}")]
    Listen {
        address: String,
        cause: std::io::Error,
    },
}

/// Copies a data file to a new file, and returns how many games that has.
///
/// # Errors
///
/// There is no such data file, or the copy exists already or cannot be written.
pub fn back_up(data: &Path, copy: &Path) -> Result<u32, StartError> {
    let file = data.to_owned();
    data_file::back_up(data, copy).map_err(|cause| StartError::Backup { file, cause })
}

#[derive(Clone)]
pub struct Server {
    rooms: Arc<Rooms>,
    limiter: Arc<Limiter>,
    referee: Arc<Referee>,
    site: Option<Arc<Path>>,
    stop: CancellationToken,
    tasks: TaskTracker,
}

impl Server {
    /// Opens the data file, and migrates it.
    ///
    /// # Errors
    ///
    /// The file or the site's folder cannot be used.
    pub fn open(options: &Options) -> Result<Self, StartError> {
        let site = options.site.as_deref();
        if let Some(folder) = site.filter(|folder| !folder.join("index.html").is_file()) {
            return Err(StartError::Site(folder.to_owned()));
        }
        let database = match site.filter(|folder| site::would_serve(folder, &options.data)) {
            Some(folder) => Err(FileError::InSite(folder.to_owned())),
            None => Database::open(&options.data),
        };
        let rooms = database
            .and_then(Rooms::new)
            .map_err(|cause| StartError::Data {
                file: options.data.clone(),
                cause,
            })?;
        Ok(Self {
            rooms,
            limiter: Arc::new(Limiter::new(options.limits)),
            referee: Arc::default(),
            site: site.map(Arc::from),
            stop: CancellationToken::new(),
            tasks: TaskTracker::new(),
        })
    }

    /// Everything that it answers. A request must have its peer's address as `ConnectInfo`.
    pub fn router(&self) -> Router {
        let site = self.site.as_deref().map(site::router);
        let admit = from_fn_with_state(self.limiter.clone(), limits::admit);
        // Each call of `layer` adds boxes that every request clones, so there is only one.
        site.unwrap_or_default()
            .nest("/api", api::router(self.clone()))
            .layer((MapResponseLayer::new(add_security_headers), admit))
    }

    /// Serves until `stop` is ready, and then lets the calls in progress finish.
    pub async fn run(self, listener: TcpListener, stop: impl Future<Output = ()>) {
        self.raise_file_limit();
        let stop = async {
            stop.await;
            self.stop.cancel();
        };
        tokio::join!(
            stop,
            connections::accept(listener, self.router(), &self),
            self.stop.run_until_cancelled(self.tidy()),
            self.stop.run_until_cancelled(timekeeper::run(&self.rooms)),
        );
        self.tasks.close();
        if timeout(GRACE, self.tasks.wait()).await.is_err() {
            tracing::warn!("dropping {} slow connections", self.tasks.len());
        }
    }

    /// Each connection is an open file, and systems allow few unless they are asked.
    fn raise_file_limit(&self) {
        let needed = u64::from(self.limiter.limits.connections.get()) + SPARE_CONNECTIONS as u64;
        match rlimit::increase_nofile_limit(2 * needed) {
            Ok(files) if files > needed => {}
            Ok(files) => tracing::warn!("the system allows only {files} open files; see ulimit -n"),
            Err(error) => tracing::warn!("cannot raise the limit on open files: {error}"),
        }
    }

    async fn tidy(&self) {
        let idle = Duration::from_hours(24) * self.limiter.limits.idle_days.get();
        let mut timer = interval(TIDY_EVERY);
        loop {
            timer.tick().await;
            self.limiter.forget_quiet_clients();
            self.referee.forget_quiet_clients();
            self.rooms.forget_long_absences();
            match self.rooms.database.remove_idle(idle).await {
                Ok(0) => {}
                Ok(games) => tracing::info!(games, "removed idle games"),
                Err(error) => tracing::error!("cannot remove idle games: {error}"),
            }
        }
    }
}
