//! Live games between devices. docs/server.md is its manual.
//!
//! A call comes through `connections`, `limits` and `api`, waits for its turn in one of the `rooms`, changes
//! a `game`, and is answered once the `database` has it. Each `socket` in the room then pushes it.

mod api;
mod connections;
mod database;
mod error;
mod game;
mod limits;
mod rooms;
mod secret;
mod site;
mod socket;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderName, HeaderValue};
use axum::middleware::from_fn_with_state;
use tokio::net::TcpListener;
use tokio::time::{interval, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tower_http::set_header::SetResponseHeaderLayer;

use database::Database;
use limits::{Limiter, Limits};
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

/// Live inarow games between devices.
#[derive(Debug, clap::Parser)]
#[command(name = "inarow-server", version)]
pub struct Options {
    /// Where to listen. 0.0.0.0:8081 lets other devices in, and port 0 takes a free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8081")]
    pub listen: String,
    /// The SQLite file, which is made if it is missing
    #[arg(long, value_name = "FILE")]
    data: PathBuf,
    /// Serve the built page from this folder too
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
}

/// Why the server cannot start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("cannot use {} as the data file: {cause}", file.display())]
    Data {
        file: PathBuf,
        cause: Box<dyn std::error::Error + Send + Sync>,
    },
    #[error("{} has no index.html; scripts/build writes the site to dist", .0.display())]
    Site(PathBuf),
    #[error("cannot listen on {address}: {cause}")]
    Listen {
        address: String,
        cause: std::io::Error,
    },
}

#[derive(Clone)]
pub struct Server {
    rooms: Arc<Rooms>,
    limiter: Arc<Limiter>,
    site: Option<Arc<std::path::Path>>,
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
        let database = Database::open(&options.data).map_err(|cause| StartError::Data {
            file: options.data.clone(),
            cause,
        })?;
        Ok(Self {
            rooms: Rooms::new(database),
            limiter: Arc::new(Limiter::new(options.limits)),
            site: site.map(Arc::from),
            stop: CancellationToken::new(),
            tasks: TaskTracker::new(),
        })
    }

    /// Everything that it answers. A request must have its peer's address as `ConnectInfo`.
    pub fn router(&self) -> Router {
        let site = self.site.as_deref().map(site::router);
        let router = site
            .unwrap_or_default()
            .nest("/api", api::router(self.clone()))
            .layer(from_fn_with_state(self.limiter.clone(), limits::admit));
        SECURITY_HEADERS
            .into_iter()
            .fold(router, |router, (name, value)| {
                router.layer(SetResponseHeaderLayer::overriding(
                    HeaderName::from_static(name),
                    HeaderValue::from_static(value),
                ))
            })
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
        );
        self.tasks.close();
        if timeout(GRACE, self.tasks.wait()).await.is_err() {
            tracing::warn!("dropping {} slow connections", self.tasks.len());
        }
    }

    /// Each connection is an open file, and systems allow few unless they are asked.
    fn raise_file_limit(&self) {
        let wanted = u64::from(self.limiter.limits.connections.get()) * 2;
        match rlimit::increase_nofile_limit(wanted) {
            Ok(files) if files > wanted / 2 => {}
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
            match self.rooms.database.remove_idle(idle).await {
                Ok(0) => {}
                Ok(games) => tracing::info!(games, "removed idle games"),
                Err(error) => tracing::error!("cannot remove idle games: {error}"),
            }
        }
    }
}
